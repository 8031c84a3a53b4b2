import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Gestures } from "../board/gestures";
import type { Hint } from "./session";

/** How one of the games is played. */
export interface Controls {
  instructions: string;
  gestures: Gestures;
  hints: { name: string; key: string; find: () => Hint | null }[];
  switches?: { name: string; key: string; on: Signal<boolean> }[];
  /** What to draw over the board. */
  overlay?: () => ComponentChildren;
}
