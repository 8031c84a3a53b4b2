// What every game can do, and then what each adds.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { ArgumentError, FormatError, Game2048, loadGame, Match3, Mines } from "gridgames";
import { CLASSES, playOn, playOnce } from "./support.js";

for (const [kind, Class] of Object.entries(CLASSES)) {
  describe(`a game of ${kind}`, () => {
    const started = () => playOn(new Class({ seed: 1 }), 1);

    test("keeps the fresh seed that it was dealt from", () => {
      const game = playOn(new Class(), 3);
      assert.equal(playOn(new Class({ seed: game.seed }), 3).hash, game.hash);
      assert.notEqual(new Class().seed, game.seed);
    });

    test("uses all 64 bits of a seed", () => {
      const seeds = [1n, 2n ** 32n + 1n, 2n ** 63n + 1n];
      assert.equal(new Set(seeds.map((seed) => playOn(new Class({ seed }), 1).hash)).size, 3);
    });

    test("takes its own rules as options", () => {
      const { rules } = new Class({ width: 7, height: 5 });
      const game = new Class(rules);
      assert.deepEqual(game.rules, rules);
      assert.deepEqual([game.width, game.height], [7, 5]);
      assert.deepEqual([game.board[0].length, game.board.length], [7, 5]);
      assert.deepEqual(game.cell(6, 4), game.cells[4][6]);
    });

    test("undoes and redoes", () => {
      const game = new Class({ seed: 1 });
      const before = game.hash;
      const after = playOn(game, 1).hash;
      assert.deepEqual([game.undo(), game.hash, game.undo()], [true, before, false]);
      assert.deepEqual([game.undoCount, game.redoCount], [0, 1]);
      assert.deepEqual([game.redo(), game.hash], [true, after]);
    });

    test("plays on alike from a save, a clone and a copy", () => {
      const game = started();
      const copy = new Class();
      copy.copyFrom(game);
      const twins = [Class.load(game.save()), loadGame(game.save().buffer), game.clone(), copy];
      playOn(game, 10);
      for (const twin of twins) {
        assert(twin instanceof Class);
        assert.equal(playOn(twin, 10).hash, game.hash);
      }
    });

    test("refuses a save that is cut short", () => {
      assert.throws(() => Class.load(started().save().subarray(0, 30)), FormatError);
    });

    test("restarts as a new game of that seed", () => {
      const game = started();
      game.restart(5);
      assert.equal(game.seed, 5n);
      assert.equal(playOn(game, 3).hash, playOn(new Class({ seed: 5 }), 3).hash);
    });

    test("reads its own text, also as a file with a byte order mark and CRLF", () => {
      const game = started();
      if (game.state === "resolving") game.settle();
      const file = `\ufeff${game.toText().replaceAll("\n", "\r\n")}`;
      for (const text of [game.toText(), file, Buffer.from(file)]) {
        assert.deepEqual(Class.fromText(text).board, game.board);
      }
    });

    test("has no events or history when headless", () => {
      const game = playOn(new Class({ seed: 1, headless: true }), 1);
      assert.deepEqual([game.events, game.undoCount, game.hash], [[], 0, started().hash]);
    });

    test("draws alike after the same reseed", () => {
      const [first, second] = [started(), started()];
      second.draw(10);
      for (const game of [first, second]) game.reseed(9);
      assert.equal(first.draw(2 ** 32 - 1), second.draw(2 ** 32 - 1));
    });
  });
}

describe("2048", () => {
  test("slides, merges and scores", () => {
    const game = Game2048.fromText("2 2 . .\n. . . #");
    assert.deepEqual(game.legalMoves(), ["right", "down", "left"]);
    assert.deepEqual([game.move("up"), game.slide("right")], [false, true]);
    assert.deepEqual(game.board.flat(), [0, 0, 0, 4, 0, 0, 0, -1]);
    assert.equal(game.score, 4);
    assert.deepEqual(game.progress, { targetReached: false, movesMade: 1, largestTile: 4 });
  });

  test("holds a tile above 2^53", () => {
    const game = new Game2048({ base: 255, target: 0 });
    game.setCell(0, 0, 255n << 48n);
    game.setBoard(game.board);
    assert.equal(game.cell(0, 0).value, 255 * 2 ** 48);
  });

  test("says why an edit is impossible", () => {
    const game = new Game2048();
    const message = game.validateCell(0, 0, 3);
    assert.match(message, /\b3\b/);
    assert.throws(() => game.setCell(0, 0, 3), { name: "ArgumentError", message });
    assert.equal(game.validateBoard(game.board), null);
  });
});

describe("Minesweeper", () => {
  const puzzle = () => Mines.fromText("board:\n*...\n....\n...*");

  test("reveals, flags and chords", () => {
    const game = puzzle();
    assert(game.reveal(1, 0) && game.flag(0, 0));
    assert.deepEqual([game.board[0], game.remaining], [[-2, 1, -1, -1], 1]);
    assert(game.chord(1, 0));
    assert.deepEqual(game.cell(2, 1), { kind: "open", adjacent: 1 });
    assert(game.reveal(3, 2));
    assert.deepEqual([game.state, game.ended, game.cell(3, 2).kind], ["lost", true, "exploded"]);
  });

  test("has no layout, figures or file before the first click", () => {
    const game = new Mines({ preset: "expert", firstClick: "noGuess" });
    assert.deepEqual([game.layout, game.stats, game.toMbf()], [null, null, null]);
    game.reveal(15, 8);
    assert.equal(game.layout.flat().filter(Boolean).length, 99);
    assert.equal(Mines.fromMbf(game.toMbf()).stats.bbbv, game.stats.bbbv);
  });

  test("takes a layout", () => {
    const game = new Mines({ width: 4, height: 3, mines: 2, extraLives: 1 });
    game.setLayout(puzzle().layout);
    game.reveal(0, 0);
    assert.deepEqual([game.state, game.livesLeft], ["playing", 0]);
  });

  test("lists neighbours", () => {
    const places = puzzle().neighbors(3, 0);
    assert.deepEqual(places.map(({ x, y }) => `${x},${y}`).sort(), ["2,0", "2,1", "3,1"]);
  });
});

describe("match-3", () => {
  test("strikes what the preview shows", () => {
    const game = new Match3({ seed: 1 });
    const [swap] = game.legalSwaps();
    const preview = game.previewSwap(swap);
    assert(game.swap(swap.x1, swap.y1, swap.x2, swap.y2));
    assert.equal(game.state, "resolving");
    assert(game.step());
    const removed = game.events.filter(({ type }) => type === "remove");
    assert.equal(preview.flat().filter(Boolean).length, removed.length);
    assert(removed.every(({ x, y }) => preview[y][x]));
  });

  test("counts moves, time and goals", () => {
    const game = new Match3({ seed: 1, moveLimit: 1, timeLimitMs: 900, goalColors: [0, 500] });
    game.tick(100);
    while (!game.ended) playOnce(game);
    assert.equal(game.state, "lost");
    assert(game.extend({ moves: 2 }));
    const { movesMade, movesLeft, timeLeftMs, goals } = game.progress;
    assert.deepEqual([game.state, movesMade, movesLeft, timeLeftMs], ["playing", 1, 2, 800]);
    assert.deepEqual(
      goals.map(({ kind, color, target }) => [kind, color, target]),
      [["color", 2, 500]],
    );
    assert.equal(new Match3().progress.movesLeft, null);
  });

  test("deals only the colours that are listed", () => {
    const game = new Match3({ seed: 1, dealColors: [2, 4, 5] });
    assert.deepEqual([...new Set(game.board.flat())].sort(), [2, 4, 5]);
    assert.deepEqual(game.rules.dealColors, [2, 4, 5]);
  });

  test("takes edits and a mechanic of the caller's", () => {
    const game = new Match3({ seed: 1, preset: "specials", moveLimit: 5 });
    assert(game.setCell(0, 0, { kind: "colorBomb", tag: 7 }));
    assert(game.spend() && game.exchange(0, 0, 4, 4));
    assert.deepEqual([game.cell(4, 4).kind, game.cell(0, 0).tag], ["colorBomb", 7]);
    game.settle();
    assert.equal(game.progress.movesLeft, 4);
    assert.throws(() => game.end("playing"), ArgumentError);
    assert(game.end("won"));
    assert.equal(game.state, "won");
  });
});
