import type { Config } from "../config/config.ts";
import { listRules } from "../config/rule-list.ts";
import { DAY_MS, dayOf } from "../model/days.ts";
import { blocks, type Check } from "../model/report.ts";
import { counted, listed, quote } from "../model/text.ts";
import { checkFresh } from "../gate/bundle-checks.ts";
import { evidenceCheck } from "../gate/checks.ts";
import { sliceKeyOf } from "../gate/slices.ts";
import { bundlesOf, type Release } from "./release-report.ts";
import type { PromotionRequest } from "./request.ts";
import { allowsWrites } from "./stage.ts";

/** A merge passes these with a warning, since no harm was shown. A promotion needs harm to be ruled out. */
const DOUBTS = ["suspect", "underpowered", "too-few-tasks"];

/** Whether the offline evidence is good enough for the stage. What is wrong with it holds, and never rolls back. */
export function checkRelease(request: PromotionRequest): Check[] {
  const { release, config } = request;
  if ("problem" in release)
    return [evidenceCheck("release", "inconclusive", release.problem, { action: release.action })];
  return [
    checkPassed(release),
    ...checkIdentity(request, release),
    ...checkDoubts(config, release),
    ...checkConfig(config, release),
    ...checkWaivers(request, release),
    ...checkAge(request, release),
  ];
}

function checkPassed({ name, verdict, checks }: Release): Check {
  const items = checks.filter(blocks).map((check) => check.reason);
  if (verdict === "pass" && items.length === 0)
    return evidenceCheck("release", "pass", `The release ${quote(name)} passed its evals.`);
  return evidenceCheck("release", "inconclusive", `The release ${quote(name)} did not pass its evals.`, {
    items,
    action: "Fix what blocks it and run the evals again. A merge in advisory mode is no pass.",
  });
}

function checkIdentity({ config, digests, from }: PromotionRequest, release: Release): Check[] {
  if (release.candidate.bundle_digest === null) {
    const action = "Record `bundle` in the eval results, or write a bundle file with `trajectory-gate bundle`.";
    return [
      evidenceCheck("release-bundle", "inconclusive", "The release does not say which bundle it tested.", { action }),
    ];
  }
  if (!digests) return [];
  // Once the bundle is live its traces identify it, so a deployer needs no checkout.
  const noCheckout = Object.values(digests).every((digest) => digest === undefined);
  return from && noCheckout ? [] : checkFresh({ config, digests }, bundlesOf(release));
}

function checkDoubts(config: Config, release: Release): Check[] {
  if (!release.checks.some((check) => check.comparison))
    return [evidenceCheck("release-regression", "skipped", "The release was not compared with a baseline.")];
  const doubts = release.checks.filter(({ slice, name, status, comparison }) => {
    if (slice === null || status !== "warn") return false;
    const options = config.slices[sliceKeyOf(slice, config)];
    const decisive = slice === "all" || release.slices[slice]?.critical || options?.critical;
    const onlyWarns = options?.thresholds[name]?.severity === "warn";
    return decisive && !onlyWarns && (name === "broken-tasks" || DOUBTS.includes(comparison?.finding ?? ""));
  });
  if (doubts.length === 0)
    return [evidenceCheck("release-regression", "pass", "The release rules out a regression where it must.")];
  return doubts.map(({ slice, reason }) =>
    evidenceCheck("release-regression", "inconclusive", `The release may merge, but leaves a doubt. ${reason}`, {
      slice,
      action: "Run more trials or tasks for the release and its baseline, and gate it again.",
    }),
  );
}

/** A pass under a config that lacks today's rules says nothing about them. */
function checkConfig(config: Config, release: Release): Check[] {
  if (release.config.digest === config.digest) return [];
  const judgedSlices = Object.keys(release.slices).map((name) => sliceKeyOf(name, config));
  const unjudged = [
    ...listRules(config)
      .filter(({ name, hard, builtIn }) => hard && (!builtIn || config.tools) && !Object.hasOwn(release.rules, name))
      .map(({ name }) => name),
    ...Object.keys(config.slices).filter((key) => config.slices[key]?.critical && !judgedSlices.includes(key)),
  ];
  const lacking = unjudged.length > 0 ? `, which lacks ${listed(unjudged.map(quote))}` : "";
  const reason = `The release was gated under another config${lacking}.`;
  const action = "Run `check` on its results again, under this config.";
  return [evidenceCheck("release-config", lacking ? "inconclusive" : "warn", reason, { action })];
}

function checkWaivers({ config, to, nowMs }: PromotionRequest, { rules }: Release): Check[] {
  return Object.entries(rules)
    .filter(([, { waived }]) => waived > 0)
    .map(([rule, { waived }]): Check => {
      const inForce = config.waivers.some((waiver) => waiver.rule === rule && waiver.expires >= dayOf(nowMs));
      const base = { layer: "policy", slice: null, name: "release-waiver" } as const;
      const fact = `In the release, ${counted(waived, "trial")} broke ${quote(rule)} under a waiver`;
      if (inForce && !allowsWrites(to)) return { ...base, status: "warn", reason: `${fact}.` };
      const why = allowsWrites(to) ? `does not carry into ${quote(to.name)}, a stage that writes` : "has since ended";
      const action = "Fix the agent so that it keeps the rule, and gate the new bundle.";
      return { ...base, status: "inconclusive", reason: `${fact}, which ${why}.`, action };
    });
}

function checkAge({ config, to, nowMs }: PromotionRequest, { ranAtMs }: Release): Check[] {
  const most = to.release_within_days;
  if (most === undefined) return [];
  const location = config.locate(["stages", to.name, "release_within_days"]);
  if (ranAtMs === undefined) {
    const action = "Record `started_at` in the eval results, and gate them again.";
    const reason = "The release does not say when its evals ran.";
    return [evidenceCheck("release-age", "inconclusive", reason, { action, location })];
  }
  const reason = `The release's evals ran on ${dayOf(ranAtMs)}, and may be ${counted(most, "day")} old.`;
  if (nowMs - ranAtMs <= most * DAY_MS) return [evidenceCheck("release-age", "pass", reason)];
  return [evidenceCheck("release-age", "inconclusive", reason, { action: "Run the evals again.", location })];
}
