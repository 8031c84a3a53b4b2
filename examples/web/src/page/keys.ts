import { useLayoutEffect } from "preact/hooks";

/** Whether the element with the focus has its own use for that key. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  const isIn = (selector: string) => target instanceof Element && target.closest(selector) !== null;
  if (isIn("input, select, dialog, [contenteditable]")) return true;
  return (key === " " || key === "Enter") && isIn("button, a, summary");
}

/** Binds keys while the component is shown. They are named as "h", "arrowup" or "ctrl+shift+z". */
export function useKeys(actions: Record<string, () => void>): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const modifiers = event.shiftKey ? "ctrl+shift+" : "ctrl+";
      const name = (event.ctrlKey || event.metaKey ? modifiers : "") + event.key.toLowerCase();
      const action = actions[name];
      if (!action || event.altKey || isTaken(event)) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
