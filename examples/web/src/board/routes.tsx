/** The marks that show where the tiles of match-3 enter, go and leave. */
import type { Direction, Point, Route } from "gridgames";

const ANGLES = { down: 0, left: 90, up: 180, right: 270 };

/** Turns a drawing that points down. */
export function facing(direction: Direction): string {
  return `rotate(${ANGLES[direction]})`;
}

export function Gravity({ direction }: { direction: Direction }) {
  return <path class="gravity" d="M-14 37 0 46 14 37" transform={facing(direction)} />;
}

export function Source({ letter, gravity }: { letter: string; gravity: Direction }) {
  return (
    <g class="source" transform={facing(gravity)}>
      <path d="M-26-50H26L14-30H-14Z" />
      <text font-size={22} transform={`translate(0 -41) rotate(${-ANGLES[gravity]})`}>
        {letter}
      </text>
    </g>
  );
}

export function Exit({ gravity }: { gravity: Direction }) {
  return <path class="exit" d="M-20 36H20L0 54Z" transform={facing(gravity)} />;
}

/** One end of a portal. Both ends have one number and one colour. */
export function Portal(props: { number: number; end: "in" | "out"; gravity: Direction }) {
  const { number, end, gravity } = props;
  const [y, color] = [end === "in" ? 42 : -42, `oklch(80% 0.16 ${number * 67 + 130})`];
  return (
    <g class="portal" style={{ color }} transform={`${facing(gravity)} translate(0 ${y})`}>
      <ellipse rx={38} ry={9} />
      <text class="outlined" font-size={22} transform={`rotate(${-ANGLES[gravity]})`}>
        {number}
      </text>
    </g>
  );
}

/** One cell of a belt, which points to the next. */
export function Belt({ from, to }: { from: Point; to: Point }) {
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (
    <g class="belt" transform={`rotate(${angle})`}>
      <rect x={-50} y={-46} width={100} height={92} />
      <path d="M-34-45l9 5-9 5m30-10l9 5-9 5m30-10l9 5-9 5M-34 35l9 5-9 5m30-10l9 5-9 5m30-10l9 5-9 5" />
    </g>
  );
}

/** The part of a route that can be drawn. */
export type RouteMarks = Omit<Route, "next">;
