import { parseTaskList, parseToolDefinitions } from "./named-files.ts";
import { parseConfig, validateConfig } from "./parse.ts";
import { type Config, sectionsOf } from "./config.ts";
import type { Sections } from "./schema.ts";
import { prepare } from "./prepare.ts";
import { loadPatternsFor } from "../trajectory/patterns.ts";
import { GateError } from "../model/error.ts";
import { canonical, digestOf } from "../model/hash.ts";
import { publicName } from "../redact/outputs.ts";

export const DEFAULT_CONFIG_FILE = "trajectory-gate.yml";

/** Where a config and the files that it names are read from: a checkout, or a commit. */
interface Files {
  /** Undefined when there is no such file. */
  read(path: string): Promise<Uint8Array | undefined>;
}

const NOWHERE = () => ({ file: "config" });

/** The config that was named or given; else the default file; else the defaults. */
export async function localConfig(project: Files, given: string | object | undefined): Promise<Config> {
  if (typeof given === "object") return configFrom(project, given);
  const config = await loadConfig(project, given ?? DEFAULT_CONFIG_FILE);
  if (config) return config;
  if (given !== undefined)
    throw new GateError("usage", "there is no such config file. Check the path.", { file: given });
  // Gating with no rules because of an extension would pass what the rules forbid.
  const misnamed = DEFAULT_CONFIG_FILE.replace(/yml$/, "yaml");
  if (await project.read(misnamed)) {
    throw new GateError(
      "usage",
      `this is not read by default. Rename it to ${DEFAULT_CONFIG_FILE}, or name it with --config.`,
      { file: misnamed },
    );
  }
  return defaultConfig();
}

/** Undefined when there is no such file. Throws a GateError when it, or a file that it names, is not valid. */
export async function loadConfig(project: Files, file: string): Promise<Config | undefined> {
  const text = await readText(project, file);
  if (text === undefined) return undefined;
  const { sections, locate } = await parseConfig(text, file);
  return complete(project, sections, { file, locate });
}

/** For a config given as a value. */
export async function configFrom(project: Files, value: unknown): Promise<Config> {
  await loadPatternsFor(value);
  return complete(project, validateConfig(value, NOWHERE), { file: null, locate: () => undefined });
}

/** With no config, the gate still checks the evidence and compares success with the baseline. */
export function defaultConfig(): Config {
  return sealed({
    file: null,
    ...validateConfig({}, NOWHERE),
    taskList: undefined,
    definitions: undefined,
    locate: () => undefined,
  });
}

function sealed(config: Omit<Config, "digest">): Config {
  const { taskList, definitions, graderFiles } = config;
  return {
    ...config,
    // Grades name a task whose id holds a credential by its alias.
    taskList: taskList?.map(publicName),
    waivers: config.waivers.map((waiver) =>
      waiver.tasks ? { ...waiver, tasks: waiver.tasks.map(publicName) } : waiver,
    ),
    quarantine: config.quarantine?.map((entry) => ({ ...entry, tasks: entry.tasks.map(publicName) })),
    digest: digestOf(canonical([sectionsOf(config), taskList?.toSorted(), definitions, graderFiles])),
  };
}

async function complete(project: Files, sections: Sections, parts: Pick<Config, "file" | "locate">): Promise<Config> {
  const { evidence, tool_definitions: definitionFiles } = sections;
  const named = async <T>(file: string, path: string[], parse: (text: string, file: string) => T | Promise<T>) => {
    const text = await readText(project, file);
    if (text !== undefined) return parse(text, file);
    const message = `${path.join(".")}: there is no file "${file}". Paths are relative to the working directory, not to the config.`;
    throw new GateError("config", message, parts.locate(path));
  };
  const [tasks, definitions] = await Promise.all([
    typeof evidence.tasks === "string" ? named(evidence.tasks, ["evidence", "tasks"], parseTaskList) : evidence.tasks,
    definitionFiles &&
      Promise.all(definitionFiles.map((file) => named(file, ["tool_definitions"], parseToolDefinitions))),
  ]);
  const usesGraders = sections.graders ?? Object.values(sections.rules).some(({ kind }) => kind === "graded");
  const config = sealed({
    ...sections,
    ...parts,
    ...(usesGraders && (await (await import("./load-graders.ts")).loadGraders(sections, parts.locate, named))),
    taskList: tasks,
    definitions: definitions && Object.fromEntries(definitions.flatMap(Object.entries)),
  });
  await prepare(config);
  return config;
}

/** Undefined when there is no such file. */
export async function readText(project: Files, file: string): Promise<string | undefined> {
  const bytes = await project.read(file);
  try {
    return bytes && new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new GateError("config", "this is not UTF-8 text. Save it as UTF-8.", { file, line: 1, column: 1 });
  }
}
