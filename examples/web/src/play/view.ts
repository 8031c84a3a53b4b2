import { signal } from "@preact/signals";
import type { AnyGame, Beat } from "gridgames";
import { Animator } from "../board/animator";
import { type Skin, skinOf } from "../board/skin";

/** Larger boards, which only a replay can bring, would stall the page. */
const LONGEST_SIDE = 64;

/** A game on show, whether it is being played or replayed. */
export class View {
  readonly animator = new Animator();
  /** What the last action listed. */
  readonly beats = signal<Beat[]>([]);
  readonly skin: Skin;

  /** The game must be new, so that its events describe the whole position. */
  constructor(readonly game: AnyGame) {
    const { width, height } = game;
    if (Math.max(width, height) > LONGEST_SIDE) {
      throw new Error(`its board is ${width} by ${height}; a side may be up to ${LONGEST_SIDE}`);
    }
    this.skin = skinOf(game);
    this.show();
  }

  /** Call this after every call that may have changed the game. */
  show(): void {
    const { beats } = this.game;
    this.animator.play(beats);
    // The ticks of a clock would sweep away the events of the last move.
    const isTick = beats.every(({ events }) => events.every(({ kind }) => kind === "timeLeftMs"));
    if (!isTick) this.beats.value = beats;
  }
}
