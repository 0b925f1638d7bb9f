import fs from "node:fs";
import { dirname, join } from "node:path";
import { DEFAULT_CONFIG_FILE } from "../config/load.ts";
import { downloader } from "../github/artifact-runs.ts";
import { connectFromCheckout } from "../github/checkout.ts";
import { shortSha } from "../github/commits.ts";
import { GitHubError } from "../github/failure.ts";
import { type Fetched, fetchPast } from "../github/fetch.ts";
import { HISTORY_FILE } from "../github/history.ts";
import { DEFAULT_GATE } from "../github/own-artifacts.ts";
import { originOf } from "../github/past.ts";
import { historyText } from "../history/file.ts";
import { jsonDocument } from "../io/output.ts";
import { statOf } from "../io/stat.ts";
import { temporary } from "../io/temporary.ts";
import { GateError, messageOf } from "../model/error.ts";
import { pathFromRoot } from "../model/paths.ts";
import { EXIT_CODES } from "../model/report.ts";
import { counted, printable, shellCommand } from "../model/text.ts";
import { describeProblem } from "../model/trial.ts";
import { openCheckout } from "../pipeline/checkout.ts";
import { type Manifest, MANIFEST_FILE, readManifest } from "../pipeline/fetched.ts";
import { redactAll } from "../redact/outputs.ts";
import { type Command, parseCommandLine } from "./command.ts";

export const fetch: Command = {
  help: `Usage: trajectory-gate fetch --out <folder> [options]

Downloads the baseline and history that the Action would use for this checkout. Give the folder to check or run as
--baseline <folder>. The token is GH_TOKEN, GITHUB_TOKEN or that of "gh auth login".

  --out <folder>               Where they go. What an earlier fetch left there is replaced
  --repo <owner>/<name>        The repository (default: the workflow's, or that of the remote upstream or origin)
  --base <branch>              The base branch (default: that of this branch's pull request, or the default branch)
  --commit <sha>               The base's commit to start from (default: where this checkout left the base)
  --run <id>                   The workflow run that is gated, which is never its own baseline
  --artifacts <pattern>        As the Action's input (default: ${DEFAULT_GATE.artifacts[0]}). Repeat it for each
  --rerun-artifacts <pattern>  As the Action's input. Repeat it for each
  --name <name>                As the Action's input (default: ${DEFAULT_GATE.name})
  --config <file>              As the Action's input (default: ${DEFAULT_CONFIG_FILE})

Exits 0, or 2 when the base should have a baseline and it cannot be had, or 3 when it cannot run.
`,
  async run(args) {
    const text = { type: "string" } as const;
    const list = { type: "string", multiple: true } as const;
    const options = { out: text, repo: text, base: text, commit: text, run: text, name: text, config: text };
    const { values, positionals } = parseCommandLine(args, { ...options, artifacts: list, "rerun-artifacts": list });
    const { out, base, commit, name = DEFAULT_GATE.name, artifacts = DEFAULT_GATE.artifacts } = values;
    if (!out || positionals.length > 0)
      throw new GateError("usage", "Say where it goes: trajectory-gate fetch --out <folder>");
    if (values.run !== undefined && !/^[1-9]\d*$/.test(values.run))
      throw new GateError("usage", "--run takes a workflow run's id.");
    const runId = values.run === undefined ? undefined : Number(values.run);
    const gate = { name, artifacts, rerunArtifacts: values["rerun-artifacts"] ?? [] };
    const earlier = earlierEntries(out);
    const { config: head, cwd } = await openCheckout(values.config);
    const config = pathFromRoot(cwd, values.config ?? DEFAULT_CONFIG_FILE);
    const github = connectFromCheckout(values.repo);

    // Nothing is replaced until all has arrived.
    const scratch = scratchIn(out);
    const remove = temporary(scratch);
    try {
      const download = downloader(github, scratch);
      const fetched = await fetchPast(github, { ...gate, config, head, download, base, commit, runId });
      for (const entry of earlier) fs.rmSync(join(out, entry), { recursive: true, force: true });
      const manifest = layOut(fetched, out);
      const problems = manifest.runs[0]?.problems ?? [];
      print(process.stdout, summary(fetched, out));
      print(
        process.stderr,
        problems.map((problem) => `${describeProblem(problem)} ${problem.action}`),
      );
      // The base branch's own run must go on, since it is what replaces a lost baseline.
      return problems.length > 0 && !fetched.full ? EXIT_CODES.inconclusive : 0;
    } catch (error) {
      throw error instanceof GitHubError ? new GateError("usage", `${error.message} ${adviceFor(error)}`) : error;
    } finally {
      remove();
    }
  },
};

const OWN_ENTRY = /^(baseline(-\d+)?|history\.json|fetched\.json)$/;

/** What an earlier fetch left in the folder. A file of the user's under such a name is never replaced. */
function earlierEntries(out: string): string[] {
  const entries = statOf(out)?.isDirectory() ? fs.readdirSync(out).filter((entry) => OWN_ENTRY.test(entry)) : [];
  const manifest = readManifest(out);
  const written = manifest?.runs.flatMap(({ inputs }) => inputs.map(({ path }) => dirname(path))) ?? [];
  const foreign = entries.find((entry) => !manifest || ![...written, HISTORY_FILE, MANIFEST_FILE].includes(entry));
  if (foreign === undefined) return entries;
  throw new GateError("usage", "this was not fetched, and is not replaced. Name another folder.", {
    file: join(out, foreign),
  });
}

function scratchIn(out: string): string {
  try {
    // The results are raw traces, so a folder that is made for them keeps itself out of git.
    if (!fs.existsSync(out) && fs.mkdirSync(out, { recursive: true })) fs.writeFileSync(join(out, ".gitignore"), "*\n");
    return fs.mkdtempSync(join(out, ".trajectory-gate-"));
  } catch (error) {
    throw new GateError("usage", `this cannot be written (${messageOf(error)}). Name another folder.`, { file: out });
  }
}

/** Moves each run's artifacts to `baseline`, `baseline-2` and so on, and writes the history and the manifest. */
function layOut({ branch, full, past, missing }: Fetched, out: string): Manifest {
  const runs = (missing ? [missing] : (past?.baselines ?? [])).map(({ name, inputs, problems = [] }, age) => {
    const folder = age === 0 ? "baseline" : `baseline-${age + 1}`;
    const moved = inputs.map(({ path: from, name: artifact = "" }, at) => {
      const path = `${folder}/${at + 1}-${artifact.replace(/[^\w.-]/g, "_").slice(-100)}${isZip(from) ? ".zip" : ""}`;
      fs.mkdirSync(join(out, folder), { recursive: true });
      fs.renameSync(from, join(out, path));
      return { path, name: artifact };
    });
    const run = past?.search.found[age]?.run;
    return { name, inputs: moved, problems: [...problems], origin: run && originOf(run) };
  });
  const manifest = { trajectory_gate_fetched: 1, branch, full, runs, history: HISTORY_FILE } as const;
  fs.writeFileSync(join(out, MANIFEST_FILE), jsonDocument(manifest).join(""));
  fs.writeFileSync(join(out, HISTORY_FILE), historyText(past?.history ?? { runs: [] }));
  return manifest;
}

function isZip(file: string): boolean {
  const head = Buffer.alloc(2);
  const descriptor = fs.openSync(file, "r");
  fs.readSync(descriptor, head);
  fs.closeSync(descriptor);
  return head.toString() === "PK";
}

function summary({ branch, past, missing }: Fetched, out: string): string[] {
  const [nearest, ...older] = past?.search.found ?? [];
  if (missing) return [];
  const more = older.length > 0 ? `, ${counted(older.length, "older run")}` : "";
  const history = `a history of ${counted(past?.history?.runs.length ?? 0, "run")}`;
  return [
    nearest
      ? `Fetched run ${nearest.run.id}, on ${nearest.run.branch} at ${shortSha(nearest.run.sha)}${more} and ${history}.`
      : `The gate is new to ${branch}, so there is no baseline yet.`,
    `Next: trajectory-gate check <results> ${shellCommand(["--baseline", out])}`,
  ];
}

/** The error's own advice is for the gate job. */
function adviceFor({ status }: GitHubError): string {
  return status === 401 || status === 403 || status === 404
    ? "Check --repo and --base, and that the token may read the repository's actions and contents."
    : "Try again later.";
}

function print(stream: NodeJS.WriteStream, lines: readonly string[]): void {
  for (const line of redactAll(lines)) stream.write(`${printable(line)}\n`);
}
