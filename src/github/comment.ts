import { PAGE_SIZE, type GitHub, type Octokit } from "./client.ts";

/** GitHub allows 65,536 characters. Counting bytes, with room to spare, holds however it counts them. */
export const COMMENT_BYTES = 55_000;

export interface StickyComment {
  readonly pullNumber: number;
  /** The commit that the comment is about. */
  readonly sha: string;
  /** Tells this gate's comment from another's. */
  readonly key: string;
  /** When the evals' attempt started, which tells the newer of two runs. */
  readonly startedMs: number;
  /** Given what the last comment remembered, the new text and what it should remember in turn. */
  readonly write: (remembered: unknown) => { readonly markdown: string; readonly memory: unknown };
  /** When false, only a comment that is already there is updated. */
  readonly create: boolean;
}

/** Keeps one comment on the pull request up to date, unless a newer commit or run has taken over. */
export function upsertComment(github: GitHub, comment: StickyComment): Promise<"done" | "stale"> {
  const { pullNumber, sha, key, startedMs, write, create } = comment;
  const marker = `<!-- trajectory-gate:${encodeURIComponent(key)} -->`;

  // A retry lists the comments again, because a POST that failed may have posted.
  return github.call({ to: "comment on the pull request", needs: "pull-requests: write" }, async (octokit, repo) => {
    const { issues, pulls } = octokit.rest;
    const [pull, comments] = await Promise.all([
      pulls.get({ ...repo, pull_number: pullNumber }),
      octokit.paginate(issues.listComments, { ...repo, issue_number: pullNumber, per_page: PAGE_SIZE }),
    ]);
    if (pull.data.head.sha !== sha) return "stale";

    const marked = comments.filter((other) => other.body?.startsWith(marker));
    const logins = marked.length > 0 ? await ownLogins(octokit) : [];
    const own = marked.find((other) => logins.some((login) => login === other.user?.login));
    if (Number(/<!-- started:(\d+) -->/.exec(own?.body ?? "")?.[1]) > startedMs) return "stale";

    const { markdown, memory } = write(memoryIn(own?.body ?? ""));
    const kept = Buffer.from(JSON.stringify(memory ?? null)).toString("base64");
    const body = `${marker}\n<!-- started:${startedMs} --><!-- memory:${kept} -->\n${markdown}`;
    if (own) await issues.updateComment({ ...repo, comment_id: own.id, body });
    else if (create) await issues.createComment({ ...repo, issue_number: pullNumber, body });
    return "done";
  });
}

/** Anyone can paste the marker, so the author must match too. `GET /user` refuses app tokens; GraphQL does not. */
async function ownLogins(octokit: Octokit): Promise<string[]> {
  const { viewer } = await octokit.graphql<{ viewer: { login: string } }>("query { viewer { login } }");
  // GraphQL can leave off the suffix that REST gives an app.
  return [viewer.login, `${viewer.login}[bot]`];
}

function memoryIn(body: string): unknown {
  try {
    return JSON.parse(Buffer.from(/<!-- memory:(\S*) -->/.exec(body)?.[1] ?? "", "base64").toString());
  } catch {
    // Someone edited the comment, which costs only the line about the previous push.
    return undefined;
  }
}
