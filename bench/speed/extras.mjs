// What an overlay with the HTML report adds to a plain check, and what a second config adds to the Action.
import { readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { branchEvent, pullEvent } from "../../tests/support/fake-github/runner.ts";
import { FakeGitHub } from "../../tests/support/fake-github/server.ts";
import { zip } from "../../tests/support/zip.ts";
import { stepOf } from "./action.mjs";
import { check, summaryOf } from "./commands.mjs";
import { configFile, folderOf, jsonLines, range } from "./files.mjs";
import { compare } from "./measure.mjs";
import { MOST_CALLS, REFUND_CONFIG, refunds } from "./refunds.mjs";
import { COSTS, costs, count, table } from "./table.mjs";

const RESULTS = "results.jsonl";

function withOverlay(trials, { dist, root, seed }) {
  const { records, expected } = refunds(trials, seed);
  const scores = range(trials, (index) => ({
    task_id: `refund-${index >> 2}`,
    trial: index % 4,
    scores: { tone: (index % 101) / 100 },
  }));
  const files = { ...configFile(REFUND_CONFIG), [RESULTS]: jsonLines(records), "scores.jsonl": jsonLines(scores) };
  const { cwd } = folderOf(root, files);
  const plain = check(dist, cwd, expected(), [RESULTS]);
  const observe = (stdout) => {
    const report = JSON.parse(stdout);
    const scored = report.slices.all.candidate.metrics["scores.tone"].denominator;
    return [summaryOf(report), scored, statSync(join(cwd, "report.html")).size > 0];
  };
  const args = [RESULTS, "scores.jsonl", "--html", "report.html"];
  return {
    "`check`": plain,
    "With an overlay and `--html`": { ...check(dist, cwd, [expected(), trials, true], args), observe },
  };
}

/** The pull request has the results of main. With `change`, it also edits the config. */
function pullRequest(github, results, change, expected, setting) {
  const { repo } = github;
  repo.push("main", configFile(REFUND_CONFIG));
  repo.upload(branchEvent(github, "push").run, "eval-results", results);
  const event = pullEvent(github, repo.openPull({ "prompt.md": "Be brief.", ...change }));
  repo.upload(event.run, "eval-results", results);
  const step = stepOf(github, event, setting);
  return { ...step, observe: () => summaryOf(step.report()), expected };
}

export async function extras(setting) {
  const row = table("What extras cost", ["Trials", "Command", ...COSTS, "Wall / plain", "CPU / plain"]);
  async function measure(trials, commands, rounds) {
    const results = await compare(Object.values(commands), setting.rounds(rounds));
    for (const [index, label] of Object.keys(commands).entries()) {
      const ratios = ["wall", "cpu"].map((cost) => `${(results[index][cost] / results[0][cost]).toFixed(2)}x`);
      row(count(trials), label, ...costs(results[index]), ...ratios);
    }
  }
  for (const trials of [20_000, 100_000].map(setting.scaled)) {
    const commands = withOverlay(trials, setting);
    await measure(trials, commands, 3);
    rmSync(commands["`check`"].cwd, { recursive: true });
  }

  const trials = setting.scaled(20_000);
  const { records, expected } = refunds(trials, setting.seed);
  const { cwd } = folderOf(setting.root, { [RESULTS]: jsonLines(records) });
  const results = await zip({ [RESULTS]: readFileSync(join(cwd, RESULTS)) });
  // Only the base's config finds the trials that are over the budget, so the count shows that both were applied.
  const budget = { ...REFUND_CONFIG.rules["call-budget"], count: 2 * MOST_CALLS };
  const loosened = configFile({ ...REFUND_CONFIG, rules: { ...REFUND_CONFIG.rules, "call-budget": budget } });
  const servers = [await new FakeGitHub().start(), await new FakeGitHub().start()];
  try {
    const commands = {
      "The Action, with a baseline": pullRequest(servers[0], results, {}, expected(), setting),
      "The same with two configs": pullRequest(servers[1], results, loosened, expected(), setting),
    };
    await measure(trials, commands, 3);
  } finally {
    for (const server of servers) server.stop();
  }
}
