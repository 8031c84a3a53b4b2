import type { MinesKind } from "gridgames";
import { type Cell, cellAt } from "./scene";
import { Art, Slab, Square } from "./shapes";
import type { Skin } from "./skin";

const NUMBERS = [
  "#4cc3ff",
  "#3ddc97",
  "#ff5c8a",
  "#c792ff",
  "#ffa53d",
  "#2fe6dc",
  "#ffc93c",
  "#fff",
];
const COVERED = "#6a60d8";

const FACES: Record<Exclude<MinesKind, "open">, { words: string; color: string; art?: string }> = {
  covered: { words: "covered", color: COVERED },
  flag: { words: "flag", color: COVERED, art: "flag" },
  question: { words: "question mark", color: COVERED, art: "question" },
  mine: { words: "mine", color: "#b4aee6", art: "mine" },
  exploded: { words: "exploded mine", color: "#ff3d64", art: "mine" },
  survived: { words: "exploded mine", color: "#ffa53d", art: "mine" },
  wrongFlag: { words: "wrong flag", color: "#b4aee6", art: "wrong-flag" },
};

function drawCell({ face, adjacent }: Cell) {
  if (face === "open") {
    return (
      <g key={face} class="appear">
        <Square side={92} class="pad" />
        <text font-size={60} style={{ fill: NUMBERS[adjacent - 1] }}>
          {adjacent || ""}
        </text>
      </g>
    );
  }
  const { color, art } = FACES[face];
  return (
    <>
      <Slab color={color} />
      {art && (
        <g key={art} class="appear">
          <Art name={`mines/${art}`} />
        </g>
      )}
    </>
  );
}

export function minesSkin(hex: boolean): Skin {
  return {
    name: "mines",
    hex,
    ground: drawCell,
    describe(point, scene) {
      const { face, adjacent } = cellAt(scene, point)!;
      return face === "open" ? String(adjacent) : FACES[face].words;
    },
  };
}
