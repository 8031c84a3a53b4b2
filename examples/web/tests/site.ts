/** Serves the built site from a folder, as a static host might, and opens it in Chromium. */
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, type TestContext } from "node:test";
import { type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";
import { preview } from "vite";

const server = await preview({
  base: "/some/folder/",
  appType: "mpa",
  logLevel: "silent",
  preview: { host: "127.0.0.1", port: 0 },
});
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => Promise.all([browser.close(), server.close()]));

export const SITE = server.resolvedUrls!.local[0]!;
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Opens a page as a new visitor. The test fails if it logs an error or asks another site. */
export async function visit(test: TestContext, name: string, options: BrowserContextOptions = {}) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  const faults: string[] = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => request.url().includes(SITE) || faults.push(request.url()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const page = await context.newPage();
  await page.goto(`${SITE}#${name}`);
  await page.locator("main").waitFor();
  return page;
}

export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole("button", { name, exact: true });
}

/** Waits until an element has that text. */
export async function shows(element: Locator, text: string | RegExp): Promise<void> {
  await element.filter({ hasText: text }).first().waitFor();
}

/** Where the middle of a cell is on the screen. */
export async function middle(page: Page, x: number, y: number): Promise<[number, number]> {
  const picture = page.locator(".board .picture");
  await picture.scrollIntoViewIfNeeded();
  return picture.evaluate(
    (svg: SVGSVGElement, cell): [number, number] => {
      const point = new DOMPoint(cell.x * 100, cell.y * 100).matrixTransform(svg.getScreenCTM()!);
      return [point.x, point.y];
    },
    { x, y },
  );
}

export async function click(page: Page, x: number, y: number): Promise<void> {
  await page.mouse.click(...(await middle(page, x, y)));
}

export async function drag(page: Page, ...cells: [number, number][]): Promise<void> {
  for (const [index, cell] of cells.entries()) {
    await page.mouse.move(...(await middle(page, ...cell)));
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

/** Puts a finger on the first cell, moves it over the others, and lifts it after `holdMs`. */
export async function touch(page: Page, cells: [number, number][], holdMs = 0): Promise<void> {
  const session = await page.context().newCDPSession(page);
  for (const [index, cell] of cells.entries()) {
    const [x, y] = await middle(page, ...cell);
    const type = index === 0 ? "touchStart" : "touchMove";
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  }
  await page.waitForTimeout(holdMs);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

export async function openFile(page: Page, name: string, content: string | Uint8Array) {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
  await page.locator("input[type=file]").setInputFiles(file);
}

/** The file that a button saves. */
export async function saveFile(page: Page, name: string): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await download.path());
}

export async function fitsItsWindow(page: Page): Promise<boolean> {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  return width <= page.viewportSize()!.width;
}
