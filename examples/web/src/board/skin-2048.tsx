import { cellAt, tileAt } from "./scene";
import { Art, Slab, Square } from "./shapes";
import type { Skin } from "./skin";

// prettier-ignore
const COLORS = ["#e9e4f5", "#e9e4f5", "#ffe2a8", "#ffa53d", "#ff7a45", "#ff4f6d", "#e84fc4",
  "#a560ff", "#5f7bff", "#2eb0ff", "#22c9a0", "#ffcf24", "#7ed03a"];

export function Tile2048({ value }: { value: number }) {
  const rank = Math.min(Math.round(Math.log2(value)), COLORS.length - 1);
  const size = Math.min(42, 128 / String(value).length);
  return (
    <>
      <Slab color={COLORS[rank]!} />
      <text y={-3} font-size={size} style={{ fill: rank < 3 ? "#3a2f66" : "#fff" }}>
        {value}
      </text>
    </>
  );
}

export const skin2048: Skin = {
  name: "2048",
  ground: ({ layers }) => (layers.wall ? <Art name="wall" /> : <Square side={92} class="pad" />),
  tile: ({ value }) => <Tile2048 value={value} />,
  describe: (point, scene) =>
    String(tileAt(scene, point)?.value ?? (cellAt(scene, point)?.layers.wall ? "wall" : "empty")),
};
