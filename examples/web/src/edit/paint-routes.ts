/** Painting sources, exits, portals and belts. */
import type { Point } from "gridgames";
import { isSameCell } from "../board/scene";
import { removeLine } from "../text/changes";
import { type Link, type LinkKey, linksOf, linkValue } from "../text/links";
import type { Sheet } from "./sheet";

/** Marks the cells of a stroke; or if it starts on such a mark, clears them. */
export function toggle(sheet: Sheet, stroke: Point[], grid: "sources" | "exits", mark: string) {
  const value = sheet.get(grid, stroke[0]!).toLowerCase() === mark ? "." : mark;
  for (const cell of stroke) sheet.set(grid, cell, value);
}

const meet = (some: Point[], others: Point[]) =>
  some.some((cell) => others.some((other) => isSameCell(cell, other)));

function removeLinks(sheet: Sheet, links: Link[]): void {
  sheet.lineChanges.push(...links.map(({ line }) => removeLine(sheet.text, line.from)));
}

/** Writes a link in place of those that it `ousts`. */
function writeLink(sheet: Sheet, key: LinkKey, cells: Point[], ousts: (link: Link) => boolean) {
  if (cells.length < 2) return;
  const [first, ...others] = linksOf(sheet.outline, key).filter(ousts);
  const insert = linkValue(key, cells);
  if (first) sheet.lineChanges.push({ from: first.value.from, to: first.value.to, insert });
  else sheet.addLine(`${key}: ${insert}`);
  removeLinks(sheet, others);
}

export function paintPortal(sheet: Sheet, stroke: Point[]): void {
  const [from, to] = [stroke[0]!, stroke.at(-1)!];
  const startsThere = ({ cells }: Link) => meet(cells.slice(0, 1), [from]);
  if (!isSameCell(from, to)) writeLink(sheet, "portal", [from, to], startsThere);
}

export function paintBelt(sheet: Sheet, stroke: Point[]): void {
  const cells = stroke.filter((cell, index) => !meet([cell], stroke.slice(0, index)));
  writeLink(sheet, "belt", cells, (belt) => meet(belt.cells, cells));
}

function allLinks({ outline }: Sheet): Link[] {
  return [...linksOf(outline, "portal"), ...linksOf(outline, "belt")];
}

/** Removes every portal and belt that has one of these cells. */
export function unlink(sheet: Sheet, stroke: Point[]): void {
  removeLinks(
    sheet,
    allLinks(sheet).filter(({ cells }) => meet(cells, stroke)),
  );
}
