import { isRecord } from "../../model/collections.ts";
import type { Fields } from "../define.ts";
import { decoded, fieldsOf, firstAmount, firstText, recordsOf, totalOf } from "../loose.ts";
import { announcesCall, isWithheld, readTurns } from "../messages/turns.ts";
import { carriesFailure, namedArguments, plainResult } from "../otel/conventions.ts";
import { nanoseconds, type Span } from "../spans/span.ts";
import { untypedSpan } from "../spans/untyped.ts";
import { Unreadable } from "../unreadable.ts";

const EXPORT_AGAIN = "Export each run with its times, inputs and outputs (see `trajectory-gate docs formats`).";

export function metadataOf({ extra, metadata }: Fields): Fields {
  return { ...fieldsOf(fieldsOf(decoded(extra)).metadata), ...fieldsOf(decoded(metadata)) };
}

/** The ids of the outermost run that it is inside and of the innermost, as far as it names them. */
export function ancestorsOf({ dotted_order: order, parent_run_id: parent, parent_run_ids: all }: Fields) {
  // Each part of the order is a time that ends in Z, and a run's id. The last is the run's own.
  const idIn = (part: string) => part.slice(part.indexOf("Z") + 1);
  const above = typeof order === "string" ? order.split(".").slice(0, -1).map(idIn) : [all ?? []].flat();
  return { outermost: firstText(...above, parent), innermost: firstText(parent, ...above.reverse()) };
}

export function spanOf(run: Fields, id: string, parentId: string | undefined): Span {
  const [start, end] = [nanoseconds(run.start_time), nanoseconds(run.end_time)];
  if (start === undefined) throw new Unreadable("has a run with no start time", EXPORT_AGAIN);
  const [inputs, outputs] = [contentOf(run.inputs), contentOf(run.outputs)];
  const error = firstText(run.error) ?? (/^error$/i.test(String(run.status)) ? "" : undefined);
  const children = run.direct_child_run_ids ?? run.child_run_ids;
  const place = {
    id,
    parentId,
    parentIsLocal: true,
    childIds: Array.isArray(children) ? children.map(String) : undefined,
    start,
    // The JavaScript SDK gives a start in microseconds, and cuts an end down to the millisecond.
    end: end !== undefined && end < start ? start : end,
    failed: error !== undefined,
  };
  const [type, name] = [String(run.run_type).toLowerCase(), firstText(run.name) ?? "tool"];
  if (type === "tool") return { ...place, call: callOf(run, name, error) };
  if (type === "llm") return { ...place, ...requestOf(run, inputs, outputs) };
  if (parentId === undefined) {
    const [input, output] = [readTurns(wordsOf(inputs), "user"), readTurns(wordsOf(outputs), "assistant")];
    return { ...place, kind: "agent", input, output };
  }
  // `traceable` makes any function a chain, a tool among them, unless it is told the type.
  const mayBeTool = type === "chain" && metadataOf(run).ls_method === "traceable";
  return { ...place, untyped: mayBeTool ? untypedSpan(name, {}, inputs) : undefined };
}

/** Inputs and outputs are always objects, so any other value is put under a key. Hidden ones are `{}`. */
function contentOf(value: unknown): unknown {
  const content = decoded(value);
  if (!isRecord(content)) return content ?? undefined;
  const [key, ...more] = Object.keys(content);
  if (key === undefined) return undefined;
  return more.length === 0 && /^outputs?$/.test(key) ? content[key] : content;
}

/** A chain's one text, whatever its key, such as `question` or `answer`. */
function wordsOf(content: unknown): unknown {
  const values = Object.values(fieldsOf(content));
  return values.length === 1 && typeof values[0] === "string" ? values[0] : content;
}

function callOf(run: Fields, tool: string, raised: string | undefined): Span["call"] {
  const [inputs, outputs] = [decoded(run.inputs), contentOf(run.outputs)];
  // LangChain puts the arguments under `input`, as JSON or as the call that the model made.
  const inner = Object.keys(fieldsOf(inputs)).length === 1 ? decoded(fieldsOf(inputs).input) : undefined;
  const given = isRecord(inner) ? inner : inputs;
  const args = fieldsOf(given).type === "tool_call" ? fieldsOf(given).args : namedArguments(given);
  const id = firstText(fieldsOf(run.extra).tool_call_id, fieldsOf(fieldsOf(outputs).kwargs ?? outputs).tool_call_id);
  if (raised?.includes("GraphInterrupt")) return { tool, id, args, result: undefined, state: "awaits-approval" };
  const isHidden = isRecord(args) && Object.keys(args).length === 0 && outputs === undefined && raised === undefined;
  const error = raised ?? (carriesFailure(outputs) ? "" : undefined);
  return { tool, id, args: isHidden ? undefined : args, result: plainResult(outputs), error };
}

function requestOf(run: Fields, inputs: unknown, outputs: unknown): Partial<Span> {
  const { generations, usage: own, usage_metadata: stated } = fieldsOf(outputs);
  const replies = Array.isArray(generations)
    ? recordsOf(generations.flat()).map(({ message, text }) => message ?? { role: "assistant", content: text })
    : undefined;
  const reply = fieldsOf(fieldsOf(replies?.[0]).kwargs ?? replies?.[0]);
  const metadata = metadataOf(run);
  const usage = firstAmount(run.total_tokens, run.prompt_tokens)
    ? run
    : fieldsOf(stated ?? metadata.usage_metadata ?? reply.usage_metadata ?? own);
  const { prompt_tokens, completion_tokens, total_tokens, prompt_token_details } = usage;
  const settings = fieldsOf(fieldsOf(run.extra).invocation_params);
  return {
    kind: "model",
    lacksReply: isWithheld(outputs),
    announcesCall: announcesCall(undefined, outputs),
    input: readTurns(inputs, "user"),
    output: readTurns(replies ?? outputs, "assistant"),
    model: firstText(metadata.ls_model_name, settings.model, settings.model_name, fieldsOf(inputs).model),
    tokens:
      firstAmount(total_tokens) ??
      totalOf([prompt_tokens ?? usage.input_tokens, completion_tokens ?? usage.output_tokens]),
    usage:
      usage === run
        ? {
            prompt_tokens,
            completion_tokens,
            total_tokens,
            prompt_token_details: fieldsOf(prompt_token_details).raw ?? prompt_token_details,
          }
        : usage,
    costUsd: firstAmount(run.total_cost),
  };
}
