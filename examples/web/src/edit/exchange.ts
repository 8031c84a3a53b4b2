/** How levels come in and go out: as files, by the clipboard, and in links. */
import { Base64 } from "js-base64";
import { download } from "../page/files";
import { attempt, notice } from "../page/notice";
import { outlineOf } from "../text/outline";
import { draftText, LONGEST_TEXT, openDraft, TOO_LONG } from "./drafts";

/** A character takes up to three bytes. */
const MOST_BYTES = 3 * LONGEST_TEXT;

function open(purpose: string, read: () => string | Promise<string>): Promise<void> {
  return attempt(purpose, async () => {
    const text = await read();
    openDraft(text);
    notice.value = text.includes("\uFFFD")
      ? { text: "That was not saved as UTF-8, so some of its letters show as �.", isFailure: true }
      : { text: "Opened. Your other drafts are in the list at the top." };
  });
}

/** Unlike `file.text()`, a FileReader heeds the byte-order mark of UTF-16, which Excel writes. */
function readText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error!);
    reader.readAsText(file);
  });
}

export function openFile(file: File): void {
  void open(`open ${file.name}`, () => {
    if (file.size > MOST_BYTES) throw new Error(TOO_LONG);
    return readText(file);
  });
}

export function openPasted(text?: string): void {
  void open("paste a level", () => text ?? navigator.clipboard.readText());
}

export function saveFile(): void {
  const words = outlineOf(draftText.value)
    .title.toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  download(`${words?.join("-").slice(0, 60) ?? "level"}.txt`, draftText.value);
}

export function copyLink(): void {
  void attempt("copy a link", async () => {
    const packed = new Blob([draftText.value])
      .stream()
      .pipeThrough(new CompressionStream("deflate"));
    const code = Base64.fromUint8Array(
      new Uint8Array(await new Response(packed).arrayBuffer()),
      true,
    );
    const link = new URL(`#level=${code}`, location.href).href;
    // A site that is served without HTTPS may not use the clipboard.
    if (!isSecureContext) return prompt("Copy this link:", link);
    await navigator.clipboard.writeText(link);
    notice.value = { text: "Copied a link that holds the whole level." };
  });
}

/** A few bytes can unpack to very many, so this stops at the limit. */
async function unpack(code: string): Promise<string> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      size += chunk.length;
      if (size > MOST_BYTES) next.error();
      else next.enqueue(chunk);
    },
  });
  try {
    const packed = new Blob([Base64.toUint8Array(code).slice()]).stream();
    const bytes = packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
    return await new Response(bytes).text();
  } catch (cause) {
    const damage = "it is damaged or cut short; ask for the whole link again";
    throw new Error(size > MOST_BYTES ? TOO_LONG : damage, { cause });
  }
}

export function openLink(code: string): void {
  void open("open this link", () => unpack(code));
}
