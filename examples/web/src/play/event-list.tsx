/** The events of the last action, as a program gets them. */
import type { GameEvent } from "gridgames";
import type { View } from "./view";

const MOST_SHOWN = 400;

function details(event: GameEvent): string {
  const { x, y, fromX, fromY } = event;
  const hasPlace = !["state", "counter", "goal", "shuffle", "finale"].includes(event.type);
  const moves = event.type !== "reset" && (fromX !== x || fromY !== y);
  const place = moves ? `${fromX},${fromY} → ${x},${y}` : `${x},${y}`;
  const showsZero = ["layer", "goal", "counter", "reveal"].includes(event.type);
  const numbers = (["tile", "other", "piece", "value", "group"] as const)
    .filter((field) => event[field] !== 0 || (field === "value" && showsZero))
    .map((field) => `${field}=${event[field]}`);
  return [event.kind, hasPlace && place, ...numbers].filter(Boolean).join(" ");
}

export function EventList({ view }: { view: View }) {
  const beats = view.beats.value;
  const total = beats.reduce((sum, beat) => sum + beat.events.length, 0);
  let room = MOST_SHOWN;
  const shown = beats.map((beat) => {
    const events = beat.events.slice(0, room);
    room -= events.length;
    return { ...beat, events };
  });
  return (
    <section class="panel stack events" aria-label="Events">
      <h2>Events of the last action: {total}</h2>
      <ol tabindex={0}>
        {shown.map(
          ({ kind, events }, index) =>
            events[0] && (
              <li key={index}>
                <h3>
                  Beat {events[0].beat}: {kind}
                </h3>
                {events.map((event, index) => (
                  <p key={index}>
                    <b>{event.type}</b> {details(event)}
                  </p>
                ))}
              </li>
            ),
        )}
        {total > MOST_SHOWN && <li>and {total - MOST_SHOWN} more</li>}
      </ol>
    </section>
  );
}
