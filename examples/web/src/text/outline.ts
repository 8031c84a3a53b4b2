/**
 * Finds where the keys and cells of a level lie in its text, so that they can be changed in place.
 * It refuses nothing, since the text may be half written. The library alone says what is valid.
 */

export interface Span {
  from: number;
  to: number;
  text: string;
}

export interface Entry {
  /** In lower case, with `_` between its words. */
  key: string;
  /** The name of a piece, or the letter of a source. */
  label: string;
  value: Span;
  /** Its line, without a comment or separators at the ends. */
  line: Span;
}

export interface Outline {
  entries: Entry[];
  grids: Map<GridName, Span[][]>;
  /** Its `title`, or else the line at its top that is neither a key nor a row. */
  title: string;
}

const SEPARATORS = String.raw`\s,;"`;
const GAP = `[${SEPARATORS}]`;
const CONTENT = new RegExp(`[^${SEPARATORS}](.*[^${SEPARATORS}])?`);

const cellPattern = (long: string) => new RegExp(`${long}|[^${SEPARATORS}]`, "giu");
const LAYER_CELL = cellPattern(String.raw`\[\d+\]`);
const CELL_PATTERNS = {
  board: cellPattern(String.raw`[a-h?](\+\+|[-|+>])`),
  pieces: cellPattern(`[^${SEPARATORS}]+`),
  jelly: LAYER_CELL,
  lock: LAYER_CELL,
  crate: LAYER_CELL,
  tag: LAYER_CELL,
  gravity: LAYER_CELL,
  sources: LAYER_CELL,
  exits: LAYER_CELL,
};
export type GridName = keyof typeof CELL_PATTERNS;

const SHORT_KEYS = "preset|width|height|colors|specials|squares|scoring|finale";
const LONG_KEYS = String.raw`(move|time|goal|deal|tile|layer|cascade|play|walled)([_ -][a-z]+)+`;

/** A colon may be left out, as spreadsheets do, where the line could not be a title. */
const KEY_PATTERNS = [
  String.raw`(?<key>piece|source)${GAP}+(?<label>[a-z]\w*)(${GAP}*[:=]|(?=[,;\t"]|${GAP}.*=))`,
  String.raw`(?<key>[a-z]\w*([ -][a-z]+)*)${GAP}*[:=]`,
  String.raw`(?<key>title|x_\w+|[a-z]+_\w+)(?=${GAP})`,
  String.raw`(?<key>${LONG_KEYS})(?=[,;\t"]| +\d+$)`,
  String.raw`(?<key>${SHORT_KEYS})(?=${GAP}+\w+$)`,
  String.raw`(?<key>stars|portal|belt)(?=[,;\t"]+\d|${GAP}+\d+${GAP}+\d)`,
].map((pattern) => new RegExp(`^${pattern}${GAP}*`, "i"));

function spanOf(match: RegExpExecArray, offset: number): Span {
  const from = offset + match.index;
  return { from, to: from + match[0].length, text: match[0] };
}

function linesOf(text: string): Span[] {
  return [...text.matchAll(/[^\r\n]+/g)].flatMap((line) => {
    const content = CONTENT.exec(line[0].split("//")[0]!);
    return content ? spanOf(content, line.index) : [];
  });
}

function entryOf(line: Span): Entry | undefined {
  const match = KEY_PATTERNS.map((pattern) => pattern.exec(line.text)).find(Boolean);
  if (!match) return undefined;
  const { key = "", label = "" } = match.groups!;
  const start = match[0].length;
  const value = { from: line.from + start, to: line.to, text: line.text.slice(start) };
  return { key: key.toLowerCase().replace(/[ -]/g, "_"), label, value, line };
}

function cellsOf(grid: GridName, line: Span): Span[] {
  return [...line.text.matchAll(CELL_PATTERNS[grid])].map((cell) => spanOf(cell, line.from));
}

/** A row of pieces may begin with a name that looks like a key. */
function isRowOfPieces(line: Span, rows: Span[][], height = Infinity): boolean {
  if (/[:=]/.test(line.text) || rows.length >= height) return false;
  return !rows[0] || cellsOf("pieces", line).length === rows[0].length;
}

/** With no `board:`, the board is what looks like one among the lines that belong to no key. */
function bareBoard(lines: Span[]): Span[][] {
  const isCell = ({ text }: Span) => /^[a-h?*@#_.]/i.test(text);
  const rows = lines
    .map((line) => cellsOf("board", line))
    .filter((row) => row.length >= 3 && row.filter(isCell).length >= row.length - 1);
  return rows.slice(rows.findIndex((row) => row.length === rows.at(-2)?.length));
}

export function outlineOf(text: string): Outline {
  const [entries, loose]: [Entry[], Span[]] = [[], []];
  const grids = new Map<GridName, Span[][]>();
  const lines = linesOf(text).filter((line) => !/^sep=$/i.test(line.text));
  let key = "";
  for (const line of lines) {
    const rows = grids.get(key as GridName);
    const isRow = key === "pieces" && isRowOfPieces(line, rows!, grids.get("board")?.length);
    const entry = isRow ? undefined : entryOf(line);
    if (entry) {
      entries.push(entry);
      key = entry.value.text ? "" : entry.key;
      if (Object.hasOwn(CELL_PATTERNS, key)) grids.set(key as GridName, []);
    } else if (rows) rows.push(cellsOf(key as GridName, line));
    else if (!key.startsWith("x_")) loose.push(line);
  }

  const board = grids.get("board") ?? bareBoard(loose);
  if (board.length >= 3) grids.set("board", board);
  const hasHeading = loose[0] === lines[0] && loose[0]?.from !== board[0]?.[0]?.from;
  const title = entries.find((entry) => entry.key === "title")?.value;
  return { entries, grids, title: (title ?? (hasHeading ? lines[0] : null))?.text || "Untitled" };
}

export function entriesOf({ entries }: Outline, key: string): Entry[] {
  return entries.filter((entry) => entry.key === key);
}
