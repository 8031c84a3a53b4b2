/** Changes to a level's text, each as small as can be, so that comments and layout survive. */
import type { Grid } from "gridgames";
import { entriesOf, type Entry, type GridName, outlineOf, type Span } from "./outline";

/** Its places are those of the text before any change of its list. */
export interface Change {
  from: number;
  to: number;
  insert: string;
}

export function applyChanges(text: string, changes: Change[]): string {
  let [result, done] = ["", 0];
  for (const { from, to, insert } of changes.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
    result += text.slice(done, from) + insert;
    done = to;
  }
  return result + text.slice(done);
}

export function insertAt(place: number, insert: string): Change {
  return { from: place, to: place, insert };
}

export function lineStart(text: string, place: number): number {
  return place === 0 ? 0 : text.lastIndexOf("\n", place - 1) + 1;
}

export function lineEnd(text: string, place: number): number {
  const end = text.indexOf("\n", place);
  return end < 0 ? text.length : end;
}

/** Removes a line, but for its comment. */
export function removeLine(text: string, place: number): Change {
  const [from, to] = [lineStart(text, place), lineEnd(text, place)];
  const comment = text.slice(from, to).indexOf("//");
  return { from, to: comment >= 0 ? from + comment : Math.min(to + 1, text.length), insert: "" };
}

/** Adds a line below the last of its key, or else below the last rule above the grids. */
export function addLine(text: string, line: string): Change {
  const outline = outlineOf(text);
  const firstGrid = Math.min(...[...outline.grids.values()].map((rows) => rows[0]?.[0]?.from ?? 0));
  const isRule = ({ value }: Entry) => value.text !== "" && value.to < firstGrid;
  const above =
    entriesOf(outline, /^\w+/.exec(line)![0]).at(-1) ?? outline.entries.findLast(isRule);
  return insertAt(lineEnd(text, above?.line.to ?? text.trimEnd().length), `\n${line}`);
}

export function setValue(text: string, key: string, value: string): Change {
  const entry = entriesOf(outlineOf(text), key)[0];
  if (!entry) return addLine(text, `${key}: ${value}`);
  const { from, to, text: old } = entry.value;
  return { from, to, insert: old ? value : ` ${value}` };
}

export function widest(cells: (string | undefined)[]): number {
  return cells.reduce((most, cell) => Math.max(most, cell?.length ?? 0), 0);
}

export function addGrid(text: string, name: GridName, cells: Grid<string>): Change {
  const pad = (cell: string, x: number) => cell.padEnd(widest(cells.map((row) => row[x])));
  const rows = cells.map((row) => row.map(pad).join(" ").trimEnd());
  return insertAt(lineEnd(text, text.trimEnd().length), `\n\n${name}:\n${rows.join("\n")}`);
}

/** The characters from one column to the next, if spaces keep them under each other. */
function columnWidth(text: string, rows: Span[][], x: number): number | undefined {
  const widths = rows.map((row) => {
    const [cell, next] = [row[x], row[x + 1]];
    return cell && next && /^ +$/.test(text.slice(cell.to, next.from)) && next.from - cell.from;
  });
  return widths.every((width) => width === widths[0]) ? widths[0] || undefined : undefined;
}

/** Writes new cells over a grid's rows. Columns that were in line stay in line. */
export function rewriteGrid(text: string, rows: Span[][], cells: Grid<string>): Change[] {
  return (rows[0] ?? []).flatMap((_, x) => {
    const column = rows.map((row, y) => cells[y]?.[x] ?? row[x]?.text);
    const oldWidth = columnWidth(text, rows, x);
    const wasTight = oldWidth === widest(rows.map((row) => row[x]?.text)) + 1;
    const width = oldWidth && Math.max(widest(column) + 1, wasTight ? 0 : oldWidth);
    return rows.flatMap((row, y) => {
      if (!row[x]) return [];
      const [{ from }, insert] = [row[x], column[y]!.padEnd(width ?? 0)];
      const to = oldWidth ? from + oldWidth : row[x].to;
      return text.slice(from, to) === insert ? [] : { from, to, insert };
    });
  });
}
