// The tarball, installed in another folder and used in each way that the manual offers.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { version } from "gridgames";
import { chromium } from "playwright-core";
import sirv from "sirv";
import { build, createServer } from "vite";
import { play } from "./consumer/play.js";
import { ROOT } from "./support.js";

const PACKAGE = join(ROOT, "bindings/js");
const app = mkdtempSync(join(tmpdir(), "gridgames-"));
const run = (command, ...words) =>
  execFileSync(command, words, { cwd: app, encoding: "utf8", stdio: "pipe" }).trim();
let tarball;
let browser;

before(async () => {
  cpSync(join(PACKAGE, "tests/consumer"), app, { recursive: true });
  writeFileSync(join(app, "package.json"), JSON.stringify({ type: "module" }));
  [tarball] = JSON.parse(run("npm", "pack", "--json", "--ignore-scripts", PACKAGE));
  run("npm", "install", "--offline", "--no-audit", `./${tarball.filename}`);
  browser = await chromium.launch({ executablePath: run("sh", "-c", "command -v chromium") });
});

after(async () => {
  await browser?.close();
  rmSync(app, { recursive: true });
});

/** Serves a folder as any static host would, until the test ends. Gives the address. */
async function serve(context, folder) {
  const server = createHttpServer(sirv(folder, { dev: true })).listen(0, "127.0.0.1");
  context.after(() => server.close());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Opens a page, and waits for its output. An error in the page fails the test. */
async function open(context, address) {
  const page = await browser.newPage();
  context.after(() => page.close());
  page.on("pageerror", (error) => assert.fail(error));
  await page.goto(address);
  const output = page.locator("output:not(:empty)");
  return { page, output: () => output.textContent() };
}

async function bundle(root) {
  const outDir = mkdtempSync(join(app, "site-"));
  await build({ root, logLevel: "error", build: { outDir, emptyOutDir: true } });
  return outDir;
}

test("the tarball is under 200 kB, has the library's version, and depends on nothing", () => {
  assert(tarball.size < 200_000, `it is ${tarball.size} bytes`);
  assert.equal(tarball.version, version);
  const { packages } = JSON.parse(readFileSync(join(app, "package-lock.json")));
  assert.deepEqual(Object.keys(packages), ["", "node_modules/gridgames"]);
});

test("Node.js imports it and requires it", () => {
  const script = `
    const { Game2048 } = require("gridgames");
    import("gridgames").then((imported) => assert.equal(imported.Game2048, Game2048));
    import("./play.js").then(({ play }) => console.log(play()));`;
  assert.equal(run(process.execPath, "--input-type=commonjs", "-e", script), play());
});

test("its types stand on their own", () => {
  assert.equal(run(join(PACKAGE, "node_modules/.bin/tsc")), "");
});

test("a plain page imports it", async (context) => {
  const { output } = await open(context, `${await serve(context, app)}plain.html`);
  assert.equal(await output(), play());
});

test("Vite serves it to a page and a worker", async (context) => {
  const server = await createServer({ root: app, logLevel: "error", server: { port: 0 } });
  context.after(() => server.close());
  const { output } = await open(context, (await server.listen()).resolvedUrls.local[0]);
  assert.equal(await output(), `${play()} ${play()}`);
});

test("Vite bundles it for a page and a worker", async (context) => {
  const { output } = await open(context, await serve(context, await bundle(app)));
  assert.equal(await output(), `${play()} ${play()}`);
});

test("the React example plays, undoes and restarts", async (context) => {
  const site = await bundle(join(PACKAGE, "react2048"));
  const { page, output } = await open(context, await serve(context, site));
  const click = (name) => page.getByRole("button", { name }).click();
  const board = () => page.locator(".board > div").allTextContents();
  const start = await board();
  await click("Move for me");
  assert.notDeepEqual(await board(), start);
  await click("Undo");
  assert.deepEqual(await board(), start);
  for (let turn = 0; turn < 10; turn++) {
    for (const key of ["Left", "Down", "Right", "Up"]) await page.keyboard.press(`Arrow${key}`);
  }
  assert(Number(await output()) > 0);
  await click("New game");
  assert.deepEqual([await output(), (await board()).length], ["0", 2]);
});
