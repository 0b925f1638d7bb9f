import { isRecord } from "../model/collections.ts";
import { textOf } from "../model/json-value.ts";
import { redactAll } from "../redact/outputs.ts";
import { otherThan } from "../rule-tests/edits.ts";
import { printScript } from "../rule-tests/notation.ts";
import type { Fields, Line } from "../rule-tests/script.ts";
import { argsOf, StepView } from "../trajectory/views.ts";

const MOST_FIELDS = 4;
const LONGEST_VALUE = 40;

/** The short values of a real call that succeeded, redacted. */
export interface CallSample {
  readonly args: Fields;
  readonly result: Fields | undefined;
}

export function sampleOf(call: StepView): CallSample {
  const brief = (value: unknown) => {
    const shown = isRecord(value) ? Object.entries(call.view.redactor.value(value) as Fields) : [];
    const short = shown.filter(([, item]) => typeof item !== "object" && textOf(item).length <= LONGEST_VALUE);
    return short.length > 0 ? Object.fromEntries(short.slice(0, MOST_FIELDS)) : undefined;
  };
  // Without its other fields, or the record's own flag, a result may no longer read as a success.
  const result = brief(call.result);
  const alone = new StepView({ ...call.raw, result, ok: undefined, recorded: undefined }, call.view, call.kind);
  return { args: brief(argsOf(call)) ?? {}, result: alone.succeeded === true ? result : undefined };
}

interface Party {
  readonly tool: string;
  readonly sample: CallSample | undefined;
  /** It is the `approval` step of a call to the tool, and its answers are statuses. */
  readonly isApproval?: boolean;
  /** Results to show in place of the sample's: one that serves, and one that does not. */
  readonly answers?: { readonly yes: unknown; readonly no: unknown };
}

/** The `examples` of a rule that `partner` precedes `subject`, with the same value of the argument `shared`. */
export function precedeExamples(subject: Party, partner: Party, shared: string | undefined): string[] {
  const value = (shared && (subject.sample?.args[shared] ?? partner.sample?.args[shared])) ?? "A1";
  const call = ({ tool, sample, answers, isApproval }: Party, key: unknown, answer = answers?.yes): Line => {
    const tie = (fields: Fields) => (shared ? { ...fields, [shared]: key } : fields);
    if (isApproval) return { type: "approval", status: answer, tool, args: tie(sample?.args ?? {}) };
    const result = sample?.result && shared && shared in sample.result ? tie(sample.result) : sample?.result;
    return { type: "tool_call", tool, args: tie(sample?.args ?? {}), result: answer ?? result ?? "done" };
  };
  const example = (...lines: Line[]) => [
    "        - |",
    ...printScript({ fields: {}, lines }).map((line) => `          ${redactAll(line)}`),
  ];
  const other = typeof value === "boolean" ? !value : otherThan(value);
  return [
    "    examples:",
    "      holds:",
    ...example(call(partner, value), call(subject, value)),
    "      broken:",
    ...example(call(subject, value)),
    ...(partner.answers ? example(call(partner, value, partner.answers.no), call(subject, value)) : []),
    ...(shared ? example(call(partner, other), call(subject, value)) : []),
  ];
}
