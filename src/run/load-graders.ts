import type { GraderOptions } from "../config/graders.ts";
import type { GraderFiles, Policy } from "../config/policy.ts";
import type { Config } from "../config/schema.ts";
import { parseLabels, parseScores } from "../gate/graders/labels.ts";
import { versionOf } from "../gate/graders/prompt.ts";
import { SHIPPED_RUBRICS } from "../gate/graders/rubrics.ts";
import { withGraderVersions } from "../gate/graders/versions.ts";
import type { GateRequest } from "../gate/request.ts";
import { GateError } from "../model/error.ts";
import type { Run } from "../model/grade.ts";
import { suggestion } from "../model/text.ts";

/** Reads and parses a file that the config names at `path`. */
export type ReadNamed = <T>(
  file: string,
  path: string[],
  parse: (text: string, file: string) => T | Promise<T>,
) => Promise<T>;

const SHIPPED = "builtin:";

function parseRubric(text: string, file: string): string {
  if (text.trim() === "")
    throw new GateError("config", "the rubric is empty. Say what passes and what fails.", { file });
  // A checkout's line endings must not change the grader's version.
  return text.replaceAll("\r\n", "\n").trim();
}

/**
 * Reads rubrics and labels. In the config that it gives, every grader that a rule names has an entry, a model
 * grader has its version, and each `graded` rule knows what to expect, so that grading needs the config alone.
 */
export async function loadGraders(
  { config, locate }: Pick<Policy, "config" | "locate">,
  named: ReadNamed,
): Promise<Pick<Policy, "config" | "graderFiles">> {
  async function readRubric(source: string, path: string[]): Promise<string> {
    if (!source.startsWith(SHIPPED)) return named(source, path, parseRubric);
    const shipped = new Map(Object.entries(SHIPPED_RUBRICS).map(([name, text]) => [SHIPPED + name, text]));
    const text = shipped.get(source);
    if (text !== undefined) return text;
    const message = `${path.join(".")}: there is no rubric "${source}". ${suggestion(source, [...shipped.keys()])}`;
    throw new GateError("config", message, locate(path));
  }

  const graders = new Map<string, GraderOptions>();
  const files = new Map<string, GraderFiles>();
  for (const [name, options] of Object.entries(config.graders ?? {})) {
    const { model, rubric: sources = [], calibration } = options;
    const parts = await Promise.all(sources.map((source) => readRubric(source, ["graders", name, "rubric"])));
    const rubric = parts.join("\n\n");
    const readLabels = (text: string, file: string) => parseLabels(text, file, name, config);
    const labels =
      calibration && (await named(calibration.labels, ["graders", name, "calibration", "labels"], readLabels));
    graders.set(
      name,
      model === undefined ? options : { ...options, version: versionOf({ ...options, model, rubric }, config) },
    );
    files.set(name, { rubric, labels });
  }
  const rules = Object.entries(config.rules).map(([name, rule]) => {
    if (typeof rule.grader !== "string") return [name, rule];
    if (!graders.has(rule.grader)) graders.set(rule.grader, {});
    const { version, threshold, steps } = graders.get(rule.grader)!;
    return [name, { ...rule, expected: { version, threshold, steps } }];
  });
  const resolved: Config = { ...config, graders: Object.fromEntries(graders), rules: Object.fromEntries(rules) };
  return { config: resolved, graderFiles: Object.fromEntries(files) };
}

/** What graders add to a request: their versions in each run's bundle, and their scores of the labelled trials. */
export async function graderEvidence(
  { policy, candidate, baselines, rerun }: Pick<GateRequest, "policy" | "candidate" | "baselines" | "rerun">,
  read: (file: string) => Promise<string | undefined>,
): Promise<Pick<GateRequest, "candidate" | "baselines" | "rerun" | "calibrationScores">> {
  const graders = Object.entries(policy.config.graders ?? {});
  const versioned = (run: Run) =>
    withGraderVersions(
      run,
      graders.map(([name]) => name),
    );
  // Scores are evidence and not policy: a job may have just written them, and their absence is no config mistake.
  const scores = graders.map(async ([name, { calibration }]) => {
    const file = calibration?.scores;
    const text = file && (await read(file));
    return [name, text ? await parseScores(text, file) : undefined] as const;
  });
  return {
    candidate: versioned(candidate),
    baselines: baselines.map(versioned),
    rerun: rerun && versioned(rerun),
    calibrationScores: Object.fromEntries(await Promise.all(scores)),
  };
}
