/** Pictures a draft as it is written: with `?` for dealt tiles, and even while it has a mistake. */
import type { Direction, Grid, TileKind } from "gridgames";
import type { RouteMarks } from "../board/routes";
import { type Cell, emptyScene, type Scene, type Tile } from "../board/scene";
import { linksOf } from "../text/links";
import { isBlank, type Sheet } from "./sheet";

const KINDS: Record<string, TileKind> = {
  "": "plain",
  "-": "rowStripe",
  "|": "columnStripe",
  "+": "wrapped",
  "++": "wrappedArmed",
  ">": "seeker",
  "*": "colorBomb",
  "@": "ingredient",
};
const LAYERS = { floor: "jelly", block: "crate", cover: "lock" } as const;

export const COLORS = "ABCDEFGH";
export const GRAVITIES: Record<string, Direction> = {
  v: "down",
  "^": "up",
  "<": "left",
  ">": "right",
};

/** The tile that a cell of the board grid stands for, if any. */
export function tileOf(word: string): Pick<Tile, "value" | "kind"> | undefined {
  const value = COLORS.indexOf(word.charAt(0).toUpperCase()) + 1;
  const kind = KINDS[value || word.startsWith("?") ? word.slice(1) : word];
  return kind && { value, kind };
}

/** Gives a cell its layers, and returns its tile. */
function sketchCell(sheet: Sheet, cell: Cell): Omit<Tile, "id"> | undefined {
  const word = sheet.get("board", cell);
  const onBoard = tileOf(word);
  const place = { x: cell.x, y: cell.y };
  let tile = onBoard && { ...place, ...onBoard, piece: 0, count: 0 };
  if (word === "#") cell.layers.wall = { count: 1, piece: 0 };
  if (word === "_") cell.layers.hole = { count: 1, piece: 0 };
  for (const { piece, count = piece.count } of sheet.piecesAt(cell)) {
    const held = { piece: piece.number, count };
    if (piece.slot === "tile") tile = { ...place, value: 0, kind: "plain", ...onBoard, ...held };
    else cell.layers[LAYERS[piece.slot]] = held;
  }
  return cell.layers.crate ? undefined : tile;
}

export function sketchScene(sheet: Sheet): Scene {
  const scene = emptyScene(sheet.width, sheet.height);
  for (const [id, cell] of scene.cells.entries()) {
    const tile = sketchCell(sheet, cell);
    if (tile) scene.tiles.set(id, { ...tile, id });
  }
  return scene;
}

export function sketchRoutes(sheet: Sheet): Grid<RouteMarks> {
  const routes = sheet.map((cell): RouteMarks => {
    const source = sheet.get("sources", cell);
    return {
      gravity: GRAVITIES[sheet.get("gravity", cell).toLowerCase()] ?? "down",
      source: isBlank(source) ? null : source,
      isExit: sheet.get("exits", cell) === "+",
      portal: null,
      belt: null,
    };
  });
  for (const key of ["portal", "belt"] as const) {
    for (const { cells } of linksOf(sheet.outline, key)) {
      for (const [index, { x, y }] of cells.slice(0, key === "portal" ? 1 : undefined).entries()) {
        const route = routes[y]?.[x];
        if (route) route[key] = cells[(index + 1) % cells.length]!;
      }
    }
  }
  return routes;
}
