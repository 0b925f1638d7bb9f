import { verdictOf } from "../gate/finding.ts";
import { differingComponents, isMeasuring } from "../model/bundle.ts";
import type { Decision, RollbackTarget } from "../model/promotion.ts";
import type { RunReport, Verdict } from "../model/report.ts";
import { runPromotionChecks } from "./checks/all.ts";
import type { PromotionContext } from "./context.ts";
import type { PromotionRequest } from "./request.ts";

/** Only live traffic can fail a check, and a fail outranks all that is missing: harm that was seen rolls back. */
const DECISIONS: Readonly<Record<Verdict, Decision>> = { pass: "promote", inconclusive: "hold", fail: "rollback" };

/** Promote, hold or roll back. It keeps no state, so it may be asked as often as traffic arrives. */
export function decidePromotion(context: PromotionContext) {
  const findings = runPromotionChecks(context);
  return { findings, decision: DECISIONS[verdictOf(findings)] };
}

type Versions = Pick<RunReport, "bundle" | "bundle_digest">;

/** The bundle to restore. It is never the canary's own, and never a guess. */
export function rollbackTarget(
  { release }: PromotionRequest,
  canary: Versions,
  control: Versions | undefined,
): Omit<RollbackTarget, "also_breaks"> | null {
  const candidates = [
    ["control", control],
    ["baseline", "problem" in release ? undefined : release.baselines[0]],
  ] as const;
  for (const [source, run] of candidates) {
    if (!run?.bundle_digest) continue;
    if (differingComponents(run.bundle, canary.bundle).some((name) => !isMeasuring(name)))
      return { source, bundle: run.bundle, bundle_digest: run.bundle_digest };
  }
  return null;
}
