/** The game of 2048. */
import type { Bytes } from "./arguments.js";
import { readItem, sure } from "./calls.js";
import {
  type Direction,
  DIRECTIONS,
  type Merge,
  MERGES,
  type Preset2048,
  PRESETS_2048,
} from "./constants.js";
import { structs } from "./declarations.js";
import { Edit } from "./edit.js";
import type { GameHandle } from "./game-handle.js";
import { Game } from "./game.js";
import { type Grid, type GridInput, mapGrid } from "./grids.js";
import type { HostOptions } from "./host.js";
import {
  gameFromFile,
  gameFromText,
  type RuleBook,
  type RuleOptions,
  type StartOptions,
} from "./rules.js";
import { Struct, SWITCH, withShorthand } from "./structs.js";
import { wasm } from "./wasm.js";

export interface Rules2048 {
  /** 2 to 16. */
  width: number;
  /** 2 to 16. */
  height: number;
  /** The smallest tile, 1 to 255. */
  base: number;
  /** The chance, 0 to 100, that a new tile is the second smallest. */
  doublePercent: number;
  /** Tiles dealt at the start. */
  startTiles: number;
  /** Whether the game ends at the target, or plays on. */
  stopAtTarget: boolean;
  /** A tile of this value or more meets the goal; 0 sets no goal. */
  target: number;
  /** Tiles of this value or more do not merge; 0 sets no cap. */
  mergeCap: number;
  /** Which tiles merge. */
  merge: Merge;
}

export type Options2048 = RuleOptions<Preset2048, Rules2048> & StartOptions;

export interface Cell2048 {
  /** The tile's face value, 0 if the cell is empty, or -1 for a wall. */
  value: number;
  /** The tile's id, or 0 with no tile or when headless. */
  tile: number;
}

/** A cell that a caller gives: a face value, 0 or -1, or a cell that was read. */
export type Cell2048Input = number | bigint | { value: number | bigint };

export interface Progress2048 {
  targetReached: boolean;
  /** Moves and slides that changed the board. */
  movesMade: number;
  largestTile: number;
}

export const BOOK_2048: RuleBook<Rules2048, Cell2048> = {
  prefix: "gg_2048",
  presets: PRESETS_2048,
  rules: new Struct<Rules2048>(structs.gg_2048_rules, { stopAtTarget: SWITCH, merge: MERGES }),
  cell: withShorthand(new Struct<Cell2048>(structs.gg_2048_cell, {}), (value) => ({ value })),
};

const PROGRESS = new Struct<Progress2048>(structs.gg_2048_progress, { targetReached: SWITCH });

/** Slide tiles, and merge equal ones. */
export class Game2048 extends Game<Rules2048, Cell2048> {
  readonly kind = "2048";

  constructor(options?: Options2048);
  /** @internal */
  constructor(handle: GameHandle);
  constructor(source: Options2048 | GameHandle = {}) {
    super(BOOK_2048, source);
  }

  /** Starts a game from the text of a level. A `FormatError` has the line and column at fault. */
  static fromText(text: string | Bytes, options: StartOptions = {}): Game2048 {
    return new Game2048(gameFromText(BOOK_2048, text, options));
  }

  /** Resumes a saved game. */
  static load(data: Bytes, options: HostOptions = {}): Game2048 {
    return new Game2048(gameFromFile(wasm.gg_2048_load, data, options));
  }

  /** The face values, with 0 for an empty cell and -1 for a wall. */
  get board(): Grid<number> {
    return mapGrid(this.cells, (cell) => cell.value);
  }

  get progress(): Progress2048 {
    return sure(
      readItem(PROGRESS, (at, size) => wasm.gg_2048_get_progress(this.handle.toRead, at, size)),
    );
  }

  /** The directions that `move` would accept. */
  legalMoves(): Direction[] {
    const mask = wasm.gg_2048_legal_mask(this.handle.toRead);
    return DIRECTIONS.filter((direction) => (mask & (1 << direction)) !== 0);
  }

  /** Slides and merges every tile that way, and then spawns one. */
  move(direction: Direction): boolean {
    const number = DIRECTIONS.encode(direction, "direction");
    return this.handle.act((game) => wasm.gg_2048_move(game, number));
  }

  /** Moves without spawning. */
  slide(direction: Direction): boolean {
    const number = DIRECTIONS.encode(direction, "direction");
    return this.handle.change((game) => wasm.gg_2048_slide(game, number));
  }

  /** Sets the start position, and begins a new game from it. */
  setBoard(board: GridInput<Cell2048Input>): void {
    boardEdit(this, board).make();
  }

  /** Changes one cell, as part of the last action's undo step. */
  setCell(x: number, y: number, cell: Cell2048Input): boolean {
    return Edit.ofCell(this, "gg_2048", x, y, cell).make();
  }

  /** Why `setBoard` would refuse this board, or null if it would not. */
  validateBoard(board: GridInput<Cell2048Input>): string | null {
    return boardEdit(this, board).cause;
  }

  /** Why `setCell` would refuse this cell, or null if it would not. */
  validateCell(x: number, y: number, cell: Cell2048Input): string | null {
    return Edit.ofCell(this, "gg_2048", x, y, cell).cause;
  }

  /** @internal */
  wrap(handle: GameHandle): this {
    return new Game2048(handle) as this;
  }
}

function boardEdit(game: Game2048, board: unknown): Edit {
  const { gg_2048_set_board, gg_2048_validate_board } = wasm;
  return Edit.ofGrid(game, BOOK_2048.cell, board, [gg_2048_set_board, gg_2048_validate_board]);
}
