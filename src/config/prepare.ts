import { GateError } from "../model/error.ts";
import type { ArgumentCheck, compileArgumentChecks } from "../trajectory/argument-schemas.ts";
import { loadPatternsFor } from "../trajectory/patterns.ts";
import { type Config, sectionsOf } from "./config.ts";

/** A worker thread gets a clone, which cannot carry a function. */
type PortableConfig = Omit<Config, "locate"> & Partial<Pick<Config, "locate">>;

let compileChecks: typeof compileArgumentChecks | undefined;
const argumentChecks = new WeakMap<PortableConfig, ArgumentCheck>();

/**
 * Loads the code that only some configs need, so that grading can be synchronous. Loading a config does this; a worker
 * thread must do it again. Throws a GateError for a schema that is not one.
 */
export async function prepare(config: PortableConfig): Promise<void> {
  await loadPatternsFor([sectionsOf(config), config.definitions]);
  if (!hasSchemas(config)) return;
  compileChecks = (await import("../trajectory/argument-schemas.ts")).compileArgumentChecks;
  argumentChecksOf(config);
}

/** Undefined when the config has no schema. It, or the configs that it was made from, must be prepared. */
export function argumentChecksOf(config: PortableConfig): ArgumentCheck | undefined {
  if (!hasSchemas(config)) return undefined;
  if (!compileChecks) throw new Error("the config was not prepared");
  if (!argumentChecks.has(config)) {
    const refuse = (path: string[], cause: string) =>
      new GateError("config", `${path.join(".")}: this is not a valid JSON Schema: ${cause}`, config.locate?.(path));
    argumentChecks.set(config, compileChecks(config, refuse));
  }
  return argumentChecks.get(config);
}

function hasSchemas({ definitions, tools = {} }: PortableConfig): boolean {
  return definitions !== undefined || Object.values(tools).some((tool) => tool.schema);
}
