// Match-3 levels: their text, pieces, routes and faults.
import assert from "node:assert/strict";
import { test } from "node:test";
import { FormatError, Match3 } from "gridgames";
import { filesIn } from "./support.js";

const SMALL = "width: 4\nheight: 4\ncolors: 4\n";

test("every shipped level opens, can be won, and keeps its text", () => {
  for (const [name, bytes] of filesIn("examples/levels", ".txt")) {
    const level = Match3.fromText(bytes, { seed: 1 });
    assert(!level.check().some(({ unwinnable }) => unwinnable), name);
    assert.deepEqual(Match3.fromText(level.toText()).rules, level.rules, name);
  }
});

test("a mistake has its line and column", () => {
  assert.throws(
    () => Match3.fromText("width: 5\ncolors: many\n"),
    (error) => {
      assert(error instanceof FormatError);
      assert.deepEqual([error.line, error.column], [2, 9]);
      assert.match(error.message, /colors/);
      return true;
    },
  );
});

test("a file in UTF-16 is refused with its cause", () => {
  const file = Buffer.from(`\ufeff${SMALL}`, "utf16le");
  assert.throws(() => Match3.fromText(file), { name: "FormatError", message: /UTF-16/ });
});

test("a level describes its pieces", () => {
  const level = Match3.fromText(`${SMALL}piece Moss: block count=2 hurt=beside unhurt=put:Moss`);
  const moss = {
    number: 5,
    name: "Moss",
    slot: "block",
    width: 1,
    height: 1,
    count: 2,
    onlyColor: 0,
    properties: ["hurtBeside"],
    triggers: ["unhurt"],
  };
  assert.deepEqual(level.pieces.slice(4), [moss]);
  assert.deepEqual(level.findPiece("moss"), moss);
  for (const name of ["ice", "", "moss\0y"]) assert.equal(level.findPiece(name), null);
});

test("a level describes its routes", () => {
  const { routes } = Match3.fromText(`${SMALL}portal: 0,3 > 1,0\nbelt: 1,2 2,2 3,2`);
  assert.deepEqual(routes[0][0], {
    next: { x: 0, y: 1 },
    portal: null,
    belt: null,
    gravity: "down",
    source: "+",
    isExit: false,
  });
  assert.deepEqual(routes[3][0].portal, { x: 1, y: 0 });
  assert.deepEqual(routes[2][1].belt, { x: 2, y: 2 });
  assert.deepEqual([routes[3][3].next, routes[3][3].isExit], [null, true]);
});

test("the check finds a goal that cannot be met", () => {
  const text = `piece rock: block
goal_pieces: rock all
pieces:
. . . .
. . . .
. . . .
. . rock .`;
  const [{ message, ...finding }] = Match3.fromText(text).check();
  const expected = { kind: "unbreakable", unwinnable: true, goal: 0, piece: 5 };
  assert.deepEqual(finding, { ...expected, cell: { x: 2, y: 3 } });
  assert.match(message, /rock/);
  assert.deepEqual(new Match3().check(), []);
});
