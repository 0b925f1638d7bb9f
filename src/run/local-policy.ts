import type { Policy } from "../config/policy.ts";
import type { Project } from "../io/project.ts";
import { GateError } from "../model/error.ts";
import type { EvaluateOptions } from "./options.ts";
import { DEFAULT_CONFIG_FILE, defaultPolicy, loadPolicy, policyFrom } from "./policy.ts";

/** The config that was named or given; else the default file; else the defaults. */
export async function localPolicy(project: Project, config: EvaluateOptions["config"]): Promise<Policy> {
  if (typeof config === "object") return policyFrom(project, config);
  const policy = await loadPolicy(project, config ?? DEFAULT_CONFIG_FILE);
  if (policy) return policy;
  if (config !== undefined)
    throw new GateError("usage", "there is no such config file. Check the path.", { file: config });
  // Gating with no rules because of an extension would pass what the rules forbid.
  const misnamed = DEFAULT_CONFIG_FILE.replace(/yml$/, "yaml");
  if (await project.read(misnamed)) {
    throw new GateError(
      "usage",
      `this is not read by default. Rename it to ${DEFAULT_CONFIG_FILE}, or name it with --config.`,
      { file: misnamed },
    );
  }
  return defaultPolicy();
}
