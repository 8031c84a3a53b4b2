/** A draft as cells that can be read and written, and the changes to its text that this makes. */
import type { Grid, Piece, Point, Slot } from "gridgames";
import { addGrid, addLine, type Change, rewriteGrid } from "../text/changes";
import { type GridName, type Outline, outlineOf } from "../text/outline";
import type { Facts } from "./review";

export const LONGEST_SIDE = 32;

/** A piece in a cell. Its count is left out where it is the piece's own. */
export interface Placed {
  piece: Piece;
  count?: number;
}

const LAYER_GRIDS = ["jelly", "crate", "lock"] as const;

export function isBlank(cell: string): boolean {
  return /^[.0_#]$/.test(cell);
}

export class Sheet {
  readonly outline: Outline;
  readonly width: number;
  readonly height: number;
  /** Changes to lines other than the rows of grids. */
  readonly lineChanges: Change[] = [];
  readonly #written = new Map<GridName, Grid<string>>();

  constructor(
    readonly text: string,
    public facts: Facts,
  ) {
    this.outline = outlineOf(text);
    const { grids } = this.outline;
    const rows = [grids.get("board"), ...grids.values()].find((rows) => rows?.length);
    this.width = Math.min(rows?.[0]?.length ?? facts.width, LONGEST_SIDE);
    this.height = Math.min(rows?.length ?? facts.height, LONGEST_SIDE);
  }

  get(grid: GridName, { x, y }: Point): string {
    const rows = this.outline.grids.get(grid);
    const cell = this.#written.get(grid)?.[y]?.[x] ?? rows?.[y]?.[x]?.text;
    if (cell) return cell;
    // A grid that the text lacks starts as the library's default, so that adding it changes nothing.
    const route = rows ? undefined : this.facts.routes[y]?.[x];
    if (grid === "sources") return route?.source ?? ".";
    if (grid === "exits") return route?.isExit ? "+" : ".";
    return grid === "board" ? "?" : ".";
  }

  set(grid: GridName, cell: Point, value: string): void {
    const old = this.get(grid, cell);
    if (old === value || (grid !== "board" && isBlank(old) && isBlank(value))) return;
    const cells = this.#written.get(grid) ?? this.map((other) => this.get(grid, other));
    cells[cell.y]![cell.x] = value;
    this.#written.set(grid, cells);
  }

  map<T>(read: (cell: Point) => T): Grid<T> {
    return Array.from({ length: this.height }, (_, y) =>
      Array.from({ length: this.width }, (_, x) => read({ x, y })),
    );
  }

  findPiece(name: string): Piece | undefined {
    return this.facts.pieces.find((piece) => piece.name.toLowerCase() === name.toLowerCase());
  }

  /** Learns of a piece whose definition is being added. */
  knowing(piece: Piece): this {
    const { pieces } = this.facts;
    if (this.findPiece(piece.name)) return this;
    this.facts = { ...this.facts, pieces: [...pieces, { ...piece, number: pieces.length + 1 }] };
    return this;
  }

  /** The pieces that any grid puts in a cell. */
  piecesAt(cell: Point): Placed[] {
    const named = this.#namesAt(cell).map((word) => word.split("["));
    const layers = LAYER_GRIDS.map((grid) => [grid, this.get(grid, cell).replace("[", "")]);
    return [...named, ...layers].flatMap(([name, digits]) => {
      const [piece, count] = [this.findPiece(name!), digits ? parseInt(digits) : undefined];
      return piece && (count === undefined || count > 0) ? { piece, count } : [];
    });
  }

  /** Empties those slots of a cell. A name that is not defined goes too. */
  remove(cell: Point, slots: Slot[]): void {
    const stays = (name: string) => !slots.includes(this.findPiece(name)?.slot ?? slots[0]!);
    const names = this.#namesAt(cell).filter((word) => stays(word.split("[")[0]!));
    this.set("pieces", cell, names.join("+") || ".");
    for (const grid of LAYER_GRIDS) if (!stays(grid)) this.set(grid, cell, ".");
  }

  /** Writes a piece into the grid of its own name if there is one, and otherwise into `pieces`. */
  place(cell: Point, { piece: { name }, count }: Placed): void {
    const grid = LAYER_GRIDS.find((grid) => grid === name);
    // The grid `lock` can lock only a tile of the board.
    const holdsPiece = this.piecesAt(cell).some(({ piece }) => piece.slot !== "floor");
    if (grid && !(grid === "lock" && holdsPiece)) {
      this.set(grid, cell, count && count > 9 ? `[${count}]` : String(count ?? 1));
    } else {
      const word = count ? `${name}[${count}]` : name;
      this.set("pieces", cell, [...this.#namesAt(cell), word].join("+"));
    }
  }

  addLine(line: string): void {
    this.lineChanges.push(addLine(this.text, line));
  }

  get changes(): Change[] {
    const gridChanges = [...this.#written].flatMap(([grid, cells]) => {
      const rows = this.outline.grids.get(grid);
      return rows ? rewriteGrid(this.text, rows, cells) : addGrid(this.text, grid, cells);
    });
    return [...this.lineChanges, ...gridChanges];
  }

  #namesAt(cell: Point): string[] {
    const word = this.get("pieces", cell);
    return isBlank(word) ? [] : word.split("+");
  }
}
