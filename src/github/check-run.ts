import { blocks, type Check } from "../model/report.ts";
import { shorten } from "../model/text.ts";
import type { GitHub } from "./client.ts";
import { GitHubError, orFailure } from "./failure.ts";

export interface CheckRun {
  readonly sha: string;
  readonly name: string;
  readonly conclusion: "success" | "failure" | "neutral";
  readonly title: string;
  /** At most 65,535 bytes. */
  readonly summary: string;
  readonly url: string;
  /** Those that did not pass are annotated on their line of the config. */
  readonly checks: readonly Check[];
}

const ANNOTATIONS_PER_REQUEST = 50;
const TITLE_LENGTH = 255;

export async function createCheckRun(github: GitHub, run: CheckRun): Promise<"done"> {
  const { sha, name, conclusion, title, summary, url, checks } = run;
  const annotations = [...checks.filter(blocks), ...checks.filter(({ status }) => status === "warn")]
    .flatMap(annotate)
    .slice(0, ANNOTATIONS_PER_REQUEST);
  const output = { title: shorten(title.replaceAll("`", ""), TITLE_LENGTH), summary, annotations };
  const result = await orFailure(
    github.call({ to: "create the check run", needs: "checks: write" }, ({ rest }, repository) =>
      rest.checks.create({ ...repository, name, head_sha: sha, conclusion, details_url: url, output }),
    ),
  );
  if (!(result instanceof GitHubError)) return "done";
  if (result.status !== 403) throw result;
  const appsOnly = "Only an app's token, such as the workflow's own, can create checks; a personal token cannot.";
  throw new GitHubError(result.message, `${result.action} ${appsOnly}`, result.status);
}

function annotate(check: Check) {
  if (check.location === undefined || check.follows) return [];
  const line = check.location.line ?? 1;
  return {
    path: check.location.file,
    start_line: line,
    end_line: line,
    annotation_level: blocks(check) ? ("failure" as const) : ("warning" as const),
    title: shorten(check.slice === null ? check.name : `${check.name} in ${check.slice}`, TITLE_LENGTH),
    message: shorten([check.reason, check.action].filter(Boolean).join("\n"), 4000),
  };
}
