// How often a canary that is looked at 200 times is wrongly rolled back or promoted, and how much traffic decides it.
// usage: node bench/canary.mjs [--runs 4000] [--replays 25] [--json]
import { parseArgs } from "node:util";
import { importEngine } from "./engine.mjs";

const { values: options } = parseArgs({
  options: {
    runs: { type: "string", default: "4000" },
    replays: { type: "string", default: "25" },
    json: { type: "boolean" },
  },
});
const engine = await importEngine(
  "stats/canary.ts",
  "report/assemble.ts",
  "report/assemble-promotion.ts",
  "promote/release-report.ts",
  "promote/stage.ts",
  "grade/assemble.ts",
  "grade/grade-trial.ts",
  "config/load.ts",
);

const LOOKS = 200;
const CONTROL_PER_CANARY = 9;
const ALPHA = 0.05;
const Z_FIXED = 1.6448536269514722;
const SCENARIOS = [
  { rate: 0.2, margin: 0.05, perLook: 25 },
  { rate: 0.2, margin: 0.02, perLook: 100 },
  { rate: 0.01, margin: 0.01, perLook: 50 },
];

/** A 32-bit linear congruential generator; only its high bits matter here. */
function seeded(seed) {
  let state = seed;
  return () => ((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) + 0.5) / 2 ** 32;
}

/** A binomial draw, by the geometric gaps between events. */
function countBad(random, n, rate) {
  const scale = Math.log1p(-rate);
  const gap = () => 1 + Math.floor(Math.log(random()) / scale);
  let bad = 0;
  for (let at = gap(); at <= n; at += gap()) bad++;
  return bad;
}

/** The same interval at a fixed 5% level, which is what looking again and again does to an ordinary test. */
function fixedTest(arms, margin) {
  const [lower, upper] = engine.newcombe(arms, Z_FIXED);
  const difference = arms.canary.bad / arms.canary.n - arms.control.bad / arms.control.n;
  if (arms.canary.n < engine.FEWEST_PER_ARM) return "hold";
  return lower > 0 && difference > margin ? "rollback" : upper < margin ? "promote" : "hold";
}

/** One canary, until each rule has decided or the looks run out. */
function rollOut(random, { rate, margin, perLook }, harm) {
  const grow = ({ bad, n }, more, chance) => ({ bad: bad + countBad(random, more, chance), n: n + more });
  let arms = { canary: { bad: 0, n: 0 }, control: { bad: 0, n: 0 } };
  const end = { gate: "hold", fixed: "hold", arms };
  for (let look = 0; look < LOOKS && (end.gate === "hold" || end.fixed === "hold"); look++) {
    arms = {
      canary: grow(arms.canary, perLook, rate + harm),
      control: grow(arms.control, perLook * CONTROL_PER_CANARY, rate),
    };
    if (end.gate === "hold") Object.assign(end, { gate: engine.testCanary(arms, margin, ALPHA).decision, arms });
    if (end.fixed === "hold") end.fixed = fixedTest(arms, margin);
  }
  return end;
}

/** The looks use counts, for speed. This puts the last one through the whole engine, as graded trials. */
async function replayer({ margin }) {
  const config = await engine.configFrom(undefined, {
    stages: { first: { authority: "write" }, next: { authority: "write", live: { margin } } },
  });
  const grader = engine.compileGrading(config);
  const trial = { source: { file: "" }, suite: null, taskId: "task", tags: {}, bundle: { model: { version: "1" } } };
  // A call with no result, so that the outcome is the one thing to compare.
  const step = { index: 0, type: "tool_call", tool: "search", start: 0, end: 0 };
  const drafts = [false, true].map((success) => grader.grade({ ...trial, success, trajectory: { steps: [step] } }));
  const runOf = (name, { bad, n }) => {
    const trials = Array.from({ length: n }, (_, index) => ({ ...drafts[Number(index >= bad)] }));
    return { name, ...engine.assemble(trials, [], []), plans: [], files: [], ignored: [], tools: [] };
  };
  const report = engine.gateReport({ config, candidate: runOf("evals", { bad: 0, n: 1 }), baselines: [], digests: {} });
  const fixed = { config, ...engine.transitionTo(config, "next"), release: engine.readRelease("evals", report) };
  return ({ gate, arms }) => {
    const [live, control] = [runOf("canary", arms.canary), runOf("control", arms.control)];
    const { decision, headline } = engine.promotionReport({ ...fixed, live, control, digests: {}, nowMs: 0 });
    if (decision !== gate) throw new Error(`The counts say ${gate}, and the engine says: ${headline}`);
  };
}

const rows = [];
for (const [index, scenario] of SCENARIOS.entries()) {
  const replay = await replayer(scenario);
  const random = seeded(index + 1);
  const [same, atMargin, twice] = [0, 1, 2].map((margins) =>
    Array.from({ length: Number(options.runs) }, () => rollOut(random, scenario, margins * scenario.margin)),
  );
  for (const ends of [same, atMargin, twice]) ends.slice(0, Number(options.replays)).forEach(replay);
  const shares = (ends, decision) =>
    Object.fromEntries(
      ["gate", "fixed"].map((rule) => [rule, ends.filter((end) => end[rule] === decision).length / ends.length]),
    );
  const median = (ends) => ends.map(({ arms }) => arms.canary.n).sort((a, b) => a - b)[ends.length >> 1];
  rows.push({
    ...scenario,
    falseRollback: shares(same, "rollback"),
    falsePromote: shares(atMargin, "promote"),
    toPromote: median(same),
    toRollBack: median(twice),
  });
}

const percent = (share) => `${Number((share * 100).toFixed(1))}%`;
const both = ({ gate, fixed }) => `${percent(gate)} (${percent(fixed)})`;
const table = [
  ["Bad rate", "Margin", "Trials a look", "False rollbacks", "False promotions", "Trials to promote", "To roll back"],
  Array(7).fill("---"),
  ...rows.map((row) => [
    percent(row.rate),
    row.margin,
    row.perLook,
    both(row.falseRollback),
    both(row.falsePromote),
    row.toPromote,
    row.toRollBack,
  ]),
];
console.log(options.json ? JSON.stringify(rows) : table.map((cells) => `| ${cells.join(" | ")} |`).join("\n"));
