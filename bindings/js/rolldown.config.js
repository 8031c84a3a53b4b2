// Joins the sources and the WebAssembly module into one file of code, and one of types.
//
// A module that is part of the code needs no fetch, no await and no help from a bundler. Each byte
// becomes one character, since base64 would hide the module's repeats from gzip.
import { readFileSync } from "node:fs";
import { defineConfig } from "rolldown";
import { dts } from "rolldown-plugin-dts";

// Small bytes are the most common, and this lifts them past the characters that need an escape.
const SHIFT = 35;

const bytes = readFileSync("../../.build/wasm/gridgames.wasm");
const text = Array.from(bytes, (byte) => String.fromCharCode(byte + SHIFT)).join("");

export default defineConfig([
  {
    input: "src/index.ts",
    transform: { define: { MODULE_TEXT: JSON.stringify(text), MODULE_SHIFT: String(SHIFT) } },
    output: { dir: "dist", comments: false },
  },
  { input: "src/index.ts", plugins: [dts({ emitDtsOnly: true })], output: { dir: "dist" } },
]);
