import type { Bundle } from "../../model/bundle.ts";
import type { CheckContext } from "../context.ts";
import { finding } from "../finding.ts";
import { defineCheck } from "./define.ts";

const name = "bundle-fresh";

/** Whether the results were made with the tested commit's files. */
export const checkBundleFresh = defineCheck({ serves: "merge" }, (context: CheckContext) => {
  const bundles = [...context.candidate.suites.values()].map((suite) => suite.bundle);
  return bundles.length > 0 ? findStaleComponents(context, bundles) : [];
});

/** A finding for each component that has `files`. It passes when every bundle records their digest. */
export function findStaleComponents(
  { config, digests }: Pick<CheckContext, "config" | "digests">,
  bundles: readonly Bundle[],
) {
  const withFiles = Object.entries(config.bundle.components).flatMap(([component, { files }]) =>
    files ? [{ component, files }] : [],
  );
  return withFiles.map(({ component, files }) => {
    const facts = { name, component, location: config.locate(["bundle", "components", component]) };
    const tested = digests[component];
    if (tested === undefined) return finding("component-without-files", "inconclusive", { ...facts, files });
    const all = bundles.map((bundle) => bundle[component]?.digest);
    if (all.includes(undefined)) return finding("component-without-digest", "inconclusive", facts);
    const recorded = all.find((digest) => digest !== tested);
    if (recorded === undefined) return finding("component-fresh", "pass", { name, component });
    return finding("component-stale", "inconclusive", { ...facts, recorded, tested });
  });
}
