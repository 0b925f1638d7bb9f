// How often a canary that is looked at 200 times is wrongly rolled back or promoted, and how much traffic decides it.
// usage: node bench/canary.mjs [--runs 300] [--replays 3] [--scenario 0] [--json]
//
// Each cell is 300 seeded canaries with 10% of the traffic. All seven signals are on, and the other six have 5% to 50%
// of the failure rate. Half of the requests are from returning users, and a fifth of users have six times the trouble.
// Each look calls the gate's own tests on running totals, and the deciding look of three canaries a cell is replayed
// through the whole engine. The figures do not depend on the hardware.
//
// Tokens are no eighth signal: they take the place of a cost that is not recorded. Shifts in behaviour can only hold,
// and are not simulated: both sides make the same call and give the same reply.
import { parseArgs } from "node:util";
import { importEngine } from "./engine.mjs";
import { seeded } from "./random.mjs";

const { values: options } = parseArgs({
  options: {
    runs: { type: "string", default: "300" },
    replays: { type: "string", default: "3" },
    scenario: { type: "string" },
    json: { type: "boolean" },
  },
});
const engine = await importEngine(
  "stats/canary.ts",
  "stats/recent.ts",
  "stats/users.ts",
  "gate/decide.ts",
  "report/assemble.ts",
  "report/assemble-promotion.ts",
  "promote/release-report.ts",
  "promote/stage.ts",
  "formats/native/record.ts",
  "grade/assemble.ts",
  "grade/grading.ts",
  "config/load.ts",
);

const LOOKS = 200;
const CONTROL_PER_CANARY = 9;
const ALPHA = 0.05;
const SCENARIOS = [
  { rate: 0.2, margin: 0.05, perLook: 25, seed: 1 },
  { rate: 0.01, margin: 0.01, perLook: 50, seed: 3 },
];

/** Every default signal, with its rate as a share of the scenario's. Harm is added to the first. */
const SIGNALS = [
  { name: "failed_task_rate", share: 1 },
  { name: "error_rate", share: 0.1 },
  { name: "no_reply_rate", share: 0.05, onlyIfWorse: true },
  { name: "scores.thumbs_up", share: 0.5 },
  { name: "unrecovered_failure_rate", share: 0.25 },
  { name: "slow_trial_rate", share: 0.1 },
  { name: "costly_trial_rate", share: 0.1 },
];
const has = ({ events }, signal) => (events >> signal) & 1;

/** One side's traffic. Half of the requests are from a user seen before, and a fifth of users have six times the trouble. */
class Side {
  trials = [];
  tallies = SIGNALS.map(() => new engine.UserTally());
  #trouble = [];

  constructor(random, rate, harm) {
    this.random = random;
    this.rates = SIGNALS.map(({ share }, signal) => rate * share + (signal === 0 ? harm : 0));
  }

  grow(count, look) {
    const { random, rates } = this;
    for (let made = 0; made < count; made++) {
      const known = this.#trouble.length;
      const returns = known > 0 && random() < 0.5;
      const user = returns ? Math.floor(random() * known) : this.#trouble.push(random() < 0.2 ? 3 : 0.5) - 1;
      const trial = { user, timeMs: Math.round((look + made / count) * 600_000), events: 0 };
      for (let signal = 0; signal < rates.length; signal++) {
        // A trial ends in one way, so one with an error is not also one with no reply.
        const value = Number(random() < rates[signal] * this.#trouble[user] && !(signal === 2 && has(trial, 1)));
        trial.events |= value << signal;
        this.tallies[signal].add({ user, value });
      }
      this.trials.push(trial);
    }
  }

  observations(signal) {
    return this.trials.map((trial) => ({ user: trial.user, timeMs: trial.timeMs, value: has(trial, signal) }));
  }
}

/** The gate's tests of each signal, on running totals: of all the traffic, and of the newest. */
function look(canary, observed, control, margin) {
  const budget = { margin, alpha: ALPHA, checks: SIGNALS.length };
  const decisions = SIGNALS.flatMap(({ onlyIfWorse }, signal) => {
    const arms = { canary: canary.tallies[signal].arm, control: control.tallies[signal].arm };
    const { decision } = engine.testCanary(arms, margin, ALPHA, budget.checks);
    const excused = decision === "hold" && onlyIfWorse && !engine.looksWorse(arms, margin, ALPHA);
    const reference = {
      whole: arms.control,
      get observations() {
        return control.observations(signal);
      },
    };
    return [excused ? "promote" : decision, engine.findRecentHarm(observed[signal], reference, budget)?.decision];
  });
  return ["rollback", "hold", "promote"].find((decision) => decisions.includes(decision));
}

/** One canary, to its first decision. A healthy one is looked at all 200 times, as if it were watched after that. */
function rollOut(random, { rate, margin, perLook }, harm, replay) {
  const [canary, control] = [new Side(random, rate, harm), new Side(random, rate, 0)];
  const observed = SIGNALS.map(() => []);
  let first;
  for (let at = 0; at < LOOKS; at++) {
    canary.grow(perLook, at);
    control.grow(perLook * CONTROL_PER_CANARY, at);
    for (const trial of canary.trials.slice(-perLook))
      observed.forEach((list, signal) =>
        list.push({ user: trial.user, timeMs: trial.timeMs, value: has(trial, signal) }),
      );
    const decision = look(canary, observed, control, margin);
    if (decision === "hold") continue;
    if (!first) replay?.(canary, control, decision);
    first ??= { decision, trials: canary.trials.length, users: canary.tallies[0].arm.n };
    if (decision === "rollback" || harm > 0) return { ...first, rolledBack: decision === "rollback" };
  }
  return first ?? { decision: "hold", trials: Infinity, users: Infinity };
}

/** The looks use running totals, for speed. This puts the deciding one through the whole engine, as graded trials. */
async function replayer({ margin }) {
  const config = await engine.configFrom(undefined, {
    tools: { search: "read" },
    stages: { first: { authority: "read" }, next: { authority: "read", live: { margin } } },
  });
  const { grade } = engine.compileGrading(config);
  const recordOf = (trial, model) => {
    const [failed, error, silent, disliked, unrecovered, slow, costly] = SIGNALS.map((_, at) => has(trial, at) === 1);
    const call = { type: "tool_call", tool: "search", args: {}, result: unrecovered ? { error: "bad request" } : "ok" };
    return {
      task_id: "task",
      bundle: { model },
      success: !failed,
      stop_reason: error ? "error" : "stop",
      scores: { thumbs_up: !disliked },
      duration_ms: slow ? 5000 : 1000,
      cost_usd: costly ? 0.05 : 0.01,
      tokens: costly ? 5000 : 1000,
      steps: [call, ...(silent ? [] : [{ type: "message", role: "assistant", text: "Here it is." }])],
    };
  };
  const runOf = (name, model, trials) => {
    const kinds = new Map();
    const grades = trials.map((trial) => {
      if (!kinds.has(trial.events))
        kinds.set(trial.events, grade(engine.readTrial(recordOf(trial, model), { file: name })));
      const like = kinds.get(trial.events);
      return { ...like, startedAtMs: trial.timeMs, live: { ...like.live, group: String(trial.user) } };
    });
    const assembled = engine.assemble({ grades, bundleFiles: [], plans: [], callSigns: new Set() });
    return { name, ...assembled, plans: [], files: [], ignored: [], tools: [] };
  };
  const evals = runOf("evals", "2", [{ events: 0 }]);
  const report = engine.gateReport(engine.decideMerge({ config, candidate: evals, baselines: [], digests: {} }));
  const fixed = { config, ...engine.transitionTo(config, "next"), release: engine.readRelease("evals", report) };
  return (canary, control, expected) => {
    const runs = { live: runOf("canary", "2", canary.trials), control: runOf("control", "1", control.trials) };
    const {
      decision,
      headline,
      canary: compared,
    } = engine.promotionReport({ ...fixed, ...runs, digests: {}, nowMs: control.trials.at(-1).timeMs });
    if (decision !== expected) throw new Error(`The totals say ${expected}, and the engine says: ${headline}`);
    const names = [...new Set(compared.map(({ name }) => name))].join();
    if (names !== SIGNALS.map(({ name }) => name).join()) throw new Error(`The engine compares ${names}.`);
  };
}

const rows = [];
for (const [index, scenario] of SCENARIOS.entries()) {
  if (options.scenario !== undefined && Number(options.scenario) !== index) continue;
  const replay = await replayer(scenario);
  const random = seeded(scenario.seed).uniform;
  const [same, atMargin, twice] = [0, 1, 2].map((margins) =>
    Array.from({ length: Number(options.runs) }, (_, run) =>
      rollOut(random, scenario, margins * scenario.margin, run < Number(options.replays) ? replay : undefined),
    ),
  );
  const share = (ends, counts) => ends.filter(counts).length / ends.length;
  const middle = (ends, count) => Float64Array.from(ends, (end) => end[count]).sort()[ends.length >> 1];
  const median = (ends) => ({ trials: middle(ends, "trials"), users: middle(ends, "users") });
  rows.push({
    ...scenario,
    falseRollback: share(same, ({ rolledBack }) => rolledBack),
    falsePromote: share(atMargin, ({ decision }) => decision === "promote"),
    toPromote: median(same),
    toRollBack: median(twice),
  });
}

const percent = (share) => `${Number((share * 100).toFixed(1))}%`;
const traffic = ({ trials, users }) => `${trials} (${users})`;
const table = [
  [
    "Failure rate",
    "Margin",
    "Trials a look",
    "False rollbacks",
    "False promotions",
    "Trials (users) to promote",
    "To roll back",
  ],
  Array(7).fill("---"),
  ...rows.map((row) => [
    percent(row.rate),
    row.margin,
    row.perLook,
    percent(row.falseRollback),
    percent(row.falsePromote),
    traffic(row.toPromote),
    traffic(row.toRollBack),
  ]),
];
console.log(options.json ? JSON.stringify(rows) : table.map((cells) => `| ${cells.join(" | ")} |`).join("\n"));
