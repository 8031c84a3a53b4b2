/** The rules, cells, goals, pieces and routes of match-3, and how C holds them. */
import { integer, list } from "./arguments.js";
import {
  type Direction,
  DIRECTIONS,
  FINDING_KINDS,
  type FindingKind,
  GOAL_KINDS,
  type GoalKind,
  MATCH3_PRESETS,
  type Match3Preset,
  type PieceProperty,
  PROPERTIES,
  type Scoring,
  SCORINGS,
  type Slot,
  SLOTS,
  SPECIALS,
  type Specials,
  type Terrain,
  TERRAINS,
  TILE_KINDS,
  type TileKind,
  type Trigger,
  TRIGGERS,
} from "./constants.js";
import { structs } from "./declarations.js";
import type { Point } from "./grids.js";
import type { RuleBook, RuleOptions, StartOptions } from "./rules.js";
import { type Meaning, type Reader, Struct, SWITCH, textCodec, withShorthand } from "./structs.js";

/** A limit or goal of 0 is not set. The game is won when every goal is met. */
export interface Match3Rules {
  /** 3 to 32. */
  width: number;
  /** 3 to 32. */
  height: number;
  /** 3 to 8. */
  colors: number;
  specials: Specials;
  moveLimit: number;
  /** The time allowed, as `tick` reports it. */
  timeLimitMs: number;
  /** Which count of tiles picks from `tilePoints`. */
  scoring: Scoring;
  /** Points a tile when the count is up to 3, 4, 5, 6, and 7 or more. */
  tilePoints: number[];
  /** Each step of a cascade after the first adds this percentage of its points. */
  cascadePercent: number;
  /** Whether all jelly must be cleared. */
  goalJelly: boolean;
  /** Whether all crates must be broken. */
  goalCrates: boolean;
  goalIngredients: number;
  /** Tiles to clear of each colour, with colour 1 first. */
  goalColors: number[];
  goalScore: number;
  /** Up to three rising scores, which never decide the game. */
  stars: number[];
  /** Points for a layer of jelly, an ingredient, a layer of crate and one of lock. */
  layerPoints: number[];
  /** The colours, from 1, that are dealt and refilled. None means all. */
  dealColors: number[];
  /** Whether a square of 2 by 2 matches too. */
  squares: boolean;
  /** Whether the goals are judged only when a limit runs out. */
  playOn: boolean;
  /** Whether a win fires the specials left, and a stripe for each move left. */
  finale: boolean;
}

export type Match3Options = RuleOptions<Match3Preset, Match3Rules> & StartOptions;

export interface Match3Cell {
  /** The tile's id, or 0 with no tile or when headless. */
  tile: number;
  /** From 1; 0 with no tile or a colourless one. */
  color: number;
  kind: TileKind;
  terrain: Terrain;
  /** Layers of jelly, or of the piece `floor`. */
  jelly: number;
  /** Layers of lock, or of the piece `cover`. */
  lock: number;
  /** Layers of crate, or of the block `piece`. */
  crate: number;
  /** Your own byte, which stays with the cell. */
  tag: number;
  /** The number of a floor that the level defines, or 0. */
  floor: number;
  /** The number of a tile or block that the level defines, or 0. */
  piece: number;
  /** The number of a cover that the level defines, or 0. */
  cover: number;
  /** The count of the tile `piece`. */
  count: number;
}

/** A cell that a caller gives: a colour, or the fields in which it differs from an empty one. */
export type Match3CellInput = number | Partial<Match3Cell>;

/** Two neighbouring cells; or for a tap, one cell twice. */
export interface Swap {
  x1: number;
  y1: number;
  x2: number;
  y2: number;
}

export interface Goal {
  kind: GoalKind;
  /** The colour to clear, or 0. */
  color: number;
  /** How many were needed at the start. */
  target: number;
  /** How many are still needed. */
  left: number;
  /** The number of the piece that it counts, or 0. */
  piece: number;
  /** The special to fire, with `"rowStripe"` for either stripe. */
  special: TileKind | null;
  /** The other special of a combo. */
  partner: TileKind | null;
}

export interface Match3Progress {
  movesMade: number;
  /** Null with no limit. */
  movesLeft: number | null;
  /** Null with no limit. */
  timeLeftMs: number | null;
  /** Indexed by the `other` of a goal event. */
  goals: Goal[];
  /** How many of the rules' stars the score has reached. */
  stars: number;
  /** Whether a finale has begun, so that the game is won whatever is left to play. */
  inFinale: boolean;
}

/** A kind of obstacle: one of the four built-in pieces, or one that the level defines. */
export interface Piece {
  /** From 1. Cells and events show the built-in pieces as 0. */
  number: number;
  name: string;
  slot: Slot;
  width: number;
  height: number;
  /** Its count where none is given. */
  count: number;
  /** The one colour whose matches hurt it, or 0 for any. */
  onlyColor: number;
  properties: PieceProperty[];
  triggers: Trigger[];
}

/** How tiles come to one cell and leave it. */
export interface Route {
  /** Where its tile falls to, past any holes or through its portal. */
  next: Point | null;
  /** Where its portal leads. */
  portal: Point | null;
  /** The next cell of its belt. */
  belt: Point | null;
  gravity: Direction;
  /** `"+"` where plain tiles enter, or a source's letter in lower case. */
  source: string | null;
  /** Whether delivered pieces leave here. */
  isExit: boolean;
}

/** One thing that is wrong with a level. */
export interface Finding {
  kind: FindingKind;
  /** Whether it is certain that no swaps can win the level. If not, this is a warning. */
  unwinnable: boolean;
  /** The cell at fault. */
  cell: Point | null;
  /** The index of the goal at fault in `progress.goals`. */
  goal: number | null;
  /** The number of the piece concerned, or 0. */
  piece: number;
  /** The cause, in words for the level's designer. */
  message: string;
}

const MAX_COLORS = structs.gg_match3_rules.fields.goal_colors.length;

const COLOR_BITS: Meaning<number[]> = {
  decode: (bits) =>
    Array.from({ length: MAX_COLORS }, (_, index) => index + 1).filter(
      (color) => (bits & (1 << (color - 1))) !== 0,
    ),
  encode: (colors, name) =>
    list(colors, name, MAX_COLORS)
      .map((color) => 1 << (integer(color, `a colour of ${name}`, 1, MAX_COLORS) - 1))
      .reduce((bits, bit) => bits | bit, 0),
};

export const MATCH3_BOOK: RuleBook<Match3Rules, Match3Cell> = {
  prefix: "gg_match3",
  presets: MATCH3_PRESETS,
  rules: new Struct<Match3Rules>(structs.gg_match3_rules, {
    specials: SPECIALS,
    scoring: SCORINGS,
    goalJelly: SWITCH,
    goalCrates: SWITCH,
    dealColors: COLOR_BITS,
    squares: SWITCH,
    playOn: SWITCH,
    finale: SWITCH,
  }),
  cell: withShorthand(
    new Struct<Match3Cell>(structs.gg_match3_cell, { kind: TILE_KINDS, terrain: TERRAINS }),
    (color) => ({ color }),
  ),
};

const pair = structs.gg_match3_pair;

/** This is spelled out, not left to a `Struct`, because a simulation lists swaps on every move. */
export const SWAP: Reader<Swap> = {
  size: pair.size,
  read: (view, at) => ({
    x1: view.getInt16(at + pair.fields.x1.offset, true),
    y1: view.getInt16(at + pair.fields.y1.offset, true),
    x2: view.getInt16(at + pair.fields.x2.offset, true),
    y2: view.getInt16(at + pair.fields.y2.offset, true),
  }),
};

const SPECIAL: Meaning<TileKind | null> = {
  decode: (kind) => (kind === 0 ? null : TILE_KINDS.decode(kind)),
};

/** The library gives -1 where there is no such number. */
const OPTIONAL: Meaning<number | null> = { decode: (number) => (number < 0 ? null : number) };

function optionalPoint(x: number, y: number): Point | null {
  return x < 0 ? null : { x, y };
}

export const PROGRESS = new Struct<Match3Progress & { goalCount: number }>(
  structs.gg_match3_progress,
  {
    movesLeft: OPTIONAL,
    timeLeftMs: OPTIONAL,
    goals: new Struct<Goal>(structs.gg_match3_goal, {
      kind: GOAL_KINDS,
      special: SPECIAL,
      partner: SPECIAL,
    }),
    inFinale: SWITCH,
  },
);

export const PIECE = new Struct<Omit<Piece, "number">>(structs.gg_match3_piece, {
  name: textCodec(structs.gg_match3_piece.fields.name),
  slot: SLOTS,
  properties: { decode: (bits) => PROPERTIES.filter((bit) => (bits & bit) !== 0) },
  triggers: { decode: (bits) => TRIGGERS.filter((trigger) => (bits & (1 << trigger)) !== 0) },
});

type Target = "next" | "portal" | "belt";
type FlatRoute = Omit<Route, Target> & Record<`${Target}${"X" | "Y"}`, number>;

const FLAT_ROUTE = new Struct<FlatRoute>(structs.gg_match3_route, {
  gravity: DIRECTIONS,
  source: { decode: (letter) => (letter === 0 ? null : String.fromCharCode(letter)) },
  isExit: SWITCH,
});

export const ROUTE: Reader<Route> = {
  size: FLAT_ROUTE.size,
  read(view, at) {
    const { nextX, nextY, portalX, portalY, beltX, beltY, ...rest } = FLAT_ROUTE.read(view, at);
    return {
      next: optionalPoint(nextX, nextY),
      portal: optionalPoint(portalX, portalY),
      belt: optionalPoint(beltX, beltY),
      ...rest,
    };
  },
};

const FLAT_FINDING = new Struct<Omit<Finding, "cell"> & Point>(structs.gg_match3_finding, {
  kind: FINDING_KINDS,
  unwinnable: SWITCH,
  goal: OPTIONAL,
  message: textCodec(structs.gg_match3_finding.fields.message),
});

export const FINDING: Reader<Finding> = {
  size: FLAT_FINDING.size,
  read(view, at) {
    const { x, y, ...rest } = FLAT_FINDING.read(view, at);
    return { ...rest, cell: optionalPoint(x, y) };
  },
};
