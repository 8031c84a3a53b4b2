/** Saving and opening files. */
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function OpenButton(props: { onFile: (file: File) => void; children: ComponentChildren }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button onClick={() => input.current?.click()}>{props.children}</button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // With no value, choosing the same file again is a change too.
          currentTarget.value = "";
          if (file) props.onFile(file);
        }}
      />
    </>
  );
}
