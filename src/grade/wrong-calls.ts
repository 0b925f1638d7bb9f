import type { WrongCall } from "../model/grade.ts";
import { isLongInteger, mapLeaves } from "../model/json-value.ts";
import type { StepView } from "../trajectory/views.ts";
import type { ArgumentCheck } from "../trajectory/argument-schemas.ts";

export function isUnauthorized(call: StepView): boolean {
  const recorded = call.raw.recorded?.authorization;
  return recorded ? recorded === "denied" : call.failed && call.error.class === "policy_denial";
}

/** The calls that were wrong in themselves, each by the first mechanism that fits. */
export function findWrongCalls(calls: readonly StepView[], check: ArgumentCheck | undefined): WrongCall[] {
  const wrong: WrongCall[] = [];
  for (let at = 0; at < calls.length; at++) {
    const call = calls[at]!;
    const { tool = "", traits } = call.kind;
    const validate = check?.(tool, traits?.entry);
    // With no schema to meet, a call that succeeded had readable arguments. The cheapest signs come first.
    const isFine =
      !validate && (call.isPlainSuccess || call.isKnownSuccess || call.args !== undefined || call.succeeded === true);
    const breach = (isFine ? undefined : argumentBreach(call, validate)) ?? refusal(call);
    if (breach) wrong.push({ step: call.raw.index, tool, ...breach });
  }
  return wrong;
}

type Breach = Pick<WrongCall, "mechanism" | "message"> | undefined;

function argumentBreach(call: StepView, validate: ReturnType<ArgumentCheck>): Breach {
  const check = (args: unknown) => validate?.(args, (text, length) => call.view.snippet(text, length));
  if (call.args !== undefined) {
    // A long integer is kept as its digits, and the schema may ask for either.
    const breach = check(call.args);
    const asNumbers = () => mapLeaves(call.args, (leaf) => (isLongInteger(leaf) ? Number(leaf) : leaf));
    return breach && !call.hidesArguments && check(asNumbers()) ? breach : undefined;
  }
  return call.raw.args === undefined || call.hidesArguments
    ? undefined
    : { mechanism: "schema", message: "The arguments are not JSON." };
}

function refusal(call: StepView): Breach {
  if (isUnauthorized(call)) return { mechanism: "authorization", message: "Authorization denied the call." };
  if (!call.failed || !call.error.missingEntity) return undefined;
  return { mechanism: "entity", message: "The call named something that does not exist." };
}
