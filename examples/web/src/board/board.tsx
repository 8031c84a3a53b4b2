/** A picture that takes input, with a cursor for the keyboard. */
import { useSignal } from "@preact/signals";
import type { Direction, Point } from "gridgames";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useKeys } from "../page/keys";
import { followPress, type Gestures } from "./gestures";
import { At, neighbor } from "./layout";
import { Picture } from "./picture";
import { cellAt, type Scene } from "./scene";
import { Square } from "./shapes";
import type { Skin } from "./skin";

interface Props {
  scene: Scene;
  skin: Skin;
  gestures: Gestures;
  children?: ComponentChildren;
}

/** Frames some cells. `kind` is a class of board.css. */
export function Frames({ skin, cells, kind }: { skin: Skin; cells: Point[]; kind: string }) {
  return cells.map((cell, index) => (
    <At key={index} skin={skin} cell={cell}>
      <Square side={94} class={`frame ${kind}`} />
    </At>
  ));
}

export function Board({ scene, skin, gestures, children }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const wanted = useSignal<Point>({ x: 0, y: 0 });
  const byKeyboard = useSignal(false);
  const cursor = () => (cellAt(scene, wanted.value) ? wanted.value : { x: 0, y: 0 });

  const atCursor = (gesture?: (cell: Point) => void) => () => {
    holder.current?.focus({ preventScroll: true });
    byKeyboard.value = true;
    gesture?.(cursor());
  };
  const arrow = (direction: Direction) =>
    atCursor((cell) => {
      const next = neighbor(cell, direction);
      if (!gestures.arrow?.(direction) && cellAt(scene, next)) wanted.value = next;
      requestAnimationFrame(() => {
        holder.current?.querySelector(".cursor")?.scrollIntoView({ block: "nearest" });
      });
    });
  useKeys({
    arrowup: arrow("up"),
    arrowdown: arrow("down"),
    arrowleft: arrow("left"),
    arrowright: arrow("right"),
    " ": atCursor(gestures.tap),
    enter: atCursor(gestures.tap),
    f: atCursor(gestures.mark),
  });

  const showsCursor = byKeyboard.value && gestures.tap;
  return (
    <div class="board" ref={holder} tabindex={0} role="application" aria-label="Board">
      <Picture
        scene={scene}
        skin={skin}
        onContextMenu={(event) => event.preventDefault()}
        onPointerDown={(event) => {
          byKeyboard.value = false;
          followPress(event, scene, skin, gestures);
        }}
      >
        {children}
        {showsCursor && <Frames skin={skin} cells={[cursor()]} kind="cursor" />}
      </Picture>
      <p class="unseen" aria-live="polite">
        {showsCursor && `${cursor().x},${cursor().y}: ${skin.describe(cursor(), scene)}`}
      </p>
    </div>
  );
}
