// How often two runs of one agent report a change in behaviour, and how often a planted change leads the list.
// usage: node bench/behaviour.mjs [--runs 500] [--seed 1]. A planted change gets a fifth as many runs.
//
// It simulates an agent with 17 tools through the real engine, with 500 equal pairs and 100 runs for each other cell. A
// planted change is one of seven kinds, and is in 40% of the trials. A harmful one fails four in five of those.
import { parseArgs } from "node:util";
import { importEngine } from "./engine.mjs";
import { seeded } from "./random.mjs";

const { values: options } = parseArgs({
  options: { runs: { type: "string", default: "500" }, seed: { type: "string", default: "1" } },
});
const engine = await importEngine(
  "config/load.ts",
  "diagnosis/changes.ts",
  "diagnosis/tallies.ts",
  "gate/decide.ts",
  "grade/grading.ts",
  "model/trial.ts",
);
const random = seeded(Number(options.seed));
const chance = (p) => random.uniform() < p;
const config = engine.defaultConfig();
const { grade } = engine.compileGrading(config);

const OPTIONAL = Array.from({ length: 12 }, (_, at) => `tool_${at}`);
/** Suites, as tasks and trials of each. */
const SIZES = [
  [40, 1],
  [50, 4],
  [200, 4],
];

/** Each task has its own habits, so its trials resemble each other more than they do another task's. */
const newTask = () => ({ success: random.beta(4, 1), uses: OPTIONAL.map(() => random.beta(0.6, 0.9)) });

/** An agent that varies in every way that is compared: tools, orders, failures, repeats, arguments and endings. */
function callsOf({ uses }) {
  const optional = OPTIONAL.filter((_, at) => chance(uses[at]))
    .map((tool) => ({ tool, place: OPTIONAL.indexOf(tool) + 4 * random.uniform() }))
    .sort((a, b) => a.place - b.place)
    .flatMap(({ tool }) => {
      const call = { tool, args: { mode: random.pick(["fast", "full", "full"]) } };
      return chance(0.08) ? [{ ...call, ok: false }, call] : chance(0.08) ? [call, call] : [call];
    });
  const last = chance(0.3) ? [{ tool: "add_note" }] : [];
  return [
    { tool: "look_up" },
    { tool: "verify" },
    ...optional,
    { tool: "update", args: { force: false } },
    { tool: "confirm" },
    ...last,
  ];
}

const edit = (tool, change) => (calls) => calls.flatMap((call) => (call.tool === tool ? change(call) : call));

/** Each change, and the tools by which the leading entry may name it. */
const PLANTED = {
  "skips a call": [edit("verify", () => []), "verify"],
  "adds a call": [edit("update", (call) => [{ tool: "override" }, call]), "override"],
  "swaps two calls": [([first, second, ...rest]) => [second, first, ...rest], "verify"],
  "a call fails": [edit("update", (call) => ({ ...call, ok: false })), "update"],
  "repeats a call": [edit("update", (call) => [call, call]), "update"],
  "changes an argument": [edit("update", (call) => ({ ...call, args: { force: true } })), "update"],
  "stops early": [
    (calls) =>
      calls.slice(
        0,
        calls.findIndex(({ tool }) => tool === "confirm"),
      ),
    "confirm",
    "update",
  ],
};

/** A change is in 40% of the trials. If it does harm, four in five of those fail. */
function runOf(tasks, trials, change, harms) {
  const grades = tasks.flatMap((task, id) =>
    Array.from({ length: trials }, (_, trial) => {
      const changed = change !== undefined && chance(0.4);
      const calls = changed ? change(callsOf(task)) : callsOf(task);
      const steps = calls.map((call, at) => engine.makeStep(at, "tool_call", at, { ok: true, result: "", ...call }));
      const success = chance(task.success * (changed && harms ? 0.2 : 1));
      const identity = { source: { file: "" }, suite: null, taskId: String(1000 + id), trial, tags: {} };
      return grade({ ...identity, success, trajectory: { steps } });
    }),
  );
  return { name: "run", grades, duplicates: [], problems: [], plans: [], files: [], ignored: [], tools: [] };
}

function changesIn([taskCount, trials], change, harms) {
  const tasks = Array.from({ length: taskCount }, newTask);
  const [baseline, candidate] = [runOf(tasks, trials), runOf(tasks, trials, change, harms)];
  const { context } = engine.decideMerge({
    config,
    candidate,
    baselines: [baseline],
    digests: {},
    today: "2027-01-01",
  });
  return engine.findBehaviourChanges(engine.pairedTrials(context));
}

function printRow(name, runs, happens) {
  const shares = SIZES.map((size) => Array.from({ length: runs }, () => happens(size)).filter(Boolean).length / runs);
  console.log(`| ${name} | ${shares.map((share) => `${(100 * share).toFixed(1)}%`).join(" | ")} |`);
}

console.log(`| Tasks x trials | ${SIZES.map((size) => size.join(" x ")).join(" | ")} |\n|---|---|---|---|`);
printRow("Equal runs report a change", Number(options.runs), (size) => changesIn(size).length > 0);
for (const harms of [true, false]) {
  printRow(`A ${harms ? "harmful" : "harmless"} change leads the list`, Math.ceil(options.runs / 5), (size) => {
    const [change, ...tools] = random.pick(Object.values(PLANTED));
    return tools.includes(changesIn(size, change, harms)[0]?.tool);
  });
}
