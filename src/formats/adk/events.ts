import { gapFor } from "../../model/gap.ts";
import { groupBy } from "../../model/collections.ts";
import type { Trajectory } from "../../model/trial.ts";
import type { Fields } from "../define.ts";
import { fieldsOf, snakeCased } from "../loose.ts";
import { readMessages } from "../messages/read.ts";
import { hasAll } from "../native/trajectory.ts";
import { everyRecordOf } from "../strict.ts";

/** A result has two records of a run: its session's events, which say more, and the invocations that were scored. */
export function trajectoryOf(events: readonly Fields[], invocations: readonly Fields[]): Trajectory | undefined {
  const session = readMessages(events.filter(hasParts));
  const scored = readMessages(invocations.flatMap(eventsOf));
  if (!session || !scored) return session ?? withCallsKnown(scored, invocations);
  const callsOf = ({ steps }: Trajectory) => steps.filter(({ tool }) => tool !== undefined);
  // The older invocations also list calls that only waited for approval, or were refused it.
  const asked = session.steps.map(({ tool, recorded }) => ({ tool: tool ?? recorded?.tool }));
  if (hasAll(asked, callsOf(scored))) return session;
  if (hasAll(scored.steps, callsOf(session))) return withCallsKnown(scored, invocations);
  return { ...session, gap: gapFor("its session and its invocations hold different calls") };
}

/** An event may only change the state, or report that the model gave nothing. */
function hasParts({ content }: Fields): boolean {
  return fieldsOf(content).parts != null;
}

function withCallsKnown(scored: Trajectory | undefined, invocations: readonly Fields[]): Trajectory | undefined {
  if (!scored || invocations.every((one) => one.intermediate_data != null)) return scored;
  return { ...scored, gap: gapFor("an invocation has no `intermediate_data`, which is where its calls are") };
}

function eventsOf({ user_content: prompt, final_response: reply, intermediate_data }: Fields): Fields[] {
  const data = snakeCased(intermediate_data);
  const event = (author: string, role: string, parts: unknown) => ({ author, content: { role, parts } });
  const responses = groupBy(everyRecordOf(data.tool_responses, "tool responses"), ({ id, name }) => id ?? name);
  const between = [
    ...everyRecordOf(data.invocation_events, "events").filter(hasParts),
    ...everyRecordOf(data.tool_uses, "tool uses").flatMap((call) => {
      const response = responses.get(call.id ?? call.name)?.shift();
      const answers = response ? [event("agent", "user", [{ function_response: response }])] : [];
      return [event("agent", "model", [{ function_call: call }]), ...answers];
    }),
    ...[data.intermediate_responses ?? []].flat().map((pair) => event("agent", "model", [pair].flat(2).slice(1))),
  ];
  // A reply that holds a call, or is a tool's result, may also be the last of the events.
  const { role, parts } = fieldsOf(reply);
  const isRepeated = JSON.stringify(fieldsOf(between.at(-1)?.content).parts) === JSON.stringify(parts);
  return [
    event("user", "user", fieldsOf(prompt).parts ?? []),
    ...between,
    ...(parts == null || isRepeated ? [] : [event("agent", role === "user" ? "user" : "model", parts)]),
  ];
}
