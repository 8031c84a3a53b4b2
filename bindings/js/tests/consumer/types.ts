// This compiles only if the types narrow as they should, and refuse what is marked.
import { Game2048, type GameEvent, loadGame, Match3, type State } from "gridgames";

export function stateIn(event: GameEvent): State | null {
  return event.type === "state" ? event.value : null;
}

export function isSwap(event: GameEvent): boolean {
  return event.type === "move" && event.kind === "swap";
}

export function hashAfterMove(save: Uint8Array): bigint {
  const game = loadGame(save);
  if (game.kind === "2048") game.move("left");
  else if (game.kind === "mines") game.reveal(0, 0);
  else game.clone().settle();
  return game.hash;
}

// @ts-expect-error: there is no such direction.
new Game2048({ seed: 1n }).move("west");
// @ts-expect-error: there is no such rule.
new Match3({ move_limit: 5 });
// @ts-expect-error: a swap has two cells.
new Match3().apply({ type: "swap", x: 0, y: 0 });
