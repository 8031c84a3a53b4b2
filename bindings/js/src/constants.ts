/** The library's constants as strings: `GG_MINES_FIRST_NO_GUESS` is `"noGuess"`. */
import { describe, wrongType } from "./arguments.js";
import { enums } from "./declarations.js";
import { ArgumentError } from "./errors.js";

type CamelCase<Name extends string> = Name extends `${infer Head}_${infer Tail}`
  ? `${Lowercase<Head>}${Capitalize<CamelCase<Tail>>}`
  : Lowercase<Name>;

type Unprefixed<Key, Prefix extends string> = Key extends `${Prefix}${infer Name}`
  ? CamelCase<Name>
  : never;

export function camelCase(name: string): string {
  return name.toLowerCase().replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** The names of one C enum. */
export class Names<Name extends string> {
  /** The names, each at the index of its constant. */
  readonly byNumber: Name[] = [];
  readonly #numbers: Map<unknown, number>;

  constructor(entries: [Name, number][]) {
    this.#numbers = new Map(entries);
    for (const [name, number] of entries) this.byNumber[number] = name;
  }

  /** Names a constant that the library gave. */
  decode(number: number): Name {
    return this.byNumber[number] as Name;
  }

  /** Checks a caller's name, and gives its constant. `role` is what a message calls it. */
  encode(name: unknown, role: string): number {
    const number = this.#numbers.get(name);
    if (number !== undefined) return number;
    const choices = `one of ${[...this.#numbers.keys()].map(describe).join(", ")}`;
    if (typeof name !== "string") throw wrongType(role, choices, name);
    throw new ArgumentError(`${role} is ${describe(name)}; it must be ${choices}`);
  }

  /** Names the constants for which `test` holds. */
  filter(test: (number: number) => boolean): Name[] {
    return this.byNumber.filter((_, number) => test(number));
  }
}

function names<Key extends string, Prefix extends string>(
  constants: Record<Key, number>,
  prefix: Prefix,
): Names<Unprefixed<Key, Prefix>> {
  const entries = Object.entries<number>(constants);
  return new Names(
    entries.map(([key, number]) => [
      camelCase(key.slice(prefix.length)) as Unprefixed<Key, Prefix>,
      number,
    ]),
  );
}

type NameIn<Table> = Table extends Names<infer Name> ? Name : never;

export const DIRECTIONS = names(enums.GG_UP, "GG_");
export type Direction = NameIn<typeof DIRECTIONS>;
export const STATES = names(enums.GG_STATE_INVALID, "GG_STATE_");
export type State = NameIn<typeof STATES>;
export const GAME_KINDS = names(enums.GG_GAME_2048, "GG_GAME_");
export type GameKind = NameIn<typeof GAME_KINDS>;
export const ACTION_TYPES = names(enums.GG_ACTION_MOVE, "GG_ACTION_");
export type ActionType = NameIn<typeof ACTION_TYPES>;
export const EVENT_TYPES = names(enums.GG_EVENT_RESET, "GG_EVENT_");
export type EventType = NameIn<typeof EVENT_TYPES>;
export const BEAT_KINDS = names(enums.GG_BEAT_NONE, "GG_BEAT_");
export type BeatKind = NameIn<typeof BEAT_KINDS>;
export const MOTIONS = names(enums.GG_MOTION_SLIDE, "GG_MOTION_");
export type Motion = NameIn<typeof MOTIONS>;
export const COUNTERS = names(enums.GG_COUNTER_MOVES_LEFT, "GG_COUNTER_");
export type Counter = NameIn<typeof COUNTERS>;
export const LAYERS = names(enums.GG_LAYER_WALL, "GG_LAYER_");
export type Layer = NameIn<typeof LAYERS>;

export const PRESETS_2048 = names(enums.GG_2048_PRESET_CLASSIC, "GG_2048_PRESET_");
export type Preset2048 = NameIn<typeof PRESETS_2048>;
export const MERGES = names(enums.GG_2048_MERGE_PAIRS, "GG_2048_MERGE_");
export type Merge = NameIn<typeof MERGES>;

export const MINES_PRESETS = names(enums.GG_MINES_PRESET_BEGINNER, "GG_MINES_PRESET_");
export type MinesPreset = NameIn<typeof MINES_PRESETS>;
export const TOPOLOGIES = names(enums.GG_MINES_SQUARE, "GG_MINES_");
export type Topology = NameIn<typeof TOPOLOGIES>;
export const FIRST_CLICKS = names(enums.GG_MINES_FIRST_ANY, "GG_MINES_FIRST_");
export type FirstClick = NameIn<typeof FIRST_CLICKS>;
export const MINES_KINDS = names(enums.GG_MINES_COVERED, "GG_MINES_");
export type MinesKind = NameIn<typeof MINES_KINDS>;
export const REASONS = names(enums.GG_MINES_REASON_ONE_NUMBER, "GG_MINES_REASON_");
export type Reason = NameIn<typeof REASONS>;
export const ADVICE_ACTIONS = names(enums.GG_MINES_ADVICE_OPEN, "GG_MINES_ADVICE_");
export type AdviceAction = NameIn<typeof ADVICE_ACTIONS>;
export const WISHES = names(enums.GG_MINES_WISH_ANY, "GG_MINES_WISH_");
export type Wish = NameIn<typeof WISHES>;
export const ZINI_METHODS = names(enums.GG_MINES_ZINI_GREEDY, "GG_MINES_ZINI_");
export type ZiniMethod = NameIn<typeof ZINI_METHODS>;

export const MATCH3_PRESETS = names(enums.GG_MATCH3_PRESET_CLASSIC, "GG_MATCH3_PRESET_");
export type Match3Preset = NameIn<typeof MATCH3_PRESETS>;
export const SCORINGS = names(enums.GG_MATCH3_BY_STEP, "GG_MATCH3_");
export type Scoring = NameIn<typeof SCORINGS>;
export const SPECIALS = names(enums.GG_MATCH3_SPECIALS_OFF, "GG_MATCH3_SPECIALS_");
export type Specials = NameIn<typeof SPECIALS>;
export const TERRAINS = names(enums.GG_MATCH3_OPEN, "GG_MATCH3_");
export type Terrain = NameIn<typeof TERRAINS>;
export const TILE_KINDS = names(enums.GG_MATCH3_EMPTY, "GG_MATCH3_");
export type TileKind = NameIn<typeof TILE_KINDS>;
export const SHAPES = names(enums.GG_MATCH3_SHAPE_THREE, "GG_MATCH3_SHAPE_");
export type Shape = NameIn<typeof SHAPES>;
export const GOAL_KINDS = names(enums.GG_MATCH3_GOAL_SCORE, "GG_MATCH3_GOAL_");
export type GoalKind = NameIn<typeof GOAL_KINDS>;
export const SLOTS = names(enums.GG_MATCH3_SLOT_FLOOR, "GG_MATCH3_SLOT_");
export type Slot = NameIn<typeof SLOTS>;
export const PROPERTIES = names(enums.GG_MATCH3_HURT_BY_MATCH, "GG_MATCH3_");
export type PieceProperty = NameIn<typeof PROPERTIES>;
export const TRIGGERS = names(enums.GG_MATCH3_TRIGGER_BROKEN, "GG_MATCH3_TRIGGER_");
export type Trigger = NameIn<typeof TRIGGERS>;
export const FINDING_KINDS = names(enums.GG_MATCH3_FINDING_NO_SOURCE, "GG_MATCH3_FINDING_");
export type FindingKind = NameIn<typeof FINDING_KINDS>;
