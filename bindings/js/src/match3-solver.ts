/** Hints and playtesting for match-3. */
import {
  INT32_MAX,
  integer,
  optionalFunction,
  type Seed,
  uint64,
  UINT32_MAX,
  withKeys,
} from "./arguments.js";
import { check, readItem, sure } from "./calls.js";
import type { Match3Preset } from "./constants.js";
import { type Pointer, structs } from "./declarations.js";
import { GameHandle } from "./game-handle.js";
import { Host } from "./host.js";
import { MATCH3_BOOK, type Match3Rules, type Swap, SWAP } from "./match3-types.js";
import { Match3 } from "./match3.js";
import type { RuleOptions } from "./rules.js";
import { Solver } from "./solver.js";
import { Struct } from "./structs.js";
import { wasm, withCallback } from "./wasm.js";

/** How a figure was distributed over the games of a playtest. */
export interface Spread {
  mean: number;
  deviation: number;
  min: number;
  p10: number;
  median: number;
  p90: number;
  max: number;
}

/** The result of a playtest. */
export interface Report {
  games: number;
  wins: number;
  /** Games that were given up because they would not end. */
  unfinished: number;
  winRate: number;
  /** The low end of the win rate's 95% interval. */
  winRateLow: number;
  winRateHigh: number;
  moves: Spread;
  score: Spread;
  /** How many games ended with 0, 1, 2 and 3 stars. */
  stars: number[];
  /** The same, of the games that were won. */
  starsWon: number[];
}

export interface PlaytestOptions {
  /** By default 100. */
  games?: number | undefined;
  /** As for a hint. */
  effort?: number | undefined;
  /** By default 0. The same options give the same report. */
  seed?: Seed | undefined;
  /**
   * Is lent each finished game, and told how many have been played. If it returns false, the
   * playtest ends there, with a report of the games so far.
   */
  onGame?: ((game: Match3, played: number) => unknown) | undefined;
}

const SPREAD = new Struct<Spread>(structs.gg_match3_spread, {});
const REPORT = new Struct<Report>(structs.gg_match3_report, { moves: SPREAD, score: SPREAD });
const [GO_ON, STOP] = [0, 1];

/** Effort 0 plays at random, 1 is greedy for the goals, and more looks ahead. The default is 1. */
export class Match3Solver extends Solver {
  /** Makes a solver for a game's rules. */
  constructor(source: Match3 | RuleOptions<Match3Preset, Match3Rules> = {}) {
    super(MATCH3_BOOK, source);
  }

  /** Picks a swap, or returns null unless the game is playing. */
  hint(game: Match3, options: { effort?: number } = {}): Swap | null {
    const { effort = 1 } = withKeys(options, "options", ["effort"]);
    integer(effort, "effort", 0, INT32_MAX);
    const { handle } = this.suited(game);
    return readItem(SWAP, (at) =>
      wasm.gg_match3_solver_hint(this.handle.toChange, handle.toRead, effort, at),
    );
  }

  /** Plays fresh deals of a level's start position by its own hints. */
  playtest(level: Match3, options: PlaytestOptions = {}): Report {
    withKeys(options, "options", ["games", "effort", "seed", "onGame"]);
    const { games = 100, effort = 1, seed: given = 0, onGame } = options;
    integer(games, "games", 1, UINT32_MAX);
    integer(effort, "effort", 0, INT32_MAX);
    const seed = uint64(given, "seed");
    const observe = observer(this, optionalFunction(onGame, "onGame"));
    const { handle } = this.suited(level);
    const [solver, start] = [this.handle.toChange, handle.toRead];
    check(wasm.gg_match3_solver_set_observer(solver, onGame ? wasm.callback_pointer() : 0, 0));
    const play = () =>
      readItem(REPORT, (at, size) =>
        wasm.gg_match3_solver_playtest(solver, start, effort, games, seed, at, size),
      );
    return sure(this.handle.hold(() => handle.hold(() => withCallback(observe, STOP, play))));
  }
}

/** Lends each finished game to `onGame`, for no longer than the library lends it. */
function observer(solver: Match3Solver, onGame: PlaytestOptions["onGame"]) {
  const host = new Host({ headless: true });
  let played = 0;
  return (game: Pointer) => {
    const loan = new GameHandle(game, host, null, solver.handle);
    try {
      return onGame?.(new Match3(loan), ++played) === false ? STOP : GO_ON;
    } finally {
      loan.close();
    }
  };
}
