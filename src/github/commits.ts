import { PAGE_SIZE, type GitHub } from "./client.ts";

export function shortSha(sha: string): string {
  return sha.slice(0, 7);
}

export async function parentsOf(github: GitHub, sha: string): Promise<string[]> {
  const { data } = await github.call(
    { to: `read commit ${shortSha(sha)}`, needs: "contents: read" },
    ({ rest }, repo) => rest.git.getCommit({ ...repo, commit_sha: sha }),
  );
  return data.parents.map((parent) => parent.sha);
}

/** A commit and its nearest ancestors, newest first. */
export async function ancestorsOf(github: GitHub, sha: string): Promise<string[]> {
  const { data } = await github.call({ to: "list the base's commits", needs: "contents: read" }, ({ rest }, repo) =>
    rest.repos.listCommits({ ...repo, sha, per_page: PAGE_SIZE }),
  );
  return data.map((commit) => commit.sha);
}

/** Where `branch` is now, and where `sha` left it. */
export async function divergence(
  github: GitHub,
  branch: string,
  sha: string,
): Promise<{ tip: string; mergeBase: string }> {
  const { data } = await github.call({ to: "find the merge base", needs: "contents: read" }, ({ rest }, repository) =>
    rest.repos.compareCommitsWithBasehead({ ...repository, basehead: `${branch}...${sha}`, per_page: 1 }),
  );
  return { tip: data.base_commit.sha, mergeBase: data.merge_base_commit.sha };
}
