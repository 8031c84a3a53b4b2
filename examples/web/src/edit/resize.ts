/** Adds or removes the last column or row, in every grid at once. */
import type { Point } from "gridgames";
import {
  type Change,
  insertAt,
  lineEnd,
  lineStart,
  removeLine,
  setValue,
  widest,
} from "../text/changes";
import { entriesOf, type Span } from "../text/outline";
import { unlink } from "./paint-routes";
import type { Sheet } from "./sheet";

function addColumn(text: string, rows: Span[][], blank: string): Change[] {
  const width = widest(rows.map((row) => row.at(-1)!.text));
  return rows.map((row) => {
    const last = row.at(-1)!;
    const gap = text.slice(row.at(-2)?.to ?? last.from, last.from);
    const spacing = /^ +$/.test(gap) ? " ".repeat(width - last.text.length + 1) : gap;
    return insertAt(last.to, spacing + blank);
  });
}

function removeColumn(rows: Span[][]): Change[] {
  return rows.flatMap((row) => {
    const [before, last] = row.slice(-2);
    return before && last ? { from: before.to, to: last.to, insert: "" } : [];
  });
}

/** The new row is spaced as the last one is. */
function addRow(text: string, last: Span[], blank: string): Change {
  const [start, end] = [lineStart(text, last[0]!.from), lineEnd(text, last[0]!.from)];
  const cells = last.map((cell, x) => {
    const gap = text.slice(cell.to, last[x + 1]?.from ?? end).replace(/\s*\/\/.*/, "");
    return blank.padEnd(gap.startsWith(" ") ? cell.text.length : 0) + gap;
  });
  return insertAt(end, `\n${text.slice(start, last[0]!.from)}${cells.join("")}`);
}

export function resize(sheet: Sheet, side: "width" | "height", by: 1 | -1): Change[] {
  const { text, outline } = sheet;
  const grids = [...outline.grids].filter(([, rows]) => rows.length > 0);
  const changes = grids.flatMap(([name, rows]) => {
    const [blank, last] = [name === "board" ? "?" : ".", rows.at(-1)!];
    if (side === "width") return by > 0 ? addColumn(text, rows, blank) : removeColumn(rows);
    return by > 0 ? addRow(text, last, blank) : removeLine(text, last[0]!.from);
  });
  if (grids.length === 0 || entriesOf(outline, side).length > 0) {
    changes.push(setValue(text, side, String(sheet[side] + by)));
  }
  const isCut = ({ x, y }: Point) => (side === "width" ? x : y) >= sheet[side] + by;
  const cells = sheet.map((cell) => cell).flat();
  unlink(sheet, cells.filter(isCut));
  return [...changes, ...sheet.changes];
}
