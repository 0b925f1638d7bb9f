import { countOf } from "../model/collections.ts";
import type { Run } from "../model/grade.ts";
import { formatValue } from "../model/numbers.ts";
import type { Check } from "../model/report.ts";
import { quote } from "../model/text.ts";
import type { Signal } from "./signals.ts";

/** Whether a signal can be compared, and what is wrong with how it is recorded. Both runs have trials. */
export function assessTelemetry(signal: Signal, live: Run, control: Run, margin: number) {
  const { layer, name, needs, setting, demanded, isBad } = signal;
  const recorded = ({ grades }: Run) => countOf(grades, (grade) => isBad(grade) !== null) / grades.length;
  const [inCanary, inControl] = [recorded(live), recorded(control)];
  const measured = inCanary > 0 && inControl > 0;
  const base = { layer, slice: "all", name };
  const off = setting ? `, or leave it out with ${quote(`live.${setting}: false`)}` : "";
  const holding = (reason: string): Check[] => [
    { ...base, status: "inconclusive", reason, action: `Record ${needs} on both sides alike${off}.` },
  ];

  if (measured) {
    // Both sides may sample. But traces that only the canary loses could be its bad ones.
    const [ours, theirs] = [inCanary, inControl].map((share) => formatValue(share, "rate"));
    const reason = `Only ${ours} of the canary's trials record ${needs}, against ${theirs} of the control's.`;
    return { signal, measured, checks: inControl - inCanary > margin ? holding(reason) : [] };
  }
  const neither = inCanary + inControl === 0;
  const who = neither ? "neither side records" : `the ${inCanary === 0 ? "canary" : "control"} does not record`;
  const reason = `${quote(name)} is not measured: ${who} ${needs}.`;
  const skipped: Check[] = [{ ...base, status: "skipped", reason }];
  return { signal, measured, checks: neither && !demanded ? skipped : holding(reason) };
}
