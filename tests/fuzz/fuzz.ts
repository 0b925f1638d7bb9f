import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { expect } from "vitest";
import { evaluate, renderMarkdown, renderTerminal } from "../../src/index.ts";
import { folderWith } from "../support/run.ts";

const SEED = Number(process.env.TRAJECTORY_GATE_FUZZ_SEED ?? 1);
const TIMES = Number(process.env.TRAJECTORY_GATE_FUZZ_TIMES ?? 1);

/** What V8 says when our own code met a value that it did not expect. */
export const INTERNAL_ERROR = /Cannot (read|destructure|use)|is not (a function|iterable)|Invalid (time|array)/;

/** Checks a property on seeded values. The two variables above choose other values, and more of them. */
export function forAll<T>(runs: number, values: fc.Arbitrary<T>, property: (value: T) => Promise<void>) {
  return fc.assert(fc.asyncProperty(values, property), {
    seed: SEED,
    numRuns: runs * TIMES,
    includeErrorInReport: true,
  });
}

/** Returns what gates the files with one of them replaced, and holds the report to what is true of every report. */
export function gateOf(files: Record<string, string | Buffer>, options = {}) {
  const cwd = folderWith(files);
  const write = (name: string, content: string | Buffer) => {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  };
  return async (name?: string, content?: string | Buffer) => {
    if (name) write(name, content);
    try {
      let calls = 0;
      const onTrial = ({ measures }) => void (calls += measures.tool_calls ?? 0);
      const report = await evaluate({ paths: ["."], cwd, onTrial, ...options });
      expect(renderTerminal(report) + renderMarkdown(report)).not.toMatch(INTERNAL_ERROR);
      expect(report.checks.filter(({ status, action }) => status === "inconclusive" && !action)).toEqual([]);
      return { ...report, calls };
    } finally {
      if (name) write(name, files[name]);
    }
  };
}
