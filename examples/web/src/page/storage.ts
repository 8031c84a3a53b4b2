/** What the browser keeps for the next visit. The site also works where it keeps nothing. */
import { notice } from "./notice";

/** Other sites may share this host, and so its storage. */
const PREFIX = "gridgames:";

/** The values whose keys start with `folder`, by the rest of their keys. */
export function recallAll(folder: string): Map<string, string> {
  try {
    const start = PREFIX + folder;
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(start));
    return new Map(keys.sort().map((key) => [key.slice(start.length), localStorage.getItem(key)!]));
  } catch {
    return new Map();
  }
}

export function recall(key: string): string | undefined {
  return recallAll(key).get("");
}

/** Keeps a value, or forgets it if it is null. It tells whether it could. */
export function keep(key: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    const text = "The browser's storage is full or off. Save to a file what you want to keep.";
    notice.value = { text, isFailure: true };
    return false;
  }
}

/** Tells of each value that another tab keeps in `folder`. */
export function onKeptElsewhere(folder: string, tell: (name: string, value: string) => void): void {
  const start = PREFIX + folder;
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(start) && newValue !== null) tell(key.slice(start.length), newValue);
  });
}
