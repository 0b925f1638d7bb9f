import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { folderWith } from "../support/run.ts";
import { outcomes } from "../support/trials.ts";

test("a crash of the built CLI exits 3, and its stack names the source's functions, files and lines", () => {
  const cwd = folderWith({
    "pr.jsonl": outcomes([3, 1, 4]),
    "main.jsonl": outcomes([4, 2, 4]),
    // Only the comparison with a baseline asks for so short a list.
    "bug.cjs": `const from = Float64Array.from.bind(Float64Array);
      Float64Array.from = (items, map) => { if (items.length < 9) throw new TypeError("a planted bug"); return from(items, map); };`,
  });
  const check = [join(inject("dist"), "cli.js"), "check", "pr.jsonl", "--baseline", "main.jsonl"];
  const { status, stderr } = spawnSync(process.execPath, ["-r", "./bug.cjs", ...check], { cwd, encoding: "utf8" });

  expect(status).toBe(3);
  expect(stderr).toContain("Internal error: TypeError: a planted bug");
  const lines = readFileSync("src/stats/distributions.ts", "utf8").split("\n");
  const line = lines.findIndex((text) => text.includes("Float64Array.from(")) + 1;
  expect(stderr).toContain(`at hypergeometric (src/stats/distributions.ts:${line}:`);
  expect(stderr).toContain("at exactTest (src/stats/paired-rates.ts:");
  expect(stderr).not.toContain(inject("dist"));
});
