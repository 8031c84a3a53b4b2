// What the tests share.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Game2048, Match3, Mines } from "gridgames";

export const ROOT = join(import.meta.dirname, "../../..");
export const CLASSES = { 2048: Game2048, mines: Mines, match3: Match3 };

/** The name and the bytes of each file in a folder of the repository that has that ending. */
export function filesIn(folder, ending) {
  const names = readdirSync(join(ROOT, folder)).filter((name) => name.endsWith(ending));
  assert.notEqual(names.length, 0);
  return names.map((name) => [name, readFileSync(join(ROOT, folder, name))]);
}

/** The code of each block in that language, on a page of the repository. */
export function blocksIn(page, language) {
  const pattern = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, "gms");
  const found = [...readFileSync(join(ROOT, page), "utf8").matchAll(pattern)];
  assert.notEqual(found.length, 0);
  return found.map((match) => match[1]);
}

/** Plays one of the legal actions, which depends on the position alone. */
export function playOnce(game) {
  const actions = game.legalActions();
  assert(game.apply(actions[Number(game.hash % BigInt(actions.length))]));
}

/** Plays that many actions, or to the end. */
export function playOn(game, count) {
  for (let played = 0; played < count && !game.ended; played++) playOnce(game);
  return game;
}

/** A caller's generator that always gives the same series. */
export function seriesFrom(seed) {
  let state = seed;
  return (bound) => (state = (state * 48271) % 2147483647) % bound;
}

/** All that can be seen of a game, to show that a call has changed nothing. */
export function everythingOf(game) {
  return [game.save(), game.cells, game.undoCount, game.redoCount];
}
