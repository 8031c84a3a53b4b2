import { computed, signal } from "@preact/signals";
import { LimitError, type Mines, type MinesAdvice, MinesSolver, type Point } from "gridgames";
import { At } from "../board/layout";
import { Slab } from "../board/shapes";
import type { Controls } from "./controls";
import type { Hint, Session } from "./session";

const REASONS = {
  oneNumber: "The number framed in gold proves it.",
  twoNumbers: "The two numbers framed in gold prove it together.",
  group: "The numbers framed in gold prove it together.",
  mineTotal: "The count of mines that are left proves it.",
};
const ORDERS = { open: "Open this cell.", flag: "Flag this mine.", unflag: "Take this flag off." };

/** Only what is certain shows as 0 or 100. */
function percent(chance: number): number {
  const rounded = Math.round(chance * 100);
  return chance > 0 && chance < 1 ? Math.min(Math.max(rounded, 1), 99) : rounded;
}

/** Green is kept for cells that are certainly safe. The rest go from violet to red. */
function oddsColor(chance: number): string {
  return chance === 0
    ? "#14895a"
    : `color-mix(in oklch, #d62c55 ${100 * Math.sqrt(chance)}%, #4a4299)`;
}

function explain({ x, y, action, reason, probability, proof }: MinesAdvice): Hint {
  const guess = `It is the best guess, with a ${percent(probability)}% chance of a mine.`;
  const why = reason === "guess" ? probability > 0 && guess : REASONS[reason];
  return {
    text: `${ORDERS[action]} ${why || "It is safe."}`,
    action: { type: action === "open" ? "reveal" : "flag", x, y },
    cells: [{ x, y }],
    proof,
  };
}

export function controlsMines(session: Session, game: Mines): Controls {
  const solver = new MinesSolver(game);
  const [flagging, showsOdds] = [signal(false), signal(false)];
  let near: Point = { x: 0, y: 0 };

  function act(cell: Point, onCovered: "reveal" | "flag") {
    near = cell;
    session.play({
      type: game.cell(cell.x, cell.y).kind === "open" ? "chord" : onCovered,
      ...cell,
    });
  }

  function hint(): Hint | null {
    const found = solver.hint(game);
    const isFlagged = found && game.cell(found.x, found.y).kind === "flag";
    return found && explain({ ...found, action: isFlagged ? "unflag" : "open" });
  }

  function advise(): Hint | null {
    const advice = solver.advise(game, { near });
    return advice && explain(advice);
  }

  const odds = computed(() => {
    if (session.beats.value.length === 0 || game.ended) return [];
    try {
      return solver.probabilities(game);
    } catch (error) {
      if (error instanceof LimitError) return [];
      throw error;
    }
  });

  function overlay() {
    if (!showsOdds.value) return null;
    return session.animator.frame.value.scene.cells.map((cell, index) => {
      const chance = odds.value[cell.y]?.[cell.x];
      if (cell.face !== "covered" || game.ended) return null;
      return (
        <At key={index} skin={session.skin} cell={cell}>
          {chance !== undefined && <Slab color={oddsColor(chance)} />}
          <text class="odds">{chance === undefined ? "?" : `${percent(chance)}%`}</text>
        </At>
      );
    });
  }

  return {
    instructions: "Tap or press Space to open. Right-click, hold or press F to flag.",
    gestures: {
      tap: (cell) => act(cell, flagging.value ? "flag" : "reveal"),
      mark: (cell) => act(cell, "flag"),
    },
    hints: [
      { name: "Hint", key: "h", find: hint },
      { name: "Advice", key: "a", find: advise },
    ],
    switches: [
      { name: "Odds", key: "o", on: showsOdds },
      { name: "Flag mode", key: "m", on: flagging },
    ],
    overlay,
  };
}
