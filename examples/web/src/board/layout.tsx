/** Where cells lie in a picture of the board. */
import type { Direction, Point } from "gridgames";
import type { ComponentChildren } from "preact";
import type { Skin } from "./skin";

export const CELL = 100;

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;

export function neighbor({ x, y }: Point, direction: Direction): Point {
  return { x: x + STEPS[direction][0], y: y + STEPS[direction][1] };
}

function rowShift(skin: Skin, row: number): number {
  return skin.hex && row % 2 ? 0.5 : 0;
}

/** The cell under a point of the picture. It may be off the board. */
export function cellUnder(skin: Skin, point: Point): Point {
  const y = Math.round(point.y / CELL);
  return { x: Math.round(point.x / CELL - rowShift(skin, y)), y };
}

/** Draws its children in a cell. */
export function At(props: { skin: Skin; cell: Point; children: ComponentChildren }) {
  const { x, y } = props.cell;
  const place = `translate(${(x + rowShift(props.skin, y)) * CELL} ${y * CELL})`;
  return <g transform={place}>{props.children}</g>;
}
