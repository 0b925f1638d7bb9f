// Finds which writes wait for an approval, from a tool or from the framework, and under what condition.
import { entryOf, groupBy, isRecord } from "../model/collections.ts";
import { canonical } from "../model/hash.ts";
import { argsOf, type StepView } from "../trajectory/views.ts";
import { type CallSample, sampleOf } from "./draft-examples.ts";
import { asksApproval, guessClass } from "../trajectory/tool-class.ts";

/** The field of an approval's result that says yes, or its whole text where `key` is undefined. */
interface Grant {
  readonly key: string | undefined;
  readonly value: string | true;
}

/** How the calls of one write stood to approvals. */
export interface Approved {
  calls: number;
  /** The calls before which no approval was asked for. */
  unasked: number;
  /** Of the first call that was the next write after an approval. With no `by`, that was an `approval` step. */
  first?: { readonly by?: string; readonly grant?: Grant; readonly approval: CallSample; readonly call: CallSample };
  /** The arguments that it always shared with its approval. */
  shared?: string[];
  /** For each argument that was always a number: its least value with approval, and its greatest without. */
  ranges?: Map<string, { leastApproved: number; mostUnasked: number }>;
}

const YES = /^(approved|granted|confirmed|accepted|allowed|yes)$/i;
const NO = /^(denied|rejected|declined|refused|pending|no)$/i;

function answerOf({ result }: StepView): Grant | "refused" | undefined {
  const fields = isRecord(result) ? Object.entries(result) : [[undefined, result] as const];
  for (const [key, value] of fields) {
    if (typeof value === "boolean" && YES.test(key ?? "")) return value ? { key, value } : "refused";
    if (typeof value === "string" && YES.test(value)) return { key, value };
    if (typeof value === "string" && NO.test(value)) return "refused";
  }
  return undefined;
}

export function noteApprovals(steps: readonly StepView[], writes: Map<string, Approved>): void {
  const asked: StepView[] = [];
  let isNextWrite = false;
  const decided = groupBy(
    steps.filter(({ raw }) => raw.type === "approval"),
    ({ raw }) => raw.recorded?.tool,
  );
  for (const call of steps) {
    if (call.raw.type !== "tool_call") continue;
    const tool = call.raw.tool!;
    if (asksApproval(tool)) {
      asked.push(call);
      isNextWrite = true;
    } else if (guessClass(tool).class === "write") {
      const own = decided.get(tool)?.filter((one) => one.precedes(call)) ?? [];
      note(
        entryOf(writes, tool, () => ({ calls: 0, unasked: 0 })),
        call,
        own.length > 0 ? own : asked,
        own.length > 0 || isNextWrite,
      );
      isNextWrite = false;
    }
  }
}

function note(write: Approved, call: StepView, asked: readonly StepView[], isNextWrite: boolean): void {
  const args = argsOf(call) ?? {};
  const granted = asked.filter((one) => one.precedes(call) && one.succeeded === true && answerOf(one) !== "refused");
  // A write after a refusal is the very thing that the rule forbids, so nothing is learnt from it.
  if (asked.length > 0 && granted.length === 0) return;
  write.ranges ??= new Map(
    Object.keys(args).map((name) => [name, { leastApproved: Infinity, mostUnasked: -Infinity }]),
  );
  for (const [name, range] of write.ranges) {
    const value = args[name];
    if (typeof value !== "number") write.ranges.delete(name);
    else if (granted.length > 0) range.leastApproved = Math.min(range.leastApproved, value);
    else range.mostUnasked = Math.max(range.mostUnasked, value);
  }
  const approval = granted.at(-1);
  if (!approval) {
    write.unasked++;
    return;
  }
  write.calls++;
  write.shared = (write.shared ?? Object.keys(args)).filter((name) =>
    granted.some((one) => canonical(argsOf(one)?.[name]) === canonical(args[name])),
  );
  const grant = answerOf(approval) as Grant | undefined;
  if (isNextWrite) write.first ??= { by: approval.raw.tool, grant, approval: sampleOf(approval), call: sampleOf(call) };
}

/** An argument such as an amount, above some value of which every call had approval. An id's order means nothing. */
export function limitOf({ ranges }: Approved) {
  for (const [name, { leastApproved, mostUnasked }] of ranges ?? []) {
    if (leastApproved <= mostUnasked || /(^|_)(id|number|order)$|Id$/.test(name)) continue;
    const power = 10 ** Math.floor(Math.log10(leastApproved));
    const round = [5, 2, 1, 0.5].map((times) => times * power).find((value) => value < leastApproved);
    const test = round !== undefined && round >= mostUnasked ? `> ${round}` : `>= ${leastApproved}`;
    return { name, test, leastApproved, mostUnasked };
  }
  return undefined;
}
