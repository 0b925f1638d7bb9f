import { parseTaskList, parseToolDefinitions } from "../config/named-files.ts";
import { parseConfig, validateConfig } from "../config/parse.ts";
import type { Policy } from "../config/policy.ts";
import type { Config } from "../config/schema.ts";
import { type ArgumentCheck, compileArgumentChecks } from "../grade/argument-schemas.ts";
import type { Project } from "../io/project.ts";
import { GateError } from "../model/error.ts";
import { canonical, digestOf } from "../model/hash.ts";

export type { Policy };

export const DEFAULT_CONFIG_FILE = "trajectory-gate.yml";

const NOWHERE = () => ({ file: "config" });

/** Undefined when there is no such file. Throws a GateError when it, or a file that it names, is not valid. */
export async function loadPolicy(project: Project, file: string): Promise<Policy | undefined> {
  const text = await readText(project, file);
  if (text === undefined) return undefined;
  const { config, locate } = parseConfig(text, file);
  return complete(project, { file, config, locate });
}

/** For a config given as a value. */
export function policyFrom(project: Project, value: unknown): Promise<Policy> {
  return complete(project, { file: null, config: validateConfig(value, NOWHERE), locate: () => undefined });
}

/** With no config, the gate still checks the evidence and compares success with the baseline. */
export function defaultPolicy(): Policy {
  return sealed({
    file: null,
    config: validateConfig({}, NOWHERE),
    tasks: undefined,
    definitions: undefined,
    locate: () => undefined,
  });
}

function sealed(policy: Omit<Policy, "digest">): Policy {
  const { config, tasks, definitions, graderFiles } = policy;
  return { ...policy, digest: digestOf(canonical([config, tasks?.toSorted(), definitions, graderFiles])) };
}

async function complete(project: Project, parts: Pick<Policy, "file" | "config" | "locate">): Promise<Policy> {
  const { evidence, tool_definitions: definitionFiles } = parts.config;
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
  const usesGraders = parts.config.graders ?? Object.values(parts.config.rules).some(({ kind }) => kind === "graded");
  const policy = sealed({
    ...parts,
    ...(usesGraders && (await (await import("./load-graders.ts")).loadGraders(parts, named))),
    tasks,
    definitions: definitions && Object.fromEntries(definitions.flatMap(Object.entries)),
  });
  // A schema that does not compile is a config mistake, so it is found now.
  argumentChecksOf(policy);
  return policy;
}

const argumentChecks = new WeakMap<Config, ArgumentCheck>();

/** Undefined when the policy has no schema, and the validator is then never loaded. */
export function argumentChecksOf(policy: Policy): ArgumentCheck | undefined {
  const { config } = policy;
  if (!policy.definitions && !Object.values(config.tools ?? {}).some((tool) => tool.schema)) return undefined;
  if (!argumentChecks.has(config)) argumentChecks.set(config, compileArgumentChecks(policy));
  return argumentChecks.get(config);
}

/** Undefined when there is no such file. */
export async function readText(project: Project, file: string): Promise<string | undefined> {
  const bytes = await project.read(file);
  try {
    return bytes && new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new GateError("config", "this is not UTF-8 text. Save it as UTF-8.", { file, line: 1, column: 1 });
  }
}
