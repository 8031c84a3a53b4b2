/** The rules of 2048, Minesweeper and match-3, with saves, replays and solvers. */
import { GG_VERSION_MAJOR, GG_VERSION_MINOR, GG_VERSION_PATCH } from "./declarations.js";

export type { Action, Ending } from "./actions.js";
export { type AnyGame, loadGame } from "./any-game.js";
export type { Bytes, Seed } from "./arguments.js";
export type {
  ActionType,
  AdviceAction,
  BeatKind,
  Counter,
  Direction,
  EventType,
  FindingKind,
  FirstClick,
  GameKind,
  GoalKind,
  Layer,
  Match3Preset,
  Merge,
  MinesKind,
  MinesPreset,
  Motion,
  PieceProperty,
  Preset2048,
  Reason,
  Scoring,
  Shape,
  Slot,
  Specials,
  State,
  Terrain,
  TileKind,
  Topology,
  Trigger,
  Wish,
  ZiniMethod,
} from "./constants.js";
export * from "./errors.js";
export type { Beat, GameEvent } from "./events.js";
export { Game } from "./game.js";
export {
  type Cell2048,
  type Cell2048Input,
  Game2048,
  type Options2048,
  type Progress2048,
  type Rules2048,
} from "./game2048.js";
export type { Grid, GridInput, Point } from "./grids.js";
export type { HostOptions, RandomBelow } from "./host.js";
export { Match3Solver, type PlaytestOptions, type Report, type Spread } from "./match3-solver.js";
export type {
  Finding,
  Goal,
  Match3Cell,
  Match3CellInput,
  Match3Options,
  Match3Progress,
  Match3Rules,
  Piece,
  Route,
  Swap,
} from "./match3-types.js";
export { Match3 } from "./match3.js";
export {
  type MinesAdvice,
  type MinesHint,
  MinesSolver,
  type MinesView,
  type SampleOptions,
} from "./mines-solver.js";
export {
  type Layout,
  Mines,
  type MinesCell,
  type MinesOptions,
  type MinesRules,
  type MinesStats,
} from "./mines.js";
export { Network2048, type NetworkOptions, type Training } from "./network2048.js";
export { Replay } from "./replay.js";
export type { StartOptions } from "./rules.js";
export { Solver2048 } from "./solver2048.js";

/** The version of the library, such as "1.1.0". */
export const version = [GG_VERSION_MAJOR, GG_VERSION_MINOR, GG_VERSION_PATCH].join(".");
