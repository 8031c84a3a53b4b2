/** Builds a game's rules from a preset and a caller's changes, and starts games by them. */
import { type Bytes, bytesOf, type Seed, seedOrFresh, utf8, withKeys } from "./arguments.js";
import { check } from "./calls.js";
import type { Names } from "./constants.js";
import type { Functions } from "./declarations.js";
import { GameHandle } from "./game-handle.js";
import { Host, HOST_KEYS, type HostOptions } from "./host.js";
import { heap, withScratch } from "./memory.js";
import type { Codec, Struct } from "./structs.js";
import { wasm } from "./wasm.js";

/** How a new game is dealt and run. */
export interface StartOptions extends HostOptions {
  /** By default a fresh one, which the game keeps in `seed`. */
  seed?: Seed | undefined;
}

/** A preset, by default the first, and the rules in which a game differs from it. */
export type RuleOptions<Preset, Rules> = { preset?: Preset | undefined } & {
  [Key in keyof Rules]?: Readonly<Rules[Key]> | undefined;
};

/** What sets one game apart from the others, for the code that they share. */
export interface RuleBook<Rules, Cell> {
  prefix: "gg_2048" | "gg_mines" | "gg_match3";
  presets: Names<string>;
  rules: Struct<Rules>;
  cell: Codec<Cell>;
}

export type AnyRuleBook = RuleBook<unknown, unknown>;

/** The C rules that `options` describe. */
export function encodeRules(book: AnyRuleBook, options: object): Uint8Array {
  const known = ["preset", ...book.rules.keys];
  const { preset, ...changes } = withKeys(options, "the rules", known) as { preset?: unknown };
  const number = preset === undefined ? 0 : book.presets.encode(preset, "preset");
  const bytes = withScratch((scratch) => {
    const rules = scratch.take(book.rules.size);
    check(wasm[`${book.prefix}_rules_init`](rules, book.rules.size, number));
    return heap().slice(rules, rules + book.rules.size);
  });
  book.rules.write(new DataView(bytes.buffer), 0, changes, "the rules");
  return bytes;
}

export function createGame(book: AnyRuleBook, options: StartOptions): GameHandle {
  withKeys(options, "options", ["preset", "seed", ...HOST_KEYS, ...book.rules.keys]);
  const { seed: given, headless, undoLimit, randomBelow, ...changes } = options;
  const rules = encodeRules(book, changes);
  const seed = seedOrFresh(given);
  return GameHandle.open(new Host({ headless, undoLimit, randomBelow }), seed, (scratch, ...rest) =>
    wasm[`${book.prefix}_create`](scratch.put(rules), seed, ...rest),
  );
}

export function gameFromText(book: AnyRuleBook, text: unknown, options: StartOptions): GameHandle {
  const { seed: given, ...host } = withKeys(options, "options", ["seed", ...HOST_KEYS]);
  const seed = seedOrFresh(given);
  const bytes = utf8(text, "the text");
  return GameHandle.open(new Host(host), seed, (scratch, ...rest) =>
    wasm[`${book.prefix}_from_text`](scratch.put(bytes), bytes.length, seed, ...rest),
  );
}

export function gameFromFile(load: Functions["gg_game_load"], data: Bytes, options: HostOptions) {
  const bytes = bytesOf(data, "data");
  return GameHandle.open(new Host(options), null, (scratch, ...rest) =>
    load(scratch.put(bytes), bytes.length, ...rest),
  );
}
