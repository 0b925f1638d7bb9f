import { keepsVersion } from "../compare/bundles.ts";
import { acceptance, type CheckContext } from "../context.ts";
import { expectation, finding } from "../finding.ts";
import { defineCheck } from "./define.ts";

const UNDECIDED = "not compared: under this config, every baseline trial of them is inconclusive";

/** Whether the baseline was measured in the same way as the candidate, and has verdicts to compare with. */
export const checkComparable = defineCheck({ serves: "merge" }, (context: CheckContext) => {
  const { bundles, pairing } = context;
  if (!bundles.compared) return [];
  const { status, acceptHint } = acceptance(context);
  const name = "bundle-comparable";
  const relabelled = bundles.changes.filter(keepsVersion);
  const tasks = pairing.undecidedInBaseline;
  // A hole in the baseline is not this change's fault, so it blocks only when it leaves little to compare.
  const holeStatus = tasks.length >= pairing.pairs.size ? "inconclusive" : "warn";
  return [
    bundles.breaking.length > 0
      ? finding("bundle-incomparable", status, { name, changes: bundles.breaking, acceptHint })
      : finding("bundle-comparable", "pass", { name }),
    ...(relabelled.length > 0 ? [finding("version-kept", "warn", { name: "bundle-labels", changes: relabelled })] : []),
    ...expectation("baseline-undecided", holeStatus, {
      name: "baseline-coverage",
      short: { tasks },
      fault: [`is ${UNDECIDED}`, `are ${UNDECIDED}`],
      action: "Run the baseline's eval again, recording the outcomes and results that the rules need.",
    }),
  ];
});
