/** The game of match-3. */
import { ending, type Ending } from "./actions.js";
import { type Bytes, integer, object, UINT32_MAX, withKeys, wrongType } from "./arguments.js";
import { readItem, readList, sure } from "./calls.js";
import { Edit } from "./edit.js";
import type { GameHandle } from "./game-handle.js";
import { Game } from "./game.js";
import { checkCell, type Grid, type GridInput, mapGrid, MARK, type Size } from "./grids.js";
import type { HostOptions } from "./host.js";
import {
  type Finding,
  FINDING,
  MATCH3_BOOK,
  type Match3Cell,
  type Match3CellInput,
  type Match3Options,
  type Match3Progress,
  type Match3Rules,
  type Piece,
  PIECE,
  PROGRESS,
  type Route,
  ROUTE,
  type Swap,
  SWAP,
} from "./match3-types.js";
import { withScratch } from "./memory.js";
import { gameFromFile, gameFromText, type StartOptions } from "./rules.js";
import { wasm } from "./wasm.js";

type Coordinates = [x1: number, y1: number, x2: number, y2: number];

/** Two cells, as a `Swap` or as four numbers. */
export type Pair = [swap: Swap] | Coordinates;

function coordinates(board: Size, pair: Pair): Coordinates {
  if (pair.length === 1) {
    const { x1, y1, x2, y2 } = object(pair[0], "a swap");
    return coordinates(board, [x1, y1, x2, y2]);
  }
  checkCell(board, pair[0], pair[1]);
  checkCell(board, pair[2], pair[3]);
  return pair;
}

/** Swap neighbours to make lines of three, with specials, obstacles and goals. */
export class Match3 extends Game<Match3Rules, Match3Cell> {
  readonly kind = "match3";

  constructor(options?: Match3Options);
  /** @internal */
  constructor(handle: GameHandle);
  constructor(source: Match3Options | GameHandle = {}) {
    super(MATCH3_BOOK, source);
  }

  /** Starts a game from the text of a level. A `FormatError` has the line and column at fault. */
  static fromText(text: string | Bytes, options: StartOptions = {}): Match3 {
    return new Match3(gameFromText(MATCH3_BOOK, text, options));
  }

  /** Resumes a saved game. */
  static load(data: Bytes, options: HostOptions = {}): Match3 {
    return new Match3(gameFromFile(wasm.gg_match3_load, data, options));
  }

  /** The colours from 1, with 0 where there is none. */
  get board(): Grid<number> {
    return mapGrid(this.cells, (cell) => cell.color);
  }

  /** The moves, the time, the goals and the stars. */
  get progress(): Match3Progress {
    const { goalCount, ...progress } = sure(
      readItem(PROGRESS, (at, size) => wasm.gg_match3_get_progress(this.handle.toRead, at, size)),
    );
    return { ...progress, goals: progress.goals.slice(0, goalCount) };
  }

  /** The level's pieces, with the built-in ones first. Piece number 1 is at index 0. */
  get pieces(): Piece[] {
    const length = wasm.gg_match3_piece_count(this.handle.toRead);
    return Array.from({ length }, (_, index) => readPiece(this, index + 1));
  }

  /** How tiles come to each cell and leave it, indexed `[y][x]`. */
  get routes(): Grid<Route> {
    return sure(this.readGrid(ROUTE, wasm.gg_match3_get_routes));
  }

  /** What is wrong with the level's start position. One with no finding may still be too hard. */
  check(): Finding[] {
    return sure(readList(FINDING, (...to) => wasm.gg_match3_check(this.handle.toRead, ...to)));
  }

  /** Looks up a piece by its name, in any letter case. */
  findPiece(name: string): Piece | null {
    if (typeof name !== "string") throw wrongType("name", "a string", name);
    if (name.includes("\0")) return null;
    const bytes = new TextEncoder().encode(`${name}\0`);
    const number = withScratch((scratch) =>
      wasm.gg_match3_find_piece(this.handle.toRead, scratch.put(bytes)),
    );
    return number === 0 ? null : readPiece(this, number);
  }

  /** Every swap that `swap` would accept, each pair once. */
  legalSwaps(): Swap[] {
    const game = this.handle.toRead;
    return sure(
      readList(SWAP, (at, capacity, count) =>
        wasm.gg_match3_legal_swaps(game, at, capacity, count),
      ),
    );
  }

  /** The cells that the first step after a swap would strike, or null if it would be refused. */
  previewSwap(...pair: Pair): Grid<boolean> | null {
    const cells = coordinates(this, pair);
    return this.readGrid(MARK, (game, ...to) => wasm.gg_match3_preview_swap(game, ...cells, ...to));
  }

  /**
   * Swaps two neighbours, which leaves the game resolving until `step` or `settle` has run the
   * cascade. A swap that matches nothing is refused, but has the events of its way there and back.
   */
  swap(...pair: Pair): boolean {
    const [x1, y1, x2, y2] = coordinates(this, pair);
    return this.handle.act((game) => wasm.gg_match3_swap(game, x1, y1, x2, y2));
  }

  /** Runs one step of the cascade: clear, fall, refill. It is refused at rest. */
  step(): boolean {
    return this.handle.act(wasm.gg_match3_step);
  }

  /** Runs all remaining steps, with their events in one list. It is refused at rest. */
  settle(): boolean {
    return this.handle.act(wasm.gg_match3_settle);
  }

  /** Reports that a whole number of milliseconds has passed. */
  tick(ms: number): boolean {
    integer(ms, "ms", 0, UINT32_MAX);
    return this.handle.act((game) => wasm.gg_match3_tick(game, ms));
  }

  /** Booster: strikes one cell as a blast would, for no move. */
  hit(x: number, y: number): boolean {
    checkCell(this, x, y);
    return this.handle.act((game) => wasm.gg_match3_hit(game, x, y));
  }

  /** Booster: rearranges the tiles, for no move. */
  shuffle(): boolean {
    return this.handle.act(wasm.gg_match3_shuffle);
  }

  /** Booster: adds to the limits that the game has, and revives one that ran out of them. */
  extend(extra: { moves?: number; ms?: number }): boolean {
    return this.apply({ ...withKeys(extra, "what to add", ["moves", "ms"]), type: "extend" });
  }

  /** For a mechanic of your own: makes any two loose tiles change places, for no move. */
  exchange(...pair: Pair): boolean {
    const cells = coordinates(this, pair);
    return this.handle.act((game) => wasm.gg_match3_exchange(game, ...cells));
  }

  /** For a mechanic of your own: counts a move. */
  spend(): boolean {
    return this.handle.act(wasm.gg_match3_spend);
  }

  /** For a goal of your own: ends the game at once. */
  end(state: Ending): boolean {
    const number = ending(state);
    return this.handle.act((game) => wasm.gg_match3_end(game, number));
  }

  /** Sets the start position, and begins a new game from it. Empty cells are dealt. */
  setBoard(board: GridInput<Match3CellInput>): void {
    boardEdit(this, board).make();
  }

  /** Replaces one cell, as part of the last action's undo step. */
  setCell(x: number, y: number, cell: Match3CellInput): boolean {
    return Edit.ofCell(this, "gg_match3", x, y, cell).make();
  }

  /** Why `setBoard` would refuse this board, or null if it would not. */
  validateBoard(board: GridInput<Match3CellInput>): string | null {
    return boardEdit(this, board).cause;
  }

  /** Why `setCell` would refuse this cell, or null if it would not. */
  validateCell(x: number, y: number, cell: Match3CellInput): string | null {
    return Edit.ofCell(this, "gg_match3", x, y, cell).cause;
  }

  /** @internal */
  wrap(handle: GameHandle): this {
    return new Match3(handle) as this;
  }
}

function readPiece({ handle }: Match3, number: number): Piece {
  const piece = readItem(PIECE, (at, size) =>
    wasm.gg_match3_get_piece(handle.toRead, number, at, size),
  );
  return { number, ...sure(piece) };
}

function boardEdit(game: Match3, board: unknown): Edit {
  const { gg_match3_set_board: set, gg_match3_validate_board: validate } = wasm;
  return Edit.ofGrid(game, MATCH3_BOOK.cell, board, [set, validate]);
}
