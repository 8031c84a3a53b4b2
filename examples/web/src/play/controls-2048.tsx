import { type Direction, type Game2048, Solver2048 } from "gridgames";
import { At } from "../board/layout";
import { facing } from "../board/routes";
import type { Controls } from "./controls";
import type { Hint, Session } from "./session";

export function controls2048(session: Session, game: Game2048): Controls {
  const solver = new Solver2048(game);

  function move(direction: Direction): true {
    session.play({ type: "move", direction });
    return true;
  }

  function find(): Hint | null {
    const direction = solver.hint(game);
    if (!direction) return null;
    const text = `Slide ${direction}.`;
    return { text, action: { type: "move", direction }, cells: [], proof: [] };
  }

  function overlay() {
    const action = session.hint.value?.action;
    if (action?.type !== "move") return null;
    return (
      <At skin={session.skin} cell={{ x: (game.width - 1) / 2, y: (game.height - 1) / 2 }}>
        <path
          class="arrow"
          d="M-14-45h28V0h24L0 45-38 0h24z"
          transform={facing(action.direction)}
        />
      </At>
    );
  }

  return {
    instructions: "Swipe, drag, or use the arrow keys.",
    gestures: { swipe: (_from, direction) => move(direction), arrow: move },
    hints: [{ name: "Hint", key: "h", find }],
    overlay,
  };
}
