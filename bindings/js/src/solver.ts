/** What the three solvers have in common. */
import { uint64, wrongType } from "./arguments.js";
import { check, create } from "./calls.js";
import type { Pointer } from "./declarations.js";
import { ArgumentError } from "./errors.js";
import { Game } from "./game.js";
import type { Size } from "./grids.js";
import { Handle, Resource } from "./handle.js";
import { type AnyRuleBook, encodeRules } from "./rules.js";
import { wasm } from "./wasm.js";

const CLASS_NAMES = { gg_2048: "Game2048", gg_mines: "Mines", gg_match3: "Match3" };

/** Checks the kind of a game, since C would take one kind of pointer for another. */
function gameOf(book: AnyRuleBook, game: unknown): Game {
  if (game instanceof Game && game.book === book) return game;
  throw wrongType("the game", `a ${CLASS_NAMES[book.prefix]}`, game);
}

function createForGame(book: AnyRuleBook, source: unknown): [Pointer, Size] {
  const game = gameOf(book, source);
  const call = wasm[`${book.prefix}_solver_create_for`];
  return [create((_scratch, ...to) => call(game.handle.toRead, 0, ...to)), game];
}

function createForRules(book: AnyRuleBook, options: object): [Pointer, Size] {
  const rules = encodeRules(book, options);
  const size = book.rules.read(new DataView(rules.buffer), 0) as Size;
  const call = wasm[`${book.prefix}_solver_create`];
  return [create((scratch, ...to) => call(scratch.put(rules), 0, ...to)), size];
}

/** Working memory for one game's hints. It never sees what the player cannot. */
export abstract class Solver extends Resource {
  /** @internal */
  readonly handle: Handle;
  /** @internal */
  declare readonly book: AnyRuleBook;
  /** The width of the boards that it takes. */
  readonly width: number;
  /** The height of the boards that it takes. */
  readonly height: number;
  /** @internal */
  private work = 0;

  /** @internal */
  constructor(book: AnyRuleBook, source: object) {
    super();
    Object.defineProperty(this, "book", { value: book });
    const [solver, size] =
      source instanceof Game ? createForGame(book, source) : createForRules(book, source);
    this.handle = new Handle("solver", solver, wasm[`${book.prefix}_solver_destroy`]);
    this.width = size.width;
    this.height = size.height;
  }

  /** The most work that one answer may take, or 0 for the default. It is counted, not timed. */
  get budget(): number {
    return this.work;
  }

  set budget(budget: number) {
    const checked = uint64(budget, "budget");
    check(wasm[`${this.book.prefix}_solver_set_budget`](this.handle.toChange, checked));
    this.work = Number(checked);
  }

  /** @internal Checks that a game is of this solver's kind and size. */
  suited(given: unknown): Game {
    const game = gameOf(this.book, given);
    if (game.width === this.width && game.height === this.height) return game;
    throw new ArgumentError(
      `the board is ${game.width} by ${game.height}, but the solver is for ${this.width} by ${this.height}`,
    );
  }
}
