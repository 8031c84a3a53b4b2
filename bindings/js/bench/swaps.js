// node swaps.js NATIVE: times match-3 in the package against the program that native.c makes.
// The two take turns, in CPU time, and each figure is the median of the rounds.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { Match3, Match3Solver } from "gridgames";

const ROUNDS = 7;
const PLAIN = "width: 9\nheight: 9\n";
const SPECIALS = "preset: specials\n";
const LIMITED = `${SPECIALS}move_limit: 100\n`;
const SHAPED = readFileSync(new URL("../../../examples/levels/vault.txt", import.meta.url), "utf8");

// The work is a playtest's effort, or else the way in which JavaScript makes each move itself.
const ROWS = [
  ["A playtest at effort 0, 9×9", 0, 3000, `${PLAIN}move_limit: 100\n`],
  ["The same with specials", 0, 2000, LIMITED],
  ["A playtest at effort 2, on a level with obstacles", 2, 20, SHAPED],
  ["`legalSwaps`, `swap` and `settle`, with specials, headless", "headless", 200_000, SPECIALS],
  ["The same, reading each move's events", "events", 40_000, SPECIALS],
];

function play(game, moves, withEvents) {
  for (let made = 0; made < moves; made++) {
    const swaps = game.legalSwaps();
    game.swap(swaps[made % swaps.length]);
    game.settle();
    if (withEvents) assert(game.events.length > 0);
  }
  return game.score;
}

function inPackage(work, count, level) {
  const game = Match3.fromText(level, { seed: 1, headless: work !== "events", undoLimit: 0 });
  const start = process.cpuUsage();
  const score =
    typeof work === "number"
      ? new Match3Solver(game).playtest(game, { effort: work, games: count }).score.median
      : play(game, count, work === "events");
  const { user, system } = process.cpuUsage(start);
  return [(user + system) / 1e6, score];
}

function natively(...task) {
  const output = execFileSync(process.argv[2], task.map(String), { encoding: "utf8" });
  return output.split(" ").map(Number);
}

function ratioOfRound(task) {
  const [nativeSeconds, nativeScore] = natively(...task);
  const [seconds, score] = inPackage(...task);
  assert.equal(score, nativeScore, "the two played different games");
  return nativeSeconds / seconds;
}

console.log("| Match-3 | Speed, against C |\n|---|--:|");
for (const [title, ...task] of ROWS) {
  const ratios = Array.from({ length: ROUNDS }, () => ratioOfRound(task)).sort((a, b) => a - b);
  console.log(`| ${title} | ${ratios[ROUNDS >> 1].toFixed(2)}× |`);
}
