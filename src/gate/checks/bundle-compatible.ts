import type { Config } from "../../config/config.ts";
import type { Bundle } from "../../model/bundle.ts";
import { unique } from "../../model/collections.ts";
import type { Location } from "../../model/error.ts";
import { compareStatus } from "../../model/report.ts";
import type { CheckContext } from "../context.ts";
import { finding } from "../finding.ts";
import { meets } from "../semantic-version.ts";
import { defineCheck } from "./define.ts";

export type Requirement = Config["bundle"]["requires"][number];

/** Whether the versions go together as `bundle.requires` says. Each requirement gives its worst finding. */
export const checkBundleCompatible = defineCheck({ serves: "merge" }, ({ config, candidate }: CheckContext) => {
  if (candidate.grades.length === 0) return [];
  const recorded = unique([...candidate.suites.values()].flatMap((suite) => [...suite.bundles.keys()]));
  const bundles = recorded.length > 0 ? recorded : [{}];
  return config.bundle.requires.map((requirement, index) => {
    const location = config.locate(["bundle", "requires", index]);
    const findings = bundles.map((bundle) => testRequirement(requirement, bundle, location));
    return findings.sort((a, b) => compareStatus(a.status, b.status))[0]!;
  });
});

function testRequirement(requirement: Requirement, bundle: Bundle, location: Location | undefined) {
  const { when, need } = requirement;
  const answering = (wanted: typeof need, answer: boolean | undefined) =>
    Object.keys(wanted).filter((name) => meets(bundle[name]?.version, wanted[name]!) === answer);
  const facts = { name: "bundle-compatible", requirement };
  if (answering(when, false).length > 0) return finding("requirement-not-applicable", "pass", facts);
  const unmet = answering(need, false);
  const [unknownNeed, unknownWhen] = [answering(need, undefined), answering(when, undefined)];
  if (unmet.length + unknownNeed.length === 0) return finding("requirement-met", "pass", facts);
  if (unmet.length > 0 && unknownWhen.length === 0)
    return finding("requirement-unmet", "fail", { ...facts, location, bundle, components: unmet });
  const components = [...unknownWhen, ...unknownNeed];
  return finding("requirement-unknown", "inconclusive", { ...facts, location, bundle, components });
}
