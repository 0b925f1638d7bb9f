import { isRecord } from "../model/collections.ts";
import { textOf } from "../model/json-value.ts";
import { shorten } from "../model/text.ts";
import { redactAll } from "../redact/outputs.ts";
import type { Redactor } from "../redact/secrets.ts";
import type { Mutant } from "./edits.ts";
import type { RuleRunner } from "./examples.ts";
import { parseScript, printScript } from "./notation.ts";
import type { Fields, Line } from "./script.ts";

/** A value no longer than this is shown whole. */
const SHORT = 120;

/**
 * A mutant that the rule let through, as the lines of an example: redacted, and with as few steps and fields as leave
 * the rule holding. `read` has every name that the rule spells out.
 */
export function survivorOf(
  mutant: Mutant,
  runner: RuleRunner,
  read: ReadonlySet<string>,
  redactor: Redactor,
): string[] {
  const { fields, lines } = mutant.script;
  const wanted = new Set([...read, ...(mutant.keys ?? []), ...(read.has("time") ? ["started_at"] : [])]);
  const hidden = <T>(value: T) => (value === undefined ? value : (redactor.value(value) as T));
  const print = (kept: readonly Line[], cut: (value: unknown) => unknown) => {
    const shown = kept.map((line, at): Line => {
      const { type, tool, role, text, args, result, status, ok, beside, ...others } = line;
      const hasNeighbour = lines[lines.indexOf(line) - 1] === kept[at - 1];
      const content = { text: cut(hidden(text)), args: cut(hidden(args)), result: cut(hidden(result)) };
      const extra = { ...hidden(only(others, wanted)), status, ok: ok === false ? ok : undefined };
      return { type, tool, role, ...content, ...extra, beside: beside && hasNeighbour };
    });
    const about = Object.entries(hidden(only(fields, wanted))).map(([key, value]) => [key, cut(value)]);
    return printScript({ fields: Object.fromEntries(about), lines: shown }).map((text) => redactAll(text));
  };
  const stillHolds = (text: readonly string[]) => {
    const script = parseScript(text.join("\n"));
    return typeof script !== "string" && runner.run(script).status === "holds";
  };
  const focus = lines.filter((line) => mutant.focus.includes(line));
  const calls = lines.filter((line) => line.type !== "message" || focus.includes(line));
  const attempts = [focus, calls, lines].flatMap((kept) => [
    () => print(kept, (value) => pruned(value, wanted)),
    () => print(kept, (value) => value),
  ]);
  for (const attempt of attempts) {
    const text = attempt();
    if (text.length > 0 && stillHolds(text)) return text;
  }
  return attempts[0]!();
}

function only(fields: Fields, wanted: ReadonlySet<string>): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([key, value]) => wanted.has(key) && value != null));
}

function pruned(value: unknown, wanted: ReadonlySet<string>): unknown {
  if (textOf(value).length <= SHORT) return value;
  if (typeof value === "string") return shorten(value, SHORT);
  if (Array.isArray(value)) return value.map((item) => pruned(item, wanted));
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(only(value, wanted)).map(([key, item]) => [key, pruned(item, wanted)]));
}
