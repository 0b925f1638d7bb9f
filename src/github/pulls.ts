import { PAGE_SIZE, type GitHub } from "./client.ts";

export interface Pull {
  readonly number: number;
  readonly headSha: string;
  readonly headBranch: string;
  readonly baseBranch: string;
  /** For a layer of one of GitHub's stacks, other than the lowest: the branch that the whole stack lands on. */
  readonly trunk: string | undefined;
  /** The test merge while it is open, and the commit that landed once it is merged. */
  readonly mergeSha: string | null;
  readonly labels: readonly string[];
}

/** The fields that the API's answers and the webhook payloads share. */
interface PullData {
  readonly number: number;
  readonly head: { readonly sha: string; readonly ref: string };
  readonly base: { readonly ref: string };
  readonly stack?: { readonly base: { readonly ref: string } } | null | undefined;
  readonly merge_commit_sha?: string | null;
  readonly labels?: readonly { readonly name: string }[];
}

export function toPull({ number, head, base, stack, merge_commit_sha, labels = [] }: PullData): Pull {
  return {
    number,
    headSha: head.sha,
    headBranch: head.ref,
    baseBranch: base.ref,
    trunk: stack?.base.ref === base.ref ? undefined : stack?.base.ref,
    mergeSha: merge_commit_sha ?? null,
    labels: labels.map((label) => label.name),
  };
}

const FIND = { to: "find the pull request", needs: "pull-requests: read" } as const;

/** The pull request as it is now. A re-run's payload still describes it as it was. */
export function getPull(github: GitHub, number: number): Promise<Pull> {
  return github.call({ ...FIND, to: `read pull request ${number}` }, async ({ rest }, repository) =>
    toPull((await rest.pulls.get({ ...repository, pull_number: number })).data),
  );
}

/** The open pull requests from a branch. Looking one up by commit finds nothing when the branch is in a fork. */
export function openPullsFrom(github: GitHub, owner: string, branch: string): Promise<Pull[]> {
  return github.call(FIND, async ({ rest }, repository) => {
    const query = { head: `${owner}:${branch}`, state: "open", per_page: PAGE_SIZE } as const;
    const { data } = await rest.pulls.list({ ...repository, ...query });
    return data.map(toPull).filter((pull) => pull.headBranch === branch);
  });
}

/** The pull request whose merge made this commit. */
export function pullMergedAs(github: GitHub, sha: string): Promise<Pull | undefined> {
  return github.call(FIND, async ({ rest }, repository) => {
    const { data } = await rest.repos.listPullRequestsAssociatedWithCommit({ ...repository, commit_sha: sha });
    const merged = data.find((pull) => pull.merged_at !== null && pull.merge_commit_sha === sha);
    return merged && toPull(merged);
  });
}
