/** Plays beats into a scene, one after another. It has no game, so it cannot ask one anything. */
import { signal } from "@preact/signals";
import type { Beat, BeatKind, GameEvent } from "gridgames";
import { applyEvent, emptyScene, type Scene, type Tile } from "./scene";

/** An event that may leave something to show for a moment, with its tile as that was before. */
export interface Effect {
  key: number;
  event: GameEvent;
  tile: Tile | undefined;
  since: number;
}

export interface Frame {
  scene: Scene;
  effects: Effect[];
  /** How much faster than usual it plays. */
  speed: number;
  resting: boolean;
}

const BEAT_MS: Partial<Record<BeatKind, number>> = {
  change: 120,
  spawn: 80,
  reveal: 25,
  merge: 40,
  clear: 220,
  blast: 300,
  finale: 800,
};
const EFFECT_MS = 1000;

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** How long a tile takes to go where the event puts it. */
export function travelMs({ type, kind, x, y, fromX, fromY }: GameEvent): number {
  const distance = Math.hypot(x - fromX, y - fromY);
  if (distance === 0) return 0;
  if (type === "jump") return 100;
  if (type === "spawn" || kind === "fall") return 110 * Math.sqrt(distance);
  if (type === "seek" || kind === "shuffle" || kind === "belt") return 350;
  return type === "move" ? 130 : 0;
}

export class Animator {
  readonly frame = signal<Frame>({ scene: emptyScene(0, 0), effects: [], speed: 1, resting: true });
  /** What is left of each action that waits to be shown. */
  #queue: Beat[][] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #effectCount = 0;

  play(beats: Beat[]): void {
    if (beats.length === 0) return;
    this.#queue.push([...beats]);
    if (reducedMotion.matches || beats[0]?.kind === "reset") this.skip();
    else if (this.frame.peek().resting) this.#advance();
  }

  /** Shows the end of all that waits, at once. */
  skip(): void {
    clearTimeout(this.#timer);
    const scene = { ...this.frame.peek().scene };
    for (const beat of this.#queue.splice(0).flat()) {
      for (const event of beat.events) applyEvent(scene, event);
    }
    this.frame.value = { scene, effects: [], speed: 1, resting: true };
  }

  #advance(): void {
    const frame = this.frame.peek();
    // The game is ahead of the picture, which hurries while further actions wait.
    const speed = this.#queue.length ** 2;
    const beat = this.#queue[0]?.shift();
    if (this.#queue[0]?.length === 0) this.#queue.shift();
    if (!beat) {
      this.frame.value = { ...frame, resting: true };
      return;
    }

    const [scene, now] = [{ ...frame.scene }, performance.now()];
    const effects = frame.effects.filter((effect) => now - effect.since < EFFECT_MS);
    let ms = BEAT_MS[beat.kind] ?? 0;
    for (const event of beat.events) {
      const tile = scene.tiles.get(event.tile);
      effects.push({ key: this.#effectCount++, event, tile, since: now });
      applyEvent(scene, event);
      ms = Math.max(ms, travelMs(event));
    }
    this.frame.value = { scene, effects, speed, resting: false };
    this.#timer = setTimeout(() => this.#advance(), ms / speed);
  }
}
