import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { inject } from "vitest";
import { runtimeToken } from "./artifact-service.ts";
import { OWNER, type Files } from "./repository.ts";
import { TOKEN, type FakeGitHub } from "./server.ts";

/** A workflow run, with what the runner knows of its event. A re-run keeps all of it. */
export interface Event {
  run: any;
  sha: string;
  ref: string;
  payload: object;
}

export function pullEvent({ repo }: FakeGitHub, pull, { event = "pull_request", action = "synchronize" } = {}): Event {
  const fork = pull.head.repo.id !== repo.data.id;
  const run = repo.addRun({ event, head_branch: pull.head.ref, head_sha: pull.head.sha, fork });
  const payload = { action, pull_request: structuredClone(pull) };
  return event === "pull_request_target"
    ? { run, payload, sha: repo.branches.get("main"), ref: "refs/heads/main" }
    : { run, payload, sha: pull.merge_commit_sha, ref: `refs/pull/${pull.number}/merge` };
}

/** A push, a scheduled run or a dispatch. */
export function branchEvent({ repo }: FakeGitHub, event: string, branch = "main"): Event {
  const run = repo.addRun({ event, head_branch: branch, head_sha: repo.branches.get(branch) });
  return { run, payload: {}, sha: run.head_sha, ref: `refs/heads/${branch}` };
}

/** `pull`'s entry in the merge queue, built on `base`. */
export function queueEvent({ repo }: FakeGitHub, pull, base = repo.branches.get("main")): Event {
  const sha = repo.commit(pull.changes, base);
  const branch = `gh-readonly-queue/main/pr-${pull.number}-${base}`;
  const ref = `refs/heads/${branch}`;
  const merge_group = { head_sha: sha, head_ref: ref, base_sha: base, base_ref: "refs/heads/main" };
  const run = repo.addRun({ event: "merge_group", head_branch: branch, head_sha: sha });
  return { run, sha, ref, payload: { action: "checks_requested", merge_group } };
}

/** A run of another workflow, started by the end of `ended`. */
export function workflowRunEvent({ repo }: FakeGitHub, ended): Event {
  const run = repo.addRun({ event: "workflow_run", workflow_id: 8 });
  return { run, sha: run.head_sha, ref: "refs/heads/main", payload: { action: "completed", workflow_run: ended } };
}

export function writeFiles(root: string, files: Files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
}

export function runProcess(file: string, args: string[], options: { cwd: string; env: Record<string, string> }) {
  return new Promise<{ code: number; log: string }>((resolve) => {
    execFile(file, args, { ...options, maxBuffer: 2 ** 26 }, (error, stdout, stderr) =>
      resolve({ code: error ? Number(error.code ?? -1) : 0, log: stdout + stderr }),
    );
  });
}

export interface StepOptions {
  inputs?: Record<string, string | number | boolean>;
  /** The workspace's files. It is empty by default, as in a job with no checkout. */
  files?: Files;
  env?: Record<string, string>;
}

/** Runs the built Action as the runner does, with nothing of this process's environment. */
export async function runAction(github: FakeGitHub, event: Event, { inputs, files, env }: StepOptions = {}) {
  const root = mkdtempSync(join(tmpdir(), "trajectory-gate-step-"));
  const payload = JSON.stringify({ repository: github.repo.data, ...event.payload });
  writeFiles(root, { "event.json": payload, output: "", summary: "", "workspace/.keep": "" });
  writeFiles(join(root, "workspace"), files ?? {});
  const given = Object.entries({ token: TOKEN, ...inputs });
  try {
    const { code, log } = await runProcess(process.execPath, [join(inject("dist"), "index.js")], {
      cwd: join(root, "workspace"),
      env: {
        ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)])),
        GITHUB_API_URL: github.apiUrl,
        GITHUB_SERVER_URL: "https://github.com",
        GITHUB_REPOSITORY: `${OWNER}/${github.repo.data.name}`,
        GITHUB_EVENT_NAME: event.run.event,
        GITHUB_EVENT_PATH: join(root, "event.json"),
        GITHUB_SHA: event.sha,
        GITHUB_REF: event.ref,
        GITHUB_RUN_ID: String(event.run.id),
        GITHUB_RUN_ATTEMPT: String(event.run.run_attempt),
        GITHUB_WORKSPACE: join(root, "workspace"),
        GITHUB_OUTPUT: join(root, "output"),
        GITHUB_STEP_SUMMARY: join(root, "summary"),
        RUNNER_TEMP: root,
        ACTIONS_RESULTS_URL: `${github.storageUrl}/`,
        ACTIONS_RUNTIME_TOKEN: runtimeToken(event.run),
        ...env,
      },
    });
    const written = readFileSync(join(root, "output"), "utf8").matchAll(/^(.+)<<(.+)\n([^]*?)\n\2$/gm);
    const outputs = Object.fromEntries([...written].map(([, name, , value]) => [name, value]));
    if (!outputs.verdict) throw new Error(`The Action crashed:\n${log}`);
    return {
      code,
      log,
      outputs,
      verdict: outputs.verdict,
      summary: readFileSync(join(root, "summary"), "utf8"),
      html: outputs["report-html"] ? readFileSync(outputs["report-html"], "utf8") : undefined,
      markdown: readFileSync(outputs["report-markdown"], "utf8"),
      report: outputs["report-json"] ? JSON.parse(readFileSync(outputs["report-json"], "utf8")) : undefined,
    };
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
