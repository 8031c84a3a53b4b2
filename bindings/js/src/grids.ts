/** Boards as arrays of rows, and the cells on them. */
import { INT32_MAX, integer, list } from "./arguments.js";
import { ArgumentError } from "./errors.js";
import { type Codec, encode, meaningCodec, scalars, SWITCH } from "./structs.js";

/** A cell: its column and row from 0, with row 0 on top. */
export interface Point {
  x: number;
  y: number;
}

/** A value for each cell, indexed `[y][x]`. */
export type Grid<T> = T[][];

/** A grid that a caller gives. Its rows may be typed arrays. */
export type GridInput<T> = readonly ArrayLike<T>[];

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function checkCell({ width, height }: Size, x: unknown, y: unknown): void {
  const column = integer(x, "x", -INT32_MAX, INT32_MAX);
  const row = integer(y, "y", -INT32_MAX, INT32_MAX);
  if (column < 0 || column >= width || row < 0 || row >= height) {
    throw new ArgumentError(
      `cell (${column}, ${row}) is off the board, which is (0, 0) to (${width - 1}, ${height - 1})`,
    );
  }
}

export function toGrid<T>(items: T[], { width, height }: Size): Grid<T> {
  return Array.from({ length: height }, (_, y) => items.slice(y * width, (y + 1) * width));
}

export function mapGrid<T, U>(grid: Grid<T>, convert: (item: T) => U): Grid<U> {
  return grid.map((row) => row.map((item) => convert(item)));
}

/** Checks a grid's shape, and encodes its cells in reading order. */
export function encodeGrid(cell: Codec<unknown>, grid: unknown, size: Size, name: string) {
  const rows = list(grid, name, size.height).map((row, y) =>
    list(row, `row ${y} of ${name}`, size.width),
  );
  if (rows.length !== size.height || rows.some((row) => row.length !== size.width)) {
    throw new ArgumentError(`${name} must have ${size.height} rows of ${size.width} cells`);
  }
  return encode(cell, rows.flat(), `a cell of ${name}`);
}

/** A byte that is 1 where something holds. A caller may give true and false, or 1 and 0. */
export const MARK = meaningCodec(scalars.uint8, {
  ...SWITCH,
  encode: (value, name) =>
    typeof value === "boolean" ? Number(value) : integer(value, name, 0, 1),
});

/** A cell that the library gives as its index in reading order. */
export function indexedCell({ width }: Size): Codec<Point> {
  return meaningCodec(scalars.uint32, {
    decode: (index) => ({ x: index % width, y: Math.floor(index / width) }),
  });
}
