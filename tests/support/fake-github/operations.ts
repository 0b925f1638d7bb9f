import { BOT, gitBlobId, type Repository } from "./repository.ts";

export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** A list that the server cuts into pages. `key` names the field that holds it, if it is wrapped. */
export class Listing {
  readonly items: unknown[];
  readonly key: string | undefined;

  constructor(items: unknown[], key?: string) {
    this.items = items;
    this.key = key;
  }
}

function found<T>(value: T | undefined): T {
  if (value === undefined) throw new Refusal(404, "Not Found");
  return value;
}

/** Limits that GitHub enforces and its description leaves out. */
function limit(holds: boolean, message: string) {
  if (!holds) throw new Refusal(422, `Validation Failed: ${message}`);
}

const byId = (items, id) => found(items.find((item) => item.id === Number(id)));
const pullOf = (repo, number) => found(repo.pulls.find((pull) => pull.number === Number(number)));
const filesAt = (repo, sha) => found(repo.commits.get(sha)).files;
const commitOf = (repo, sha) => ({ sha, parents: found(repo.commits.get(sha)).parents.map((id) => ({ sha: id })) });
const withoutBytes = (artifact) => ({ ...artifact, bytes: undefined });
const listed = (repo) => repo.artifacts.filter(({ expired }) => repo.listsExpired || !expired);
const base64 = (text) => Buffer.from(text).toString("base64").replace(/.{60}/g, "$&\n");

function listRuns(repo, { workflow_id, branch, head_sha, ignoreFilters }) {
  const matches = (run) =>
    run.workflow_id === Number(workflow_id ?? run.workflow_id) &&
    (branch ?? run.head_branch) === run.head_branch &&
    (head_sha ?? run.head_sha) === run.head_sha;
  return new Listing(ignoreFilters ? repo.runs : repo.runs.filter(matches).reverse(), "workflow_runs");
}

function writeComment(comment, { body }) {
  limit(body.length <= 65_536, "Body is too long (maximum is 65536 characters)");
  return Object.assign(comment, { body });
}

/** For each operation: the permission that it needs, and its answer given the parameters and the body. */
export const OPERATIONS: Record<string, [string, (repo: Repository, parameters: any, body: any) => unknown]> = {
  "actions/get-workflow-run": ["actions:read", (repo, { run_id }) => byId(repo.runs, run_id)],
  "actions/get-workflow-run-attempt": [
    "actions:read",
    (repo, { run_id, attempt_number }) => {
      const run = byId(repo.runs, run_id);
      return { ...run, run_attempt: +attempt_number, run_started_at: found(run.attemptStarts[attempt_number - 1]) };
    },
  ],
  "actions/list-jobs-for-workflow-run": [
    "actions:read",
    (repo, { run_id }) => new Listing(byId(repo.runs, run_id).jobs, "jobs"),
  ],
  "actions/list-workflow-runs": ["actions:read", listRuns],
  "actions/list-workflow-runs-for-repo": ["actions:read", listRuns],
  "actions/list-workflow-run-artifacts": [
    "actions:read",
    (repo, { run_id }) => {
      const { id } = byId(repo.runs, run_id);
      return new Listing(
        listed(repo)
          .filter((a) => a.workflow_run.id === id)
          .map(withoutBytes),
        "artifacts",
      );
    },
  ],
  "actions/list-artifacts-for-repo": [
    "actions:read",
    (repo, { name }) => {
      const artifacts = listed(repo).filter((artifact) => artifact.name === (name ?? artifact.name));
      return new Listing(artifacts.map(withoutBytes).reverse(), "artifacts");
    },
  ],
  "actions/download-artifact": [
    "actions:read",
    (repo, { artifact_id, storageUrl }) => {
      const { id, expired } = byId(repo.artifacts, artifact_id);
      if (expired) throw new Refusal(410, "Gone");
      return new URL(`${storageUrl}/${id}?signature=secret-${repo.nextId()}`);
    },
  ],

  "repos/get": ["contents:read", (repo) => repo.data],
  "git/get-commit": ["contents:read", (repo, { commit_sha }) => commitOf(repo, commit_sha)],
  "git/get-tree": [
    "contents:read",
    (repo, { tree_sha }) => {
      const files = Object.entries(filesAt(repo, tree_sha));
      const tree = files.map(([path, text]) => ({ path, mode: "100644", type: "blob", sha: gitBlobId(text) }));
      return { sha: tree_sha, truncated: false, tree };
    },
  ],
  "git/get-blob": [
    "contents:read",
    (repo, { file_sha }) => {
      const texts = [...repo.commits.values()].flatMap(({ files }) => Object.values(files));
      return { encoding: "base64", content: base64(found(texts.find((text) => gitBlobId(text) === file_sha))) };
    },
  ],
  "repos/get-content": [
    "contents:read",
    (repo, { path, ref }) => {
      const text = found(filesAt(repo, ref)[path]);
      const file = { type: "file", path, sha: gitBlobId(text) };
      return text.length > 2 ** 20
        ? { ...file, encoding: "none", content: "" }
        : { ...file, encoding: "base64", content: base64(text) };
    },
  ],
  "repos/list-commits": [
    "contents:read",
    (repo, { sha }) =>
      new Listing(repo.history(commitOf(repo, repo.branches.get(sha) ?? sha).sha).map((id) => commitOf(repo, id))),
  ],
  "repos/compare-commits-with-basehead": [
    "contents:read",
    (repo, { basehead }) => {
      const [base, head] = basehead.split("...").map((ref) => commitOf(repo, repo.branches.get(ref) ?? ref));
      const shared = repo.history(base.sha).find((sha) => repo.history(head.sha).includes(sha));
      return { base_commit: base, merge_base_commit: commitOf(repo, shared) };
    },
  ],

  "pulls/get": ["pull-requests:read", (repo, { pull_number }) => pullOf(repo, pull_number)],
  "pulls/list": [
    "pull-requests:read",
    (repo, { head, state }) =>
      new Listing(repo.pulls.filter((p) => p.state === state && `${p.head.repo.owner.login}:${p.head.ref}` === head)),
  ],
  "repos/list-pull-requests-associated-with-commit": [
    "pull-requests:read",
    (repo, { commit_sha }) => new Listing(repo.pulls.filter((pull) => pull.merge_commit_sha === commit_sha)),
  ],
  "issues/list-events": [
    "pull-requests:read",
    (repo, { issue_number }) => new Listing(repo.events.filter(({ issue }) => issue === Number(issue_number))),
  ],
  "issues/list-comments": [
    "pull-requests:read",
    (repo, { issue_number }) => new Listing(repo.comments.filter(({ issue }) => issue === Number(issue_number))),
  ],
  "issues/create-comment": [
    "pull-requests:write",
    (repo, { issue_number }, body) => {
      const comment = writeComment({ id: repo.nextId(), issue: pullOf(repo, issue_number).number, user: BOT }, body);
      repo.comments.push(comment);
      return comment;
    },
  ],
  "issues/update-comment": [
    "pull-requests:write",
    (repo, { comment_id }, body) => writeComment(byId(repo.comments, comment_id), body),
  ],

  "repos/list-commit-statuses-for-ref": [
    "statuses:read",
    (repo, { ref }) => new Listing(repo.statuses.filter(({ sha }) => sha === ref).reverse()),
  ],
  "repos/create-commit-status": [
    "statuses:write",
    (repo, { sha }, body) => {
      limit(repo.commits.has(sha), "No commit found for SHA");
      limit(body.description.length <= 140, "description is too long (maximum is 140 characters)");
      limit(!/[\u{10000}-\u{10ffff}]/u.test(body.description), "description doesn't accept 4-byte Unicode");
      repo.statuses.push({ sha, ...body });
      return body;
    },
  ],
  "checks/create": [
    "checks:write",
    (repo, _, body) => {
      limit(Buffer.byteLength(body.output.summary) <= 65_535, "summary exceeds a maximum bytesize of 65535");
      limit(
        body.output.annotations.every(({ title }) => title.length <= 255),
        "title is too long",
      );
      repo.checkRuns.push(body);
      return body;
    },
  ],
};
