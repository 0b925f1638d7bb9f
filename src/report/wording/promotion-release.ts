import type { GateFinding } from "../../gate/checks/list.ts";
import type { FindingOf } from "../../gate/finding.ts";
import { dayOf } from "../../model/days.ts";
import { counted, listed, quote } from "../../model/text.ts";
import type { checkRelease } from "../../promote/checks/release.ts";
import type { MissingRelease } from "../../promote/release-report.ts";
import type { Wording, Words } from "./words.ts";

export const RELEASE_WORDING: Wording<Exclude<FindingOf<typeof checkRelease>, GateFinding>> = {
  "release-missing": ({ missing }) => describeMissing(missing),
  "release-passed": ({ release }) => ({ reason: `the release ${quote(release)} passed its evals.` }),
  "release-blocked": ({ release, blocking }) => ({
    reason: `the release ${quote(release)} did not pass its evals.`,
    items: blocking.map((check) => check.reason),
    action: "Fix what blocks it and run the evals again. A merge in advisory mode is no pass.",
  }),
  "release-partial": () => ({
    reason: "the release's evals stopped early, once they had a verdict for a merge.",
    action: "Run the release's evals in full, and gate them with `check --full`.",
  }),
  "release-without-bundle": () => ({
    reason: "the release does not say which bundle it tested.",
    action: "Record `bundle` in the eval results, or write a bundle file with `trajectory-gate bundle`.",
  }),
  "release-uncompared": () => ({ reason: "the release was not compared with a baseline." }),
  "release-without-doubt": () => ({ reason: "the release rules out a regression where it must." }),
  "release-doubt": ({ doubt }) => ({
    reason: `the release may merge, but leaves a doubt. ${doubt.reason}`,
    action: "Run more trials or tasks for the release and its baseline, and gate it again.",
  }),
  "release-config": ({ lacking }) => ({
    reason: `the release was gated under another config${lacking.length > 0 ? `, which lacks ${listed(lacking.map(quote))}` : ""}.`,
    action: "Run `check` on its results again, under this config.",
  }),
  "release-waiver": ({ status, rule, waived, stage, writes }) => {
    const fact = `in the release, ${counted(waived, "trial")} broke ${quote(rule)} under a waiver`;
    if (status === "warn") return { reason: `${fact}.` };
    const why = writes ? `does not carry into ${quote(stage)}, a stage that writes` : "has since ended";
    return {
      reason: `${fact}, which ${why}.`,
      action: "Fix the agent so that it keeps the rule, and gate the new bundle.",
    };
  },
  "release-undated": () => ({
    reason: "the release does not say when its evals ran.",
    action: "Record `started_at` in the eval results, and gate them again.",
  }),
  "release-age": ({ status, ranAtMs, mostDays }) => ({
    reason: `the release's evals ran on ${dayOf(ranAtMs)}, and may be ${counted(mostDays, "day")} old.`,
    action: status === "pass" ? undefined : "Run the evals again.",
  }),
};

const FLAWS = {
  absent: "does not exist",
  unreadable: "cannot be read as a file",
  "not-json": "is not one JSON document",
  "promotion-report": "is the report of a promotion, not of evals",
  "not-a-report": "is not a report of the gate",
};

function describeMissing(missing: MissingRelease): Words {
  if (missing.problem === "not-found")
    return { reason: `the release cannot be found. ${missing.cause.message}`, action: missing.cause.action };
  const detail = "field" in missing && missing.field ? `: its ${quote(missing.field)} is missing or wrong` : "";
  return {
    reason: `the release ${quote(missing.name)} ${FLAWS[missing.problem]}${detail}.`,
    action: "Pass the file that `trajectory-gate check --json <file>` wrote for this bundle.",
  };
}
