// Tells what is safe to pass over from what could hide a call, among the things that no dialect reads.
import { isRecord } from "../../model/collections.ts";
import { quote } from "../../model/text.ts";
import { snippet } from "../../redact/secrets.ts";
import type { Fields } from "../define.ts";
import { fieldsOf } from "../loose.ts";

const ABOUT_TOOLS = /tool|function/i;
const CALLS_KEY = /(tool|function)s?[_-]?(call|use|invocation|request|execution)/i;
/** Under a message these hold calls. In other data, such as a structured answer, they are ordinary words. */
const VAGUE_CALLS_KEY = /^(calls|actions)$/i;
const NAME_KEYS = ["name", "toolName", "tool_name", "tool"];
const ARGUMENT_KEYS = ["arguments", "args", "input", "parameters", "params"];

const MEDIA =
  /image|audio|video|file|document|media|blob|binary|^uri$|inline_?data|upload|screenshot|^data(-|$)|^text-plain$/i;

/** Words in the kind of a part that neither speaks nor acts: media, reasoning, citations and markers. */
const PASSIVE = new RegExp(
  [
    MEDIA.source,
    "reasoning|thinking|thought|compaction",
    "citation|source|annotation|search_?result",
    "cache|^step-(start|finish)$",
  ].join("|"),
  "i",
);

/** Whether a reason why the model stopped, in any API's spelling, is that it asked for a tool. */
export function stoppedForCall(reason: unknown): boolean {
  return typeof reason === "string" && /^(tool[-_](calls?|use)|function_call)$/i.test(reason);
}

/** A part's type, or its keys where the key is the type, as in Gemini and Bedrock. */
function kindsOf(part: Fields): string[] {
  const type = part.type ?? part.part_kind;
  return typeof type === "string" ? [type] : Object.keys(part).filter((key) => part[key] != null);
}

export function isMedia(part: Fields): boolean {
  return kindsOf(part).some((kind) => MEDIA.test(kind));
}

export function isPassive(part: Fields): boolean {
  // An application's own `data` part may hold anything, such as the run of a sub-agent.
  return kindsOf(part).every((kind) => PASSIVE.test(kind) && !ABOUT_TOOLS.test(kind)) && !holdsCalls(part.data, 4);
}

/** For data that need not be a message at all, and so is doubted only when something in it speaks of a call. */
export function speaksOfCalls(fields: Fields): boolean {
  const { type } = fields;
  return (typeof type === "string" && ABOUT_TOOLS.test(type)) || holdsCalls(fields, 5);
}

/** In what a model wrote, a name with arguments is enough. */
export function looksLikeCall(fields: Fields): boolean {
  const has = (keys: readonly string[]) => keys.some((key) => fields[key] != null);
  return (has(NAME_KEYS) && has(ARGUMENT_KEYS)) || speaksOfCalls(fields);
}

function holdsCalls(value: unknown, depth: number): boolean {
  if (depth === 0 || typeof value !== "object" || value === null) return false;
  return Object.entries(value).some(
    ([key, inner]) => (CALLS_KEY.test(key) && callsIn(inner).length > 0) || holdsCalls(inner, depth - 1),
  );
}

function callsIn(value: unknown): unknown[] {
  return Array.isArray(value) ? value : toolNameOf(value) === undefined ? [] : [value];
}

function toolNameOf(call: unknown): unknown {
  const fields = fieldsOf(call);
  return NAME_KEYS.map((key) => fields[key]).find((name) => name != null) ?? fieldsOf(fields.function).name;
}

/** Whether a message's field holds calls other than copies of those that were read from the message. */
export function holdsOtherCalls(key: string, value: unknown, read: readonly { tool: string }[], depth = 2): boolean {
  if (CALLS_KEY.test(key) || VAGUE_CALLS_KEY.test(key)) {
    const calls = callsIn(value);
    const isRead = (call: unknown) => read.some(({ tool }) => tool === toolNameOf(call));
    if (calls.length > read.length || !calls.every(isRead)) return true;
  }
  if (depth === 1 || !isRecord(value)) return false;
  return Object.entries(value).some(([name, inner]) => holdsOtherCalls(name, inner, read, depth - 1));
}

/** Shows a value's keys and what says its kind. Its other values may be private, and are left out. */
export function describeShape(value: unknown): string {
  return quote(snippet(shapeOf(value, 3), 160));
}

function shapeOf(value: unknown, depth: number): string {
  if (depth === 0 || typeof value !== "object" || value === null) return "…";
  if (Array.isArray(value)) return value.length === 0 ? "[]" : `[${shapeOf(value[0], depth)}]`;
  const fields = Object.entries(value).map(([key, inner]) => {
    const saysKind = typeof inner === "string" && /^(type|role|(part_)?kind|state|tool(_?name)?)$/i.test(key);
    return `${JSON.stringify(key)}: ${saysKind ? JSON.stringify(inner) : shapeOf(inner, depth - 1)}`;
  });
  return `{${fields.join(", ")}}`;
}
