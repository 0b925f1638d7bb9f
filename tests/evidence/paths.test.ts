import { posix, win32 } from "node:path";
import { expect, test } from "vitest";
import { pathFromRoot, rootedGlob, slashed } from "../../src/model/paths.ts";

const WORKSPACE = String.raw`D:\a\agent\agent`;

test.for([
  [String.raw`.\results\shard-1.jsonl`, "results/shard-1.jsonl"],
  [String.raw`C:\Temp\..\results/a.jsonl`, "C:/results/a.jsonl"],
  [String.raw`\\server\share\results`, "//server/share/results"],
])("on Windows, %s is reported as %s", ([given, name]) => {
  expect(slashed(given, win32)).toBe(name);
});

test("elsewhere, a backslash is part of a name", () => {
  expect(slashed(String.raw`./a\b`, posix)).toBe(String.raw`a\b`);
});

test.for([
  String.raw`agents\sales\gate.yml`,
  "./agents/sales/gate.yml",
  String.raw`d:\a\agent\agent/agents\sales\gate.yml`,
])("on Windows, the API is asked for %s by its path in the repository", (given) => {
  expect(pathFromRoot(WORKSPACE, given, win32)).toBe("agents/sales/gate.yml");
});

test.for([
  [String.raw`results\*.jsonl`, WORKSPACE, "results/*.jsonl"],
  [String.raw`D:\a\_temp/out\*\ `.trim(), WORKSPACE, "D:/a/_temp/out/*"],
  [String.raw`C:\Temp\out\*.jsonl`, "C:\\", "Temp/out/*.jsonl"],
  [String.raw`\\server\share\out\*`, "\\\\server\\share\\", "out/*"],
])("on Windows, the glob %s is searched from %s", ([given, cwd, pattern]) => {
  expect(rootedGlob(given, WORKSPACE, win32)).toEqual({ cwd, pattern });
});
