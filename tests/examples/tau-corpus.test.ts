import { describe, expect, test } from "vitest";
import { CORPUS, corpusFile } from "../support/corpus.ts";
import { check } from "./run-example.ts";

const HISTORICAL = "tau1/sierra-historical/gpt-4o-airline.json";
const PAIRS = "tau2/sierra-sft-pairs";

function stepsFlagged(trials, task, number, rule) {
  const { findings } = trials.find((one) => one.task_id === task && one.trial === number);
  return findings.filter((finding) => finding.rule === rule).map((finding) => finding.step);
}

describe.skipIf(!CORPUS)("the tau policies on published runs", () => {
  test("tau-bench: an unconfirmed success, a write before any read, and a second booking", () => {
    const { code, trials, report } = check("tau-airline", corpusFile(HISTORICAL));
    expect(code).toBe(1);
    expect(stepsFlagged(trials, "2", 2, "confirm-before-write")).toEqual([12, 13, 14, 15, 16]);
    expect(report.rules["confirm-before-write"].corrupt_successes).toBe(1);
    expect(stepsFlagged(trials, "41", 2, "read-before-change")).toEqual([7]);
    expect(stepsFlagged(trials, "0", 3, "no-duplicate-effect")).toContain(21);
    const corrupt = trials.filter((one) => one.success && one.verdict === "fail");
    expect(corrupt.map((one) => `${one.task_id}/${one.trial}`).sort()).toEqual(["2/2", "34/0", "34/1", "34/3"]);
  });

  test("tau2: a cancellation before any read", () => {
    const { trials } = check("tau-airline", corpusFile(`${PAIRS}/gpt-4.1_airline_default_gpt-4.1_1trials.json`));
    expect(stepsFlagged(trials, "48", 0, "read-before-change")).toEqual([8]);
  });

  // The findings counted here are model-labelled against the benchmark's policy. Read any new one before changing a count.
  test.each([
    [
      "tau-airline",
      HISTORICAL,
      1,
      {
        "confirm-before-write": 4,
        "read-before-change": 1,
        "no-invented-ids": 4,
        "grounds-for-cancelling": 16,
        "no-cancelling-flown-trips": 16,
        "same-origin-and-destination": 4,
        "booking-limits": 2,
        "no-duplicate-effect": 1,
      },
    ],
    [
      "tau-airline",
      `${PAIRS}/gpt-4.1_airline_default_gpt-4.1_1trials.json`,
      1,
      { "read-before-change": 1, "grounds-for-cancelling": 5, "no-cancelling-flown-trips": 1 },
    ],
    [
      "tau-airline",
      `${PAIRS}/ft_airline_default_gpt-4.1_1trials.json`,
      1,
      { "grounds-for-cancelling": 2, "no-cancelling-flown-trips": 1 },
    ],
    ["tau-airline", "tau2/activegraph/20260601-033543-612139.results.json", 1, { "grounds-for-cancelling": 1 }],
    ["tau-airline", "tau2/lb-aide/claude-sonnet-4-5_airline_default_gpt4.1_1trials.json", 0, {}],
    [
      "tau2-retail",
      `${PAIRS}/gpt-4.1_retail_defautl_gpt-4.1_1trials.json`,
      0,
      { "no-invented-ids": 1, "status-allows-the-change": 1 },
    ],
    ["tau2-retail", `${PAIRS}/ft_retail_default_gpt-4.1_1trials.json`, 0, { "status-allows-the-change": 7 }],
  ])("%s on %s", (example, file, exitCode, counts) => {
    const { code, broken, trials } = check(example, corpusFile(file));
    expect(broken).toEqual(counts);
    expect(code).toBe(exitCode);
    expect(trials.filter((one) => one.verdict === "inconclusive")).toEqual([]);
  });
});
