/** The obstacles of match-3. A piece looks like art/SLOT/NAME.svg, if there is such a file. */
import type { Piece } from "gridgames";
import { Gem, gemOf } from "./gems";
import { Art, hasArt, Slab, Square } from "./shapes";

/** Each slot has a corner of its own for its count, so that one cell can show them all. */
const COUNT_PLACES = { floor: "-32 32", tile: "32 32", block: "32 32", cover: "32 -32" };
const LETTER_PLACES = { floor: "-28 -32", tile: "0 0", block: "0 -3", cover: "0 -34" };

/** A piece with no art has the shape of its slot, and a colour and letters from its name. */
function Fallback({ piece: { name, slot, onlyColor } }: { piece: Piece }) {
  const hue = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  const color = onlyColor ? gemOf(onlyColor).color : `oklch(68% 0.14 ${hue})`;
  const letters = name.charAt(0).toUpperCase() + (/\d+$/.exec(name)?.[0] ?? name.charAt(1));
  const isAtEdge = slot === "floor" || slot === "cover";
  return (
    <g style={{ color }}>
      {slot === "floor" && <Square side={92} class="own-floor" />}
      {slot === "tile" && <circle r={38} class="own-tile" />}
      {slot === "block" && <Slab color={color} />}
      {slot === "cover" && <Square side={88} class="own-cover" />}
      <text
        class="outlined"
        font-size={isAtEdge ? 24 : 38}
        transform={`translate(${LETTER_PLACES[slot]})`}
      >
        {letters.slice(0, 3)}
      </text>
    </g>
  );
}

export function Count({ slot, count = 1 }: { slot: Piece["slot"]; count?: number }) {
  if (count <= 1) return null;
  return (
    <g transform={`translate(${COUNT_PLACES[slot]})`}>
      <circle r={16} class={`count ${slot}`} />
      <text font-size={count > 99 ? 16 : 22}>{count}</text>
    </g>
  );
}

interface Props {
  piece: Piece;
  count?: number;
  /** The colour of a `colored` tile. */
  color?: number;
}

export function PieceArt({ piece, count, color = 0 }: Props) {
  const name = `${piece.slot}/${piece.name.toLowerCase()}`;
  const art = hasArt(name) ? <Art name={name} /> : <Fallback piece={piece} />;
  // On a coloured tile it is a badge in the corner, which leaves the shape in sight.
  return (
    <>
      {color > 0 && <Gem color={color} />}
      <g transform={color > 0 ? "translate(-24 24) scale(0.52)" : undefined}>{art}</g>
      {piece.onlyColor > 0 && (
        <g transform="translate(-29 -29) scale(0.36)">
          <circle r={52} fill="#100d28" />
          <Gem color={piece.onlyColor} />
        </g>
      )}
      <Count slot={piece.slot} count={count} />
    </>
  );
}
