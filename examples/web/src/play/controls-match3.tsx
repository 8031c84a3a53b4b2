import { signal } from "@preact/signals";
import { type Direction, type Match3, Match3Solver, type Point } from "gridgames";
import { Frames } from "../board/board";
import { neighbor } from "../board/layout";
import { cellAt, isSameCell, tileAt } from "../board/scene";
import type { Controls } from "./controls";
import type { Hint, Session } from "./session";

export function controlsMatch3(session: Session, game: Match3): Controls {
  const solver = new Match3Solver(game);
  const picked = signal<Point | null>(null);

  function swap(from: Point, to: Point) {
    picked.value = null;
    const { scene } = session.animator.frame.value;
    if (!cellAt(scene, to)) return;
    // During a cascade the game is ahead, and other tiles may lie there than those in the picture.
    const isAsShown = (cell: Point) => tileAt(scene, cell)?.id === game.cell(cell.x, cell.y).tile;
    if (isAsShown(from) && isAsShown(to))
      session.play({ type: "swap", ...from, x2: to.x, y2: to.y });
  }

  function tap(cell: Point) {
    const from = picked.value;
    const distance = from ? Math.hypot(cell.x - from.x, cell.y - from.y) : Infinity;
    if (from && distance <= 1) swap(from, cell);
    else picked.value = cell;
  }

  function arrow(direction: Direction): boolean {
    const from = picked.value;
    if (from) swap(from, neighbor(from, direction));
    return from !== null;
  }

  function find(): Hint | null {
    session.animator.skip();
    const best = solver.hint(game, { effort: 2 });
    if (!best) return null;
    const { x1: x, y1: y, x2, y2 } = best;
    const [from, to] = [
      { x, y },
      { x: x2, y: y2 },
    ];
    const text = isSameCell(from, to) ? "Tap this special twice." : "Swap these two.";
    return { text, action: { type: "swap", x, y, x2, y2 }, cells: [from, to], proof: [] };
  }

  return {
    instructions: "Drag a tile, or tap two. With keys: Space picks one up, and an arrow swaps it.",
    gestures: { tap, arrow, swipe: (from, direction) => swap(from, neighbor(from, direction)) },
    hints: [{ name: "Hint", key: "h", find }],
    overlay: () =>
      picked.value && <Frames skin={session.skin} cells={[picked.value]} kind="picked" />,
  };
}
