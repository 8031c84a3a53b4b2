/** What the three games have in common. */
import { type Action, actionCodec } from "./actions.js";
import { integer, type Seed, seedOrFresh, UINT32_MAX, wrongType } from "./arguments.js";
import { readBytes, readItem, readItems, readList, sure } from "./calls.js";
import { type GameKind, type State, STATES } from "./constants.js";
import * as c from "./declarations.js";
import type { Pointer } from "./declarations.js";
import { ArgumentError, LimitError } from "./errors.js";
import { type Beat, type GameEvent, readBeats } from "./events.js";
import { GameHandle } from "./game-handle.js";
import { checkCell, type Grid, toGrid } from "./grids.js";
import { Resource } from "./handle.js";
import { Host, type HostOptions } from "./host.js";
import { textOf, withScratch, wordAt } from "./memory.js";
import { createGame, type RuleBook, type StartOptions } from "./rules.js";
import { encode, type Reader, scalars } from "./structs.js";
import { wasm } from "./wasm.js";

const APPLY_CAUSES = {
  [c.GG_ERR_ARGUMENT]:
    "this game cannot take one of these actions, or undo, redo, tick or reseed is not alone",
  [c.GG_ERR_LIMIT]: "the actions are too much work for one call, or the record is full",
};

/**
 * A game of any kind. An action returns whether the rules accepted it, and leaves what to animate
 * in `events`. A mistake throws, and changes nothing.
 */
export abstract class Game<Rules = unknown, Cell = unknown> extends Resource {
  /** Which game this is. It narrows an `AnyGame`. */
  abstract readonly kind: GameKind;
  /** @internal */
  declare readonly handle: GameHandle;
  /** @internal */
  declare readonly book: RuleBook<Rules, Cell>;

  /** @internal */
  constructor(book: RuleBook<Rules, Cell>, source: StartOptions | GameHandle) {
    super();
    const handle = source instanceof GameHandle ? source : createGame(book, source);
    Object.defineProperties(this, {
      handle: { value: handle },
      book: { value: Object.freeze(book) },
    });
  }

  get width(): number {
    return this.handle.width;
  }

  get height(): number {
    return this.handle.height;
  }

  /** The seed that this game was dealt from. It is null after a load, or under your generator. */
  get seed(): bigint | null {
    return this.handle.host.randomBelow ? null : this.handle.seed;
  }

  get state(): Exclude<State, "invalid"> {
    return STATES.decode(wasm.gg_game_state(this.handle.toRead)) as Exclude<State, "invalid">;
  }

  /** Whether the game is won, lost or over. */
  get ended(): boolean {
    const { state } = this;
    return state !== "playing" && state !== "resolving";
  }

  /** The points so far. Minesweeper has none. */
  get score(): number {
    return Number(wasm.gg_game_score(this.handle.toRead));
  }

  /** A digest of the position, which is the same in every language and release. */
  get hash(): bigint {
    return BigInt.asUintN(64, wasm.gg_game_hash(this.handle.toRead));
  }

  /** The events of the last action. The array stays as it is when the game goes on. */
  get events(): readonly GameEvent[] {
    return this.handle.events;
  }

  /** The same events, grouped into the beats that play one after another. */
  get beats(): Beat[] {
    return readBeats(this.handle.toRead, this.events);
  }

  get undoCount(): number {
    return wasm.gg_game_undo_count(this.handle.toRead) >>> 0;
  }

  get redoCount(): number {
    return wasm.gg_game_redo_count(this.handle.toRead) >>> 0;
  }

  /** A copy of the rules, which a constructor takes as its options. */
  get rules(): Rules {
    const get = wasm[`${this.book.prefix}_get_rules`];
    return sure(readItem(this.book.rules, (at, size) => get(this.handle.toRead, at, size)));
  }

  /** A copy of the board with one number for each cell, indexed `[y][x]`. */
  abstract get board(): Grid<number>;

  /** A copy of the board with all that is known of each cell, indexed `[y][x]`. */
  get cells(): Grid<Cell> {
    return sure(this.readGrid(this.book.cell, wasm[`${this.book.prefix}_get_board`]));
  }

  cell(x: number, y: number): Cell {
    checkCell(this, x, y);
    const get = wasm[`${this.book.prefix}_get_cell`];
    return sure(readItem(this.book.cell, (at) => get(this.handle.toRead, x, y, at)));
  }

  /** Plays an action, or a list as one action: if any member is refused, all are. */
  apply(actions: Action | readonly Action[]): boolean {
    const all: readonly unknown[] = Array.isArray(actions) ? actions : [actions];
    if (all.length > c.GG_GAME_MAX_ACTIONS) {
      throw new LimitError(`a list may have ${c.GG_GAME_MAX_ACTIONS} actions, not ${all.length}`);
    }
    const action = actionCodec(this, this.book.cell);
    const bytes = encode(action, Array.from(all), "an action");
    const count = bytes.length / action.size;
    return withScratch((scratch) => {
      const first = scratch.put(bytes);
      return this.handle.act((game) => wasm.gg_game_apply(game, first, count), APPLY_CAUSES);
    });
  }

  /** The player's moves, reveals or swaps. While a cascade is resolving there is one step. */
  legalActions(): Action[] {
    const action = actionCodec(this, this.book.cell);
    return sure(readList(action, (...to) => wasm.gg_game_legal_actions(this.handle.toRead, ...to)));
  }

  /** Draws from 0 to `bound - 1` for a mechanic of your own. Undo and replays keep the draw. */
  draw(bound: number): number {
    integer(bound, "bound", 1, UINT32_MAX);
    return withScratch((scratch) => {
      const number = scratch.take(scalars.uint32.size);
      this.handle.act((game) => wasm.gg_game_draw(game, bound, number));
      return wordAt(number);
    });
  }

  undo(): boolean {
    return this.handle.change(wasm.gg_game_undo);
  }

  redo(): boolean {
    return this.handle.change(wasm.gg_game_redo);
  }

  /** Begins a new game with the same rules and start position, by default from a fresh seed. */
  restart(seed?: Seed): void {
    const checked = seedOrFresh(seed);
    this.handle.act((game) => wasm.gg_game_restart(game, checked));
    this.handle.seed = checked;
  }

  /** Keeps the position, and from here on draws from the built-in generator with this seed. */
  reseed(seed?: Seed): void {
    const checked = seedOrFresh(seed);
    this.handle.change((game) => wasm.gg_game_reseed(game, checked));
  }

  /** Makes an independent twin with no history. It is run as this one is, but for `options`. */
  clone(options: HostOptions = {}): this {
    const host = new Host(options, this.handle.host);
    const twin = GameHandle.open(host, this.seed, (_scratch, hostAt, out) =>
      wasm.gg_game_clone(this.handle.toRead, hostAt, out),
    );
    return this.wrap(twin);
  }

  /** Becomes a twin of a game of the same kind and size, and loses its history. */
  copyFrom(source: this): void {
    if (!(source instanceof Game)) throw wrongType("source", "a game", source);
    this.handle.change((game) => wasm.gg_game_copy(game, source.handle.toRead), {
      [c.GG_ERR_ARGUMENT]: "the source must be the same game, on a board of the same size",
    });
    this.handle.seed = source.seed;
  }

  /** The whole game but its history and options, as a save that any language loads. */
  save(): Uint8Array<ArrayBuffer> {
    return sure(readBytes((...to) => wasm.gg_game_save(this.handle.toRead, ...to)));
  }

  /** The rules and the board, as the text of a level. */
  toText(): string {
    return textOf(sure(readBytes((...to) => wasm.gg_game_to_text(this.handle.toRead, ...to))));
  }

  /** Begins to record from this position, and drops the undo history. */
  record(): void {
    this.handle.change(wasm.gg_game_record);
  }

  /** The record so far, for a `Replay`. The game goes on recording. */
  saveReplay(): Uint8Array<ArrayBuffer> {
    const bytes = readBytes((...to) => wasm.gg_game_save_replay(this.handle.toRead, ...to));
    if (!bytes) throw new ArgumentError("this game is not recording; call record() first");
    return bytes;
  }

  /** @internal Gives another game of this kind its class. */
  abstract wrap(handle: GameHandle): this;

  /** @internal Has a call fill an item for each cell. Gives null if it is rejected. */
  readGrid<T>(item: Reader<T>, fill: (game: Pointer, items: Pointer, count: number) => number) {
    const count = this.width * this.height;
    const items = readItems(item, count, (at) => fill(this.handle.toRead, at, count));
    return items && toGrid(items, this);
  }
}
