// Events tell a view all that it shows.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game2048, Match3, Mines } from "gridgames";
import { filesIn, playOnce } from "./support.js";

/** A view that knows only events. */
class View {
  reset() {
    this.tiles = new Map();
    this.shown = new Map();
    this.total = 0;
    this.standing = "playing";
  }

  apply(event) {
    const { type, kind, tile, other, value, x, y } = event;
    const update = (changes) => this.tiles.set(tile, { ...this.tiles.get(tile), ...changes });
    if (type === "reset") this.reset();
    if (type === "spawn" || type === "change") update({ value, kind });
    if (type === "spawn" || type === "move" || type === "jump") update({ x, y });
    if (type === "merge") this.tiles.delete(other);
    if (type === "merge") update({ value });
    if (type === "remove") this.tiles.delete(tile);
    if (type === "reveal" || type === "mark") this.shown.set(`${x},${y}`, kind);
    if (type === "score") this.total += value;
    if (type === "state") this.standing = value;
  }
}

function tilesOf(game) {
  const cells = game.cells.flatMap((row, y) => row.map((cell, x) => ({ ...cell, x, y })));
  const entry = ({ tile, value, color, kind = "plain", x, y }) => [
    tile,
    { value: value ?? color, kind, x, y },
  ];
  return new Map(cells.filter(({ tile }) => tile).map(entry));
}

function checkView(view, game) {
  assert.deepEqual([view.total, view.standing], [game.score, game.state]);
  assert.deepEqual(view.tiles, tilesOf(game));
  if (game.kind !== "mines") return;
  const shown = game.cells.map((row, y) => row.map((_, x) => view.shown.get(`${x},${y}`)));
  assert.deepEqual(
    shown.flat().map((kind) => kind ?? "covered"),
    game.cells.flat().map(({ kind }) => kind),
  );
}

const games = [
  ["2048", new Game2048({ seed: 1 })],
  ["Minesweeper", new Mines({ seed: 1, extraLives: 3 })],
  ...filesIn("examples/levels", ".txt").map(([name, text]) => [
    name,
    Match3.fromText(text, { seed: 1 }),
  ]),
];

for (const [name, game] of games) {
  test(`a view follows ${name} by its beats`, () => {
    const view = new View();
    for (let played = 0; played < 60; played++) {
      const events = game.beats.flatMap((beat) => beat.events);
      assert.deepEqual(events, game.events);
      for (const event of events) view.apply(event);
      checkView(view, game);
      if (game.ended || played % 7 === 6) game.undo();
      else playOnce(game);
    }
  });
}

test("a move names its motion and its way, and its beats their kinds", () => {
  const game = Game2048.fromText("2 . . 2\n. . . .");
  const { tile } = game.cell(3, 0);
  game.move("left");
  const move = game.events.find((event) => event.tile === tile);
  assert.deepEqual([move.type, move.kind, move.fromX, move.x], ["move", "slide", 3, 0]);
  assert.deepEqual(game.beats.map(({ kind }) => kind).slice(0, 2), ["slide", "merge"]);
});

test("a list of events stays as it is when the game goes on", () => {
  const game = new Game2048({ seed: 1 });
  const { events } = game;
  const copy = structuredClone(events);
  playOnce(game);
  game.close();
  assert.deepEqual(events, copy);
});
