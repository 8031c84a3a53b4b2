// A caller's generator, also one that misbehaves.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { ArgumentError, Game2048, Match3, Match3Solver, ReentryError, Replay } from "gridgames";
import { CLASSES, everythingOf, playOn, seriesFrom } from "./support.js";

for (const [kind, Class] of Object.entries(CLASSES)) {
  describe(`a generator in ${kind}`, () => {
    /** A game whose next action draws, with a generator that the test can replace. */
    function aboutToDraw() {
      const source = { draw: seriesFrom(1) };
      const game = new Class({ randomBelow: (bound) => source.draw(bound) });
      if (kind === "match3") game.swap(game.legalSwaps()[0]);
      return [game, source];
    }

    test("decides the game, whatever the seed", () => {
      const play = (series, seed) =>
        playOn(new Class({ seed, randomBelow: seriesFrom(series) }), 9).board;
      assert.deepEqual(play(1, 1), play(1, 2));
      assert.notDeepEqual(play(1, 1), play(2, 1));
      assert.equal(aboutToDraw()[0].seed, null);
    });

    test("is not needed by a replay", () => {
      const [game] = aboutToDraw();
      game.record();
      const replay = new Replay(playOn(game, 9).saveReplay());
      replay.seek(replay.length);
      assert.equal(replay.game.hash, game.hash);
    });

    test("changes nothing when it fails", () => {
      const [game, source] = aboutToDraw();
      const before = everythingOf(game);
      const failures = [
        [() => assert.fail("mine"), { message: "mine" }],
        [() => 0.5, TypeError],
        [() => NaN, TypeError],
        [() => undefined, TypeError],
        [async () => 1, TypeError],
        [() => -1, ArgumentError],
        [() => game.close(), ReentryError],
        [() => game.undo(), ReentryError],
        [() => playOn(game, 1), ReentryError],
      ];
      for (const [draw, error] of failures) {
        source.draw = draw;
        assert.throws(() => playOn(game, 1), error);
        assert.deepEqual(everythingOf(game), before);
      }
    });

    test("may read its game, which is not yet changed, and play another", () => {
      const [game, source] = aboutToDraw();
      const [before, series] = [game.hash, seriesFrom(5)];
      const other = new Game2048({ randomBelow: seriesFrom(2) });
      source.draw = (bound) => {
        assert.equal(game.hash, before);
        playOn(other, 1);
        return series(bound);
      };
      const [twin, twinSource] = aboutToDraw();
      twinSource.draw = seriesFrom(5);
      assert.equal(playOn(game, 1).hash, playOn(twin, 1).hash);
    });
  });
}

test("a generator is asked once for each draw, and a large answer is reduced", () => {
  const bounds = [];
  const game = new Game2048({ randomBelow: (bound) => (bounds.push(bound), 2 ** 40 + 3) });
  bounds.length = 0;
  assert.equal(game.draw(2 ** 32 - 1), (2 ** 40 + 3) % (2 ** 32 - 1));
  assert.deepEqual(bounds, [2 ** 32 - 1]);
});

test("a generator that throws during the deal stops the constructor", () => {
  assert.throws(() => new Match3({ randomBelow: () => assert.fail("mine") }), { message: "mine" });
});

test("hints, previews and playtests never ask the generator", () => {
  let draw = seriesFrom(1);
  const game = new Match3({ moveLimit: 3, randomBelow: (bound) => draw(bound) });
  draw = () => assert.fail("it was asked");
  const solver = new Match3Solver(game);
  assert.notEqual(game.previewSwap(solver.hint(game, { effort: 2 })), null);
  assert(solver.playtest(game, { games: 5 }).score.deviation > 0);
});
