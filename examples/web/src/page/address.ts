/** The part of the address after #, which names the page, and so needs nothing of the host. */
import { signal } from "@preact/signals";

export const address = signal(location.hash.slice(1));

addEventListener("hashchange", () => (address.value = location.hash.slice(1)));

export function goTo(page: string): void {
  location.hash = address.value = page;
}

/** Goes to a page in place of this one, so that neither Back nor a reload returns here. */
export function redirect(page: string): void {
  history.replaceState(null, "", `#${page}`);
  address.value = page;
}
