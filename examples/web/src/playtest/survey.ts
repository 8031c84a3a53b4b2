/**
 * Measures how hard a level is. Each move limit is really played, since under rules such as
 * `play_on` and `finale`, or with pieces that add moves, it cannot be worked out from another.
 */
import { Match3, Match3Solver } from "gridgames";
import { applyChanges, setValue } from "../text/changes";

/** The bots, by their effort. */
export const BOTS = ["Random", "Greedy", "Look-ahead"];
export const LONGEST_LIMIT = 160;

const CHART_POINTS = 10;
const STAR_PERCENTILES = [10, 50, 90];

export interface Question {
  text: string;
  games: number;
  /** The bot for which the move limit and stars are suggested. */
  effort: number;
  /** The percentage of games that this bot should win. */
  target: number;
}

export interface Rate {
  rate: number;
  low: number;
  high: number;
}

export interface Suggestion {
  /** None if the level has a clock in its place, or no limit reaches the target. */
  moveLimit?: number;
  rate: number;
  stars: number[];
}

/** What is known so far. */
export interface Survey {
  bots: Rate[];
  /** In rising order of limit. */
  curve: (Rate & { limit: number })[];
  ownLimit?: number;
  hasGoals?: boolean;
  suggestion?: Suggestion;
  /** What is being played, and how much of it is done. It is gone at the end. */
  progress?: { task: string; played: number };
  failure?: string;
}

interface Trial extends Rate {
  /** Of the games that were won; or of all, in a level with no goal. */
  scores: number[];
}

function roundDownToTwoDigits(score: number): number {
  return score - (score % 10 ** Math.max(String(score).length - 2, 0));
}

/** Stars must rise, so where the scores lie close together there are fewer. */
function starsFor(scores: number[]): number[] {
  const sorted = scores.toSorted((a, b) => a - b);
  const at = (percent: number) => sorted[Math.ceil((sorted.length * percent) / 100) - 1] ?? 0;
  return [...new Set(STAR_PERCENTILES.map(at).map(roundDownToTwoDigits))].filter(Boolean);
}

/** A limit that is enough while one less is not, by doubling and then halving the gap. */
function leastLimit(isEnough: (limit: number) => boolean): number | undefined {
  let [tooFew, enough] = [0, 10];
  while (!isEnough(enough)) {
    if (enough >= LONGEST_LIMIT) return undefined;
    [tooFew, enough] = [enough, enough * 2];
  }
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2);
    if (isEnough(middle)) enough = middle;
    else tooFew = middle;
  }
  return enough;
}

/** Tells `report` of the survey after every game, and once more at its end. */
export function runSurvey(question: Question, report: (survey: Survey) => void): void {
  const { text, games, target } = question;
  const level = Match3.fromText(text, { headless: true });
  const solver = new Match3Solver(level);
  const { moveLimit: ownLimit, timeLimitMs } = level.rules;
  const hasGoals = level.progress.goals.length > 0;
  const survey: Survey = { bots: [], curve: [], ownLimit, hasGoals };

  function play(start: Match3, effort: number, task: string): Trial {
    const scores: number[] = [];
    const onGame = (game: Match3, played: number) => {
      if (game.state === "won" || !hasGoals) scores.push(game.score);
      report({ ...survey, progress: { task, played } });
    };
    const result = solver.playtest(start, { games, effort, seed: 1, onGame });
    return { rate: result.winRate, low: result.winRateLow, high: result.winRateHigh, scores };
  }

  function playBot(effort: number): Trial {
    const trial = play(level, effort, `${BOTS[effort]} bot`);
    survey.bots[effort] = trial;
    return trial;
  }

  const trials = new Map<number, Trial>();
  function playLimit(limit: number): Trial {
    if (!trials.has(limit)) {
      const limited = applyChanges(text, [setValue(text, "move_limit", String(limit))]);
      trials.set(
        limit,
        play(Match3.fromText(limited), question.effort, `A limit of ${limit} moves`),
      );
      survey.curve = [...trials].map(([limit, trial]) => ({ limit, ...trial }));
      survey.curve.sort((a, b) => a.limit - b.limit);
    }
    return trials.get(limit)!;
  }

  function suggest(own: Trial): void {
    if (ownLimit) trials.set(ownLimit, own);
    const isEnough = (limit: number) =>
      Math.round(playLimit(limit).rate * games) * 100 >= target * games;
    const moveLimit = hasGoals && (ownLimit || !timeLimitMs) ? leastLimit(isEnough) : undefined;
    const { rate, scores } = moveLimit ? playLimit(moveLimit) : own;
    survey.suggestion = { moveLimit, rate, stars: starsFor(scores) };
  }

  function fillChart(): void {
    const middle = Math.min(survey.suggestion?.moveLimit ?? (ownLimit || 20), LONGEST_LIMIT / 2);
    const step = Math.ceil((2 * middle) / CHART_POINTS);
    for (let point = 1; point <= CHART_POINTS; point++) playLimit(point * step);
  }

  // The slowest bot goes last, so that the rest need not wait for it.
  for (const effort of BOTS.keys()) {
    const trial = playBot(effort);
    if (effort !== question.effort) continue;
    suggest(trial);
    if (hasGoals) fillChart();
  }
  report(survey);
}
