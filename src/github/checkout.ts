import { execFileSync } from "node:child_process";
import { GateError } from "../model/error.ts";
import { unique } from "../model/collections.ts";
import type { Lineage } from "./base-runs.ts";
import { connect, PAGE_SIZE, type GitHub } from "./client.ts";
import { ancestorsOf } from "./commits.ts";
import { GitHubError, orFailure } from "./failure.ts";
import { openPullsFrom } from "./pulls.ts";

// What the runner tells the Action, a laptop has to ask of git and of the GitHub CLI.

/** Undefined when the program is missing, or fails. */
function ask(program: string, ...args: string[]): string | undefined {
  try {
    return execFileSync(program, args, { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] }).trim() || undefined;
  } catch {
    return undefined;
  }
}

/** In a clone of a fork, `upstream` is by custom the repository that pull requests go to. */
function remoteName(): string {
  return ask("git", "remote")?.split(/\s+/).includes("upstream") ? "upstream" : "origin";
}

/** The parts of an HTTPS or SSH address of a repository. */
export function parseRemote(url: string): { host: string; owner: string; repo: string } | undefined {
  const address =
    /^(?:(?<scheme>[\w+]+):\/\/)?(?:[^@/]*@)?(?<host>[^/:]+)(?<port>:\d+(?=\/))?[:/]\/?(?<owner>[^/]+)\/(?<repo>[^/]+?)(?:\.git)?\/?$/;
  const { scheme, host, port = "", owner, repo } = address.exec(url)?.groups ?? {};
  if (!host || !owner || !repo) return undefined;
  return { host: scheme === "https" ? host + port : host.replace(/^ssh\.(?=github\.com$)/, ""), owner, repo };
}

/** Where a host has its API, and the variables that the GitHub CLI takes its token from. */
export function apiOf(host: string): { apiUrl: string; variables: readonly string[] } {
  return host === "github.com" || host.endsWith(".ghe.com")
    ? { apiUrl: `https://api.${host}`, variables: ["GH_TOKEN", "GITHUB_TOKEN"] }
    : { apiUrl: `https://${host}/api/v3`, variables: ["GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"] };
}

/** The repository that `given` names, or else the workflow's, or else the checkout's. */
export function connectFromCheckout(given: string | undefined): GitHub {
  const { env } = process;
  const remote = parseRemote(ask("git", "remote", "get-url", remoteName()) ?? "");
  const named = given ?? (env.GITHUB_REPOSITORY || undefined);
  const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(named ?? `${remote?.owner ?? ""}/${remote?.repo ?? ""}`) ?? [];
  if (!owner || !repo) {
    throw new GateError("usage", "Name the repository with --repo <owner>/<name>, or run this in a clone of it.");
  }
  const host = env.GITHUB_SERVER_URL ? new URL(env.GITHUB_SERVER_URL).host : (remote?.host ?? "github.com");
  // A token for github.com goes to another host only when the environment itself names that host.
  const { apiUrl, variables } = env.GITHUB_API_URL
    ? { apiUrl: env.GITHUB_API_URL, variables: unique([...apiOf(host).variables, ...apiOf("github.com").variables]) }
    : apiOf(host);
  const token = variables.map((name) => env[name]).find(Boolean) ?? ask("gh", "auth", "token", "--hostname", host);
  if (!token) {
    const needs = "a token that may read the repository's actions and contents";
    throw new GateError(
      "usage",
      `There is no token for ${host}. Run "gh auth login", or set ${variables[0]} to ${needs}.`,
    );
  }
  return connect(token, { owner, repo }, `https://${host}`, apiUrl);
}

/** The checkout's base branch, and the commit at which it left that branch. */
export async function lineageOfCheckout(
  github: GitHub,
  given: { readonly base?: string | undefined; readonly commit?: string | undefined },
): Promise<Lineage> {
  const remote = remoteName();
  const defaultBranch = await defaultBranchOf(github, remote);
  const base = given.base ?? (await baseOfPull(github, defaultBranch)) ?? defaultBranch;
  const sha =
    given.commit ??
    ask("git", "merge-base", "HEAD", `refs/remotes/${remote}/${base}`) ??
    (await sharedCommit(github, base));
  return { branches: unique([base, defaultBranch]), sha, current: undefined };
}

async function defaultBranchOf(github: GitHub, remote: string): Promise<string> {
  const known = ask("git", "symbolic-ref", "--short", `refs/remotes/${remote}/HEAD`)?.slice(remote.length + 1);
  if (known) return known;
  const purpose = { to: "read the repository", needs: "contents: read" } as const;
  const answer = await orFailure(github.call(purpose, ({ rest }, repository) => rest.repos.get({ ...repository })));
  // Whatever stopped this stops the next request too, which reports it.
  return answer instanceof GitHubError ? "main" : answer.data.default_branch;
}

/** A token that may not read pull requests leaves the default branch. */
async function baseOfPull(github: GitHub, defaultBranch: string): Promise<string | undefined> {
  const branch = ask("git", "symbolic-ref", "--short", "HEAD");
  if (branch === undefined || branch === defaultBranch) return undefined;
  const owner = parseRemote(ask("git", "remote", "get-url", "origin") ?? "")?.owner ?? github.repository.owner;
  const pulls = await orFailure(openPullsFrom(github, owner, branch));
  return pulls instanceof GitHubError ? undefined : (pulls[0]?.trunk ?? pulls[0]?.baseBranch);
}

/** For a clone that does not track the branch: the newest of its commits that the checkout has, or else its tip. */
async function sharedCommit(github: GitHub, branch: string): Promise<string> {
  const commits = await ancestorsOf(github, branch);
  const own = new Set(ask("git", "rev-list", `--max-count=${10 * PAGE_SIZE}`, "HEAD")?.split("\n"));
  return commits.find((sha) => own.has(sha)) ?? commits[0] ?? branch;
}
