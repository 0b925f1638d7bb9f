// What rules see of each kind of recorded value:
// - JSON text, even encoded twice or in a code fence: Its value.
// - A dict, list, dataclass or Pydantic model as Python prints it, or an object as Node does: Its value.
// - An MCP result: Its `structuredContent`, or else its text parts, decoded. `result.isError` and `result.content`
//   still work.
// - Arguments inside `{args, kwargs}` or `{name, arguments}`: The arguments. Of positional ones the names are unknown.
// - A map with one key such as `input`, `params` or `result`: That key, and also the fields inside it.
// - A placeholder such as `[REDACTED]`, `__REDACTED__`, `<EMAIL_ADDRESS>` or `***`: An unknown value, except in an
//   expression that spells out a placeholder.
// - An integer beyond 2^53: Its exact digits, which compare as a number.
//
// `has()` is undecided for a value that is unknown, cut off, or text that seems to label the field (`tenant: acme`).
// Unlike in standard CEL, text equals the number or boolean that it spells: `"17" == 17` and `"true" == true`. Such
// text is also that value in a condition, an ordering, arithmetic and a sum, so `"90" < "600"`. These are undecided:
// `"017" == 17`, `1 == true`, ordering `"$90"` or `"1,200"`, and `"10" + "20"`, which needs `double()`.
import { isRecord } from "../model/collections.ts";
import { canonical } from "../model/hash.ts";
import { isLongInteger, mapLeaves, parseIfJson, valueAt } from "../model/json-value.ts";
import { exactNumber, parsePrinted } from "../model/printed-value.ts";

// Arguments and results reach a record in many encodings. Rules see the value that was meant.

const STARTS_LIKE_PRINTED =
  /^\s*(?:[{[(]|[A-Za-z_][\w.]*\(\w+=|[\w.]*(?:[Dd]ict|Counter|mappingproxy)\(|(?:True|False|None)\s*$)|^\w+=/;
const ENCODED_AGAIN = /^\s*(?:[{[]|"[^]*"\s*$)/;
const FENCED = /^```(?:json)?\n([^]*)```\s*$/;

/** Text as the value that it encodes, in JSON, in JSON twice over, or as Python prints it. Other text stays text. */
export function decode(value: unknown): unknown {
  if (typeof value !== "string") return value;
  const parsed = parseIfJson(value.startsWith("`") ? (FENCED.exec(value)?.[1] ?? value) : value);
  if (typeof parsed !== "string") return parsed;
  if (parsed !== value) return ENCODED_AGAIN.test(parsed) ? decode(parsed) : parsed;
  const printed = STARTS_LIKE_PRINTED.test(value) ? parsePrinted(value) : undefined;
  return printed === undefined ? value : printed;
}

const STARTS_WITH_MAP = /^(?:```(?:json)?\n)?[\s[]*\{/;

/** The map or list of maps with which text begins, and the words after it. Undefined when more data may follow. */
export function dataBeforeWords(text: string): { readonly data: unknown; readonly words: string } | undefined {
  if (!STARTS_WITH_MAP.test(text)) return undefined;
  const words = text.slice(text.lastIndexOf("}") + 1).replace(/^[\s\]]*(?:```)?/, "");
  if (/^["',:]|\{/.test(words)) return undefined;
  const data = decode(text.slice(0, text.length - words.length));
  return typeof data === "object" ? { data, words } : undefined;
}

const NEXT_MAP = /[\s,]*(?=(?:\[\s*)?\{)/y;
/** A string, a bracket, or the start of a line of words. A string that is cut off ends with its line. */
const TOKEN = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?|[[\]{}]|\n(?=[^\s"'[\]{}])/g;

/** Splits text into the maps or lists of maps with which it begins, of which the last may be cut off, and the words after them. */
export function piecesOf(text: string): { readonly pieces: string[]; readonly words: string } {
  const pieces: string[] = [];
  let end = 0;
  for (NEXT_MAP.lastIndex = 0; NEXT_MAP.test(text); NEXT_MAP.lastIndex = end) {
    const start = (TOKEN.lastIndex = NEXT_MAP.lastIndex);
    let depth = 0;
    do {
      const token = TOKEN.exec(text)?.[0];
      end = token === undefined ? text.length : TOKEN.lastIndex;
      if (token === undefined || token === "\n") break;
      if (token === "{" || token === "[") depth++;
      else if (token === "}" || token === "]") depth--;
    } while (depth > 0);
    pieces.push(text.slice(start, end));
  }
  return { pieces, words: text.slice(end) };
}

/** One spelling of text that Unicode can write in several ways, as "é" is one character or two. */
export function composed(text: string): string {
  return /[\u0300-\uffff]/.test(text) ? text.normalize() : text;
}

const HIDDEN = "redacted|filtered|masked|hidden|omitted|scrubbed|truncated|removed|elided|circular|not specified";
const PERSONAL = "EMAIL_ADDRESS|PHONE_NUMBER|PERSON|CREDIT_CARD|IBAN_CODE|US_SSN|IP_ADDRESS";
const PLACEHOLDER = new RegExp(
  `^(?:(?:[[<]|__|\\*+)(?:[\\w -]{0,30}[ _])?(?:${HIDDEN}|(?:not |non-|un)serializable)[^\\]>]{0,80}(?:[\\]>]|__|\\*)|redacted|\\*{3,}|\\[object \\w*\\]|\\[(?:Object|Array)\\]|<(?:${PERSONAL})>|<[\\w.<>]+ object at 0x\\w+>)$`,
  "i",
);

/** Whether a tracer or a scrubber wrote this in the place of a value. */
export function isPlaceholder(value: unknown): boolean {
  return typeof value === "string" && value.length < 140 && PLACEHOLDER.test(value);
}

const PERSONAL_MARK = new RegExp(`<(?:${PERSONAL})>`);
const LEFT_OUT = "redacted|scrubbed|masked|filtered|truncated|omitted|elided";
const MARK_OF_LOSS = new RegExp(
  [
    String.raw`(?:[[<]|__|\*\*)(?:[\w ,.]{0,30}[ _.])?(?:${LEFT_OUT})(?:[ _:][^\]>\n]{0,80})?(?:\.{3})?(?:[\]>]|__|\*\*)`,
    String.raw`(?:\.{3}|\u2026|\()[ (]?(?:\d[\d,]* )?(?:\w+ )?truncated\b`,
    String.raw`(?:\.{3}|\u2026)[ ([]{0,2}\+?\d+ more (?:char|byte|line|item)`,
  ].join("|"),
  "i",
);

/** Whether text shows that a part of it was masked or cut. */
export function showsLoss(text: string): boolean {
  return MARK_OF_LOSS.test(text) || PERSONAL_MARK.test(text);
}

/** Whether text starts as a map or a list of maps does. Once `decode` has left it as text, it is damaged or cut off. */
export function looksStructured(value: unknown): boolean {
  return typeof value === "string" && /^[\s"[]*\{/.test(value);
}

/** The arguments without what a tracer put around them. Undefined when they cannot be read. */
export function argumentsIn(raw: unknown, tool: string | undefined): unknown {
  const value = decode(raw);
  if (!isRecord(value)) return isPlaceholder(value) || looksStructured(value) ? undefined : value;
  // The whole call, as LangChain and MCP pass it.
  if (value.name === tool && (value.args ?? value.arguments) !== undefined)
    return argumentsIn(value.args ?? value.arguments, tool);
  // Traceloop's LangChain instrumentation.
  if (typeof value.input_str === "string" && "kwargs" in value)
    return argumentsIn(value.inputs ?? value.input_str, tool);
  if (!isPythonCall(value)) return value;
  const [first, ...more] = value.args.map(decode);
  if (first === undefined) return value.kwargs;
  return isRecord(first) && more.length === 0 ? { ...first, ...value.kwargs } : value;
}

/** What a decorator records of a Python function's call. The names of positional arguments are lost. */
export function isPythonCall(value: unknown): value is { args: unknown[]; kwargs: Record<string, unknown> } {
  return isRecord(value) && Array.isArray(value.args) && isRecord(value.kwargs);
}

const CONTENT_TYPES = new Set<unknown>(["text", "image", "audio", "resource", "resource_link"]);
const MCP_KEY = /^(?:content|is_?error|structured_?content|_?meta|data)$/i;

const isPart = (part: unknown): part is Record<string, unknown> =>
  isRecord(part) && CONTENT_TYPES.has(part.type) && (part.type !== "text" || typeof part.text === "string");

/** A tool's answer without MCP's envelope, and the flag that the envelope carried. */
export interface Unpacked {
  readonly value: unknown;
  readonly text: string | undefined;
  readonly isError: unknown;
}

/** Undefined when the value is no MCP result. */
export function unpackMcp(value: unknown): Unpacked | undefined {
  if (isRecord(value) && value.jsonrpc === "2.0") return unpackMcp(value.result);
  const envelope = isRecord(value) && Array.isArray(value.content) ? value : undefined;
  if (envelope && !Object.keys(envelope).every((key) => MCP_KEY.test(key))) return undefined;
  const structured = envelope?.structuredContent ?? envelope?.structured_content;
  if (!envelope && !Array.isArray(value) && !isPart(value)) return undefined;
  const parts = (envelope?.content ?? (Array.isArray(value) ? value : [value])) as unknown[];
  if (!parts.every(isPart)) return undefined;
  const texts = parts
    .map(({ text, resource }) => (isRecord(resource) ? resource.text : text))
    .filter((text) => typeof text === "string");
  // A document's own blocks have further keys, such as an id.
  const isBare = (part: object) => Object.keys(part).every((key) => /^(?:type|text|annotations|_?meta)$/.test(key));
  if ((texts.length === 0 && structured == null) || (!envelope && !parts.every(isBare))) return undefined;
  const text = texts.length > 0 ? texts.join("\n") : undefined;
  // A server sends each item of a list as a part of its own, or puts words beside its data.
  const values = texts.map(decode);
  const data = values.filter((item) => typeof item === "object");
  const fromText = values.length === 1 ? values[0] : data.length > 1 ? data : (data[0] ?? text);
  // FastMCP puts a value that is no map under `result`.
  const isBoxed = isRecord(structured) && Object.keys(structured).join() === "result";
  return {
    value: isBoxed ? decode(structured.result) : (structured ?? fromText),
    text,
    isError: envelope?.isError ?? envelope?.is_error,
  };
}

const WRAPPER =
  /^(?:(?:tool_)?(?:args|arguments|input|output)|kwargs|inputs|param(?:eter)?s|request|payload|result|response|__arg1)$/;

/**
 * What is inside a value that may be only a wrapper: encoded text, or a map with one key such as `input` or `result`.
 * A tool may really have such a key, so it is opened only for a name that it lacks.
 */
export function insideOf(holder: unknown): unknown {
  if (typeof holder === "string") {
    const decoded = decode(holder);
    return typeof decoded === "object" && decoded !== null ? decoded : undefined;
  }
  if (!isRecord(holder)) return undefined;
  if (isPythonCall(holder)) return holder.kwargs;
  const keys = Object.keys(holder);
  return keys.length === 1 && WRAPPER.test(keys[0]!) ? holder[keys[0]!] : undefined;
}

/** The argument at a name or a dotted path. */
export function argumentAt(args: unknown, path: string): unknown {
  return valueAt(args, path, insideOf);
}

/** The number or boolean that text spells, as "17", "17.50" and "true" do. Anything else stays as it is. */
export function spelledBy(value: unknown): unknown {
  if (typeof value !== "string" || value.length > 40) return value;
  if (/^-?(?:0|[1-9]\d*)(?:\.\d+)?$/.test(value)) return exactNumber(value);
  return /^(?:true|false)$/i.test(value) ? value.length === 4 : value;
}

/** The number that a value is, or that it spells. */
export function numberIn(value: unknown): number | bigint | undefined {
  if (typeof value === "number" || typeof value === "bigint") return value;
  const spelled = isLongInteger(value) ? BigInt(value) : spelledBy(value);
  return typeof spelled === "number" || typeof spelled === "bigint" ? spelled : undefined;
}

/** Equal for values that differ only in the order of keys, or as 17 does from "17". */
export function meaningOf(value: unknown): string {
  // "1.10" and "1.1" may be two versions, so only the number's own spelling counts.
  return canonical(
    mapLeaves(value, (leaf) => (typeof leaf === "number" || typeof leaf === "boolean" ? `${leaf}` : leaf)),
  );
}
