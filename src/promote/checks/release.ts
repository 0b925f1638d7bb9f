import { listRules } from "../../config/rule-list.ts";
import { findStaleComponents } from "../../gate/checks/bundle-fresh.ts";
import { finding } from "../../gate/finding.ts";
import { sliceKeyOf } from "../../gate/slices.ts";
import { DAY_MS, dayOf } from "../../model/days.ts";
import { blocks } from "../../model/report.ts";
import type { PromotionContext } from "../context.ts";
import type { PromotionRequest } from "../request.ts";
import { bundlesOf, type Release } from "../release-report.ts";
import { allowsWrites } from "../stage.ts";

/** A merge passes these, since no harm was shown. A promotion needs harm to be ruled out. */
const DOUBTS = ["suspect", "underpowered", "too-few-tasks"];

/** Whether the offline evidence is good enough for the stage. What is wrong with it holds, and never rolls back. */
export function checkRelease({ promotion }: PromotionContext) {
  const { release } = promotion;
  if ("problem" in release) return [finding("release-missing", "inconclusive", { name: "release", missing: release })];
  return [
    findVerdict(release),
    ...(release.spending?.full === false ? [finding("release-partial", "inconclusive", { name: "release-run" })] : []),
    ...findBundle(promotion, release),
    ...findDoubts(promotion, release),
    ...findOtherConfig(promotion, release),
    ...findWaivers(promotion, release),
    ...findAge(promotion, release),
  ];
}

function findVerdict({ name: release, verdict, checks }: Release) {
  const blocking = checks.filter(blocks);
  return verdict === "pass" && blocking.length === 0
    ? finding("release-passed", "pass", { name: "release", release })
    : finding("release-blocked", "inconclusive", { name: "release", release, blocking });
}

function findBundle({ config, digests, from }: PromotionRequest, release: Release) {
  if (release.candidate.bundle_digest === null)
    return [finding("release-without-bundle", "inconclusive", { name: "release-bundle" })];
  if (!digests) return [];
  // Once the bundle is live its traces identify it, so a deployer needs no checkout.
  const noCheckout = Object.values(digests).every((digest) => digest === undefined);
  return from && noCheckout ? [] : findStaleComponents({ config, digests }, bundlesOf(release));
}

function findDoubts({ config }: PromotionRequest, release: Release) {
  const about = { name: "release-regression" };
  if (!release.checks.some((check) => check.comparison)) return [finding("release-uncompared", "skipped", about)];
  const doubts = release.checks.filter(({ slice, name, status, comparison }) => {
    if (slice === null || blocks({ status })) return false;
    const options = config.slices[sliceKeyOf(slice, config)];
    const decisive = slice === "all" || release.slices[slice]?.critical || options?.critical;
    const onlyWarns = options?.thresholds[name]?.severity === "warn";
    const inDoubt = name === "broken-tasks" ? status === "warn" : DOUBTS.includes(comparison?.finding ?? "");
    return decisive && !onlyWarns && inDoubt;
  });
  if (doubts.length === 0) return [finding("release-without-doubt", "pass", about)];
  return doubts.map((doubt) => finding("release-doubt", "inconclusive", { ...about, slice: doubt.slice, doubt }));
}

/** A pass under a config that lacks today's rules says nothing about them. */
function findOtherConfig({ config }: PromotionRequest, release: Release) {
  if (release.config.digest === config.digest) return [];
  const gatedSlices = Object.keys(release.slices).map((name) => sliceKeyOf(name, config));
  const lacking = [
    ...listRules(config)
      .filter(({ name, hard, builtIn }) => hard && (!builtIn || config.tools) && !Object.hasOwn(release.rules, name))
      .map(({ name }) => name),
    ...Object.keys(config.slices).filter((key) => config.slices[key]?.critical && !gatedSlices.includes(key)),
  ];
  return [finding("release-config", lacking.length > 0 ? "inconclusive" : "warn", { name: "release-config", lacking })];
}

function findWaivers({ config, to, nowMs }: PromotionRequest, { rules }: Release) {
  const writes = allowsWrites(to);
  return Object.entries(rules)
    .filter(([, { waived }]) => waived > 0)
    .map(([rule, { waived }]) => {
      const inForce = config.waivers.some((waiver) => waiver.rule === rule && waiver.expires >= dayOf(nowMs));
      const facts = { layer: "policy", name: "release-waiver", rule, waived, stage: to.name, writes } as const;
      return finding("release-waiver", inForce && !writes ? "warn" : "inconclusive", facts);
    });
}

function findAge({ config, to, nowMs }: PromotionRequest, { ranAtMs }: Release) {
  const mostDays = to.release_within_days;
  if (mostDays === undefined) return [];
  const about = { name: "release-age", location: config.locate(["stages", to.name, "release_within_days"]) };
  if (ranAtMs === undefined) return [finding("release-undated", "inconclusive", about)];
  const isRecent = nowMs - ranAtMs <= mostDays * DAY_MS;
  return [finding("release-age", isRecent ? "pass" : "inconclusive", { ...about, ranAtMs, mostDays })];
}
