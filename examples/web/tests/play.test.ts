import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";
import { Game2048, Mines, Replay } from "gridgames";
import type { BrowserContextOptions, Page } from "playwright-core";
import { outlineOf } from "../src/text/outline";
import { CAMPAIGN, levelText, ONE_MOVE } from "./levels";
import {
  button,
  click,
  drag,
  fitsItsWindow,
  middle,
  openFile,
  PHONE,
  press,
  saveFile,
  shows,
  touch,
  visit,
} from "./site";

const events = (page: Page) => page.getByRole("region", { name: "Events" });

/** The game on the page, by way of its replay. */
async function gameOn(page: Page) {
  const replay = new Replay(await saveFile(page, "Save replay"));
  replay.seek(replay.length);
  return replay.resume();
}

/** Each tile's place and drawing, once nothing moves. */
async function tilesOn(page: Page): Promise<string[]> {
  await page.locator("[aria-busy=false]").waitFor();
  const tiles = await page
    .locator(".board .tile")
    .evaluateAll((all) =>
      all.map((tile) => tile.style.translate + tile.querySelector(":scope > g > g")!.innerHTML),
    );
  return tiles.sort();
}

async function playLevel(t: TestContext, text: string, options?: BrowserContextOptions) {
  const page = await visit(t, "edit", options);
  await openFile(page, "level.txt", text);
  await button(page, "Dismiss").click();
  await button(page, "Play").click();
  await events(page).waitFor();
  return page;
}

/** Takes over a game that was set up here. */
async function playGame(t: TestContext, game: Game2048 | Mines, options?: BrowserContextOptions) {
  const page = await visit(t, "replay", options);
  game.record();
  await openFile(page, "game.replay", game.saveReplay());
  await button(page, "Play on from here").click();
  await button(page, "Undo").waitFor();
  return page;
}

test("match-3 takes swaps by mouse, finger and keys, and refuses one that matches nothing", async (t) => {
  const page = await playLevel(t, ONE_MOVE, PHONE);
  await drag(page, [0, 1], [0, 2]);
  await shows(events(page), "swapBack");
  const swaps = [
    () => drag(page, [2, 0], [2, 1]),
    () => click(page, 2, 1).then(() => click(page, 2, 0)),
    () =>
      touch(page, [
        [2, 1],
        [2, 0],
      ]),
    () => press(page, "ArrowRight", "ArrowRight", "Space", "ArrowDown"),
    () => press(page, "h", "h"),
  ];
  for (const swap of swaps) {
    await swap();
    await shows(page.locator(".ending"), "You win");
    await shows(events(page), "match three");
    await press(page, "z");
    await shows(page.locator(".figure"), "Moves5");
  }
  assert.ok(await fitsItsWindow(page));
});

test("an animated game ends in the picture that a reload shows, and keeps its undo", async (t) => {
  const page = await playLevel(t, levelText("factory.txt"), { reducedMotion: "no-preference" });
  const start = await tilesOn(page);
  await press(page, "h", "h");
  await page.waitForFunction(() => document.getAnimations().length > 0);
  await press(page, "h", "h");
  const played = await tilesOn(page);
  assert.notDeepEqual(played, start);
  await page.reload();
  assert.deepEqual(await tilesOn(page), played);
  await press(page, "z", "z");
  assert.deepEqual(await tilesOn(page), start);
});

test("2048 slides by keys, mouse and finger, with no animation under reduced motion", async (t) => {
  const twin = Game2048.fromText("2 2 . .\n. . . .\n. 4 . .\n. . . .", { seed: 1 });
  const page = await playGame(t, twin, PHONE);
  await press(page, "ArrowRight");
  assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
  await drag(page, [1, 1], [1, 2]);
  await touch(page, [
    [2, 1],
    [0, 1],
  ]);
  for (const direction of ["right", "down", "left"] as const) assert.ok(twin.move(direction));
  assert.equal((await gameOn(page)).hash, twin.hash);
  await shows(page.locator(".figure"), `Score${twin.score}`);
  assert.equal(await page.locator(".goal.met").count(), 0);
});

test("Minesweeper opens and flags by mouse, finger and keys, and shows odds and advice", async (t) => {
  const twin = new Mines({ width: 4, height: 3, mines: 3 });
  twin.setLayout([
    [0, 0, 0, 1],
    [0, 0, 0, 1],
    [0, 0, 1, 0],
  ]);
  const page = await playGame(t, twin, PHONE);
  await touch(page, [[0, 0]]);
  await press(page, "o");
  const odds = await page.locator(".odds").allTextContents();
  assert.deepEqual(odds, ["100%", "100%", "100%", "0%"]);
  await press(page, "a");
  await shows(page.locator(".caption"), /Flag this mine.*proves it/);

  await page.mouse.click(...(await middle(page, 3, 0)), { button: "right" });
  await touch(page, [[3, 1]], 1000);
  await press(page, "ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "f");
  await shows(page.locator(".figure"), "Mines0");
  await click(page, 2, 1);
  await shows(page.locator(".ending"), "You win");
});

test("the campaign lists its levels, leads to the next, and remembers a win", async (t) => {
  const page = await visit(t, "match3");
  // The first level is easy, but a deal can be unlucky.
  for (let turn = 0; turn < 300 && !(await button(page, "Next level").isVisible()); turn++) {
    await press(page, ...((await page.locator(".ending.lost").isVisible()) ? ["n"] : ["h", "h"]));
  }
  await button(page, "Next level").click();
  await shows(page.locator("h1"), outlineOf(CAMPAIGN[1]!).title);
  await page.reload();
  await button(page, "Levels").click();
  const cards = page.locator(".cards button");
  await cards
    .first()
    .getByRole("img", { name: /of 3 stars/ })
    .waitFor();
  assert.equal(await page.locator(".cards .stars").count(), 1);
  await cards.nth(CAMPAIGN.length - 1).click();
  await shows(page.locator(".summary h1"), outlineOf(CAMPAIGN.at(-1)!).title);
});

test("every kind of 2048 and Minesweeper on offer can be played at 390 px", async (t) => {
  for (const kind of ["2048", "mines"]) {
    const page = await visit(t, kind, PHONE);
    for (let index = 0, count = 1; index < count; index++) {
      await button(page, "Levels").click();
      await page.getByRole("dialog").waitFor();
      count = await page.locator(".cards button").count();
      await page.locator(".cards button").nth(index).click();
      await press(page, "h", "h");
      await shows(events(page), /slide|reveal/);
      assert.ok(await fitsItsWindow(page));
    }
  }
});

test("a clock runs from the first swap, and ends the game", async (t) => {
  const page = await playLevel(t, "time_limit_ms: 600\ngoal_score: 900000");
  await press(page, "h", "h");
  await shows(page.locator(".ending"), "You lose");
});

test("a replay is saved, opened, scrubbed and played", async (t) => {
  const page = await visit(t, "2048");
  const pictures = [await tilesOn(page)];
  for (let move = 0; move < 3; move++) {
    await press(page, "h", "h");
    pictures.push(await tilesOn(page));
  }
  const file = await saveFile(page, "Save replay");
  await page.getByRole("link", { name: "Replay" }).click();
  await openFile(page, "game.replay", file);
  for (const step of [3, 1, 2, 0]) {
    await page.getByRole("slider").fill(String(step));
    assert.deepEqual(await tilesOn(page), pictures[step]);
  }
  await button(page, "Play").click();
  await shows(page.locator("output"), "Step 3 of 3");

  await openFile(page, "cut.replay", file.subarray(0, -3));
  await shows(page.getByRole("alert"), /Cannot open cut.replay: \w+/);
  const huge = new Mines({ width: 500, height: 500 });
  huge.record();
  await openFile(page, "huge.replay", huge.saveReplay());
  await shows(page.getByRole("alert"), "500 by 500");
  assert.deepEqual(await tilesOn(page), pictures[3]);
});

test("a damaged game in storage gives a message and a new game", async (t) => {
  const page = await visit(t, "2048");
  await page.evaluate(() => localStorage.setItem("gridgames:game/2048", '{"replay":"AAAA"}'));
  await page.reload();
  await shows(page.getByRole("alert"), "Cannot resume the last game");
  assert.equal((await tilesOn(page)).length, 2);
});
