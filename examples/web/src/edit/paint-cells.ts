/** Painting tiles and pieces. Each clears from its cell what the text would not allow beside it. */
import type { Piece, Point, Slot } from "gridgames";
import { blockAt, cellsOfBlock } from "../board/blocks";
import { cellAt } from "../board/scene";
import type { Sheet } from "./sheet";
import { sketchScene } from "./sketch";

const isLarge = ({ width, height }: Piece) => width * height > 1;

function pieceIn(sheet: Sheet, cell: Point, slot: Slot) {
  return sheet.piecesAt(cell).find(({ piece }) => piece.slot === slot);
}

/** Empties slots of a cell. A large block goes as a whole. */
function clear(sheet: Sheet, cell: Point, slots: Slot[]): void {
  const block = pieceIn(sheet, cell, "block")?.piece;
  if (block && isLarge(block) && slots.includes("block")) {
    const scene = sketchScene(sheet);
    const parts = blockAt(scene, cell, block).filter((part) => cellAt(scene, part));
    for (const part of parts) sheet.remove(part, ["block"]);
  }
  sheet.remove(cell, slots);
}

/** Gives the board a dealt tile there, unless what it has is `allowed`. */
function allowOnly(sheet: Sheet, cell: Point, allowed: RegExp): void {
  if (!allowed.test(sheet.get("board", cell))) sheet.set("board", cell, "?");
}

/** Writes a cell of the board grid, such as `#` or `A`. */
export function paintBoard(sheet: Sheet, cell: Point, word: string): void {
  const isColored = pieceIn(sheet, cell, "tile")?.piece.properties.includes("colored");
  if (/[#_]/.test(word)) clear(sheet, cell, ["floor", "tile", "block", "cover"]);
  else if (word === ".") clear(sheet, cell, ["tile", "block", "cover"]);
  else if (!(isColored && /^[a-h?]$/i.test(word))) clear(sheet, cell, ["tile", "block"]);
  sheet.set("board", cell, word);
}

/** Makes a special of the tile in a cell, which keeps its colour. */
export function paintSpecial(sheet: Sheet, cell: Point, mark: string): void {
  paintBoard(sheet, cell, (/^[a-h]/i.exec(sheet.get("board", cell))?.[0] ?? "?") + mark);
}

export function erase(sheet: Sheet, cell: Point): void {
  clear(sheet, cell, ["floor", "tile", "block", "cover"]);
  sheet.set("board", cell, "?");
}

function paintPieceCell(sheet: Sheet, cell: Point, piece: Piece, count?: number): void {
  const [cover, block] = [pieceIn(sheet, cell, "cover"), pieceIn(sheet, cell, "block")];
  if (piece.slot === "floor") {
    allowOnly(sheet, cell, /[^#_]/);
    clear(sheet, cell, ["floor"]);
  } else if (piece.slot === "cover") {
    allowOnly(sheet, cell, /[^#_.]/);
    clear(sheet, cell, block && isLarge(block.piece) ? ["cover", "block"] : ["cover"]);
  } else {
    allowOnly(sheet, cell, piece.properties.includes("colored") ? /^[a-h?.]$/i : /^[?.]$/);
    clear(sheet, cell, ["tile", "block", "cover"]);
  }
  sheet.place(cell, { piece, count });
  // A cover is written afresh, since what it now holds decides which grid can have it.
  const holdsIt = (piece.slot === "tile" || piece.slot === "block") && !isLarge(piece);
  if (cover && holdsIt) sheet.place(cell, cover);
}

/** Paints a piece along a stroke. A large block goes once, where the stroke ends. */
export function paintPiece(sheet: Sheet, stroke: Point[], piece: Piece, count?: number): void {
  let cells = stroke;
  if (isLarge(piece)) {
    const x = Math.min(stroke.at(-1)!.x, sheet.width - piece.width);
    const y = Math.min(stroke.at(-1)!.y, sheet.height - piece.height);
    cells = x >= 0 && y >= 0 ? cellsOfBlock({ x, y }, piece) : [];
    for (const cell of cells) clear(sheet, cell, ["block"]);
  }
  for (const cell of cells) paintPieceCell(sheet, cell, piece, count);
}
