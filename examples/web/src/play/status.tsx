/** The score, counters and goals. What changes comes from the scene, so it keeps pace with it. */
import type { Goal, Match3, TileKind } from "gridgames";
import type { ComponentChildren } from "preact";
import { Gem, gemOf } from "../board/gems";
import { PieceArt } from "../board/pieces";
import { Icon } from "../board/shapes";
import { Tile2048 } from "../board/skin-2048";
import type { View } from "./view";

interface GoalLook {
  name: string;
  art: ComponentChildren;
}

const BUILT_IN: Partial<Record<Goal["kind"], string>> = {
  jelly: "jelly",
  crates: "crate",
  ingredients: "ingredient",
};
const SPECIALS: Partial<Record<TileKind, string>> = { rowStripe: "stripe", colorBomb: "bomb" };

function lookOf(game: Match3, { kind, color, piece: number, special, partner }: Goal): GoalLook {
  const piece = game.pieces.find(
    (piece) => piece.number === number || piece.name === BUILT_IN[kind],
  );
  if (piece) {
    const purpose = { layers: " layers", fill: " to spread" }[kind as string] ?? "";
    return { name: piece.name.replaceAll("_", " ") + purpose, art: <PieceArt piece={piece} /> };
  }
  if (special) {
    const names = [special, partner].flatMap((half) => (half ? (SPECIALS[half] ?? half) : []));
    return { name: names.join(" + "), art: <Gem color={0} kind={special} /> };
  }
  if (color) return { name: gemOf(color).name, art: <Gem color={color} /> };
  return { name: "points", art: <text font-size={90}>★</text> };
}

function goalLooks({ game }: View): GoalLook[] {
  if (game.kind === "match3") return game.progress.goals.map((goal) => lookOf(game, goal));
  const target = game.kind === "2048" ? game.rules.target : 0;
  return target ? [{ name: `make ${target}`, art: <Tile2048 value={target} /> }] : [];
}

export function Stars({ earned, of = 3 }: { earned: number; of?: number }) {
  return (
    <span class="stars" role="img" aria-label={`${earned} of ${of} stars`}>
      {"★".repeat(earned).padEnd(of, "☆")}
    </span>
  );
}

export function Status({ view }: { view: View }) {
  const { game } = view;
  const { score, goals, counters } = view.animator.frame.value.scene;
  const { movesLeft, timeLeftMs, livesLeft, stars } = counters;
  const starCount = game.kind === "match3" ? game.rules.stars.filter(Boolean).length : 0;
  const figures = {
    Score: game.kind === "mines" ? undefined : score.toLocaleString("en"),
    Mines: game.kind === "mines" ? game.remaining : undefined,
    Moves: movesLeft,
    Seconds: timeLeftMs && Math.ceil(timeLeftMs / 1000),
    "Extra lives": livesLeft,
    Stars: stars === undefined ? undefined : <Stars earned={stars} of={starCount} />,
  };
  return (
    <dl class="status">
      {Object.entries(figures).map(
        ([name, figure]) =>
          figure !== undefined && (
            <div key={name} class="panel figure">
              <dt>{name}</dt>
              <dd>{figure}</dd>
            </div>
          ),
      )}
      {goalLooks(view).map(({ name, art }, index) => (
        <div key={index} class={goals[index] === 0 ? "panel goal met" : "panel goal"}>
          <dt>
            <Icon>{art}</Icon>
            <span>{name}</span>
          </dt>
          <dd>
            {goals[index] === 0
              ? "✓"
              : game.kind === "match3" && goals[index]?.toLocaleString("en")}
          </dd>
        </div>
      ))}
    </dl>
  );
}
