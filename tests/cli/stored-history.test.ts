import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { refuseToLoseRuns } from "../../src/cli/stored-history.ts";
import { historyOf, pastOf, runOf, USUAL } from "../history/support.ts";
import { cli, folderWith } from "../support/run.ts";
import { times } from "../support/trials.ts";

const PAST = pastOf(times(4, USUAL));
const reordered = (text) => JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).toReversed()), null, 2);
const FORMS = [
  ["as written", (text) => text],
  ["reformatted", reordered],
];

async function project(form = (text) => text, more = {}) {
  const stored = form(await historyOf(PAST));
  const results = { "new.jsonl": runOf(USUAL, "new"), "dead.jsonl": runOf(USUAL.with(3, 0), "dead") };
  const cwd = folderWith({ ...results, "h.json": stored, ...more });
  const read = (file = "h.json") => readFileSync(join(cwd, file), "utf8");
  return { stored, read, run: (command) => cli(command.split(" "), cwd) };
}

describe("`--history-out` alone", () => {
  test.each(FORMS)("compares with the file, %s, and adds to it", async (_, form) => {
    const { run, read } = await project(form);
    expect(run("check dead.jsonl --history-out h.json").code).toBe(1);
    expect(JSON.parse(read()).runs).toHaveLength(5);
  });

  test("leaves a damaged history as it was", async () => {
    const { run, read, stored } = await project((text) => text.slice(0, -40));
    expect([run("check new.jsonl --history-out h.json").code, read()]).toEqual([3, stored]);
  });
});

describe("`--history-out` over another history than was read", () => {
  test("is refused if that would lose a run", async () => {
    const { run, read, stored } = await project(undefined, { "short.json": await historyOf(PAST.slice(0, 1)) });
    const { code, stderr } = run("check new.jsonl --history short.json --history-out h.json");
    expect([code, read()]).toEqual([3, stored]);
    expect(stderr).toMatch(/would lose 3 runs.*Give it as `--history`/);
  });

  test("can be run again", async () => {
    const { run, read } = await project();
    const codes = times(2, "check new.jsonl --history h.json --history-out next.json").map((line) => run(line).code);
    expect([codes, JSON.parse(read("next.json")).runs.length]).toEqual([[0, 0], 5]);
  });

  test("may drop a run that grew too old", async () => {
    const [newest, ...older] = pastOf(times(31, [4, 2]));
    const stored = await historyOf(older);
    const file = join(folderWith({ "h.json": stored }), "h.json");
    await expect(refuseToLoseRuns(file, await historyOf([newest], "", stored))).resolves.toBeUndefined();
  });
});

test.each(FORMS)("no other output replaces a history, %s", async (_, form) => {
  const { run, read, stored } = await project(form);
  for (const command of ["check new.jsonl --json", "check new.jsonl --html", "shard new.jsonl --out"])
    expect(run(`${command} h.json`)).toMatchObject({ code: 3, stderr: expect.stringContaining("holds a history") });
  expect(read()).toBe(stored);
});
