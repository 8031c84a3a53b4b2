/** What flashes, flies and fades for a moment after an event. board.css animates it. */
import type { GameEvent } from "gridgames";
import type { Effect } from "./animator";
import { Gem, gemOf } from "./gems";
import { At, CELL } from "./layout";
import type { Skin } from "./skin";

/** Where an event starts, as seen from where it ends. */
export function startOffset({ x, y, fromX, fromY }: GameEvent): string {
  return `${(fromX - x) * CELL}px ${(fromY - y) * CELL}px`;
}

function Blast({ event: { x, y, fromX, fromY } }: { event: GameEvent }) {
  const [width, height] = [(x - fromX + 1) * CELL, (y - fromY + 1) * CELL];
  const place = { x: CELL / 2 - width, y: CELL / 2 - height, width, height };
  return <rect class="blast" rx={40} {...place} />;
}

function drawEffect({ event, tile }: Effect, skin: Skin) {
  switch (event.type) {
    case "remove":
      return (
        <>
          <g class="vanish">{tile && skin.tile?.(tile)}</g>
          {skin.name === "match3" && (
            <circle class="sparks" r={50} pathLength={8} stroke={gemOf(event.value).color} />
          )}
        </>
      );
    case "layer":
    case "trigger":
      return <circle class="sparks" r={50} pathLength={8} stroke="#fff" />;
    case "blast":
      return <Blast event={event} />;
    case "seek":
      return (
        <g class="flight" style={{ "--from": startOffset(event) }}>
          <Gem color={0} kind="seeker" />
        </g>
      );
    case "score":
      return event.value > 0 && <text class="points outlined">+{event.value}</text>;
    default:
      return null;
  }
}

export function Effects({ effects, skin }: { effects: Effect[]; skin: Skin }) {
  return effects.map((effect) => {
    const drawing = drawEffect(effect, skin);
    return (
      drawing && (
        <At key={effect.key} skin={skin} cell={effect.event}>
          {drawing}
        </At>
      )
    );
  });
}
