/** The portals and belts of a level's text. */
import type { Point } from "gridgames";
import { entriesOf, type Entry, type Outline } from "./outline";

export type LinkKey = "portal" | "belt";

export interface Link extends Entry {
  cells: Point[];
}

export function linksOf(outline: Outline, key: LinkKey): Link[] {
  return entriesOf(outline, key).map((entry) => {
    const pairs = [...entry.value.text.matchAll(/\b(\d+)\D+(\d+)/g)];
    return { ...entry, cells: pairs.map(([, x, y]) => ({ x: Number(x), y: Number(y) })) };
  });
}

export function linkValue(key: LinkKey, cells: Point[]): string {
  return cells.map(({ x, y }) => `${x},${y}`).join(key === "portal" ? " > " : " ");
}
