// What a pull request waits for: the Action, with downloads and a comment, against the tests' fake GitHub.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runtimeToken } from "../../tests/support/fake-github/artifact-service.ts";
import { OWNER } from "../../tests/support/fake-github/repository.ts";
import { branchEvent, pullEvent } from "../../tests/support/fake-github/runner.ts";
import { FakeGitHub, TOKEN } from "../../tests/support/fake-github/server.ts";
import { zip } from "../../tests/support/zip.ts";
import { check, library, outcome, summaryOf } from "./commands.mjs";
import { configFile, folderOf, jsonLines } from "./files.mjs";
import { compare } from "./measure.mjs";
import { REFUND_CONFIG, refunds } from "./refunds.mjs";
import { COSTS, costs, count, ratio, table } from "./table.mjs";

/** The command that runs the Action on an event. `report()` reads what its last run reported. */
export function stepOf(github, event, { dist, root }) {
  const payload = JSON.stringify({ repository: github.repo.data, ...event.payload });
  const { cwd } = folderOf(root, { event: payload, output: "", summary: "" });
  const variables = {
    api_url: github.apiUrl,
    repository: `${OWNER}/${github.repo.data.name}`,
    event_name: event.run.event,
    event_path: join(cwd, "event"),
    sha: event.sha,
    ref: event.ref,
    run_id: event.run.id,
    run_attempt: 1,
    output: join(cwd, "output"),
    step_summary: join(cwd, "summary"),
  };
  const env = Object.fromEntries(
    Object.entries(variables).map(([name, value]) => [`GITHUB_${name.toUpperCase()}`, value]),
  );
  const report = () => {
    const file = [...readFileSync(variables.output, "utf8").matchAll(/^report-json<<.*\n(.*)/gm)].at(-1)[1];
    return JSON.parse(readFileSync(file, "utf8"));
  };
  const artifactService = {
    ACTIONS_RESULTS_URL: `${github.storageUrl}/`,
    ACTIONS_RUNTIME_TOKEN: runtimeToken(event.run),
  };
  return {
    args: [join(dist, "index.js")],
    cwd,
    env: { ...env, ...artifactService, INPUT_TOKEN: TOKEN, RUNNER_TEMP: cwd },
    report,
  };
}

export async function action(setting) {
  const { dist, root, seed, scaled } = setting;
  const trials = scaled(200);
  const row = table(`${count(trials)} trials and a baseline`, ["Command", ...COSTS, "Wall / bare Node"]);
  // Both runs have the same outcomes, so that no seed makes one a regression.
  const alike = { faulty: 0, fields: (index) => ({ success: index % 7 < 6 }) };
  const [main, pull] = [seed, seed + 1].map((own) => [...jsonLines(refunds(trials, own, alike).records)].join(""));
  const config = configFile(REFUND_CONFIG);
  const { cwd } = folderOf(root, { ...config, "main.jsonl": main, "pull.jsonl": pull });
  const expected = outcome(trials);

  const github = await new FakeGitHub().start();
  try {
    const { repo } = github;
    repo.push("main", config);
    repo.upload(branchEvent(github, "push").run, "eval-results", await zip({ "results.jsonl": main }));
    const event = pullEvent(github, repo.openPull({ "prompt.md": "Be brief." }));
    repo.upload(event.run, "eval-results", await zip({ "results.jsonl": pull }));
    const step = stepOf(github, event, setting);
    const observe = () => {
      const report = step.report();
      return [summaryOf(report), report.baselines.map(({ trials }) => trials), repo.comments.length];
    };
    const commands = {
      "Bare Node": {
        args: [join(folderOf(root, { "empty.cjs": "" }).cwd, "empty.cjs")],
        observe: (_, code) => code,
        expected: 0,
      },
      "The Action": { ...step, observe, expected: [expected, [trials], 1] },
      "`check`": check(dist, cwd, expected, ["pull.jsonl", "--baseline", "main.jsonl"]),
      "The library": library(dist, cwd, expected, { paths: ["pull.jsonl"], baselines: ["main.jsonl"] }),
    };
    const results = await compare(Object.values(commands), setting.rounds(11));
    for (const [index, label] of Object.keys(commands).entries()) {
      row(label, ...costs(results[index]), ratio(results[index].wall, results[0].wall));
    }
  } finally {
    github.stop();
  }
}
