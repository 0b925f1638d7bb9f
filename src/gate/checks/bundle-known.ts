import type { CheckContext } from "../context.ts";
import { finding } from "../finding.ts";
import { defineCheck } from "./define.ts";

const name = "bundle-known";

/** Whether the results record every component that the config lists. */
export const checkBundleKnown = defineCheck({ serves: "merge" }, ({ config, candidate }: CheckContext) => {
  if (candidate.grades.length === 0) return [];
  const { components: options } = config.bundle;
  const wanted = Object.keys(options);
  if (wanted.length === 0) return [finding("bundle-unlisted", "skipped", { name })];
  const suites = [...candidate.suites.values()];
  const unknown = wanted.filter((component) => suites.some(({ bundle }) => !bundle[component]));
  if (unknown.length === 0) return [finding("bundle-known", "pass", { name, components: wanted })];
  const status = unknown.every((component) => options[component]?.optional) ? "warn" : "inconclusive";
  const location = config.locate(["bundle", "components", unknown[0]!]);
  return [finding("bundle-unknown", status, { name, location, components: unknown })];
});
