import type { AnyGame, Point } from "gridgames";
import type { ComponentChildren } from "preact";
import type { Cell, Scene, Tile } from "./scene";
import { skin2048 } from "./skin-2048";
import { match3Skin } from "./skin-match3";
import { minesSkin } from "./skin-mines";

/** How a game looks. Each drawing is 100 units wide, with its middle at 0. */
export interface Skin {
  name: string;
  /** Whether the odd rows sit half a cell to the right. */
  hex?: boolean;
  /** What lies under the tiles. */
  ground(cell: Cell, scene: Scene): ComponentChildren;
  tile?(tile: Tile): ComponentChildren;
  /** What lies over the tiles. */
  cover?(cell: Cell, scene: Scene): ComponentChildren;
  /** A cell in words, for those who do not see it. */
  describe(point: Point, scene: Scene): string;
}

/** A skin takes from the game only what never changes, such as its pieces and routes. */
export function skinOf(game: AnyGame): Skin {
  if (game.kind === "2048") return skin2048;
  if (game.kind === "mines") return minesSkin(game.rules.topology === "hex");
  return match3Skin(game.pieces, game.routes);
}
