import { readdirSync, readFileSync } from "node:fs";

const FOLDER = new URL("../../levels/", import.meta.url);

export const levelText = (name: string) => readFileSync(new URL(name, FOLDER), "utf8");

export const CAMPAIGN = levelText("index").trim().split(/\s+/).map(levelText);
export const ALL_LEVELS = readdirSync(FOLDER)
  .filter((name) => name.endsWith(".txt"))
  .map(levelText);

/** Swapping 2,0 with 2,1 wins it, whatever falls in. */
export const ONE_MOVE = `title: One move
move_limit: 5
goal_colors: A 3
board:
A A B C
C D A B
D C E E
`;
