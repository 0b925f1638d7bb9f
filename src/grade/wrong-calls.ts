import type { WrongCall } from "../model/grade.ts";
import type { ToolTable } from "../rules/tool-table.ts";
import type { StepView } from "../rules/trace.ts";
import type { ArgumentCheck } from "./argument-schemas.ts";

export function isUnauthorized(call: StepView): boolean {
  const verdict = call.raw.recorded?.authorization;
  return verdict ? verdict === "denied" : call.succeeded === false && call.error.class === "policy_denial";
}

/** The calls that were wrong in themselves, each by the first mechanism that fits. */
export function findWrongCalls(
  calls: readonly StepView[],
  tools: ToolTable,
  check: ArgumentCheck | undefined,
): WrongCall[] {
  const wrong: WrongCall[] = [];
  for (const call of calls) {
    const tool = call.raw.tool ?? "";
    const breach = argumentBreach(call, tools(tool).entry, check) ?? refusal(call);
    if (breach) wrong.push({ step: call.raw.index, tool, ...breach });
  }
  return wrong;
}

type Breach = ReturnType<ArgumentCheck>;

function argumentBreach(call: StepView, entry: string | undefined, check: ArgumentCheck | undefined): Breach {
  if (call.args !== undefined) return check?.(call.raw.tool ?? "", entry, call.args);
  return call.raw.args === undefined ? undefined : { mechanism: "schema", message: "The arguments are not JSON." };
}

function refusal(call: StepView): Breach {
  if (isUnauthorized(call)) return { mechanism: "authorization", message: "Authorization denied the call." };
  if (call.succeeded !== false || !call.error.missingEntity) return undefined;
  return { mechanism: "entity", message: "The call named something that does not exist." };
}
