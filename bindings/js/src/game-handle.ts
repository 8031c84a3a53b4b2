/** Opens a game, and runs its actions so that each happens whole or not at all. */
import { type Causes, check, create } from "./calls.js";
import { GAME_KINDS, type GameKind } from "./constants.js";
import { GG_ERR_MEMORY, type Pointer } from "./declarations.js";
import { type GameEvent, readEvents } from "./events.js";
import { Handle } from "./handle.js";
import type { Host } from "./host.js";
import { type Scratch, wordAt } from "./memory.js";
import { wasm, withCallback } from "./wasm.js";

/** A call that makes a game, and ends with these three arguments. */
export type Opener = (scratch: Scratch, host: Pointer, game: Pointer, error: Pointer) => number;

/** A call on a game that gives a status. */
type Call = (game: Pointer) => number;

export class GameHandle extends Handle {
  readonly #kind: GameKind;
  readonly #width: number;
  readonly #height: number;
  readonly #host: Host;
  #seed: bigint | null;
  #events: readonly GameEvent[] | undefined;

  constructor(pointer: Pointer, host: Host, seed: bigint | null, lender?: Handle) {
    super("game", pointer, lender ?? wasm.gg_game_destroy);
    this.#kind = GAME_KINDS.decode(wasm.gg_game_kind(pointer));
    this.#width = wasm.gg_game_width(pointer);
    this.#height = wasm.gg_game_height(pointer);
    this.#host = host;
    this.#seed = seed;
  }

  /** Makes a game. If the caller's generator throws on the way, the game is freed again. */
  static open(host: Host, seed: bigint | null, opener: Opener): GameHandle {
    let made = 0;
    try {
      host.drawing(() =>
        create((scratch, out, error) => {
          const status = opener(scratch, scratch.put(host.bytes), out, error);
          made = status < 0 ? 0 : wordAt(out);
          return status;
        }),
      );
    } catch (failure) {
      wasm.gg_game_destroy(made);
      throw failure;
    }
    return new GameHandle(made, host, seed);
  }

  get kind(): GameKind {
    return this.#kind;
  }

  get width(): number {
    return this.#width;
  }

  get height(): number {
    return this.#height;
  }

  get host(): Host {
    return this.#host;
  }

  get seed(): bigint | null {
    return this.#seed;
  }

  set seed(seed: bigint | null) {
    this.#seed = seed;
  }

  /** The events of the last call. They are decoded only if someone asks for them. */
  get events(): readonly GameEvent[] {
    const game = this.toRead;
    return (this.#events ??= Object.freeze(readEvents(game, this.#kind)));
  }

  forgetEvents(): void {
    this.#events = undefined;
  }

  /** Runs an action that draws nothing, and tells whether the rules accepted it. */
  change(call: Call, causes?: Causes): boolean {
    const game = this.toChange;
    this.#events = undefined;
    return check(call(game), causes);
  }

  /**
   * Runs an action that may draw.
   *
   * A caller's generator may throw, or read the game, so it never runs while the game is half
   * changed. The action is first rehearsed on a clone, and then played with the same answers.
   */
  act(call: Call, causes?: Causes): boolean {
    if (!this.#host.randomBelow) return this.change(call, causes);
    const answers = this.#rehearse(call).values();
    const repeat = () => answers.next().value ?? 0;
    return withCallback(repeat, 0, () => this.change(call, causes));
  }

  #rehearse(call: Call): number[] {
    const game = this.toChange;
    const twin = create((_scratch, out) => wasm.gg_game_clone(game, 0, out));
    const answers: number[] = [];
    try {
      const status = this.hold(() => this.#host.drawing(() => call(twin), answers));
      if (status === GG_ERR_MEMORY) check(status);
    } finally {
      wasm.gg_game_destroy(twin);
    }
    return answers;
  }
}
