/** The levels on offer. Each is a text that the library reads. */
import { type AnyGame, Game2048, type GameKind, Match3, Mines, type StartOptions } from "gridgames";
import { keep, recall } from "../page/storage";
import { entriesOf, outlineOf } from "../text/outline";

const FILES = import.meta.glob<string>("../../../levels/*", {
  eager: true,
  import: "default",
  query: "?raw",
});
const fileText = (name: string) => FILES[`../../../levels/${name}`]!;

export const CAMPAIGN = fileText("index").trim().split(/\s+/).map(fileText);

export const LEVELS: Record<GameKind, string[]> = {
  match3: [
    ...CAMPAIGN,
    "title: Free play\npreset: specials",
    "title: Against the clock\npreset: timed\nx_tip: The clock starts with your first swap.",
  ],
  "2048": [
    "title: Classic\npreset: classic",
    "title: Five by five\nwidth: 5\nheight: 5",
    "title: Pillar\ntarget: 512\nboard:\n. . . .\n. # . .\n. . . .\n. . . 2",
    "title: Fibonacci\nmerge: fibonacci\nbase: 1\ntarget: 2584\nx_tip: 1 and 2 make 3; 2 and 3 make 5.",
  ],
  mines: [
    "title: Beginner\npreset: beginner",
    "title: Intermediate\npreset: intermediate",
    "title: Expert\npreset: expert",
    "title: No guessing\npreset: intermediate\nfirst_click: no_guess",
    "title: Hexagons\npreset: beginner\ntopology: hex\nx_tip: A cell has six neighbours.",
    "title: Three lives\npreset: intermediate\nextra_lives: 2",
  ],
};

export function startGame(kind: GameKind, level: string, options?: StartOptions): AnyGame {
  return { "2048": Game2048, mines: Mines, match3: Match3 }[kind].fromText(level, options);
}

export function titleOf(level: string): string {
  return outlineOf(level).title;
}

/** The library skips the keys that start with `x_`, which are a program's own. */
export function tipOf(level: string): string | undefined {
  return entriesOf(outlineOf(level), "x_tip")[0]?.value.text;
}

/** The most stars with which a level of the campaign was won, if it ever was. */
export function bestStars(level: string): number | undefined {
  const stars = recall(`stars/${titleOf(level)}`);
  return stars === undefined ? undefined : Number(stars);
}

export function noteWin(level: string, stars: number): void {
  if (!CAMPAIGN.includes(level)) return;
  keep(`stars/${titleOf(level)}`, String(Math.max(stars, bestStars(level) ?? 0)));
}
