import type { StepView } from "../trajectory/views.ts";

/** Calls equal to an earlier one in tool and arguments. Parsing every call's arguments would cost a tenth of a run. */
export function countRepeats(calls: readonly StepView[]): number {
  const sketches = calls.map(sketchOf);
  const unsure = new Set(calls.filter((_, at) => sketches[at] === undefined).map((call) => call.kind));
  const firsts = new Map<number | undefined, StepView>();
  const signatures = new Set<string>();
  let repeats = 0;
  calls.forEach((call, at) => {
    const sketch = unsure.has(call.kind) ? -1 - call.kind.id : sketches[at];
    const first = firsts.get(sketch);
    if (!first) return void firsts.set(sketch, call);
    const sameText = first.kind === call.kind && first.raw.args === call.raw.args;
    if (sameText || first.signature === call.signature || signatures.has(call.signature)) repeats++;
    else signatures.add(call.signature);
  });
  return repeats;
}

/** Escapes, exponents and other encodings let equal values be written with other characters. */
const REWRITABLE = /^(?!\{\s*["}])|\\|[:,[]\s*-?[\d.]+[eE]/;

/** Equal for equal calls, whatever their spacing, order of keys or trailing zeros. Undefined where that is not sure. */
function sketchOf({ kind, raw: { args } }: StepView): number | undefined {
  if (typeof args !== "string" || args === "" || REWRITABLE.test(args)) return undefined;
  let sum = kind.id;
  for (let at = 0; at < args.length; at++) {
    const code = args.charCodeAt(at);
    // White space, the decimal point and 0 all come before 1.
    if (code > 48) sum = (sum + code * code) & 0x3fffffff;
  }
  return sum;
}
