// Production traffic, in the native form or as OpenTelemetry spans.
import { trajectory } from "../support/trials.ts";
import { ask, BUNDLE, config, OLD_BUNDLE, READ, refund } from "./canary.ts";

export const START = Date.UTC(2027, 0, 3);
export const HOUR = 3_600_000;
export const ASKS = "user: Refund order 1";
export const WORKS = [ASKS, READ, refund(), "assistant: Done."];
export const HANDS_OVER = [ASKS, READ, 'transfer_to_human {} -> "ok"', "assistant: A colleague will help."];

function native({ id, at, lines, error, inFlight, finish, ...fields }) {
  const stop = error ? "error" : inFlight ? "in_progress" : finish;
  const started = at === undefined ? undefined : new Date(at).toISOString();
  return {
    trace_id: id,
    started_at: started,
    duration_ms: 1000,
    stop_reason: stop,
    ...trajectory(lines, "steps"),
    ...fields,
  };
}

function otel({ id, at, lines, error, inFlight, finish, bundle, user, success, scores, tags }) {
  const nanos = (ms: number) => `${Math.round(at) + ms}000000`;
  const span = (number: number, name: string, [from, to], attributes: object, failed = false) => ({
    traceId: id,
    spanId: String(number).padStart(16, "0"),
    parentSpanId: number > 1 ? "1".padStart(16, "0") : undefined,
    name,
    startTimeUnixNano: nanos(from),
    endTimeUnixNano: nanos(to),
    status: failed ? { code: 2, message: "upstream error" } : {},
    attributes: Object.entries(attributes)
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => ({
        key,
        value:
          typeof value === "boolean"
            ? { boolValue: value }
            : { stringValue: typeof value === "string" ? value : JSON.stringify(value) },
      })),
  });
  const { steps } = trajectory(lines, "steps");
  const said = (role: string) =>
    steps.filter((step) => step.role === role).map(({ text }) => ({ role, parts: [{ type: "text", content: text }] }));
  const root = {
    "gen_ai.operation.name": "invoke_agent",
    "user.id": user,
    "session.id": tags?.session_id,
    "trajectory_gate.bundle": bundle,
    "trajectory_gate.success": success,
    "trajectory_gate.scores": scores,
  };
  const calls = steps
    .filter((step) => step.tool)
    .map(({ tool, args, result }, index) =>
      span(3 + index, `execute_tool ${tool}`, [100 * index + 10, 100 * index + 50], {
        "gen_ai.operation.name": "execute_tool",
        "gen_ai.tool.name": tool,
        "gen_ai.tool.call.arguments": args,
        "gen_ai.tool.call.result": result,
      }),
    );
  const chat = {
    "gen_ai.operation.name": "chat",
    "gen_ai.response.finish_reasons": finish && [finish],
    "gen_ai.input.messages": said("user"),
    "gen_ai.output.messages": error ? undefined : said("assistant"),
  };
  const ends = [span(1, "invoke_agent", [0, 1000], root, error), span(2, "chat", [800, 900], chat, error)];
  return { resourceSpans: [{ scopeSpans: [{ spans: [...(inFlight ? [] : ends), ...calls] }] }] };
}

const WRITERS = { native, otel };
export const FORMS = Object.keys(WRITERS);

/** How one side differs from healthy traffic: its size, and the fields of each trial. */
export type Side = { count?: number; each?: (index: number, count: number) => object };

function traffic(form: string, { count = 600, each }: Side, bundle: object, prefix: string) {
  return Array.from({ length: count }, (_, index) =>
    WRITERS[form]({
      id: prefix + String(index).padStart(31, "0"),
      at: START + (index / count) * 25 * HOUR,
      lines: WORKS,
      bundle,
      ...each?.(index, count),
    }),
  );
}

/** Asks for a stage that is set up as the manual says: 500 trials, 24 hours and a margin of 0.05. */
export function rollOut(form: string, canary: Side, control: Side | null = {}, options: any = {}) {
  const { stage = "full", settings, sections, ...given } = options;
  const live = { min_trials: 500, min_hours: 24, margin: control ? 0.05 : undefined, ...settings };
  const tools = { "get_*": "read", transfer_to_human: "control", draft_refund: "draft", create_refund: "write" };
  const stages = {
    shadow: { authority: ["read", "control"] },
    draft: { authority: ["read", "control", "draft"], live },
    limited: {
      authority: ["read", "control", "draft", "write"],
      forbid: { tool: "create_refund", where: "args.amount > 100" },
      live,
    },
    full: { authority: ["read", "control", "draft", "write"], live },
  };
  return ask(stage, {
    yaml: config({ tools, stages, ...sections }),
    live: traffic(form, canary, BUNDLE, "a"),
    control: control ? traffic(form, control, OLD_BUNDLE, "b") : undefined,
    ...given,
  });
}
