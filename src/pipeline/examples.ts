import type { Config } from "../config/config.ts";

/** Throws a GateError that locates each example which its rule contradicts. A config with none loads no code for them. */
export async function checkExamples(config: Config): Promise<void> {
  if (Object.values(config.rules).some((rule) => rule.examples)) {
    (await import("../rule-tests/examples.ts")).refuseWrongExamples(config);
  }
}
