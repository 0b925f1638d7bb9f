import { createHash } from "node:crypto";

export type Files = Record<string, string>;

export const OWNER = "acme";
export const BOT = { login: "github-actions[bot]", type: "Bot" };
const HOME = { id: 1, name: "agent", owner: { login: OWNER }, default_branch: "main" };
const FORK = { id: 2, name: "agent", owner: { login: "contributor" } };

function hash(algorithm: string, ...parts: (string | Buffer)[]) {
  return parts.reduce((state, part) => state.update(part), createHash(algorithm)).digest("hex");
}

function remove(items: any[], unwanted: (item) => boolean) {
  items.splice(0, Infinity, ...items.filter((item) => !unwanted(item)));
}

export function gitBlobId(text: string) {
  return hash("sha1", `blob ${Buffer.byteLength(text)}\0`, text);
}

/** What GitHub knows of one repository, in the API's own shapes. Each change happens a minute after the last. */
export class Repository {
  readonly data = HOME;
  readonly commits = new Map<string, { parents: string[]; files: Files }>();
  readonly branches = new Map<string, string>();
  readonly runs: any[] = [];
  readonly artifacts: any[] = [];
  readonly pulls: any[] = [];
  readonly events: any[] = [];
  readonly comments: any[] = [];
  readonly statuses: any[] = [];
  readonly checkRuns: any[] = [];
  /** Enterprise Server lists artifacts that have expired. GitHub.com has not since September 2026. */
  listsExpired = false;
  #minutes = 0;
  #lastId = 100;

  now() {
    return new Date(Date.UTC(2027, 0, 1, 0, ++this.#minutes)).toISOString().replace(".000", "");
  }

  nextId() {
    return ++this.#lastId;
  }

  /** Commits changes on top of `parents`; `undefined` deletes a file. */
  commit(changes: Record<string, string | undefined>, ...parents: string[]) {
    const all = Object.entries({ ...this.commits.get(parents[0])?.files, ...changes });
    const sha = hash("sha1", String(this.commits.size));
    this.commits.set(sha, { parents, files: Object.fromEntries(all.filter(([, text]) => text !== undefined)) });
    return sha;
  }

  /** A new branch starts from main. */
  push(branch: string, changes: Record<string, string | undefined> = {}) {
    const parent = this.branches.get(branch) ?? this.branches.get("main");
    const sha = parent ? this.commit(changes, parent) : this.commit(changes);
    this.branches.set(branch, sha);
    return sha;
  }

  /** Newest first. */
  history(sha: string) {
    const seen = new Set([sha]);
    for (const commit of seen) for (const parent of this.commits.get(commit).parents) seen.add(parent);
    return [...this.commits.keys()].filter((commit) => seen.has(commit)).reverse();
  }

  /** `onto` is another pull request, whose branch is the base. With `stack`, the two are one of GitHub's stacks. */
  openPull(changes = {}, { branch = `change-${this.pulls.length + 1}`, fork = false, onto, stack = false }: any = {}) {
    if (onto) this.branches.set(onto.head.ref, onto.head.sha);
    const base = this.branches.get(onto?.head.ref ?? "main");
    const pull = {
      number: this.pulls.length + 1,
      state: "open",
      merged_at: null,
      merge_commit_sha: null,
      labels: [],
      head: { ref: branch, sha: base, repo: fork ? FORK : HOME },
      base: { ref: onto?.head.ref ?? "main", sha: base },
      stack: stack ? { base: { ref: "main", sha: this.branches.get("main") } } : null,
      changes: {},
    };
    this.pulls.push(pull);
    this.pushToPull(pull, changes);
    return pull;
  }

  /** Moves the head and makes a new test merge. As on GitHub, `base.sha` stays where it was. */
  pushToPull(pull, changes = {}) {
    Object.assign(pull.changes, changes);
    pull.head.sha = this.commit(changes, pull.head.sha);
    pull.merge_commit_sha = this.commit(pull.changes, this.branches.get(pull.base.ref), pull.head.sha);
  }

  squash(pull) {
    const sha = this.push("main", pull.changes);
    Object.assign(pull, { state: "closed", merged_at: this.now(), merge_commit_sha: sha });
    return sha;
  }

  label(pull, name: string, actor = { login: "maintainer", type: "User" }) {
    pull.labels = [...pull.labels.filter((label) => label.name !== name), { name }];
    this.record(pull, { event: "labeled", label: { name }, actor });
  }

  record(pull, event) {
    this.events.push({ id: this.nextId(), issue: pull.number, created_at: this.now(), ...event });
  }

  addRun({ fork = false, ...fields }: any) {
    const created = this.now();
    const run = {
      id: this.nextId(),
      workflow_id: 7,
      path: `.github/workflows/${fields.workflow_id ?? "evals"}.yml`,
      referenced_workflows: [],
      event: "push",
      head_branch: "main",
      head_sha: this.branches.get(fields.head_branch ?? "main"),
      status: "completed",
      conclusion: "success",
      repository: HOME,
      head_repository: fork ? FORK : HOME,
      pull_requests: [],
      created_at: created,
      run_started_at: created,
      updated_at: created,
      run_attempt: 1,
      attemptStarts: [created],
      jobs: [],
      ...fields,
    };
    this.runs.push(run);
    return run;
  }

  /** Starts another attempt. "Re-run all jobs" deletes the artifacts; re-running some jobs keeps them. */
  rerun(run, { allJobs = false } = {}) {
    run.run_started_at = this.now();
    run.run_attempt = run.attemptStarts.push(run.run_started_at);
    if (allJobs) remove(this.artifacts, (artifact) => artifact.workflow_run.id === run.id);
  }

  /** What retention does on GitHub.com: the run goes, with its artifacts and its commit's statuses. */
  deleteRun(run) {
    remove(this.runs, ({ id }) => id === run.id);
    remove(this.artifacts, (artifact) => artifact.workflow_run.id === run.id);
    remove(this.statuses, ({ sha }) => sha === run.head_sha);
  }

  upload(run, name: string, bytes: Buffer, fields = {}) {
    const artifact = {
      // Ids fall, so that whatever orders uploads by id gets it wrong.
      id: 1_000_000 - this.nextId(),
      name,
      bytes,
      size_in_bytes: bytes.length,
      digest: `sha256:${hash("sha256", bytes)}`,
      expired: false,
      created_at: this.now(),
      workflow_run: {
        id: run.id,
        repository_id: HOME.id,
        head_repository_id: run.head_repository?.id,
        head_branch: run.head_branch,
        head_sha: run.head_sha,
      },
      ...fields,
    };
    this.artifacts.push(artifact);
    return artifact;
  }
}
