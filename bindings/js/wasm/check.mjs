// node check.mjs MODULE: checks the module's size, imports and exports.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { argv, stdout } from "node:process";
import { URL } from "node:url";
import { gzipSync } from "node:zlib";

const bytes = readFileSync(argv[2]);
const module = new WebAssembly.Module(bytes);
const gzipped = gzipSync(bytes).length;
assert.ok(gzipped < 200_000, `the module is ${gzipped} bytes gzipped`);

assert.deepEqual(WebAssembly.Module.imports(module), [
  { module: "host", name: "callback", kind: "function" },
]);

const declarations = readFileSync(new URL("../src/declarations.ts", import.meta.url), "utf8");
const declared = declarations.match(/\bgg_\w+(?=: \()/g);
const support = ["_initialize", "callback_pointer", "free", "malloc", "memory"];
const exported = WebAssembly.Module.exports(module).map(({ name }) => name);
assert.deepEqual(exported.sort(), [...declared, ...support].sort());

stdout.write(`The module exports every function, and is ${gzipped} bytes gzipped.\n`);
