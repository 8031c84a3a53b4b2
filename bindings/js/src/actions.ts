/** Actions as data, which can be stored, sent, and applied one by one or as a list. */
import { integer, object, type Seed, uint64, UINT32_MAX, withKeys } from "./arguments.js";
import { ACTION_TYPES, type ActionType, type Direction, DIRECTIONS, STATES } from "./constants.js";
import { structs } from "./declarations.js";
import { ArgumentError } from "./errors.js";
import { checkCell, type Point, type Size } from "./grids.js";
import type { Match3CellInput } from "./match3-types.js";
import { type Codec, meaningCodec, scalars } from "./structs.js";

/** The states in which a game can be ended. */
export type Ending = "won" | "lost" | "over";

/** One call, named as its method is. */
export type Action =
  | { type: "move" | "slide"; direction: Direction }
  | ({ type: "reveal" | "flag" | "chord" | "flagChord" | "hit" } & Point)
  | ({ type: "swap" | "exchange"; x2: number; y2: number } & Point)
  | { type: "step" | "settle" | "shuffle" | "spend" | "undo" | "redo" }
  | { type: "tick"; ms: number }
  | { type: "extend"; moves?: number; ms?: number }
  | ({ type: "setCell"; cell: Match3CellInput | { value: number | bigint } | bigint } & Point)
  | { type: "reseed"; seed: Seed }
  | { type: "draw"; bound: number }
  | { type: "end"; state: Ending }
  /** How a replay shows `moveMines`. It holds no layout, so it cannot be applied. */
  | { type: "moveMines" };

export function ending(state: unknown): number {
  const number = STATES.encode(state, "state");
  if (state === "won" || state === "lost" || state === "over") return number;
  throw new ArgumentError(`a game can end only as "won", "lost" or "over"`);
}

const { size, fields } = structs.gg_action;

/** Where each key of an action lies in a `gg_action`. */
type Fields = Record<string, [{ offset: number }, Codec<unknown>]>;

/** A count in an `int64_t`, which the typed call takes as a `uint32_t`. */
function count(min: number, fallback?: number): Codec<number> {
  return meaningCodec(scalars.int64, {
    decode: (number) => number,
    encode: (value, name) => integer(value === undefined ? fallback : value, name, min, UINT32_MAX),
  });
}

const SEED: Codec<bigint> = {
  size: 8,
  read: (view, at) => view.getBigUint64(at, true),
  write(view, at, value, name) {
    view.setBigUint64(at, uint64(value, name), true);
  },
};

const ENDING = meaningCodec(scalars.int64, {
  decode: (number) => STATES.decode(number),
  encode: ending,
});

const DIRECTION: Fields = { direction: [fields.value, meaningCodec(scalars.int64, DIRECTIONS)] };
const CELL: Fields = { x: [fields.x, scalars.int16], y: [fields.y, scalars.int16] };
const PAIR: Fields = { ...CELL, x2: [fields.x2, scalars.int16], y2: [fields.y2, scalars.int16] };

const FIELDS: Record<ActionType, Fields> = {
  move: DIRECTION,
  slide: DIRECTION,
  reveal: CELL,
  flag: CELL,
  chord: CELL,
  flagChord: CELL,
  hit: CELL,
  setCell: CELL,
  swap: PAIR,
  exchange: PAIR,
  tick: { ms: [fields.value, count(0)] },
  extend: { moves: [fields.value, count(0, 0)], ms: [fields.value2, count(0, 0)] },
  reseed: { seed: [fields.value, SEED] },
  draw: { bound: [fields.value, count(1)] },
  end: { state: [fields.value, ENDING] },
  step: {},
  settle: {},
  shuffle: {},
  spend: {},
  undo: {},
  redo: {},
  moveMines: {},
};

/** The actions of a game whose board has that size, and whose cells `cell` describes. */
export function actionCodec(board: Size, cell: Codec<unknown>): Codec<Action> {
  const fieldsOf = (type: ActionType): Fields =>
    type === "setCell" ? { ...CELL, cell: [fields.cell, cell] } : FIELDS[type];
  return {
    size,
    read(view, at) {
      const type = ACTION_TYPES.decode(view.getUint32(at + fields.type.offset, true));
      const action: Record<string, unknown> = { type };
      for (const [key, [{ offset }, codec]] of Object.entries(fieldsOf(type))) {
        action[key] = codec.read(view, at + offset);
      }
      return action as Action;
    },
    write(view, at, value, name) {
      const action = object(value, name);
      const number = ACTION_TYPES.encode(action.type, "an action's type");
      const type = ACTION_TYPES.decode(number);
      const used = fieldsOf(type);
      withKeys(action, `the action "${type}"`, ["type", ...Object.keys(used)]);
      if (used.x) checkCell(board, action.x, action.y);
      if (used.x2) checkCell(board, action.x2, action.y2);
      view.setUint32(at + fields.type.offset, number, true);
      for (const [key, [{ offset }, codec]] of Object.entries(used)) {
        codec.write(view, at + offset, action[key], key);
      }
    },
  };
}
