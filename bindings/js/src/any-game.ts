/** Games whose kind is known only once their file is read. */
import type { Bytes } from "./arguments.js";
import type { GameHandle } from "./game-handle.js";
import { Game2048 } from "./game2048.js";
import type { HostOptions } from "./host.js";
import { Match3 } from "./match3.js";
import { Mines } from "./mines.js";
import { gameFromFile } from "./rules.js";
import { wasm } from "./wasm.js";

/** One of the three games. Narrow it by `kind` or `instanceof`. */
export type AnyGame = Game2048 | Mines | Match3;

/** @internal */
export function wrapGame(handle: GameHandle): AnyGame {
  return new { "2048": Game2048, mines: Mines, match3: Match3 }[handle.kind](handle);
}

/** Resumes a saved game of any kind. */
export function loadGame(data: Bytes, options: HostOptions = {}): AnyGame {
  return wrapGame(gameFromFile(wasm.gg_game_load, data, options));
}
