import type { ComponentChildren } from "preact";
import { Board } from "../board/board";
import { Effects } from "../board/effects";
import type { Gestures } from "../board/gestures";
import { EventList } from "./event-list";
import "./play.css";
import { Status } from "./status";
import type { View } from "./view";

interface Props {
  view: View;
  heading: ComponentChildren;
  buttons: ComponentChildren;
  gestures: Gestures;
  overlay?: ComponentChildren;
  /** What stands under the board. */
  children: ComponentChildren;
}

function AnimatedBoard({ view, gestures, overlay }: Pick<Props, "view" | "gestures" | "overlay">) {
  const { scene, effects, speed, resting } = view.animator.frame.value;
  return (
    <div style={{ "--speed": speed }} aria-busy={!resting}>
      <Board scene={scene} skin={view.skin} gestures={gestures}>
        <Effects effects={effects} skin={view.skin} />
        {overlay}
      </Board>
    </div>
  );
}

/** The layout that playing and replaying share. */
export function Stage({ view, heading, buttons, gestures, overlay, children }: Props) {
  return (
    <main class="stage">
      <div class="stack summary">
        {heading}
        <Status view={view} />
      </div>
      <div class="stack table">
        <AnimatedBoard view={view} gestures={gestures} overlay={overlay} />
        {children}
      </div>
      <div class="buttons">{buttons}</div>
      <EventList view={view} />
    </main>
  );
}
