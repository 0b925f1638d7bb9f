// Each feature at the usual size and at ten times that, through each surface that has it.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { branchEvent, pullEvent, runProcess } from "../../tests/support/fake-github/runner.ts";
import { FakeGitHub } from "../../tests/support/fake-github/server.ts";
import { zip } from "../../tests/support/zip.ts";
import { stepOf } from "./action.mjs";
import { check, cli, library } from "./commands.mjs";
import { ADAPTIVE, CASES, filesOf, recordsOf } from "./feature-cases.mjs";
import { configFile, folderOf } from "./files.mjs";
import { compare } from "./measure.mjs";
import { REFUND_CONFIG } from "./refunds.mjs";
import { COSTS, costs, count, ratio, table } from "./table.mjs";
import { viewer } from "./viewer.mjs";

const under = (folder, files) => Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]);

function locally({ config, pull, main, html, observe, expected }, { dist, root }) {
  const runs = main.map((files, age) => under(`main-${age}`, files));
  const { cwd } = folderOf(root, {
    ...configFile(config),
    ...Object.fromEntries([under("pull", pull), ...runs].flat()),
  });
  const options = {
    paths: ["pull"],
    baselines: ["main-0"],
    history: main.length > 1 ? "history.json" : undefined,
    html,
  };
  if (options.history) {
    const older = main.slice(1).flatMap((_, age) => ["--baseline", `main-${age + 1}`]);
    execFileSync(process.execPath, cli(dist, "check", "main-0", ...older, "--history-out", options.history), {
      cwd,
      stdio: "pipe",
    });
  }
  const flags = ["history", "html"].flatMap((name) => (options[name] ? [`--${name}`, options[name]] : []));
  const checked = { observe: (stdout) => observe(JSON.parse(stdout)) };
  return {
    CLI: { ...check(dist, cwd, expected, ["pull", "--baseline", "main-0", ...flags]), ...checked },
    Library: { ...library(dist, cwd, expected, options), ...checked },
  };
}

async function onGitHub(github, { config, pull, main, observe, expected }, setting) {
  const { repo } = github;
  let event;
  for (const files of main.toReversed()) {
    repo.push("main", configFile(config));
    event = branchEvent(github, "push");
    repo.upload(event.run, "eval-results", await zip(files));
  }
  // The Action's run on main keeps the history.
  const { args, cwd, env } = stepOf(github, event, setting);
  await runProcess(process.execPath, args, { cwd, env });
  event = pullEvent(github, repo.openPull({ "prompt.md": "Be brief." }));
  repo.upload(event.run, "eval-results", await zip(pull));
  const step = stepOf(github, event, setting);
  return { ...step, observe: () => observe(step.report()), expected };
}

/** Each copies the planned trials from `pool`. The times include theirs: a start of Node a round, or of a shell a trial. */
const BY_ROUND = ["--", process.execPath, join(import.meta.dirname, "round-driver.mjs")];
const COPY_ONE = 'exec cp "pool/$TRAJECTORY_GATE_TASK_ID-$TRAJECTORY_GATE_TRIAL.json" "$TRAJECTORY_GATE_OUT"';
const BY_TRIAL = ["--concurrency", "4", "--", "/bin/sh", "-c", COPY_ONE];

function running(harness, trials, { dist, root, seed }) {
  const pool = recordsOf(trials, seed).map((one) => [`pool/${one.task_id}-${one.trial}.json`, JSON.stringify(one)]);
  const main = under("main", filesOf(recordsOf(trials, seed + 1)));
  const { cwd } = folderOf(root, { ...configFile(ADAPTIVE), ...Object.fromEntries([...pool, ...main]) });
  const observe = (stdout) => {
    // Or else the next run would only resume this one.
    rmSync(join(cwd, "out"), { recursive: true });
    return JSON.parse(stdout).verdict;
  };
  const args = cli(dist, "run", "--out", "out", "--baseline", "main", "--json", "-", ...harness);
  return { args, cwd, observe, expected: "pass" };
}

function testing(trials, { dist, root, seed }) {
  const { cwd } = folderOf(root, { ...configFile(REFUND_CONFIG), ...filesOf(recordsOf(trials, seed)) });
  const observe = (stdout, code) => [code, stdout.includes("approval-first")];
  return { args: cli(dist, "test", "results.jsonl"), cwd, observe, expected: [0, true] };
}

const COMMANDS = {
  "`run`, a call a round": (...given) => running(BY_ROUND, ...given),
  "`run`, a call a trial": (...given) => running(BY_TRIAL, ...given),
  "`test`": testing,
};

export async function features(setting) {
  const sizes = [setting.scaled(200), 10 * setting.scaled(200)];
  const title = `Features, at ${sizes.map(count).join(" → ")} trials a side`;
  const row = table(title, ["Feature", "Through", ...COSTS, "CPU grew"]);
  async function measure(name, bySize) {
    const surfaces = Object.keys(bySize[0]);
    const commands = surfaces.flatMap((surface) => bySize.map((own) => own[surface]));
    const results = await compare(commands, setting.rounds(5));
    for (const surface of surfaces) {
      const [small, large] = results.splice(0, sizes.length);
      const both = costs(small).map((cost, index) => `${cost} → ${costs(large)[index]}`);
      row(name, surface, ...both, ratio(large.cpu, small.cpu));
    }
  }

  const pages = new Map();
  for (const [name, make] of Object.entries(CASES)) {
    const [bySize, servers] = [[], []];
    try {
      for (const trials of sizes) {
        const one = await make(trials, setting.seed);
        const surfaces = locally(one, setting);
        servers.push(await new FakeGitHub().start());
        // The Action always writes the viewer, so its other rows include that.
        if (one.html) pages.set(trials, join(surfaces.CLI.cwd, one.html));
        else surfaces.Action = await onGitHub(servers.at(-1), one, setting);
        bySize.push(surfaces);
      }
      await measure(name, bySize);
    } finally {
      for (const server of servers) server.stop();
    }
  }
  for (const [name, make] of Object.entries(COMMANDS))
    await measure(
      name,
      sizes.map((trials) => ({ CLI: make(trials, setting) })),
    );
  await viewer(pages, setting.rounds(5));
}
