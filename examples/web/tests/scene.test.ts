import assert from "node:assert/strict";
import { test } from "node:test";
import { Match3 } from "gridgames";
import { applyEvent, type Scene, sceneOf, tileAt } from "../src/board/scene";
import { ALL_LEVELS } from "./levels";

function assertMirrors(scene: Scene, game: Match3): void {
  const shown = scene.cells.map((cell) => {
    const [tile, { jelly, crate, lock }] = [tileAt(scene, cell), cell.layers];
    return [tile?.id, tile?.value, tile?.count, jelly?.count, crate?.count, lock?.count].map(
      (n) => n ?? 0,
    );
  });
  const real = game.cells.flat().map((c) => [c.tile, c.color, c.count, c.jelly, c.crate, c.lock]);
  assert.deepEqual(shown, real);
  assert.deepEqual([scene.score, scene.state], [game.score, game.state]);
  assert.deepEqual(
    scene.goals,
    game.progress.goals.map(({ left }) => left),
  );
}

test("a scene made of events alone mirrors every level, through undo too", () => {
  for (const level of ALL_LEVELS) {
    const game = Match3.fromText(level, { seed: 1 });
    const scene = sceneOf(game.events);
    for (let turn = 1; turn <= 40 && !game.ended; turn++) {
      game.apply(turn % 10 === 0 ? { type: "undo" } : game.legalActions().at(-1)!);
      for (const event of game.events) applyEvent(scene, event);
      assertMirrors(scene, game);
    }
  }
});
