/** The tiles of match-3. Each colour has its own outline, so nobody needs to tell colours apart. */
import type { TileKind } from "gridgames";
import { Art } from "./shapes";

function star(points: number, outer: number, inner: number, turn = 0): string {
  const corners = Array.from({ length: points * 2 }, (_, index) => {
    const [radius, angle] = [index % 2 ? inner : outer, ((index + turn) * Math.PI) / points];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)].map(Math.round).join();
  });
  return `M${corners.join(" ")}Z`;
}

const HEART = "M0-19C12-45 42-32 37-8 34 8 12 26 0 36-12 26-34 8-37-8-42-32-12-45 0-19Z";
const BALL = "M0-36A36 36 0 0 1 0 36 36 36 0 0 1 0-36Z";

/** By colour. A special that is yet to be dealt, or is under `specials: tap`, has colour 0. */
const GEMS = [
  { name: "any colour", color: "#6f68b8", path: star(4, 35, 35, 0.5) },
  { name: "red heart", color: "#ff3d64", path: HEART },
  { name: "yellow star", color: "#ffcf24", path: star(5, 40, 22) },
  { name: "green square", color: "#35d461", path: "M-31-31H31V31H-31Z" },
  { name: "blue diamond", color: "#2e9dff", path: star(2, 40, 33) },
  { name: "purple ball", color: "#b85cff", path: BALL },
  { name: "orange triangle", color: "#ff8624", path: "M0-35 37 30H-37Z" },
  { name: "cyan hexagon", color: "#2fe6dc", path: star(3, 37, 37, 0.5) },
  { name: "grey cross", color: "#98a3c4", path: star(4, 44, 19, 1) },
];

export function gemOf(color: number) {
  return GEMS[color] ?? GEMS[0]!;
}

function Body({ color, stripes, scale }: { color: number; stripes?: string; scale?: number }) {
  const { path, color: fill } = gemOf(color);
  return (
    <g class="gem" style={{ color: fill, scale }}>
      <path d={path} class="body" />
      {stripes && <path d={path} fill={`url(#${stripes})`} />}
      <path d={path} fill="url(#gloss)" />
    </g>
  );
}

/** A level's `?` is quiet, so that what the designer has placed stands out. */
function Dealt() {
  return (
    <g opacity={0.45}>
      <circle r={30} fill={gemOf(0).color} />
      <text font-size={38}>?</text>
    </g>
  );
}

export function Gem({ color, kind = "plain" }: { color: number; kind?: TileKind }) {
  switch (kind) {
    case "colorBomb":
      return <Art name="tile/bomb" />;
    case "ingredient":
      return <Art name="tile/ingredient" />;
    case "rowStripe":
    case "columnStripe":
      return (
        <>
          <Body color={color} stripes={kind} scale={0.88} />
          <path
            d="M39-9 49 0 39 9ZM-39-9-49 0-39 9Z"
            fill="#fff"
            transform={kind === "rowStripe" ? undefined : "rotate(90)"}
          />
        </>
      );
    case "wrapped":
    case "wrappedArmed":
      return (
        <>
          <path d={star(12, 47, 38)} fill={gemOf(color).color} stroke="#fff" stroke-width={4} />
          <circle r={32} fill={kind === "wrapped" ? "#100d28c0" : "#fff"} />
          <Body color={color} scale={0.66} />
        </>
      );
    case "seeker":
      return (
        <>
          <Art name="tile/seeker" />
          <Body color={color} scale={0.62} />
        </>
      );
    default:
      return color === 0 ? <Dealt /> : <Body color={color} />;
  }
}
