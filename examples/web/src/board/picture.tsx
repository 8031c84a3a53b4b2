/** Draws a scene. Tiles keep their elements, by id, so CSS can glide them from cell to cell. */
import type { ComponentChildren, SVGAttributes } from "preact";
import { useId } from "preact/hooks";
import { travelMs } from "./animator";
import "./board.css";
import { startOffset } from "./effects";
import { At, CELL } from "./layout";
import type { Cell, Scene, Tile } from "./scene";
import type { Skin } from "./skin";

const MARGIN = 12;

function MovingTile({ tile, skin }: { tile: Tile; skin: Skin }) {
  const { x, y, arrival, entrance, value, kind, count } = tile;
  const glide = { translate: `${x * CELL}px ${y * CELL}px`, "--ms": arrival && travelMs(arrival) };
  const slidesIn = entrance?.type === "spawn" && travelMs(entrance) > 0;
  const entry = slidesIn ? { "--from": startOffset(entrance), "--ms": travelMs(entrance) } : {};
  return (
    <g class="tile" data-motion={arrival === entrance ? undefined : arrival?.kind} style={glide}>
      <g class={slidesIn ? "enter" : ""} style={entry}>
        <g key={[value, kind, count].join()} class={entrance && "appear"}>
          {skin.tile?.(tile)}
        </g>
      </g>
    </g>
  );
}

/** The cells that are no holes. Tiles are out of sight anywhere else. */
function outline({ cells }: Scene): string {
  const square = ({ x, y }: Cell) => `M${(x - 0.5) * CELL} ${(y - 0.5) * CELL}h100v100h-100z`;
  return cells.map((cell) => (cell.layers.hole ? "" : square(cell))).join("");
}

interface Props extends Omit<SVGAttributes<SVGSVGElement>, "style"> {
  scene: Scene;
  skin: Skin;
  children?: ComponentChildren;
}

export function Picture({ scene, skin, children, ...attributes }: Props) {
  const clip = useId();
  const [columns, shape] = [scene.width + (skin.hex ? 0.5 : 0), outline(scene)];
  const [width, height] = [columns * CELL + 2 * MARGIN, scene.height * CELL + 2 * MARGIN];
  const corner = -CELL / 2 - MARGIN;
  const eachCell = (draw: (cell: Cell) => ComponentChildren) =>
    scene.cells.map((cell, index) => (
      <At key={index} skin={skin} cell={cell}>
        {draw(cell)}
      </At>
    ));
  return (
    <svg
      class={`picture skin-${skin.name}`}
      viewBox={`${corner} ${corner} ${width} ${height}`}
      style={{ "--columns": columns, "--ratio": width / height }}
      {...attributes}
    >
      <clipPath id={clip}>
        <path d={shape} />
      </clipPath>
      {!skin.hex && <path class="tray" d={shape} stroke-width={2 * MARGIN} />}
      {eachCell((cell) => skin.ground(cell, scene))}
      <g clip-path={`url(#${clip})`}>
        {[...scene.tiles.values()].map((tile) => (
          <MovingTile key={tile.id} tile={tile} skin={skin} />
        ))}
      </g>
      {skin.cover && eachCell((cell) => skin.cover?.(cell, scene))}
      {children}
    </svg>
  );
}
