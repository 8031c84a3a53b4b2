import type { Grid, Piece, Point } from "gridgames";
import { blockAt } from "./blocks";
import { Gem, gemOf } from "./gems";
import { Count, PieceArt } from "./pieces";
import { Belt, Exit, Gravity, Portal, type RouteMarks, Source } from "./routes";
import { type Cell, cellAt, isSameCell, type Scene, type Tile, tileAt } from "./scene";
import { Art, Square } from "./shapes";
import type { Skin } from "./skin";

const PIECE_LAYERS = ["jelly", "crate", "lock"] as const;
type PieceLayer = (typeof PIECE_LAYERS)[number];

/** Events number a built-in piece 0, and it has the name of its layer. */
function pieceIn(pieces: Piece[], cell: Cell, layer: PieceLayer): Piece | undefined {
  const held = cell.layers[layer];
  return held && (pieces[held.piece - 1] ?? pieces.find(({ name }) => name === layer));
}

function drawLayer(pieces: Piece[], scene: Scene, cell: Cell, layer: PieceLayer) {
  const piece = pieceIn(pieces, cell, layer);
  if (!piece) return null;
  // A floor's count is drawn later, so that the tile does not hide it.
  const art = <PieceArt piece={piece} count={layer === "jelly" ? 1 : cell.layers[layer]?.count} />;
  const { width, height } = piece;
  if (width * height === 1) return art;
  const stretch = `translate(${50 * (width - 1)} ${50 * (height - 1)}) scale(${width} ${height})`;
  const isCorner = isSameCell(blockAt(scene, cell, piece)[0]!, cell);
  return isCorner && <g transform={stretch}>{art}</g>;
}

function drawTile(pieces: Piece[], { piece: number, value, kind, count }: Tile) {
  const piece = pieces[number - 1];
  if (!piece) return <Gem color={value} kind={kind} />;
  return <PieceArt piece={piece} color={value} count={count} />;
}

/** The last cell of a belt leads far away, so it is drawn in the direction that it is entered. */
function drawBelt(routes: Grid<RouteMarks>, cell: Point) {
  const next = routes[cell.y]![cell.x]!.belt;
  if (!next) return null;
  if (Math.hypot(next.x - cell.x, next.y - cell.y) === 1) return <Belt from={cell} to={next} />;
  const index = routes.flat().findIndex(({ belt }) => belt && isSameCell(belt, cell));
  const width = routes[0]!.length;
  return <Belt from={{ x: index % width, y: Math.floor(index / width) }} to={cell} />;
}

function describeCell(pieces: Piece[], point: Point, scene: Scene): string {
  const [cell, tile] = [cellAt(scene, point)!, tileAt(scene, point)];
  const words = [
    cell.layers.hole && "hole",
    cell.layers.wall && "wall",
    tile?.value && gemOf(tile.value).name,
    tile && (pieces[tile.piece - 1]?.name ?? (tile.kind !== "plain" && tile.kind)),
    ...PIECE_LAYERS.map((layer) => pieceIn(pieces, cell, layer)?.name),
  ];
  return words.filter(Boolean).join(", ") || (tile ? "any tile" : "empty");
}

/** A player sees only the sources and exits that matter; a designer sees `everyRoute`. */
export function match3Skin(pieces: Piece[], routes: Grid<RouteMarks>, everyRoute = false): Skin {
  const portals = routes.flat().flatMap(({ portal }) => portal ?? []);
  const flowTurns = routes.flat().some(({ gravity }) => gravity !== "down");
  const isDelivered = ({ kind, piece }: Tile) =>
    pieces[piece - 1]?.properties.includes("delivered") ?? kind === "ingredient";

  function drawRoute(cell: Cell, scene: Scene) {
    const { gravity, source, isExit, portal } = routes[cell.y]![cell.x]!;
    const arrival = portals.findIndex((end) => isSameCell(end, cell));
    const departure = portal ? portals.findIndex((end) => isSameCell(end, portal)) : -1;
    const showsExit = isExit && (everyRoute || [...scene.tiles.values()].some(isDelivered));
    return (
      <>
        {flowTurns && !cell.layers.hole && <Gravity direction={gravity} />}
        {source && (everyRoute || source !== "+") && <Source letter={source} gravity={gravity} />}
        {showsExit && <Exit gravity={gravity} />}
        {departure >= 0 && <Portal number={departure + 1} end="in" gravity={gravity} />}
        {arrival >= 0 && <Portal number={arrival + 1} end="out" gravity={gravity} />}
      </>
    );
  }

  return {
    name: "match3",
    ground: (cell, scene) => (
      <>
        <Square side={96} class={cell.layers.hole ? "hole" : `pad shade${(cell.x + cell.y) % 2}`} />
        {drawBelt(routes, cell)}
        {drawLayer(pieces, scene, cell, "jelly")}
      </>
    ),
    tile: (tile) => drawTile(pieces, tile),
    cover: (cell, scene) => (
      <>
        {cell.layers.wall && <Art name="wall" />}
        {drawLayer(pieces, scene, cell, "crate")}
        {drawLayer(pieces, scene, cell, "lock")}
        {drawRoute(cell, scene)}
        <Count slot="floor" count={cell.layers.jelly?.count} />
      </>
    ),
    describe: (point, scene) => describeCell(pieces, point, scene),
  };
}
