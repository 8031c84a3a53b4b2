/** What painting does to a level's text, without a browser. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { Match3, type Point } from "gridgames";
import { definitionLine, OBSTACLES } from "../src/edit/obstacles";
import { erase, paintBoard, paintPiece } from "../src/edit/paint-cells";
import { paintBelt, paintPortal, toggle, unlink } from "../src/edit/paint-routes";
import { resize } from "../src/edit/resize";
import { reviewOf } from "../src/edit/review";
import { Sheet } from "../src/edit/sheet";
import { sketchRoutes } from "../src/edit/sketch";
import { applyChanges, setValue } from "../src/text/changes";
import { outlineOf } from "../src/text/outline";
import { ALL_LEVELS } from "./levels";

const at = (x: number, y: number): Point => ({ x, y });
const sheetOf = (text: string) => new Sheet(text, reviewOf(text).facts);

function painted(text: string, paint: (sheet: Sheet) => void): string {
  const sheet = sheetOf(text);
  paint(sheet);
  return applyChanges(text, sheet.changes);
}

function withPiece(text: string, name: string, cell: Point, count?: number): string {
  return painted(text, (sheet) => paintPiece(sheet, [cell], sheet.findPiece(name)!, count));
}

const LAYOUTS = {
  spaces: "board: // top\n  ? ? ? ? // first\n\n  ? X ? ?\n  // between\n  ? ? ? ?\n",
  "no separators": "Front yard\n????\n?X??\n????",
  commas:
    'sep=,\nLevel 1: Go,,,\nMove limit,20,,\n"?","?","?","?"\n"?","X","?","?"\n?,?,?,?\nColors,4,,\n',
  tabs: "Board:\t\t\t\n?\t?\t?\t?\n?\tX\t?\t?\n?\t?\t?\t?\n",
  "a grid of the designer's": "x_art:\n????\n????\n????\nboard:\n????\n?X??\n????\ncolors 4\n",
};

for (const [name, layout] of Object.entries(LAYOUTS)) {
  const text = layout.replace("X", "?");

  test(`painting a board with ${name} changes only that cell`, () => {
    assert.equal(
      painted(text, (sheet) => paintBoard(sheet, at(1, 1), "#")),
      layout.replace("X", "#"),
    );
  });

  test(`a board with ${name} takes a layer and a rule, and grows and shrinks`, () => {
    let grown = withPiece(text, "jelly", at(3, 2), 12);
    grown = applyChanges(grown, [setValue(grown, "move_limit", "7")]);
    const before = grown;
    for (const side of ["width", "height"] as const)
      grown = applyChanges(grown, resize(sheetOf(grown), side, 1));
    const level = Match3.fromText(grown);
    assert.deepEqual(
      [level.width, level.height, level.cell(3, 2).jelly, level.rules.moveLimit],
      [5, 4, 12, 7],
    );
    for (const side of ["height", "width"] as const)
      grown = applyChanges(grown, resize(sheetOf(grown), side, -1));
    assert.equal(grown.trimEnd(), before.trimEnd());
  });
}

test("columns stay in line when a cell grows, and close up again", () => {
  const text = "? ? ?\n? ? ?\n? ? ?\n";
  const wider = painted(text, (sheet) => paintBoard(sheet, at(0, 1), "A-"));
  assert.equal(wider, "?  ? ?\nA- ? ?\n?  ? ?\n");
  assert.equal(
    painted(wider, (sheet) => erase(sheet, at(0, 1))),
    text,
  );
});

test("a title that begins like a key is left alone", () => {
  for (const title of ["Stars 2024", "Portal 2", "Piece of cake", "Time to play", "Level 1: Go"]) {
    const text = `${title}\npreset: specials\n`;
    assert.equal(outlineOf(text).title, title);
    assert.equal(applyChanges(text, [setValue(text, "stars", "5")]), `${text}stars: 5\n`);
  }
});

test("any piece can be painted over any other", () => {
  const definitions = OBSTACLES.filter(({ definition }) => definition).map(definitionLine);
  const empty = ["width: 5", "height: 4", ...definitions].join("\n");
  const names = ["jelly", "crate", "lock", "grass", "stone", "cake", "ice", "swirl", "fuse"];
  for (const first of names) {
    for (const second of names) {
      const text = withPiece(withPiece(empty, first, at(1, 1)), second, at(1, 1), 3);
      const { jelly, crate, lock, count } = Match3.fromText(text).cell(1, 1);
      assert.ok([jelly, crate, lock, count].includes(3), text);
      const walled = painted(text, (sheet) => paintBoard(sheet, at(1, 1), "#"));
      const cells = Match3.fromText(walled).cells.flat();
      assert.ok(
        cells.every((cell) => cell.jelly + cell.crate + cell.lock + cell.count === 0),
        walled,
      );
    }
  }
});

test("painting one source keeps those that the level had by default", () => {
  const text = painted("????\n????\n????", (sheet) => toggle(sheet, [at(1, 2)], "sources", "+"));
  assert.match(text, /sources:\n\+ \+ \+ \+\n\. \. \. \.\n\. \+ \. \.$/);
});

test("a portal or belt replaces those that it crosses, and their comments stay", () => {
  let text = "portal: 0,0 > 1,1 // in\nbelt: 0,2 1,2\nbelt: 2,2 3,2 // fast\nwidth: 5\n";
  text = painted(text, (sheet) => paintPortal(sheet, [at(0, 0), at(1, 0), at(4, 4)]));
  text = painted(text, (sheet) => paintBelt(sheet, [at(1, 2), at(2, 2), at(1, 2)]));
  assert.equal(text, "portal: 0,0 > 4,4 // in\nbelt: 1,2 2,2\n// fast\nwidth: 5\n");
  assert.equal(
    painted(text, (sheet) => unlink(sheet, [at(4, 4), at(2, 2)])),
    "// in\n// fast\nwidth: 5\n",
  );
});

test("the editor sees in each level the routes that the library does", () => {
  for (const text of ALL_LEVELS) {
    const { routes } = Match3.fromText(text);
    const sketched = sketchRoutes(sheetOf(text));
    assert.deepEqual(
      routes.map((row, y) => row.map((route, x) => ({ ...route, ...sketched[y]![x] }))),
      routes,
    );
  }
});

test("a mistake is placed by characters, past an emoji", () => {
  const text = "title: 🍬🍬\nboard:\n? ? ?\n? ? 🍬\n? ? ?";
  const { from, to, cell } = reviewOf(text).problems[0]!;
  assert.deepEqual(
    [from, to, cell],
    [text.lastIndexOf("🍬"), text.lastIndexOf("🍬") + 2, at(2, 1)],
  );
});
