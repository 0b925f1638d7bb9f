// How often the gate blocks when it has ten past runs, on a full run and on an adaptive one.
import { importEngine } from "./engine.mjs";
import { atLevel, inProportion, mean, shifted, simulator, SLICES, tagsOf } from "./suites.mjs";

const { decideMerge, compileGrading, configFrom, rememberRun, viewOf, findMetric } = await importEngine(
  "gate/decide.ts",
  "gate/run-view.ts",
  "grade/grading.ts",
  "config/load.ts",
  "history/past-run.ts",
  "metrics/lookup.ts",
);

const [TRIALS, PAST_RUNS] = [4, 10];
const RULES = { kept: { kind: "assert", that: "!tags.breaks" } };
const WAIVERS = [{ rule: "kept", up_to: "baseline", owner: "o", reason: "r", expires: "2027-12-31" }];

const DRIFT = { redrawn: 0.01, logits: 0.15 };
/** Other ways to drift, and other suites: a name, the drift, the tasks, and the Beta of their difficulty. */
const OTHER_DRIFTS = [
  ["Whole runs move twice as far", { ...DRIFT, logits: 0.3 }],
  ["3% of tasks are redrawn", { ...DRIFT, redrawn: 0.03 }],
  ["Whole runs move by 2 points, reliable tasks too", { points: 0.02 }],
  ["Each task moves by 1 logit in each run", { eachTask: 1 }],
  ["One task in 200 is out for a whole run", { outages: 0.005 }],
  ["An easy suite", DRIFT, 50, [3, 0.4]],
  ["A middling suite", DRIFT, 50, [2, 2]],
  ["Most tasks always or never pass", DRIFT, 50, [0.25, 0.15]],
  ["200 tasks", DRIFT, 200],
];

const same = (chances) => chances;
const tenInProportion = (chances) => inProportion(chances, 0.1);
const tenInLogit = (chances) => atLevel(chances, mean(chances) - 0.1);

/** Tasks in the order given lose `share` of their successes, until the suite has lost 10 points. */
function tenFrom(order, chances, share) {
  let left = 0.1 * chances.length;
  const after = [...chances];
  for (const task of order) {
    const lost = Math.min(left, share * chances[task]);
    after[task] -= lost;
    left -= lost;
  }
  return after;
}

/** By the history that they follow: how each candidate's chances come from main's. */
function candidatesOf(random) {
  const harmless = (chances) =>
    atLevel(
      chances.map((chance) => shifted(chance, 0.5 * random.normal())),
      mean(chances),
    );
  const dead = (chances) => chances.with(chances.indexOf(Math.max(...chances)), 0);
  const tasksBy = (chances, key) =>
    chances
      .map((chance, task) => [key(chance), task])
      .sort(([a], [b]) => a - b)
      .map(([, task]) => task);
  return [
    ["steady", "Unchanged", same],
    ["steady", "A harmless edit", harmless],
    ["drifting", "Unchanged, with drift", same],
    ["steady", "10 points worse, in proportion", tenInProportion],
    ["steady", "10 points worse, in logit", tenInLogit],
    ["steady", "One reliable task dead", dead],
    [
      "steady",
      "10 points, as random tasks lose half",
      (chances) => tenFrom(tasksBy(chances, random.uniform), chances, 0.5),
    ],
    ["steady", "10 points, as the hardest tasks lose all", (chances) => tenFrom(tasksBy(chances, same), chances, 1)],
    [
      "steady",
      "A slice loses three quarters",
      (chances) => chances.map((chance, task) => chance * (tagsOf(task).rare ? 0.25 : 1)),
      50,
    ],
    ["drifting", "10 points worse, in proportion, with drift", tenInProportion],
    ["drifting", "10 points worse, in logit, with drift", tenInLogit],
    ["drifting", "One reliable task dead, with drift", dead],
    ["accepted", "Unchanged, after an accepted drop", same, 50],
    ["accepted", "10 points worse, in logit, after an accepted drop", tenInLogit, 50],
    ["eroded", "Unchanged, after a drop that nobody accepted", same, 50],
  ];
}

async function worldOf(tasks, random, sections = {}, difficulty = [0.827, 0.368]) {
  const configOf = (adaptive) =>
    configFrom(undefined, {
      evidence: { trials_per_task: TRIALS },
      statistics: { adaptive },
      slices: SLICES,
      ...sections,
    });
  const [full, adaptive] = [await configOf(false), await configOf(true)];
  const { trialOf, runOf, fullRun } = simulator(compileGrading(full), tasks, random);
  // Fitted to tau-bench retail's published pass^1 and pass^2. The quantile is slow, so tasks are drawn from a pool.
  const pool = Array.from({ length: 20_000 }, () => Math.min(1 - 1e-9, random.beta(...difficulty)));
  let prompts = 0;
  const agentOf = (chances, breaks) => ({ chances, breaks, bundle: { prompt: { version: String(prompts++) } } });

  /** Main, as a list of past runs that grows. Its newest run is the baseline too, as in the Action. */
  function mainOf() {
    const main = { chances: Array.from({ length: tasks }, () => random.pick(pool)), runs: [] };
    main.merge = (run) => {
      main.baseline = run;
      main.runs.unshift(rememberRun(viewOf(run), full));
    };
    main.run = (chances, breaks) => main.merge(fullRun(agentOf(chances, breaks), TRIALS));
    /** Redraws some tasks for good, and gives the chances on a day of its own. */
    main.nextDay = ({ redrawn = 0, logits = 0, points = 0, eachTask = 0, outages = 0 }) => {
      main.chances = main.chances.map((chance) => (random.uniform() < redrawn ? random.pick(pool) : chance));
      const [day, lift] = [logits * random.normal(), points && points * random.normal()];
      const today = (chance) => shifted(chance, day + (eachTask && eachTask * random.normal())) + lift;
      return main.chances.map((chance) => (outages && random.uniform() < outages ? 0 : today(chance)));
    };
    return main;
  }
  const decide = (config, main, candidate) =>
    decideMerge({
      config: main.since ? { ...config, history: { since: main.since } } : config,
      candidate,
      baselines: [main.baseline],
      history: { runs: main.runs },
      digests: {},
      today: "2027-01-01",
    });
  const inFull = (main, chances, breaks) => {
    const run = fullRun(agentOf(chances, breaks), TRIALS);
    return decide(full, main, run);
  };
  function adaptively(main, chances, breaks) {
    const agent = agentOf(chances, breaks);
    let run = fullRun(agent, 1);
    for (let rounds = 1; ; rounds++) {
      const decision = decide(adaptive, main, run);
      const { next } = decision.context.sampling;
      if (next.length === 0) return { ...decision, trials: run.grades.length, rounds };
      const more = next.map(({ task_id: id, trial }) => trialOf(agent, id - 1000, trial));
      run = runOf([...run.grades, ...more].sort((a, b) => a.taskId - b.taskId || a.trial - b.trial));
    }
  }
  return { mainOf, inFull, adaptively };
}

/** Ten past runs, and the chances that an unchanged candidate then has. */
function withPast(main, kind, drift = DRIFT) {
  const falls = kind === "accepted" || kind === "eroded";
  for (let run = 0; run < PAST_RUNS; run++) {
    if (falls && run === PAST_RUNS - 2) main.chances = tenInProportion(main.chances);
    main.run(kind === "drifting" ? main.nextDay(drift) : main.chances);
  }
  if (kind === "accepted") main.since = main.runs[0].id;
  return { main, chances: kind === "drifting" ? main.nextDay(drift) : main.chances };
}

const blocked = ({ verdict }) => Number(verdict !== "pass");

function tally() {
  const sums = [];
  return {
    add: (...values) => values.forEach((value, at) => (sums[at] ??= []).push(value)),
    means: () => sums.map(mean),
  };
}

export async function measureCandidates({ runs, random, row }, tasks) {
  const rate = findMetric("valid_success_rate");
  const header = ["Candidate", "Full run: blocked", "Adaptive: blocked", "Trials", "Rounds", "Bias of the rate"];
  const { mainOf, inFull, adaptively } = await worldOf(tasks, random);
  const cells = candidatesOf(random)
    .filter(([, , , only]) => !only || only === tasks)
    .map(([kind, name, change]) => ({ kind, name, change, ...tally() }));
  for (let run = 0; run < runs; run++) {
    // Candidates that follow one kind of history share each history, which makes no cell's runs depend on each other.
    const pasts = {};
    for (const { kind, change, add } of cells) {
      const { main, chances: before } = (pasts[kind] ??= withPast(mainOf(), kind));
      const chances = change(before);
      const adaptive = adaptively(main, chances);
      const bias = adaptive.context.slices[0].candidate.valueOf(rate).value - mean(chances);
      add(100 * blocked(inFull(main, chances)), 100 * blocked(adaptive), adaptive.trials, adaptive.rounds, 100 * bias);
    }
  }
  console.log(`\n${tasks} tasks, a budget of ${tasks * TRIALS} trials, ${PAST_RUNS} past runs, ${runs} runs a cell.\n`);
  row(...header);
  row(...header.map(() => "---"));
  for (const { name, means } of cells) row(name, ...means());
}

export async function measureDrifts({ runs, random, row }) {
  console.log(`\nAn unchanged agent under other drift, and in other suites, ${runs} runs a cell.\n`);
  row("Unchanged", "Full run: blocked", "Adaptive: blocked");
  row(...Array(3).fill("---"));
  for (const [name, drift, tasks = 50, difficulty] of OTHER_DRIFTS) {
    const { mainOf, inFull, adaptively } = await worldOf(tasks, random, {}, difficulty);
    const { add, means } = tally();
    for (let run = 0; run < runs; run++) {
      const { main, chances } = withPast(mainOf(), "drifting", drift);
      add(100 * blocked(inFull(main, chances)), 100 * blocked(adaptively(main, chances)));
    }
    row(name, ...means());
  }
}

export async function measureWaiver({ runs, random, row }) {
  console.log(`\nA rule that main breaks in 1% of trials, waived with \`up_to: baseline\`, at 50 tasks.\n`);
  row("The candidate breaks it in", "Full run: blocked", "Adaptive: blocked", "Trials");
  row(...Array(4).fill("---"));
  const waived = await worldOf(50, random, { rules: RULES, waivers: WAIVERS });
  const waivers = [0.01, 0.05].map((breaks) => ({ breaks, ...tally() }));
  for (let run = 0; run < runs; run++) {
    const main = waived.mainOf();
    for (let past = 0; past < PAST_RUNS; past++) main.run(main.chances, 0.01);
    for (const { breaks, add } of waivers) {
      const adaptive = waived.adaptively(main, main.chances, breaks);
      add(100 * blocked(waived.inFull(main, main.chances, breaks)), 100 * blocked(adaptive), adaptive.trials);
    }
  }
  for (const { breaks, means } of waivers) row(`${100 * breaks}%`, ...means());
}

export async function measureErosion({ runs, random, row }) {
  console.log(`\nEach merge loses 1.5 points, at 50 tasks, on full runs.\n`);
  row("Lost", "Median loss at the first block", "Blocked by 6 points", "By 9 points");
  row(...Array(4).fill("---"));
  const { mainOf, inFull } = await worldOf(50, random);
  const erosions = {
    "In proportion": (chances) => inProportion(chances, 0.015),
    "In logit": (chances) => atLevel(chances, mean(chances) - 0.015),
  };
  for (const [name, erode] of Object.entries(erosions)) {
    const losses = Array.from({ length: runs }, () => {
      const { main } = withPast(mainOf(), "steady");
      for (let merge = 1; merge <= 20; merge++) {
        if (blocked(inFull(main, (main.chances = erode(main.chances))))) return 1.5 * merge;
        // Main runs its evals again after the merge.
        main.run(main.chances);
      }
      return Infinity;
    }).sort((a, b) => a - b);
    const by = (points) => 100 * mean(losses.map((loss) => Number(loss <= points)));
    row(name, losses[Math.floor(runs / 2)], by(6), by(9));
  }
}
