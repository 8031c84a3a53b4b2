// The module's memory: it grows, fills up, and is given back.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";

// The package keeps its module to itself, so this watches it start.
let memory;
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...given) {
    super(...given);
    memory = this.exports.memory;
  }
};
const gridgames = await import("gridgames");
const { Game2048, Match3, Match3Solver, Mines, OutOfMemoryError, Replay } = gridgames;
const { everythingOf, playOn, seriesFrom } = await import("./support.js");

const size = () => memory.buffer.byteLength;
const hugeGame = () => new Mines({ seed: 1, width: 1024, height: 1024, mines: 10 });

async function collect() {
  globalThis.gc();
  await setImmediate();
  await setImmediate();
}

// This comes first, while there is no freed memory in which a leak could hide.
test("calls that succeed or fail leave nothing behind", () => {
  const fail = () => assert.fail("mine");
  const round = () => {
    const game = new Match3({ moveLimit: 2, randomBelow: seriesFrom(1) });
    game.record();
    const replay = new Replay(playOn(game, 3).saveReplay());
    const [solver, twin] = [new Match3Solver(game), game.clone({ randomBelow: fail })];
    assert.throws(() => new Match3({ randomBelow: fail }));
    assert.throws(() => twin.restart());
    assert.throws(() => Match3.fromText("colors: many"));
    assert.throws(() => solver.playtest(game, { onGame: fail }));
    assert(game.beats && game.toText() && game.check());
    for (const owner of [game, replay, solver, twin]) owner.close();
  };
  for (let count = 0; count < 10; count++) round();
  const before = size();
  for (let count = 0; count < 2000; count++) round();
  assert.equal(size(), before);
});

test("the collector frees what is not closed", async () => {
  const start = size();
  hugeGame();
  const one = size() - start;
  for (let count = 0; count < 20; count++) {
    await collect();
    hugeGame();
  }
  assert(size() - start < 4 * one);
});

test("a replay lives as long as its game is in use", async () => {
  const original = new Game2048({ seed: 1 });
  original.record();
  const { game } = new Replay(original.saveReplay());
  await collect();
  assert.equal(game.hash, original.hash);
});

test("memory may grow in the middle of a call", () => {
  const series = seriesFrom(1);
  const grow = () => memory.grow(1);
  const game = new Match3({ moveLimit: 3, randomBelow: (bound) => (grow(), series(bound)) });
  const twin = new Match3({ moveLimit: 3, randomBelow: seriesFrom(1) });
  assert.deepEqual(playOn(game, 4).events, playOn(twin, 4).events);
  const playtest = (onGame) => new Match3Solver(game).playtest(game, { games: 3, onGame });
  assert.deepEqual(playtest(grow), playtest());
});

test("one click can list a million events", () => {
  const game = hugeGame();
  game.reveal(0, 0);
  assert(game.events.length > 1_000_000);
  game.close();
});

test("full memory is an error, after which all is well", () => {
  const game = playOn(new Game2048({ seed: 1 }), 3);
  const before = everythingOf(game);
  assert.throws(() => Game2048.load(new Uint8Array(2 ** 31 - 1)), OutOfMemoryError);
  assert.deepEqual(everythingOf(game), before);
});
