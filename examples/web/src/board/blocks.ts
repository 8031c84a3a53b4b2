/** A block of several cells is named in each of them. This tells which belong together. */
import type { Piece, Point } from "gridgames";
import { cellAt, isSameCell, type Scene } from "./scene";

export function cellsOfBlock(corner: Point, { width, height }: Piece): Point[] {
  return Array.from({ length: width * height }, (_, index) => ({
    x: corner.x + (index % width),
    y: corner.y + Math.floor(index / width),
  }));
}

/** The cells of the block that lies on `cell`, with its top left one first. */
export function blockAt(scene: Scene, cell: Point, piece: Piece): Point[] {
  const claimed = new Set();
  for (const corner of scene.cells) {
    if (corner.layers.crate?.piece !== piece.number || claimed.has(corner)) continue;
    const block = cellsOfBlock(corner, piece);
    if (block.some((part) => isSameCell(part, cell))) return block;
    for (const part of block) claimed.add(cellAt(scene, part));
  }
  return [cell];
}
