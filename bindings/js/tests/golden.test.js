// The golden files give the hashes here that they give in C.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadGame, Replay } from "gridgames";
import { CLASSES, filesIn } from "./support.js";

const DIRECTIONS = ["up", "right", "down", "left"];

const hashIn = (digits) => BigInt(`0x${digits}`);
const camelCase = (name) => name.replace(/_(.)/, (_, letter) => letter.toUpperCase());

/** Makes the call on one line of a seeded game's file. */
function perform(game, line) {
  const [name, ...words] = line.split(" ");
  const values = words.map(Number);
  if (name === "hash") assert.equal(game.hash, hashIn(words[0]));
  else if (name === "extend") game.extend({ moves: values[0], ms: values[1] });
  else if (name === "move" || name === "slide") game[name](DIRECTIONS[values[0]]);
  else game[camelCase(name)](...values);
}

for (const [name, bytes] of filesIn("tests/data/records", ".replay")) {
  test(`the record ${name} reaches its hash, and is written again as it is`, () => {
    const hash = hashIn(name.split(".")[2]);
    const stepped = new Replay(bytes);
    while (stepped.step());
    assert.equal(stepped.game.hash, hash);
    assert.deepEqual(stepped.resume({ undoLimit: 0 }).saveReplay(), new Uint8Array(bytes));

    const sought = new Replay(bytes, { headless: true });
    sought.seek(sought.length);
    assert.equal(sought.game.hash, hash);
  });
}

const saves = filesIn("tests/data/saves", ".save");

for (const [name, bytes] of filesIn("tests/data/replays", ".txt")) {
  const [level, script] = `\n${bytes}`.split("\n---\n");
  const [seedLine, ...calls] = script.trim().split("\n");

  test(`the seeded game ${name} reaches its hashes`, () => {
    for (const headless of [false, true]) {
      const options = { seed: BigInt(seedLine.split(" ")[1]), undoLimit: 8, headless };
      const game = CLASSES[name.split("-")[0]].fromText(level, options);
      for (const line of calls) perform(game, line);
    }
  });

  test(`the save of ${name} loads and plays on`, () => {
    const [, save] = saves.find(([file]) => file.startsWith(name.replace(/txt$/, "")));
    const game = loadGame(save, { undoLimit: 8 });
    const first = calls.findIndex((line) => line.startsWith("hash"));
    for (const line of calls.slice(first)) perform(game, line);
  });
}
