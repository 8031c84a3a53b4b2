/** A picture of a game, which is kept from its events alone. */
import type { Counter, GameEvent, Layer, MinesKind, Point, State, TileKind } from "gridgames";

export interface Tile extends Point {
  id: number;
  /** The face value, or the colour. */
  value: number;
  kind: TileKind;
  piece: number;
  count: number;
  /** The event that put it where it is, which tells how to animate it. */
  arrival?: GameEvent;
  /** The event that brought it into sight. */
  entrance?: GameEvent;
}

export interface Cell extends Point {
  layers: Partial<Record<Layer, { count: number; piece: number }>>;
  /** What Minesweeper shows here. */
  face: MinesKind;
  adjacent: number;
}

export interface Scene {
  width: number;
  height: number;
  /** In reading order. */
  cells: Cell[];
  tiles: Map<number, Tile>;
  score: number;
  /** What is left of each goal. */
  goals: number[];
  counters: Partial<Record<Counter, number>>;
  state: State;
}

export function emptyScene(width: number, height: number): Scene {
  const cells = Array.from({ length: width * height }, (_, index): Cell => {
    const [x, y] = [index % width, Math.floor(index / width)];
    return { x, y, layers: {}, face: "covered", adjacent: 0 };
  });
  const status = { score: 0, goals: [], counters: {} };
  return { width, height, cells, tiles: new Map(), state: "playing", ...status };
}

export function cellAt({ width, cells }: Scene, { x, y }: Point): Cell | undefined {
  return x >= 0 && x < width ? cells[y * width + x] : undefined;
}

export function tileAt(scene: Scene, point: Point): Tile | undefined {
  return [...scene.tiles.values()].find((tile) => isSameCell(tile, point));
}

export function isSameCell(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** Changes the scene as the event says. Events that are only effects change nothing. */
export function applyEvent(scene: Scene, event: GameEvent): void {
  const { x, y, piece, other } = event;
  const change = (changes: Partial<Tile>) =>
    scene.tiles.set(event.tile, { ...scene.tiles.get(event.tile)!, ...changes });

  switch (event.type) {
    case "reset":
      Object.assign(scene, emptyScene(x, y));
      break;
    case "layer":
      cellAt(scene, event)!.layers[event.kind] =
        event.value > 0 ? { count: event.value, piece } : undefined;
      break;
    case "spawn":
      change({ id: event.tile, x, y, arrival: event, entrance: event });
      change({ value: event.value, kind: event.kind, piece, count: other });
      break;
    case "change":
      change({ value: event.value, kind: event.kind, piece, count: other });
      break;
    case "move":
      change({ x, y, arrival: event });
      break;
    case "jump":
      change({ x, y, arrival: event, entrance: event });
      break;
    case "merge":
      scene.tiles.delete(other);
      change({ value: event.value });
      break;
    case "remove":
      scene.tiles.delete(event.tile);
      break;
    case "reveal":
    case "mark":
      Object.assign(cellAt(scene, event)!, { face: event.kind, adjacent: event.value });
      break;
    case "score":
      scene.score += event.value;
      break;
    case "goal":
      scene.goals[other] = event.value;
      break;
    case "counter":
      scene.counters[event.kind] = event.value;
      break;
    case "state":
      scene.state = event.value;
      break;
  }
}

export function sceneOf(events: readonly GameEvent[]): Scene {
  const scene = emptyScene(0, 0);
  for (const event of events) applyEvent(scene, event);
  return scene;
}
