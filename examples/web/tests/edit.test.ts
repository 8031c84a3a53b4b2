import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";
import { deflateSync } from "node:zlib";
import { Match3 } from "gridgames";
import type { BrowserContextOptions, Page } from "playwright-core";
import { ONE_MOVE } from "./levels";
import {
  button,
  click,
  drag,
  fitsItsWindow,
  openFile,
  PHONE,
  press,
  saveFile,
  shows,
  SITE,
  touch,
  visit,
} from "./site";

const LEVEL = `title: Yard // mine
move_limit: 9

// The lawn.
board:
? ? ? ? ?
? ? ? ? ? // middle
? ? ? ? ?
? ? ? ? ?
`;

const textBox = (page: Page) => page.getByRole("textbox", { name: "Level text" });
const draftList = (page: Page) => page.getByRole("combobox", { name: "Draft" });
const savedText = async (page: Page) => (await saveFile(page, "Save")).toString();

async function open(page: Page, content: string | Uint8Array, message: string | RegExp = "Opened") {
  await openFile(page, "level.txt", content);
  await shows(page.getByRole("alert"), message);
  await button(page, "Dismiss").click();
}

async function edit(t: TestContext, text: string, options?: BrowserContextOptions) {
  const page = await visit(t, "edit", options);
  await button(page, "Cancel").click();
  await open(page, text);
  return page;
}

test("every sort of brush writes what the library reads, and undo takes back a stroke", async (t) => {
  const page = await edit(t, LEVEL);
  const strokes: [string, ...[number, number][]][] = [
    ["wall", [0, 0]],
    ["jelly", [1, 0], [3, 0]],
    ["fountain", [4, 0]],
    ["key", [0, 1]],
    ["gravity left", [3, 1], [4, 1]],
    ["source i", [2, 0]],
    ["exit", [2, 1]],
    ["portal", [0, 3], [3, 1]],
    ["belt", [1, 2], [3, 2]],
  ];
  for (const [brush, ...cells] of strokes) {
    await button(page, brush).click();
    await drag(page, ...cells);
  }
  const text = await savedText(page);
  assert.deepEqual(text.match(/\/\/.*/g), ["// mine", "// The lawn.", "// middle"]);
  const level = Match3.fromText(text);
  const { cells, routes } = level;
  assert.equal(cells[0]![0]!.terrain, "wall");
  assert.deepEqual(
    cells[0]!.map(({ jelly }) => jelly),
    [0, 1, 1, 1, 0],
  );
  assert.equal(cells[0]![4]!.piece, level.findPiece("fountain")!.number);
  assert.equal(cells[1]![0]!.piece, level.findPiece("key")!.number);
  assert.equal(routes[1]![4]!.gravity, "left");
  assert.equal(routes[0]![2]!.source, "i");
  assert.ok(routes[1]![2]!.isExit);
  assert.deepEqual(routes[3]![0]!.portal, { x: 3, y: 1 });
  assert.deepEqual(routes[2]![2]!.belt, { x: 3, y: 2 });

  await press(page, ...strokes.map(() => "Control+z"));
  assert.equal(await savedText(page), LEVEL);
});

test("a phone paints by finger and keys", async (t) => {
  const page = await edit(t, LEVEL, PHONE);
  await button(page, "hole").tap();
  await touch(page, [
    [0, 1],
    [2, 1],
  ]);
  await button(page, "portal").click();
  await press(page, "ArrowRight", "Space", "ArrowDown", "ArrowDown", "Space");
  const expected = LEVEL.replace("? ? ? ? ? //", "_ _ _ ? ? //").replace(
    "9",
    "9\nportal: 1,0 > 1,2",
  );
  assert.equal(await savedText(page), expected);
  assert.ok(await fitsItsWindow(page));
});

test("a mistake is marked at its line and cell, survives a reload, and can be painted over", async (t) => {
  const page = await edit(t, LEVEL);
  await textBox(page).fill(LEVEL.replace("? ? //", "Z ? //"));
  await page.reload();
  await shows(page.locator(".problems"), "Mistake, line 7: cannot read 'Z'");
  await shows(page.locator(".cm-lintRange-error"), /^Z$/);
  await page.locator('[transform="translate(300 100)"] > .frame.error').waitFor();
  assert.ok(await button(page, "Play").isDisabled());
  await button(page, "eraser").click();
  await click(page, 3, 1);
  assert.equal(await savedText(page), LEVEL);
});

test("the findings of the check are marked too", async (t) => {
  const text =
    "goal_jelly: yes\nboard:\n?????\n?????\n???##\n???#.\njelly:\n.....\n.....\n.....\n....1";
  const page = await edit(t, text);
  const { message } = Match3.fromText(text)
    .check()
    .find(({ cell }) => cell?.x === 4)!;
  await shows(page.locator(".problems"), `line 6: ${message}`);
  await page.locator('[transform="translate(400 300)"] > .frame').first().waitFor();
});

test("files open as people save them, or get a message", async (t) => {
  const page = await edit(t, LEVEL);
  const csv = "Café,,\nMove limit,12,\n?,?,?\n?,#,?\n?,?,?\n";
  const windows = `\uFEFF${csv.replaceAll("\n", "\r\n")}`;
  for (const file of [windows, Buffer.from(windows, "utf16le"), csv.replaceAll("\n", "\r")]) {
    await draftList(page).selectOption({ index: 0 });
    await open(page, file);
    assert.equal(await savedText(page), csv);
  }
  assert.ok(await button(page, "Play").isEnabled());
  await open(page, new Match3().save(), "Cannot open level.txt: it is not text");
  await open(page, "", "it is empty");
  await open(page, "?".repeat(1e6), "up to 250,000 characters");
  assert.equal(await savedText(page), csv);
  await open(page, Buffer.from(csv, "latin1"), "not saved as UTF-8");
});

test("a link or pasted cells open beside the draft, and a broken link gets a message", async (t) => {
  const page = await edit(t, ONE_MOVE, { permissions: ["clipboard-read", "clipboard-write"] });
  await button(page, "Copy link").click();
  await shows(page.getByRole("alert"), "Copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await textBox(page).fill("half a thought");

  await page.goto(link);
  await shows(textBox(page), "One move");
  assert.equal(await savedText(page), ONE_MOVE);
  await page.goto(link.slice(0, -9));
  await shows(page.getByRole("alert"), "Cannot open this link: it is damaged or cut short");
  await page.goto(`${SITE}#level=${deflateSync(Buffer.alloc(2e7, "?")).toString("base64url")}`);
  await shows(page.getByRole("alert"), "up to 250,000 characters");

  const cells = "A\tB\tC\r\n?\t#\t?\r\n?\t?\t?\r\n";
  await page.evaluate((text) => navigator.clipboard.writeText(text), cells);
  await press(page, "Control+v");
  await shows(page.getByRole("alert"), "Opened");
  assert.equal(await savedText(page), cells.replaceAll("\r", ""));

  await page.reload();
  await draftList(page).selectOption({ label: "2. half a thought" });
  await shows(textBox(page), "half a thought");
});

test("two tabs on one draft follow each other", async (t) => {
  const page = await edit(t, LEVEL);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await textBox(other).fill(ONE_MOVE);
  await shows(textBox(page), "One move");
});

test("markup in a level stays text, and a piece with no art shows its letters", async (t) => {
  const markup = "<img src=x><b>bold</b>";
  const pieces = "piece troll: block\npieces:\n. . . .\n. . . .\n. . . .\ntroll . . .";
  const page = await edit(t, `title: ${markup}\nx_tip: ${markup}\n${pieces}`);
  await shows(draftList(page), markup);
  await button(page, "troll").waitFor();
  await button(page, "Play").click();
  await shows(page.locator("h1"), markup);
  await shows(page.locator(".board text"), "Tr");
  assert.equal(await page.locator("img").count(), 0);
});

test("a playtest can be cancelled, follows the text, and its suggestion is applied", async (t) => {
  const page = await edit(t, LEVEL.replace("9", "500 // roomy\ngoal_score: 900000"));
  const panel = page.getByRole("region", { name: "Playtest" });
  await panel.getByLabel("Games").selectOption("2000");
  const [worker] = await Promise.all([page.waitForEvent("worker"), button(page, "Start").click()]);
  await shows(panel.locator(".progress"), "Random bot");
  await Promise.all([worker.waitForEvent("close"), button(page, "Cancel").click()]);

  await panel.getByLabel("Games").selectOption("50");
  await button(page, "Start").click();
  await textBox(page).fill(LEVEL.replace("9", "2 // tight\ngoal_colors: A 12"));
  await shows(panel, "Done.");
  assert.equal(await panel.getByRole("row", { name: /\d+% \d+–\d+%/ }).count(), 3);
  await panel.getByRole("img", { name: /against move limit: \d+% at/ }).waitFor();
  const [limit, stars] = (await panel.locator("pre").innerText()).split("\n");
  const promised = /wins (\d+%)/.exec(await panel.innerText())![1]!;

  await button(page, "Apply").click();
  assert.ok((await savedText(page)).includes(`${limit} // tight\ngoal_colors: A 12\n${stars}\n`));
  await shows(panel.getByRole("row", { name: "Greedy" }), promised);
});
