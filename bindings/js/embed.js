// node embed.js MODULE: prints the code that src/binary.d.ts declares.
//
// A module that is part of the code needs no fetch, no await and no help from a bundler. Each byte
// becomes one character, since base64 would hide the module's repeats from gzip.
import { readFileSync } from "node:fs";
import { argv, stdout } from "node:process";

// Small bytes are the most common, and this lifts them past the characters that need an escape.
const SHIFT = 35;

const characters = Array.from(readFileSync(argv[2]), (byte) => String.fromCharCode(byte + SHIFT));
stdout.write(`const text = ${JSON.stringify(characters.join(""))};

export function binary() {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index) - ${SHIFT};
  return bytes;
}
`);
