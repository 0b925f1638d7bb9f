import type { Config } from "./config.ts";
import type { Project } from "../io/project.ts";
import { GateError } from "../model/error.ts";
import { DEFAULT_CONFIG_FILE, defaultConfig, loadConfig, configFrom } from "./load.ts";

/** The config that was named or given; else the default file; else the defaults. */
export async function localConfig(project: Project, given: string | object | undefined): Promise<Config> {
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
