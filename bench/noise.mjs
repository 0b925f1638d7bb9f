// How often the gate blocks an unchanged agent, and how often a worse one, beside plain thresholds.
// usage: node bench/noise.mjs [--runs 2000] [--seed 1] [--only baseline|50|100|20|waiver|erosion|drift]...
//
// Task difficulty is Beta(0.827, 0.368), trials are independent, and there are 8 overlapping slices. The method was not
// tuned on seeds 1 and 53. Past runs are of different prompts. The simulated agents:
// - A harmless edit moves each task by 0.5 logits (SD) and keeps the mean.
// - With drift, each run has a shift of its own (SD 0.15 logits), and each merge redraws 1% of the tasks. That
//   sometimes really kills a reliable task, and more often in a larger suite.
// - The dead task is the most reliable one.
// - The method was not tuned on the agents whose random tasks, or hardest ones, lose the 10 points.
// - Other kinds of drift, and other suites, were looked at while tuning, on other seeds.
// - "After a drop" means that main lost 10 points two merges ago.
// - The slice that loses three quarters of its successes has a tenth of the tasks.
import { parseArgs } from "node:util";
import { importEngine } from "./engine.mjs";
import { measureCandidates, measureDrifts, measureErosion, measureWaiver } from "./history.mjs";
import { seeded } from "./random.mjs";
import { inProportion, simulator, SLICES, tagsOf } from "./suites.mjs";

const { values: options } = parseArgs({
  options: {
    runs: { type: "string", default: "2000" },
    seed: { type: "string", default: "1" },
    only: { type: "string", multiple: true },
  },
});
const { decideMerge, compileGrading, configFrom, findMetric, Sample } = await importEngine(
  "gate/decide.ts",
  "grade/grading.ts",
  "config/load.ts",
  "metrics/lookup.ts",
  "metrics/sample.ts",
);
const random = seeded(Number(options.seed));

const SEVERAL = {
  "pass^2": { max_drop: "2%" },
  cost_per_valid_success: { max_increase: "5%" },
  "duration_ms.mean": { max_increase: "5%" },
};
const withThresholds = (thresholds) =>
  Object.fromEntries(Object.entries({ all: {}, ...SLICES }).map(([name, slice]) => [name, { ...slice, thresholds }]));

/** Each turns the tasks' chances of success into the baseline's and the candidate's. */
const uniformDrop = (points) => (chances) => [chances, inProportion(chances, points)];
const SCENARIOS = {
  unchanged: uniformDrop(0),
  "5 points": uniformDrop(0.05),
  "10 points": uniformDrop(0.1),
  "a slice": (chances) => [chances, chances.map((chance, task) => chance * (tagsOf(task).rare ? 0.25 : 1))],
  "3 tasks": (chances) =>
    [1, 0].map((level) => chances.map((chance, task) => (task >= 1 && task <= 3 ? level : chance))),
};

/** Runs of a suite. With `sizes`, each trial has a cost and a duration around its task's size. */
function runMaker(config, tasks, trials) {
  const { fullRun, runOf } = simulator(compileGrading(config), tasks, random);
  return (chances, sizes, costFactor = 1) => {
    const run = fullRun({ chances }, trials);
    if (!sizes) return run;
    const measured = (grade, at) => {
      const size = sizes[Math.floor(at / trials)] * Math.exp(0.4 * random.normal());
      return { ...grade, cost_usd: size * costFactor, duration_ms: 1000 * size };
    };
    return runOf(run.grades.map(measured));
  };
}

/** For each run: whether the gate blocked it, and the drops that a plain threshold would see. */
async function simulate({ tasks, trials, baselines = 1, scenario, thresholds, costFactor }) {
  const config = await configFrom(undefined, { slices: withThresholds(thresholds) });
  const makeRun = runMaker(config, tasks, trials);
  // Larger suites get fewer runs, so that every cell takes about as long.
  const runs = Math.round(Number(options.runs) * Math.min(1, 200 / (tasks * trials)) ** 0.75);
  return Array.from({ length: runs }, () => {
    // Fitted to tau-bench retail's published pass^1 and pass^2.
    const [before, after] = SCENARIOS[scenario](Array.from({ length: tasks }, () => random.beta(0.827, 0.368)));
    const sizes = thresholds && before.map(() => Math.exp(0.6 * random.normal()));
    const runsBefore = Array.from({ length: baselines }, () => makeRun(before, sizes));
    const request = {
      config,
      candidate: makeRun(after, sizes, costFactor),
      baselines: runsBefore,
      digests: {},
      today: "2027-01-01",
    };
    const { verdict, context } = decideMerge(request);
    const rate = (sample) => sample.valueOf(findMetric("valid_success_rate")).value;
    const drops = context.slices.map((slice) => rate(new Sample(slice.baselineGrades)) - rate(slice.candidate));
    return { blocked: verdict !== "pass", overall: drops[0], worst: Math.max(...drops) };
  });
}

const share = (runs, test) => (100 * runs.filter(test).length) / runs.length;
const row = (...cells) =>
  console.log(`| ${cells.map((cell) => (typeof cell === "number" ? cell.toFixed(1) : cell)).join(" | ")} |`);
const names = Object.keys(SCENARIOS);

/** The highest plain per-slice threshold that blocks as many of the worse agents as the gate does, and its false blocks. */
function atEqualPower(cells, gateCells) {
  const power = (results, test) => results.slice(1).reduce((sum, runs) => sum + share(runs, test), 0);
  const target = power(gateCells, (run) => run.blocked);
  let limit = 1;
  while (power(cells, (run) => run.worst > limit) < target) limit -= 0.0025;
  return [
    `any slice drops ${(100 * limit).toFixed(1)} points (equal power)`,
    ...cells.map((runs) => share(runs, (run) => run.worst > limit)),
  ];
}

async function measureBaselines() {
  console.log("\nWithout history.\n");
  row("Suite", "Method", ...names);
  row(...Array(names.length + 2).fill("---"));
  for (const [tasks, trials] of [
    [50, 4],
    [115, 4],
    [100, 1],
    [500, 4],
  ]) {
    const cellsWith = async (baselines) => {
      const cells = [];
      for (const scenario of names) cells.push(await simulate({ tasks, trials, baselines, scenario }));
      return cells;
    };
    const [one, four] = [await cellsWith(1), await cellsWith(4)];
    const suite = `${tasks}×${trials}`;
    row(`${suite}, ${one[0].length} runs`, "**the gate**", ...one.map((runs) => share(runs, (run) => run.blocked)));
    row("", "**the gate, 4 baseline runs**", ...four.map((runs) => share(runs, (run) => run.blocked)));
    row("", "overall drops 5 points", ...one.map((runs) => share(runs, (run) => run.overall > 0.05 + 1e-9)));
    row("", "any slice drops 5 points", ...one.map((runs) => share(runs, (run) => run.worst > 0.05 + 1e-9)));
    row("", ...atEqualPower(one, one));
  }

  console.log(`\nWith ${Object.keys(SEVERAL).join(", ")} gated too, on every slice.\n`);
  row("Suite", "unchanged", "10 points", "cost +40%");
  row(...Array(4).fill("---"));
  for (const tasks of [50, 115]) {
    const blocked = async (scenario, costFactor) =>
      share(await simulate({ tasks, trials: 4, scenario, costFactor, thresholds: SEVERAL }), (run) => run.blocked);
    row(`${tasks}×4`, await blocked("unchanged"), await blocked("10 points"), await blocked("unchanged", 1.4));
  }
}

console.log(`Percent of runs blocked, with 8 slices and seed ${options.seed}.`);
const TABLES = {
  baseline: measureBaselines,
  ...Object.fromEntries([50, 100, 20].map((tasks) => [tasks, (given) => measureCandidates(given, tasks)])),
  waiver: measureWaiver,
  erosion: measureErosion,
  drift: measureDrifts,
};
// Each table with history has its own stream of random numbers, so that it is the same alone as with the others.
for (const [at, [name, measure]] of Object.entries(TABLES).entries()) {
  if (options.only && !options.only.includes(name)) continue;
  await measure({ runs: Number(options.runs), random: seeded(100 * Number(options.seed) + at), row });
}
