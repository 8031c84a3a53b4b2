/** What a view should animate. A view that applies every event has the game's position. */
import {
  BEAT_KINDS,
  type BeatKind,
  type Counter,
  COUNTERS,
  EVENT_TYPES,
  type EventType,
  type GameKind,
  GOAL_KINDS,
  type GoalKind,
  type Layer,
  LAYERS,
  MINES_KINDS,
  type MinesKind,
  type Motion,
  MOTIONS,
  type Names,
  type Shape,
  SHAPES,
  type State,
  STATES,
  TILE_KINDS,
  type TileKind,
  type Trigger,
  TRIGGERS,
} from "./constants.js";
import { type Pointer, structs } from "./declarations.js";
import { view, withScratch, wordAt } from "./memory.js";
import { readArray, type Reader, scalars } from "./structs.js";
import { wasm } from "./wasm.js";

/** What every event has. A number that its type does not use is 0. */
interface EventOf<Type extends EventType, Kind = null, Value = number> {
  readonly type: Type;
  readonly kind: Kind;
  readonly value: Value;
  /** Events of one beat play together. Beats never decrease along a list. */
  readonly beat: number;
  /** A tile keeps its id, never 0, from its spawn to its removal. */
  readonly tile: number;
  /** A second tile, a goal's number, or a tile's count. */
  readonly other: number;
  /** The column where it happens, or ends. */
  readonly x: number;
  /** The row where it happens, or ends. */
  readonly y: number;
  /** The column where it starts; `x` if it stays in one cell. */
  readonly fromX: number;
  /** The row where it starts; `y` if it stays in one cell. */
  readonly fromY: number;
  /** Ties a match, blast or trigger to what it caused. */
  readonly group: number;
  /** In match-3, the number of a piece that the level defines, or 0. */
  readonly piece: number;
}

/** One thing to show. Narrow it by `type`, and skip the types that you do not know. */
export type GameEvent =
  /** Forget everything: the board is `x` by `y`, empty or covered, with score 0, playing. */
  | EventOf<"reset">
  /** Set the cell's layer `kind` to `value` layers of `piece`. */
  | EventOf<"layer", Layer>
  /** Add `tile` with `value`, its face value or colour. It enters at `from`, maybe off the board. */
  | EventOf<"spawn", TileKind>
  /** Move `tile` in a straight line. A bent path is several moves in rising beats. */
  | EventOf<"move", Motion>
  /** Drop `other`, which has moved onto `tile`; `tile` now shows `value`. */
  | EventOf<"merge">
  /** Give `tile` a new `value`, `kind` and `piece`, and the count `other`. */
  | EventOf<"change", TileKind>
  /** Drop `tile`. */
  | EventOf<"remove", TileKind>
  /** Play an effect: `value` tiles matched. */
  | EventOf<"match", Shape>
  /** Play an effect: `tile`, with `other` in a combo, fires over the rectangle from `from`. */
  | EventOf<"blast", TileKind>
  /** Play an effect: the moves that follow are a reshuffle. */
  | EventOf<"shuffle">
  /** Open the cell as `kind`, with `value` neighbouring mines. */
  | EventOf<"reveal", MinesKind>
  /** Show the cell covered, as `kind`. */
  | EventOf<"mark", MinesKind>
  /** Add `value` to the score. It is negative on undo. */
  | EventOf<"score">
  /** Show goal number `other` with `value` left. The goal of 2048 has no `kind`. */
  | EventOf<"goal", GoalKind | null>
  /** Show the state `value`. */
  | EventOf<"state", null, State>
  /** Show the counter `kind` at `value`. */
  | EventOf<"counter", Counter>
  /** Play an effect: `tile`, or else a layer of the cell, counts `value` for goal `other`. */
  | EventOf<"collect">
  /** Take `tile` through a portal or round the end of a belt, past the cells between. */
  | EventOf<"jump", Motion>
  /** Play an effect: a seeker flies to where the next blast lands, carrying `kind`. */
  | EventOf<"seek", TileKind>
  /** Play an effect: a trigger of the cell's `piece` fires. */
  | EventOf<"trigger", Trigger>
  /** Play an effect: the game is won, and the steps that follow are its finale. */
  | EventOf<"finale">;

/** The events that play together, and what sort of beat they make. */
export interface Beat {
  readonly kind: BeatKind;
  readonly events: readonly GameEvent[];
}

const KINDS: Partial<Record<EventType, Names<string>>> = {
  layer: LAYERS,
  spawn: TILE_KINDS,
  move: MOTIONS,
  change: TILE_KINDS,
  remove: TILE_KINDS,
  match: SHAPES,
  blast: TILE_KINDS,
  reveal: MINES_KINDS,
  mark: MINES_KINDS,
  goal: GOAL_KINDS,
  counter: COUNTERS,
  jump: MOTIONS,
  seek: TILE_KINDS,
  trigger: TRIGGERS,
};

/** 2048 leaves the kind of its tiles and its goal at 0, which would read as match-3's first. */
function kindsOf(game: GameKind, type: EventType): readonly string[] {
  const names = KINDS[type];
  if (game === "2048" && names === TILE_KINDS) return ["plain"];
  if (game === "2048" && names === GOAL_KINDS) return [];
  return names?.byNumber ?? [];
}

const { size: EVENT_SIZE, fields } = structs.gg_event;

/** This is spelled out, not left to a `Struct`, because one call can list a million events. */
function eventReader(game: GameKind): Reader<GameEvent> {
  const kinds = EVENT_TYPES.byNumber.map((type) => kindsOf(game, type));
  const read = (memory: DataView, at: Pointer) => {
    const number = memory.getUint16(at + fields.type.offset, true);
    const type = EVENT_TYPES.decode(number);
    const value = scalars.int64.read(memory, at + fields.value.offset);
    return {
      type,
      kind: kinds[number]?.[memory.getUint16(at + fields.kind.offset, true)] ?? null,
      value: type === "state" ? STATES.decode(value) : value,
      beat: memory.getUint32(at + fields.beat.offset, true),
      tile: memory.getUint32(at + fields.tile.offset, true),
      other: memory.getUint32(at + fields.other.offset, true),
      x: memory.getInt16(at + fields.x.offset, true),
      y: memory.getInt16(at + fields.y.offset, true),
      fromX: memory.getInt16(at + fields.from_x.offset, true),
      fromY: memory.getInt16(at + fields.from_y.offset, true),
      group: memory.getUint32(at + fields.group.offset, true),
      piece: memory.getUint32(at + fields.piece.offset, true),
    } as GameEvent;
  };
  return { size: EVENT_SIZE, read };
}

const READERS: Record<GameKind, Reader<GameEvent>> = {
  "2048": eventReader("2048"),
  mines: eventReader("mines"),
  match3: eventReader("match3"),
};

export function readEvents(game: Pointer, kind: GameKind): GameEvent[] {
  return withScratch((scratch) => {
    const count = scratch.take(scalars.uint32.size);
    const first = wasm.gg_game_events(game, count);
    return readArray(READERS[kind], view(), first, wordAt(count));
  });
}

/** Groups `events`, which are the game's present list, into beats. */
export function readBeats(game: Pointer, events: readonly GameEvent[]): Beat[] {
  return withScratch((scratch) => {
    const length = scratch.take(scalars.uint32.size);
    const first = wasm.gg_game_events(game, length);
    const beats: Beat[] = [];
    for (let done = 0; done < events.length; done += wordAt(length)) {
      const kind = wasm.gg_beat_kind(first + done * EVENT_SIZE, events.length - done, length);
      beats.push({
        kind: BEAT_KINDS.decode(kind),
        events: events.slice(done, done + wordAt(length)),
      });
    }
    return beats;
  });
}
