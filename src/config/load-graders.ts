import type { GraderOptions } from "./graders.ts";
import type { GraderFiles, Config } from "./config.ts";
import type { Sections } from "./schema.ts";
import { parseLabels } from "./labels.ts";
import { versionOf } from "./grader-prompt.ts";
import { SHIPPED_RUBRICS } from "./rubrics.ts";
import { GateError } from "../model/error.ts";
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

/** Reads rubrics and labels, and gives each model grader its version. A grader that only a rule names is listed too. */
export async function loadGraders(
  config: Sections,
  locate: Config["locate"],
  named: ReadNamed,
): Promise<Pick<Config, "graders" | "graderFiles">> {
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
  for (const { grader } of Object.values(config.rules)) {
    if (typeof grader === "string" && !graders.has(grader)) graders.set(grader, {});
  }
  return { graders: Object.fromEntries(graders), graderFiles: Object.fromEntries(files) };
}
