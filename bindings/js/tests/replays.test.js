// Actions as data, and replays.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ArgumentError, ClosedError, FormatError, Game2048, Match3, Replay } from "gridgames";
import { CLASSES, everythingOf, playOn } from "./support.js";

function recorded(Class) {
  const game = new Class({ seed: 1 });
  game.record();
  return playOn(game, 12);
}

for (const [kind, Class] of Object.entries(CLASSES)) {
  test(`a server can check a replay of ${kind} by its actions, sent as JSON`, () => {
    const game = recorded(Class);
    const replay = new Replay(game.saveReplay());
    const own = new Class({ seed: 1 });
    for (let step = 0; step < replay.length; step++) {
      assert(own.apply(JSON.parse(JSON.stringify(replay.actions(step)))));
      assert(replay.step());
      assert.deepEqual(replay.game.events, own.events);
    }
    assert.deepEqual([own.hash, replay.step()], [game.hash, false]);
  });
}

test("a replay gives back each action as it was applied", () => {
  const game = new Match3({ seed: 1, moveLimit: 9, timeLimitMs: 9000 });
  const actions = [
    { type: "tick", ms: 40 },
    { type: "extend", moves: 2, ms: 3 },
    { type: "draw", bound: 2 ** 32 - 1 },
    { type: "reseed", seed: 2n ** 64n - 1n },
    { type: "setCell", x: 1, y: 2, cell: { ...game.cell(1, 2), tile: 0, jelly: 2 } },
    { type: "hit", x: 3, y: 4 },
    { type: "settle" },
    { type: "end", state: "over" },
  ];
  game.record();
  for (const action of actions) assert(game.apply(action));
  const replay = new Replay(game.saveReplay());
  assert.deepEqual(
    actions.flatMap((_, step) => replay.actions(step)),
    actions,
  );
});

test("a list of actions is one step, or is refused whole", () => {
  const game = Game2048.fromText("2 . .\n. . .");
  const slides = (...directions) => directions.map((direction) => ({ type: "slide", direction }));
  const before = everythingOf(game);
  assert(!game.apply(slides("right", "right")));
  assert.deepEqual(everythingOf(game), before);
  assert(game.apply(slides("right", "down")));
  assert.deepEqual([game.cell(2, 1).value, game.undoCount], [2, 1]);
});

test("a replay seeks back, and resumes there with its history", () => {
  const replay = new Replay(recorded(Game2048).saveReplay());
  replay.seek(12);
  replay.seek(5);
  const game = replay.resume();
  assert.deepEqual([replay.position, game.undoCount], [5, 5]);
  assert.equal(game.hash, playOn(new Game2048({ seed: 1 }), 5).hash);
  assert.throws(() => replay.seek(13), ArgumentError);
});

test("a replay's game is only lent", () => {
  const replay = new Replay(recorded(Game2048).saveReplay());
  assert.throws(() => replay.game.move("left"), { message: /clone/ });
  const kept = replay.game.clone();
  replay.close();
  assert.throws(() => replay.game.hash, ClosedError);
  assert.equal(playOn(kept, 12).hash, recorded(Game2048).hash);
});

test("only a record makes a replay", () => {
  assert.throws(() => new Game2048().saveReplay(), { message: /record\(\)/ });
  assert.throws(() => new Replay(new Game2048().save()), FormatError);
});
