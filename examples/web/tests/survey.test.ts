import assert from "node:assert/strict";
import { test } from "node:test";
import { Match3, Match3Solver } from "gridgames";
import { runSurvey, type Survey } from "../src/playtest/survey";

const RULES = "preset: specials\nwidth: 6\nheight: 6\ncolors: 5\n";

function surveyOf(text: string): Survey {
  let last: Survey | undefined;
  runSurvey({ text: RULES + text, games: 20, effort: 1, target: 60 }, (survey) => (last = survey));
  return last!;
}

function winRate(text: string): number {
  const level = Match3.fromText(RULES + text);
  return new Match3Solver(level).playtest(level, { games: 20, effort: 1, seed: 1 }).winRate;
}

for (const goal of ["goal_colors: A 25", "goal_score: 6000\nplay_on: yes\nfinale: yes"]) {
  test(`the suggested limit just reaches the target, with ${goal.replaceAll("\n", ", ")}`, () => {
    const { moveLimit = 0, rate, stars } = surveyOf(`${goal}\nmove_limit: 3`).suggestion!;
    assert.equal(winRate(`${goal}\nmove_limit: ${moveLimit}\nstars: ${stars.join(" ")}`), rate);
    assert.ok(rate >= 0.6);
    assert.ok(winRate(`${goal}\nmove_limit: ${moveLimit - 1}`) < 0.6);
  });
}

test("no limit is suggested with no goal, a goal out of reach, or a clock", () => {
  const hopeless = surveyOf("goal_score: 900000000\nmove_limit: 2").suggestion;
  assert.deepEqual(hopeless, { moveLimit: undefined, rate: 0, stars: [] });
  for (const text of ["move_limit: 5", "goal_score: 500\ntime_limit_ms: 9000"]) {
    const { moveLimit, stars } = surveyOf(text).suggestion!;
    assert.equal(moveLimit, undefined);
    assert.ok(stars.length > 0);
  }
});
