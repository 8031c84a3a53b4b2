/** Exact odds, explained hints and advice, random layouts and ZiNi for Minesweeper. */
import { object, type Seed, seedOrFresh, withKeys } from "./arguments.js";
import { check, readItem, readItems, readList, sure } from "./calls.js";
import {
  ADVICE_ACTIONS,
  type AdviceAction,
  type MinesPreset,
  type Reason,
  REASONS,
  type Wish,
  WISHES,
  ZINI_METHODS,
  type ZiniMethod,
} from "./constants.js";
import { GG_ERR_ARGUMENT, GG_ERR_LIMIT, type Pointer, structs } from "./declarations.js";
import { ArgumentError } from "./errors.js";
import { Game } from "./game.js";
import {
  checkCell,
  encodeGrid,
  type Grid,
  type GridInput,
  indexedCell,
  MARK,
  type Point,
  toGrid,
} from "./grids.js";
import { type Scratch, withScratch } from "./memory.js";
import { type Layout, Mines, MINES_BOOK, type MinesCell, type MinesRules } from "./mines.js";
import type { RuleOptions } from "./rules.js";
import { Solver } from "./solver.js";
import { type Reader, scalars, Struct, SWITCH } from "./structs.js";
import { wasm } from "./wasm.js";

/** What the player sees: a game, or a grid like its `cells` or its `board`. */
export type MinesView = Mines | GridInput<MinesCell | number>;

/** The cell to open next. */
export interface MinesHint extends Point {
  reason: Reason;
  /** The chance that it hides a mine: exactly 0 or 1 unless it is a guess. */
  probability: number;
  /** Whether it is a guess made over budget, so that `probability` is rough. */
  estimated: boolean;
  /** The cells that prove it. A guess has none. */
  proof: Point[];
}

/** What a teacher would say next. Its proof also lists the known mines that it relies on. */
export interface MinesAdvice extends MinesHint {
  action: AdviceAction;
}

export interface SampleOptions {
  /** The cell that `wish` is about. */
  x?: number;
  y?: number;
  wish?: Wish;
  seed?: Seed;
}

const HINT_MEANINGS = { reason: REASONS, estimated: SWITCH };
const HINT = new Struct<Omit<MinesHint, "proof">>(structs.gg_mines_hint, HINT_MEANINGS);
const ADVICE = new Struct<Omit<MinesAdvice, "proof">>(structs.gg_mines_advice, {
  ...HINT_MEANINGS,
  action: ADVICE_ACTIONS,
});

const CAUSES = {
  [GG_ERR_ARGUMENT]: "no layout of the mines fits this view",
  [GG_ERR_LIMIT]: "an exact answer would take more than the budget",
};

/** A call that analyses a view, and writes its answer at `out`. */
type Analysis = (solver: Pointer, view: Pointer, count: number, out: Pointer) => number;

/** Analyses what the player sees, so it cannot peek, and takes other programs' positions too. */
export class MinesSolver extends Solver {
  /** Makes a solver for a game's rules. */
  constructor(source: Mines | RuleOptions<MinesPreset, MinesRules> = {}) {
    super(MINES_BOOK, source);
  }

  /** Each cell's exact chance of hiding a mine, indexed `[y][x]`. */
  probabilities(view: MinesView): Grid<number> {
    const analysis = wasm.gg_mines_solver_probabilities;
    return toGrid(sure(analyse(this, view, scalars.float64, cellCount(this), analysis)), this);
  }

  /** A safe cell with the simplest reason, or else the best guess; null if none is left to open. */
  hint(view: MinesView): MinesHint | null {
    return proved(this, view, HINT, (...call) => wasm.gg_mines_solver_hint(...call, HINT.size));
  }

  /** What to open, flag or unflag next, as near as may be to the player's last cell. */
  advise(view: MinesView, options: { near?: Point } = {}): MinesAdvice | null {
    const { near = { x: 0, y: 0 } } = withKeys(options, "options", ["near"]);
    const { x, y } = object(near, "near");
    checkCell(this, x, y);
    return proved(this, view, ADVICE, (solver, cells, count, out) =>
      wasm.gg_mines_solver_advise(solver, cells, count, x, y, out, ADVICE.size),
    );
  }

  /** A random layout that fits the view and makes a cell as wished, or null if there is none. */
  sample(view: MinesView, options: SampleOptions = {}): Grid<boolean> | null {
    withKeys(options, "options", ["x", "y", "wish", "seed"]);
    const { wish = "any" } = options;
    const { x, y } = (wish === "any" ? { x: 0, y: 0 } : options) as Point;
    const [number, seed] = [WISHES.encode(wish, "wish"), seedOrFresh(options.seed)];
    checkCell(this, x, y);
    const layout = analyse(this, view, MARK, cellCount(this), (solver, cells, count, out) =>
      wasm.gg_mines_solver_sample(solver, cells, count, x, y, number, seed, out),
    );
    return layout && toGrid(layout, this);
  }

  /** The clicks in which a method clears a layout with flags and chords. */
  zini(source: Mines | Layout, options: { method?: ZiniMethod } = {}): number {
    const { method = "greedy" } = withKeys(options, "options", ["method"]);
    const number = ZINI_METHODS.encode(method, "method");
    const layout = source instanceof Mines ? source.layout : source;
    if (layout === null) throw new ArgumentError("the mines are not laid yet");
    const bytes = encodeGrid(MARK, layout, this, "the layout");
    const clicks = readItem(scalars.int32, (out, _size, scratch) =>
      wasm.gg_mines_solver_zini(
        this.handle.toChange,
        scratch.put(bytes),
        bytes.length,
        number,
        out,
      ),
    );
    return sure(clicks);
  }
}

function cellCount({ width, height }: MinesSolver): number {
  return width * height;
}

/** Puts a view into the module's memory. A game's goes there directly. */
function putView(solver: MinesSolver, view: MinesView, scratch: Scratch): Pointer {
  if (!(view instanceof Game)) {
    return scratch.put(encodeGrid(MINES_BOOK.cell, view, solver, "the view"));
  }
  const cells = scratch.take(cellCount(solver) * MINES_BOOK.cell.size);
  check(wasm.gg_mines_get_board(solver.suited(view).handle.toRead, cells, cellCount(solver)));
  return cells;
}

function analyse<T>(
  solver: MinesSolver,
  view: MinesView,
  item: Reader<T>,
  items: number,
  analysis: Analysis,
): T[] | null {
  return withScratch((scratch) => {
    const cells = putView(solver, view, scratch);
    const fill = (out: Pointer) => analysis(solver.handle.toChange, cells, cellCount(solver), out);
    return readItems(item, items, fill, CAUSES);
  });
}

function proved<T>(solver: MinesSolver, view: MinesView, item: Reader<T>, analysis: Analysis) {
  const answer = analyse(solver, view, item, 1, analysis)?.[0];
  if (!answer) return null;
  const proof = readList(indexedCell(solver), (...to) =>
    wasm.gg_mines_solver_proof(solver.handle.toChange, ...to),
  );
  return { ...answer, proof: sure(proof) };
}
