/** The game of Minesweeper. */
import { type Bytes, integer, utf8 } from "./arguments.js";
import { checkExplained, readBytes, readItem, readList, sure } from "./calls.js";
import {
  FIRST_CLICKS,
  type FirstClick,
  MINES_KINDS,
  MINES_PRESETS,
  type MinesKind,
  type MinesPreset,
  TOPOLOGIES,
  type Topology,
} from "./constants.js";
import * as c from "./declarations.js";
import { Edit } from "./edit.js";
import type { GameHandle } from "./game-handle.js";
import { Game } from "./game.js";
import {
  checkCell,
  encodeGrid,
  type Grid,
  type GridInput,
  indexedCell,
  mapGrid,
  MARK,
  type Point,
  toGrid,
} from "./grids.js";
import type { HostOptions } from "./host.js";
import { view, withScratch, wordAt } from "./memory.js";
import {
  gameFromFile,
  gameFromText,
  type RuleBook,
  type RuleOptions,
  type StartOptions,
} from "./rules.js";
import { readArray, scalars, Struct, SWITCH, withShorthand } from "./structs.js";
import { wasm } from "./wasm.js";

export interface MinesRules {
  /** 1 to 1024. */
  width: number;
  /** 1 to 1024. */
  height: number;
  mines: number;
  topology: Topology;
  firstClick: FirstClick;
  /** Whether `flag` cycles through a question mark. */
  questionMarks: boolean;
  /** Mines that may go off before the one that loses. */
  extraLives: number;
}

export type MinesOptions = RuleOptions<MinesPreset, MinesRules> & StartOptions;

/** What the player sees of one cell. */
export interface MinesCell {
  kind: MinesKind;
  /** The neighbouring mines of an open cell; otherwise 0. */
  adjacent: number;
}

/** Where the mines are: true or 1 on a mine. */
export type Layout = GridInput<boolean | number>;

/** The figures that players quote. */
export interface MinesStats {
  /** 3BV: the fewest reveals that clear the board. */
  bbbv: number;
  bbbvSolved: number;
  /** Connected regions of zeros. */
  openings: number;
  openingsSolved: number;
  /** Connected groups of numbers that border no opening. */
  islands: number;
  revealClicks: number;
  flagClicks: number;
  chordClicks: number;
}

/** A cell as one number: an open cell's neighbouring mines, or else -1 less its kind. */
function cellToNumber({ kind, adjacent }: MinesCell): number {
  return kind === "open" ? adjacent : -1 - MINES_KINDS.encode(kind, "kind");
}

function numberToCell(given: unknown): MinesCell {
  const number = integer(given, "a cell", -1 - c.GG_MINES_SURVIVED, 8);
  if (number >= 0) return { kind: "open", adjacent: number };
  return { kind: MINES_KINDS.decode(-1 - number), adjacent: 0 };
}

const CELL = new Struct<MinesCell>(c.structs.gg_mines_cell, { kind: MINES_KINDS });
const STATS = new Struct<MinesStats>(c.structs.gg_mines_stats, {});

export const MINES_BOOK: RuleBook<MinesRules, MinesCell> = {
  prefix: "gg_mines",
  presets: MINES_PRESETS,
  rules: new Struct<MinesRules>(c.structs.gg_mines_rules, {
    topology: TOPOLOGIES,
    firstClick: FIRST_CLICKS,
    questionMarks: SWITCH,
  }),
  cell: withShorthand(CELL, numberToCell),
};

const REVEAL_CAUSES = {
  [c.GG_ERR_LIMIT]: "no board without a guess was found, or the record is full",
};

/** Open every cell that hides no mine. */
export class Mines extends Game<MinesRules, MinesCell> {
  readonly kind = "mines";

  constructor(options?: MinesOptions);
  /** @internal */
  constructor(handle: GameHandle);
  constructor(source: MinesOptions | GameHandle = {}) {
    super(MINES_BOOK, source);
  }

  /** Starts a game from the text of a level. A `FormatError` has the line and column at fault. */
  static fromText(text: string | Bytes, options: StartOptions = {}): Mines {
    return new Mines(gameFromText(MINES_BOOK, text, options));
  }

  /** Resumes a saved game. */
  static load(data: Bytes, options: HostOptions = {}): Mines {
    return new Mines(gameFromFile(wasm.gg_mines_load, data, options));
  }

  /** Starts a game on the layout of an MBF file. */
  static fromMbf(data: Bytes, options: HostOptions = {}): Mines {
    return new Mines(gameFromFile(wasm.gg_mines_from_mbf, data, options));
  }

  /** Reads a position that has no layout, for a `MinesSolver`. */
  static viewFromText(text: string | Bytes): { rules: MinesRules; view: Grid<MinesCell> } {
    const bytes = utf8(text, "the text");
    return withScratch((scratch) => {
      const [source, size] = [scratch.put(bytes), MINES_BOOK.rules.size];
      const [rulesAt, count] = [scratch.take(size), scratch.take(scalars.uint32.size)];
      const read = (cells: c.Pointer, capacity: number) => {
        checkExplained(scratch, (error) => {
          const to = [rulesAt, size, cells, capacity, count, error] as const;
          const status = wasm.gg_mines_view_from_text(source, bytes.length, ...to);
          return status === c.GG_ERR_BUFFER ? c.GG_OK : status;
        });
      };
      read(0, 0);
      const cells = scratch.take(wordAt(count) * CELL.size);
      read(cells, wordAt(count));
      const rules = MINES_BOOK.rules.read(view(), rulesAt);
      return { rules, view: toGrid(readArray(CELL, view(), cells, wordAt(count)), rules) };
    });
  }

  /** An open cell's number, or else -1 if covered, -2 for a flag, and so on down the kinds. */
  get board(): Grid<number> {
    return mapGrid(this.cells, cellToNumber);
  }

  /** The number on the mine counter, which may be negative. */
  get remaining(): number {
    return wasm.gg_mines_remaining(this.handle.toRead);
  }

  /** How many more mines may go off before the one that loses. */
  get livesLeft(): number {
    return wasm.gg_mines_lives_left(this.handle.toRead);
  }

  /** Where the mines are, or null before they are laid. */
  get layout(): Grid<boolean> | null {
    return this.readGrid(MARK, wasm.gg_mines_get_layout);
  }

  /** The 3BV and the clicks, or null before the mines are laid. */
  get stats(): MinesStats | null {
    return readItem(STATS, (at, size) => wasm.gg_mines_get_stats(this.handle.toRead, at, size));
  }

  neighbors(x: number, y: number): Point[] {
    checkCell(this, x, y);
    const game = this.handle.toRead;
    return sure(readList(indexedCell(this), (...to) => wasm.gg_mines_neighbors(game, x, y, ...to)));
  }

  /** Opens a cell, and floods outwards from a 0. It is accepted also when it loses. */
  reveal(x: number, y: number): boolean {
    checkCell(this, x, y);
    return this.handle.act((game) => wasm.gg_mines_reveal(game, x, y), REVEAL_CAUSES);
  }

  /** Cycles a cell from covered to flag, to question mark if the rules have them, and back. */
  flag(x: number, y: number): boolean {
    checkCell(this, x, y);
    return this.handle.change((game) => wasm.gg_mines_flag(game, x, y));
  }

  /** On an open cell whose flags equal its number, opens its other neighbours. */
  chord(x: number, y: number): boolean {
    checkCell(this, x, y);
    return this.handle.change((game) => wasm.gg_mines_chord(game, x, y));
  }

  /** On an open cell whose covered neighbours must all be mines, flags them. */
  flagChord(x: number, y: number): boolean {
    checkCell(this, x, y);
    return this.handle.change((game) => wasm.gg_mines_flag_chord(game, x, y));
  }

  /** Moves the hidden mines to a layout that fits the view, as `MinesSolver.sample` gives one. */
  moveMines(layout: Layout): boolean {
    const bytes = encodeGrid(MARK, layout, this, "the layout");
    const move = (game: c.Pointer) =>
      withScratch((scratch) => wasm.gg_mines_move_mines(game, scratch.put(bytes), bytes.length));
    return this.handle.change(move, {
      [c.GG_ERR_ARGUMENT]: "the layout must keep the number of mines, and fit the open cells",
    });
  }

  /** Begins a new game on this layout, which every later restart keeps. */
  setLayout(layout: Layout): void {
    layoutEdit(this, layout).make();
  }

  /** Why `setLayout` would refuse this layout, or null if it would not. */
  validateLayout(layout: Layout): string | null {
    return layoutEdit(this, layout).cause;
  }

  /** The layout as an MBF file, or null before the mines are laid. */
  toMbf(): Uint8Array<ArrayBuffer> | null {
    return readBytes((...to) => wasm.gg_mines_to_mbf(this.handle.toRead, ...to), {
      [c.GG_ERR_LIMIT]: "MBF holds only the square topology, with sides of up to 255",
    });
  }

  /** @internal */
  wrap(handle: GameHandle): this {
    return new Mines(handle) as this;
  }
}

function layoutEdit(game: Mines, layout: unknown): Edit {
  return Edit.ofGrid(game, MARK, layout, [wasm.gg_mines_set_layout, wasm.gg_mines_validate_layout]);
}
