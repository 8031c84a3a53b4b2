/** What the palette offers. */
import { Match3, type Piece, type Point } from "gridgames";
import type { ComponentChildren } from "preact";
import { Gem, gemOf } from "../board/gems";
import { PieceArt } from "../board/pieces";
import { Belt, Exit, facing, Portal, Source } from "../board/routes";
import { Art, Square } from "../board/shapes";
import { entriesOf } from "../text/outline";
import { definitionLine, OBSTACLES } from "./obstacles";
import { erase, paintBoard, paintPiece, paintSpecial } from "./paint-cells";
import { paintBelt, paintPortal, toggle, unlink } from "./paint-routes";
import type { Sheet } from "./sheet";
import { COLORS, GRAVITIES, tileOf } from "./sketch";

export interface Brush {
  name: string;
  help: string;
  art: ComponentChildren;
  /** `count` is the layers of a piece, if the designer has chosen them. */
  paint: (sheet: Sheet, stroke: Point[], count?: number) => void;
  /** Whether it needs two cells, so that a first tap waits for a second. */
  joins?: boolean;
}

const INGREDIENT_SOURCE = { letter: "i", offers: "ingredient every=4 min=1 max=2" };
const SPECIALS = { "-": "row stripe", "|": "column stripe", "+": "wrapped", ">": "seeker" };

/** The library tells what each obstacle is. They are asked for singly, as a level has few pieces. */
const KNOWN_PIECES = OBSTACLES.map((obstacle) => {
  const lines = OBSTACLES.filter(({ name }) => name === obstacle.name || name === obstacle.needs)
    .filter(({ definition }) => definition)
    .map((needed) => ({ name: needed.name, line: definitionLine(needed) }));
  const level = Match3.fromText(["colors: 3", ...lines.map(({ line }) => line)].join("\n"));
  return { piece: level.findPiece(obstacle.name)!, help: `It ${obstacle.does}.`, lines };
});

function eachCell(paint: (sheet: Sheet, cell: Point) => void): Brush["paint"] {
  return (sheet, stroke) => stroke.forEach((cell) => paint(sheet, cell));
}

function boardBrush(word: string, name: string, help: string, art?: ComponentChildren): Brush {
  const tile = tileOf(word);
  const paint = eachCell((sheet, cell) => paintBoard(sheet, cell, word));
  return { name, help, paint, art: tile ? <Gem color={tile.value} kind={tile.kind} /> : art };
}

function cellBrushes({ facts }: Sheet): Brush[] {
  return [
    {
      name: "eraser",
      help: "Leaves an open cell with a dealt tile.",
      art: <Art name="eraser" />,
      paint: eachCell(erase),
    },
    boardBrush("_", "hole", "Tiles fall past it.", <Square side={76} class="dashed" />),
    boardBrush("#", "wall", "It stops tiles.", <Art name="wall" />),
    boardBrush(
      ".",
      "empty cell",
      "It fills only if a tile can fall there.",
      <Square side={80} fill="#100d28" />,
    ),
    boardBrush("?", "dealt tile", "Its colour differs from game to game."),
    ...[...COLORS.slice(0, facts.colors)].map((letter, index) =>
      boardBrush(letter, gemOf(index + 1).name, `A tile of colour ${letter}.`),
    ),
    ...Object.entries(SPECIALS).map(([mark, name]) => ({
      ...boardBrush(`?${mark}`, name, "The tile keeps its colour."),
      paint: eachCell((sheet, cell) => paintSpecial(sheet, cell, mark)),
    })),
    boardBrush("*", "colour bomb", "It clears the colour that it is swapped with."),
  ];
}

function pieceBrush(piece: Piece, help: string, lines: { name: string; line: string }[]): Brush {
  function paint(sheet: Sheet, stroke: Point[], count?: number) {
    const defined = entriesOf(sheet.outline, "piece").map(({ label }) => label.toLowerCase());
    for (const { name, line } of lines) if (!defined.includes(name)) sheet.addLine(line);
    if (piece.name === "ingredient") stroke.forEach((cell) => paintBoard(sheet, cell, "@"));
    else paintPiece(sheet.knowing(piece), stroke, piece, count);
  }
  return { name: piece.name, help, art: <PieceArt piece={piece} />, paint };
}

/** A level's own definition of a name wins over the well-known one. */
function pieceBrushes(sheet: Sheet): Brush[] {
  const known = KNOWN_PIECES.map(({ piece, help, lines }) => {
    const own = entriesOf(sheet.outline, "piece").find(
      ({ label }) => label.toLowerCase() === piece.name,
    );
    if (!own || lines.some(({ line }) => line.endsWith(own.value.text))) {
      return pieceBrush(piece, help, lines);
    }
    return pieceBrush(sheet.findPiece(piece.name) ?? piece, "As this level defines it.", []);
  });
  const others = sheet.facts.pieces
    .filter(({ name }) => !OBSTACLES.some((obstacle) => obstacle.name === name.toLowerCase()))
    .map((piece) => pieceBrush(piece, "As this level defines it.", []));
  return [...known, ...others];
}

function sourceBrush(letter: string, offers: string, isDefined: boolean): Brush {
  return {
    name: letter === "+" ? "source" : `source ${letter}`,
    help: `It gives ${offers}. Paint it again to remove it.`,
    art: (
      <g transform="translate(0 66) scale(1.7)">
        <Source letter={letter} gravity="down" />
      </g>
    ),
    paint(sheet, stroke) {
      if (!isDefined) sheet.addLine(`source ${letter}: ${offers}`);
      toggle(sheet, stroke, "sources", letter);
    },
  };
}

function sourceBrushes({ outline }: Sheet): Brush[] {
  const own = new Map(
    entriesOf(outline, "source").map(({ label, value }) => [label.toLowerCase(), value.text]),
  );
  const { letter, offers } = INGREDIENT_SOURCE;
  return [
    sourceBrush("+", "plain tiles", true),
    sourceBrush(letter, own.get(letter) ?? offers, own.delete(letter)),
    ...[...own].map(([letter, offers]) => sourceBrush(letter, offers, true)),
  ];
}

function routeBrushes(sheet: Sheet): Brush[] {
  return [
    ...Object.entries(GRAVITIES).map(([mark, direction]) => ({
      name: `gravity ${direction}`,
      help: "Tiles fall that way from these cells.",
      art: <path class="stroked" d="M0-30V30M-24 6 0 30 24 6" transform={facing(direction)} />,
      paint: eachCell((sheet, cell) => sheet.set("gravity", cell, mark === "v" ? "." : mark)),
    })),
    ...sourceBrushes(sheet),
    {
      name: "exit",
      help: "Ingredients leave here. Paint it again to remove it.",
      art: (
        <g transform="translate(0 -76) scale(1.8)">
          <Exit gravity="down" />
        </g>
      ),
      paint: (sheet, stroke) => toggle(sheet, stroke, "exits", "+"),
    },
    {
      name: "portal",
      help: "Drag from its entrance to its other end, or tap the two.",
      art: (
        <g transform="translate(0 -63) scale(1.1 1.5)">
          <Portal number={1} end="in" gravity="down" />
        </g>
      ),
      paint: paintPortal,
      joins: true,
    },
    {
      name: "belt",
      help: "Drag along it, or tap its two ends.",
      art: (
        <g transform="scale(0.85)">
          <Belt from={{ x: 0, y: 0 }} to={{ x: 1, y: 0 }} />
        </g>
      ),
      paint: paintBelt,
      joins: true,
    },
    {
      name: "unlink",
      help: "Removes the portals and belts of a cell.",
      art: <path class="stroked" d="M-24-24 24 24M24-24-24 24" />,
      paint: unlink,
    },
  ];
}

export function brushesFor(sheet: Sheet): Record<string, Brush[]> {
  return { Cells: cellBrushes(sheet), Pieces: pieceBrushes(sheet), Routes: routeBrushes(sheet) };
}
