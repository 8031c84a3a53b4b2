// The code in the manual runs as it stands.
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { blocksIn } from "./support.js";

for (const page of ["docs/javascript.md", "bindings/js/README.md"]) {
  blocksIn(page, "js").forEach((input, index) => {
    test(`block ${index + 1} of ${page} runs`, () => {
      execFileSync(process.execPath, ["--input-type=module"], { input, cwd: import.meta.dirname });
    });
  });
}
