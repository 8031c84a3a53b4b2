/** How a game is run, as opposed to its rules. */
import { boolean, integer, optionalFunction, UINT32_MAX, withKeys } from "./arguments.js";
import { GG_HOST_HEADLESS, structs } from "./declarations.js";
import { encode, Struct } from "./structs.js";
import { wasm, withCallback } from "./wasm.js";

/** Returns an integer from 0 to `bound - 1`. A larger one is reduced modulo `bound`. */
export type RandomBelow = (bound: number) => number;

/** How a game is run. None of this is saved with it. */
export interface HostOptions {
  /** No events and no tile ids, for simulation. The play is the same. */
  headless?: boolean | undefined;
  /** The actions that can be undone: by default 1,000, or 0 if headless. */
  undoLimit?: number | undefined;
  /** Your own generator, in place of the built-in one. */
  randomBelow?: RandomBelow | undefined;
}

export const HOST_KEYS = ["headless", "undoLimit", "randomBelow"];
const DEFAULT_UNDO_LIMIT = 1000;
const HOST = new Struct<{ flags: number; undoLimit: number; randomBelow: number }>(
  structs.gg_host,
  {},
);

/** A caller's options, once they are checked. */
export class Host {
  readonly headless: boolean;
  readonly undoLimit: number;
  readonly randomBelow: RandomBelow | undefined;
  /** The `gg_host`. */
  readonly bytes: Uint8Array;

  /** What `options` leave out is taken from `inherited`. */
  constructor(options: HostOptions, inherited?: Host) {
    withKeys(options, "options", HOST_KEYS);
    const { headless = inherited?.headless ?? false, randomBelow } = options;
    this.headless = boolean(headless, "headless");
    const kept = inherited?.headless === headless ? inherited.undoLimit : undefined;
    const { undoLimit = kept ?? (headless ? 0 : DEFAULT_UNDO_LIMIT) } = options;
    this.undoLimit = integer(undoLimit, "undoLimit", 0, UINT32_MAX);
    this.randomBelow = optionalFunction(randomBelow, "randomBelow") ?? inherited?.randomBelow;
    const fields = {
      flags: this.headless ? GG_HOST_HEADLESS : 0,
      undoLimit: this.undoLimit,
      randomBelow: this.randomBelow ? wasm.callback_pointer() : 0,
    };
    this.bytes = encode(HOST, [fields], "options");
    new DataView(this.bytes.buffer).setUint32(structs.gg_host.fields.size.offset, HOST.size, true);
  }

  /** Runs a call that may draw, and adds the generator's answers to `answers`. */
  drawing<T>(call: () => T, answers: number[] = []): T {
    const { randomBelow } = this;
    if (!randomBelow) return call();
    const draw = (bound: number) => {
      const name = `what randomBelow(${bound}) returns`;
      const answer = integer(randomBelow(bound), name, 0, Number.MAX_SAFE_INTEGER) % bound;
      answers.push(answer);
      return answer;
    };
    return withCallback(draw, 0, call);
  }
}
