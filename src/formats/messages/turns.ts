import { isRecord } from "../../model/collections.ts";
import { textOf } from "../../model/json-value.ts";
import type { Fields } from "../define.ts";
import { decoded } from "../loose.ts";
import { settleApprovals } from "./approvals.ts";
import { DIALECTS } from "./dialects/all.ts";
import { Parser } from "./parser.ts";
import type { Turn } from "./turn.ts";
import { looksLikeCall, speaksOfCalls, stoppedForCall } from "./unknown.ts";

/** Text that begins as serialised messages do. When it does not parse, it was cut short or printed by Python. */
const SERIALISED =
  /^\s*[[{][^]{0,400}?["'](role|parts|tool_?calls?|tool_use|function_?call|toolCallId|choices)\\?["']/i;
/** JSON that never closes, or a tracer's own note in place of what it left out. */
const CUT = /^\s*\[\s*\{\s*"[^\]]*$|^\s*\{\s*"[^}]*$|^<truncated[^>]*>$/i;
/** What tracers write in place of content that they were told to keep out. */
const WITHHELD = /^"?(__REDACTED__|[[<]?(redacted|masked|omitted|hidden)[\]>]?|<not specified>|\*{3,}|\{\})"?$/i;
const STOP_REASON = /"(?:finish|stop)_?reason":\s*"([\w-]+)"/i;
/** A reply that Python printed is whole, and hides nothing unless it names a call. */
const PRINTED = /^\s*\[*\{'[^]*[\]}]\s*$/;
const NAMES_CALL = /(tool|function)_?(call|use)s?'?[:=] ?(\[[^\]]|[^[N ])|'(\w+_)?(call|use)'/i;

export function isWithheld(value: unknown): boolean {
  return value == null || (typeof value === "string" && WITHHELD.test(value));
}

/** Whether a span's stated reasons for stopping, or those in its serialised reply, say that the model asked for a tool. */
export function announcesCall(reasons: unknown, ...replies: unknown[]): boolean {
  const stated = decoded(reasons);
  if (Array.isArray(stated) ? stated.some(stoppedForCall) : stoppedForCall(stated)) return true;
  return replies.some((reply) => reply != null && stoppedForCall(STOP_REASON.exec(textOf(reply))?.[1]));
}

/**
 * Reads what a span recorded as its input or output: messages, a request or response that holds them, or other data.
 * `speaker` says whose it is when it does not. What could hide a call becomes a turn's `gap`. Undefined when it is empty.
 */
export function readTurns(value: unknown, speaker: "user" | "assistant"): Turn[] | undefined {
  if (isWithheld(value)) return undefined;
  const parser = new Parser(DIALECTS, speaker);
  readAny(decoded(value), parser, speaker);
  const turns = (parser.hasApprovals ? settleApprovals(parser.turns) : parser.turns).filter(
    ({ text, instructions, gap, isCut, requests, answers, approvals }) =>
      isCut || text || instructions || gap || requests.length + answers.length + approvals.length > 0,
  );
  return turns.length > 0 ? turns : undefined;
}

function readAny(value: unknown, parser: Parser, speaker: "user" | "assistant"): void {
  if (typeof value === "string") {
    parser.begin(speaker);
    if (!SERIALISED.test(value) && !CUT.test(value)) parser.say(value);
    // A prompt only repeats the calls that replies made.
    else if (speaker === "user") parser.turns.at(-1)!.isCut = true;
    else if (!PRINTED.test(value) || NAMES_CALL.test(value))
      parser.missing("a reply of the model is cut off, or is not JSON (raise the tracer's limit on a value's length)");
  } else if (Array.isArray(value)) {
    for (const item of value) if (typeof item !== "string") readAny(item, parser, speaker);
  } else if (isRecord(value) && !parser.tryMessage(value)) readOther(value, parser, speaker);
}

function readOther(fields: Fields, parser: Parser, speaker: "user" | "assistant"): void {
  const { role, content } = fields;
  const mayHideCall = speaker === "user" ? speaksOfCalls : looksLikeCall;
  if (role != null && (content ?? fields.parts) != null) {
    // A structured answer may stand in a message as it is.
    const isAnswer = isRecord(content) && !looksLikeCall(content);
    return parser.message({ ...fields, content: isAnswer ? JSON.stringify(content) : [content ?? []].flat() });
  }
  const wrapped = isRecord(content) ? content : undefined;
  const { messages, choices, message, output, contents, prompt } = fields;
  const inner = messages ?? choices ?? message ?? output ?? contents ?? wrapped ?? prompt;
  const system = fields.system ?? fields.instructions;
  if (inner != null && system != null && speaker === "user") parser.message({ role: "system", content: system });
  if ((fields.tool_calls ?? fields.toolCalls) != null) parser.message({ ...fields, role: "assistant" });
  else if (inner != null) readAny(inner, parser, speaker);
  else if (mayHideCall(fields)) parser.message(fields);
  else if (typeof content === "string" || Array.isArray(content)) {
    const isPart = (part: unknown) => !isRecord(part) || "type" in part || "text" in part || mayHideCall(part);
    parser.message({ role: speaker, content: [content].flat().filter(isPart) });
  }
}
