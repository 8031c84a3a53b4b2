// Hints, odds, advice and playtests. The choices of hints may change, so none is pinned.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  ArgumentError,
  ClosedError,
  Game2048,
  Match3,
  Match3Solver,
  Mines,
  MinesSolver,
  Network2048,
  ReentryError,
  Solver2048,
} from "gridgames";

describe("the 2048 solver", () => {
  test("reaches the target, and then has no hint", () => {
    const game = new Game2048({ seed: 1, target: 512, stopAtTarget: true });
    const solver = new Solver2048(game);
    while (!game.ended) assert(game.move(solver.hint(game, { depth: 1 })));
    assert.deepEqual([game.state, solver.hint(game)], ["won", null]);
  });

  test("borrows a network, until that is closed", () => {
    const trained = new Network2048({ seed: 1 });
    assert(trained.train(2000).moves >= 2000);
    trained.trim();
    const [game, solver] = [new Game2048({ seed: 1 }), new Solver2048()];
    solver.network = trained;
    const hint = solver.hint(game);
    solver.network = Network2048.load(trained.save());
    trained.close();
    assert.equal(solver.hint(game), hint);
    solver.network.close();
    assert.throws(() => solver.hint(game), ClosedError);
    solver.network = null;
    assert(game.move(solver.hint(game)));
  });
});

describe("the Minesweeper solver", () => {
  test("wins a no-guess board, with a proof of each hint", () => {
    const game = new Mines({ seed: 1, preset: "intermediate", firstClick: "noGuess" });
    const solver = new MinesSolver(game);
    game.reveal(8, 8);
    while (!game.ended) {
      const hint = solver.hint(game);
      assert.equal(hint.probability, 0);
      assert(hint.reason === "mineTotal" || hint.proof.length > 0);
      assert.deepEqual(solver.hint(game.board), hint);
      game.reveal(hint.x, hint.y);
    }
    assert.deepEqual([game.state, solver.hint(game)], ["won", null]);
  });

  test("gives the odds of a view, and refuses one that no layout fits", () => {
    const solver = new MinesSolver({ width: 3, height: 1, mines: 1, firstClick: "any" });
    assert.deepEqual(solver.probabilities([[-1, 1, -1]]), [[0.5, 0, 0.5]]);
    assert.throws(() => solver.probabilities([[-1, 2, -1]]), { message: /no layout/ });
  });

  test("gives advice on a position in text", () => {
    const { rules, view } = Mines.viewFromText("mines: 2\nview:\n01???\n011??");
    const { action, x, y, reason } = new MinesSolver(rules).advise(view, { near: { x: 1, y: 1 } });
    assert.deepEqual([action, x, y, reason], ["flag", 2, 0, "oneNumber"]);
  });

  test("moves a mine from under a guess", () => {
    const game = new Mines({ seed: 1, width: 3, height: 1, mines: 1, firstClick: "safe" });
    game.reveal(1, 0);
    const solver = new MinesSolver(game);
    assert.equal(solver.sample(game, { x: 1, y: 0, wish: "mine" }), null);
    const x = game.layout[0].indexOf(true);
    assert(game.moveMines(solver.sample(game, { x, y: 0, wish: "safe" })));
    game.reveal(x, 0);
    assert.deepEqual([game.state, solver.zini(game)], ["won", 1]);
  });
});

describe("the match-3 solver", () => {
  const level = new Match3({ seed: 1, moveLimit: 10, goalScore: 900, stars: [900, 1500, 3000] });
  const solver = new Match3Solver(level);
  const sum = (numbers) => numbers.reduce((total, number) => total + number);

  test("hints at a legal swap, but not during a cascade", () => {
    const game = level.clone();
    assert(game.swap(solver.hint(game, { effort: 2 })));
    assert.equal(solver.hint(game), null);
  });

  test("reports on the games that it lends", () => {
    const scores = [];
    const report = solver.playtest(level, { games: 20, onGame: (game) => scores.push(game.score) });
    assert.deepEqual(
      [report.games, sum(report.stars), sum(report.starsWon)],
      [20, 20, report.wins],
    );
    assert.equal(report.wins, scores.filter((score) => score >= 900).length);
    assert.equal(report.score.max, Math.max(...scores));
    assert(report.winRateLow < report.winRate && report.winRate <= report.winRateHigh);
    assert.deepEqual(solver.playtest(level, { games: 20 }), report);
    assert.notDeepEqual(solver.playtest(level, { games: 20, seed: 1 }), report);
  });

  test("ends a playtest when told to", () => {
    assert.equal(solver.playtest(level, { onGame: (_, played) => played < 3 }).games, 3);
  });

  test("ends a loan with the callback, but a clone lasts", () => {
    const kept = [];
    solver.playtest(level, { games: 1, onGame: (game) => kept.push(game, game.clone()) });
    assert.throws(() => kept[0].score, ClosedError);
    assert(kept[1].ended);
  });

  test("is sound after a callback throws, or uses what the playtest holds", () => {
    const before = solver.playtest(level, { games: 5 });
    const failures = [
      [() => assert.fail("mine"), { message: "mine" }],
      [() => solver.close(), ReentryError],
      [() => solver.hint(level), ReentryError],
      [() => level.close(), ReentryError],
      [() => level.restart(), ReentryError],
      [(game) => game.restart(), ArgumentError],
    ];
    for (const [onGame, error] of failures) {
      assert.throws(() => solver.playtest(level, { onGame }), error);
      assert.deepEqual(solver.playtest(level, { games: 5 }), before);
    }
  });

  test("lets a callback run another playtest, but not without end", () => {
    const nest = (depth) =>
      new Match3Solver(level).playtest(level, { games: 1, onGame: () => depth && nest(depth - 1) });
    assert.deepEqual(nest(3), nest(0));
    assert.throws(() => nest(Infinity), ReentryError);
  });
});

test("a solver keeps to its budget", () => {
  const game = new Mines({ seed: 1, preset: "expert" });
  const solver = new MinesSolver(game);
  game.reveal(15, 8);
  solver.budget = 1;
  assert.throws(() => solver.probabilities(game), { name: "LimitError" });
  solver.budget = 0;
  assert.equal(solver.probabilities(game)[8][15], 0);
});
