import { base64Digest } from "../model/hash.ts";
import { textOf } from "../model/json-value.ts";
import type { TrialView } from "../trajectory/views.ts";

/** Of what was said and done, leaving out call ids and times. */
export function fingerprintOf({ steps }: TrialView): string {
  let text = "";
  for (let at = 0; at < steps.length; at++) {
    const step = steps[at]!;
    const { type, role, tool, args, recorded } = step.raw;
    const what =
      type === "tool_call"
        ? `${tool}\0${recorded?.args_hash ?? textOf(args)}`
        : type === "message"
          ? role
          : textOf(recorded);
    text += `${what}\0${step.text ?? recorded?.result_hash}\0`;
  }
  return base64Digest(text);
}
