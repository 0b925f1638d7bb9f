import { appended } from "../model/collections.ts";
import type { StepView } from "../trajectory/views.ts";

/** Calls equal to an earlier one in tool and arguments. Parsing every call's arguments would cost a tenth of a run. */
export function countRepeats(calls: readonly StepView[]): number {
  const byKind: StepView[][] = [];
  let repeats = 0;
  calls.forEach((call) => (byKind[call.kind.id] = appended(byKind[call.kind.id], call)));
  byKind.forEach((ofTool) => (repeats += ofTool.length - countDistinct(ofTool)));
  return repeats;
}

function countDistinct(calls: readonly StepView[]): number {
  const { args } = calls[0]!.raw;
  if (calls.length === 1 || (typeof args === "string" && calls.every(({ raw }) => raw.args === args))) return 1;
  const sketches = calls.map(sketchOf);
  if (sketches.includes(undefined)) sketches.fill(0);
  const firsts = new Map<number | undefined, StepView>();
  let others: Set<string> | undefined;
  for (let at = 0; at < calls.length; at++) {
    const call = calls[at]!;
    const first = firsts.get(sketches[at]);
    if (!first) firsts.set(sketches[at], call);
    else if (first.raw.args !== call.raw.args && first.signature !== call.signature)
      (others ??= new Set()).add(call.signature);
  }
  return firsts.size + (others?.size ?? 0);
}

/** Some escapes, exponents and other encodings let equal values be written with other characters. */
const REWRITABLE = /^(?!\{\s*["}])|\\[^n"]|[:,[]\s*-?[\d.]+[eE]/;

/** Equal for equal calls, whatever their spacing, order of keys or trailing zeros. Undefined where that is not sure. */
function sketchOf({ raw: { args } }: StepView): number | undefined {
  if (typeof args !== "string" || args === "" || REWRITABLE.test(args)) return undefined;
  let sum = 0;
  for (let at = 0; at < args.length; at++) {
    const code = args.charCodeAt(at);
    // White space, the decimal point and 0 all come before 1.
    if (code > 48) sum = (sum + code * code) & 0x3fffffff;
  }
  return sum;
}
