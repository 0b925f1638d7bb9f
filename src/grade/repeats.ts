import { groupBy } from "../model/collections.ts";
import type { StepView } from "../trajectory/views.ts";

/** Calls equal to an earlier one in tool and arguments. Parsing every call's arguments would cost a tenth of a run. */
export function countRepeats(calls: readonly StepView[]): number {
  let repeats = 0;
  let signatures: Set<string> | undefined;
  for (const ofTool of groupBy(calls, (call) => call.kind).values()) {
    if (ofTool.length === 1) continue;
    const sketches = ofTool.map(sketchOf);
    if (sketches.includes(undefined)) sketches.fill(0);
    const firsts = new Map<number | undefined, StepView>();
    for (let at = 0; at < ofTool.length; at++) {
      const call = ofTool[at]!;
      const first = firsts.get(sketches[at]);
      if (!first) firsts.set(sketches[at], call);
      else if (
        first.raw.args === call.raw.args ||
        first.signature === call.signature ||
        signatures?.has(call.signature)
      )
        repeats++;
      else (signatures ??= new Set()).add(call.signature);
    }
  }
  return repeats;
}

/** Escapes, exponents and other encodings let equal values be written with other characters. */
const REWRITABLE = /^(?!\{\s*["}])|\\|[:,[]\s*-?[\d.]+[eE]/;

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
