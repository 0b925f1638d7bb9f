import { isRecord } from "../model/collections.ts";
import { parseIfJson, textOf } from "../model/json-value.ts";
import { quote, shorten } from "../model/text.ts";
import type { Fields, Line, Script } from "./script.ts";

// Trajectories as text, a step to a line. docs/testing-rules.md describes the notation.

const LABELLED = /^(user|assistant|system|trial|with|approval|handoff|guardrail|state):\s*(.*)$/s;
const CALL = /^("(?:[^"\\]|\\.)*"|[^\s{"]*[^\s{":])\s*(?=\{|->|→|$)(.*)$/s;
const ARROW = /->|→|$/g;

const DEFAULTS: Readonly<Record<string, Fields>> = {
  approval: { status: "approved" },
  guardrail: { status: "passed" },
};

/** The script, or what is wrong with the text. */
export function parseScript(text: string): Script | string {
  const lines: Line[] = [];
  let fields: Fields = {};
  let instructions: string | undefined;
  for (const written of text.split("\n").map((line) => line.trim())) {
    if (written === "" || written.startsWith("#")) continue;
    const beside = written.startsWith("& ");
    const body = beside ? written.slice(2).trim() : written;
    const wrong = (why: string) => `the line ${quote(shorten(written, 80))} ${why}`;
    const [, label, rest = ""] = LABELLED.exec(body) ?? [];
    if (label === undefined) {
      const call = callIn(body);
      if (!call) return wrong('is no step. Write `tool {"argument": 1} -> result`, `user: text` or `assistant: text`.');
      lines.push({ ...call, beside });
    } else if (label === "system") instructions = `${instructions ?? ""}${unquoted(rest)}\n`;
    else if (label === "user" || label === "assistant") {
      lines.push({ type: "message", role: label, text: unquoted(rest), beside });
    } else {
      const given = rest === "" ? {} : parseIfJson(rest);
      if (!isRecord(given)) return wrong(`needs a JSON object after ${quote(`${label}:`)}.`);
      if (label === "trial") fields = { ...fields, ...given };
      else if (label !== "with") lines.push({ ...DEFAULTS[label], ...given, type: label, beside });
      else if (lines.length === 0) return wrong("has no step above it.");
      else lines.push({ ...given, ...lines.pop()! });
    }
  }
  return { fields, lines, instructions };
}

/** A JSON string stands for its text. Anything else is left to be decoded as a recorded value would be. */
function unquoted(text: string): string {
  const value = text.startsWith('"') ? parseIfJson(text) : text;
  return typeof value === "string" ? value : text;
}

function callIn(body: string): Line | undefined {
  const [, tool, rest = ""] = CALL.exec(body) ?? [];
  if (tool === undefined) return undefined;
  // An arrow may also stand inside the arguments.
  for (const { index, 0: arrow } of rest.matchAll(ARROW)) {
    const args = rest.slice(0, index).trim() || "{}";
    if (!isRecord(parseIfJson(args))) continue;
    const result = arrow === "" ? undefined : unquoted(rest.slice(index + arrow.length).trim());
    return { type: "tool_call", tool: unquoted(tool), args, result };
  }
  return undefined;
}

/** JSON on one line, spaced as people write it. */
function json(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(json).join(", ")}]`;
  if (typeof value === "string") return JSON.stringify(value);
  if (!isRecord(value)) return textOf(value ?? null);
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  return `{${entries.map(([key, item]) => `${JSON.stringify(key)}: ${json(item)}`).join(", ")}}`;
}

/** The lines that `parseScript` reads back as this script. */
export function printScript({ fields, lines }: Script): string[] {
  const labelled = (label: string, given: Fields) => (json(given) === "{}" ? [] : [`${label}: ${json(given)}`]);
  const print = ({ type, beside, ...line }: Line): string[] => {
    const mark = beside ? "& " : "";
    if (type === "message") {
      const { role, text, ...others } = line;
      const plain = typeof text === "string" && /^[^\s"][^\p{Cc}]*$/u.test(text) && text === text.trim();
      return [`${mark}${role}: ${plain ? text : json(text ?? "")}`, ...labelled("with", others)];
    }
    if (type !== "tool_call") return [`${mark}${type}: ${json(line)}`];
    const { tool = "", args, result, ...others } = line;
    const call = `${/^\w[\w.:/-]*\w$/.test(tool) && !LABELLED.test(tool) ? tool : json(tool)} ${json(args ?? {})}`;
    return [`${mark}${call}${result === undefined ? "" : ` -> ${json(result)}`}`, ...labelled("with", others)];
  };
  return [...labelled("trial", fields), ...lines.flatMap(print)];
}
