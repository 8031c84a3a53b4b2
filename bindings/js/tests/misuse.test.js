// A wrong value gets a clear error, and changes nothing.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  ArgumentError,
  ClosedError,
  Game2048,
  GridGamesError,
  LimitError,
  Match3,
  Match3Solver,
  Mines,
  MinesSolver,
  Replay,
  Solver2048,
} from "gridgames";
import { CLASSES, everythingOf, playOn } from "./support.js";

/** No argument can take any of these. WebAssembly would read most of them as 0 or 1. */
const NONSENSE = [NaN, Infinity, 0.5, 1e300, -(2 ** 32), 2n ** 64n + 1n, "1", null, Symbol(), [1]];

const isClear = (error) =>
  (error instanceof TypeError || error instanceof GridGamesError) &&
  !/^Cannot |is not (a function|iterable)/.test(error.message);

const [game2048, mines, match3] = [Game2048, Mines, Match3].map((Class) => new Class({ seed: 1 }));
for (const game of [game2048, mines, match3]) game.record();
const replay = new Replay(playOn(game2048, 3).saveReplay());
const [solver2048, minesSolver] = [new Solver2048(), new MinesSolver()];
const match3Solver = new Match3Solver();

const CALLS = [
  (value) => new Game2048(value),
  (value) => new Game2048({ seed: value }),
  (value) => new Game2048({ width: value }),
  (value) => new Game2048({ target: value }),
  (value) => new Mines({ preset: value }),
  (value) => new Mines({ questionMarks: value }),
  (value) => new Match3({ goalColors: [value] }),
  (value) => new Match3({ dealColors: [value] }),
  (value) => new Match3({ undoLimit: value }),
  (value) => new Match3({ headless: value }),
  (value) => new Match3({ randomBelow: value }),
  (value) => Match3.fromText(value),
  (value) => Match3.fromText("width: 5", value),
  (value) => Mines.load(value),
  (value) => new Replay(value),
  (value) => new MinesSolver(value),
  (value) => game2048.move(value),
  (value) => game2048.cell(value, 0),
  (value) => game2048.setCell(0, 0, value),
  (value) => game2048.setBoard(value),
  (value) => game2048.restart(value),
  (value) => game2048.draw(value),
  (value) => game2048.clone(value),
  (value) => game2048.copyFrom(value),
  (value) => game2048.apply(value),
  (value) => game2048.apply({ type: value }),
  (value) => game2048.apply({ type: "move", direction: value }),
  (value) => mines.reveal(0, value),
  (value) => mines.flag(value, 0),
  (value) => mines.apply({ type: "chord", x: value, y: 0 }),
  (value) => mines.setLayout(mines.board.map((row) => row.map(() => value))),
  (value) => match3.swap(value),
  (value) => match3.swap(0, 0, value, 0),
  (value) => match3.tick(value),
  (value) => match3.extend({ moves: value }),
  (value) => match3.end(value),
  (value) => match3.setCell(0, 0, { jelly: value }),
  (value) => replay.seek(value),
  (value) => replay.actions(value),
  (value) => solver2048.hint(value),
  (value) => solver2048.hint(game2048, { depth: value }),
  (value) => (solver2048.budget = value),
  (value) => minesSolver.hint(value),
  (value) => minesSolver.advise(mines, { near: value }),
  (value) => minesSolver.sample(mines, { x: value, y: 0, wish: "safe" }),
  (value) => minesSolver.sample(mines, value),
  (value) => match3Solver.playtest(match3, { games: value }),
  (value) => match3Solver.playtest(match3, { onGame: value }),
];

for (const call of CALLS) {
  test(`nonsense is refused by ${call}`, () => {
    const snapshot = () => [game2048, mines, match3].map(everythingOf);
    const before = snapshot();
    for (const value of NONSENSE) assert.throws(() => call(value), isClear, String(value));
    assert.deepEqual(snapshot(), before);
  });
}

test("a message names the mistake", () => {
  const mistakes = [
    [() => new Game2048({ widht: 5 }), TypeError, /"widht".*width/],
    [() => new Game2048({ width: 17 }), ArgumentError, /width.*16/],
    [() => new Game2048({ seed: 2 ** 53 }), ArgumentError, /BigInt/],
    [() => game2048.move("west"), ArgumentError, /"west".*"left"/],
    [() => game2048.setBoard([[2]]), ArgumentError, /4 rows of 4/],
    [() => mines.reveal(9, 0), ArgumentError, /\(9, 0\) is off the board/],
    [() => mines.apply({ type: "step" }), ArgumentError, /cannot take/],
    [() => mines.copyFrom(match3), ArgumentError, /same game/],
    [() => solver2048.hint(mines), TypeError, /must be a Game2048/],
    [() => solver2048.hint(new Game2048({ width: 5 })), ArgumentError, /5 by 4/],
  ];
  for (const [call, { name }, message] of mistakes) assert.throws(call, { name, message });
});

test("a huge list is refused before it is read", () => {
  const huge = new Array(2 ** 32 - 1);
  assert.throws(() => game2048.apply(huge), LimitError);
  assert.throws(() => game2048.setBoard(huge), ArgumentError);
  assert.throws(() => game2048.setBoard([huge]), ArgumentError);
  assert.throws(() => new Match3({ stars: huge }), ArgumentError);
});

for (const [kind, Class] of Object.entries(CLASSES)) {
  test(`a closed game of ${kind} refuses use, though its memory has a new owner`, () => {
    const game = new Class({ seed: 1 });
    const [action] = game.legalActions();
    game.close();
    const heir = new Class({ seed: 2 });
    const before = everythingOf(heir);
    game.close();
    assert(game.closed);
    for (const getter of ["state", "score", "hash", "events", "beats", "rules", "board"]) {
      assert.throws(() => game[getter], ClosedError);
    }
    for (const method of ["undo", "restart", "clone", "save", "toText", "record", "legalActions"]) {
      assert.throws(() => game[method](), ClosedError);
    }
    assert.throws(() => game.apply(action), ClosedError);
    assert.throws(() => heir.copyFrom(game), ClosedError);
    assert.deepEqual(everythingOf(heir), before);
  });
}

test("an argument that closes the game as it is read does no harm", () => {
  const calls = [
    (game, closing) => game.apply(closing({ type: "hit", x: 0, y: 0 })),
    (game, closing) => game.swap(closing(game.legalSwaps()[0])),
    (game, closing) => game.setCell(0, 0, closing({ color: 1 })),
    (game, closing) => game.clone(closing({ headless: true })),
    (game, closing) => match3Solver.hint(game, closing({ effort: 1 })),
  ];
  for (const call of calls) {
    const game = new Match3({ seed: 1 });
    const closing = (value) => new Proxy(value, { get: (_, key) => (game.close(), value[key]) });
    assert.throws(() => call(game, closing), ClosedError);
  }
});

test("a game works behind a proxy, as reactive frameworks wrap it", () => {
  const reactive = (value) =>
    typeof value === "object" && value !== null && Object.isExtensible(value)
      ? new Proxy(value, { get: (...access) => reactive(Reflect.get(...access)) })
      : value;
  const game = playOn(reactive(new Game2048({ seed: 1 })), 3);
  assert.deepEqual([game.board, game.rules], [game2048.board, game2048.rules]);
  assert.equal(reactive(solver2048).hint(game), solver2048.hint(game2048));
});
