import { type Document, isMap, isNode, isPair, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import type * as z from "zod";
import { isRecord } from "../model/collections.ts";
import { formatLocation, GateError, type Location, messageOf } from "../model/error.ts";
import { nearest, suggestion } from "../model/text.ts";
import { loadPatternsFor } from "../trajectory/patterns.ts";
import { type Sections, configSchema, RULE_KINDS } from "./schema.ts";

type Path = readonly PropertyKey[];

/** Where the config sets something: the key at the end of the path, or the nearest one above it. */
export type Locate = (path: Path) => Location;

const MOST_MISTAKES = 10;

const YAML_ADVICE: Readonly<Record<string, string>> = {
  TAG_RESOLVE_FAILED: 'Put quotes around a value that starts with "!".',
  BAD_SCALAR_START: "Put quotes around the value.",
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put quotes around a value that holds ": ".',
  DUPLICATE_KEY: "Remove or rename one of the two.",
  MULTIPLE_DOCS: 'Remove the second "---".',
  TAB_AS_INDENT: "Indent with spaces.",
};

/** Reads a config's YAML. Throws a GateError that locates each mistake. */
export async function parseConfig(text: string, file: string): Promise<{ sections: Sections; locate: Locate }> {
  const lineCounter = new LineCounter();
  const document = parseDocument(text.replace(/\r(?!\n)/g, "\n"), { lineCounter, merge: true, prettyErrors: false });
  const at = (offset: number): Location => {
    const { line, col } = lineCounter.linePos(offset);
    return { file, line, column: col };
  };
  const [syntax] = [...document.errors, ...document.warnings];
  const stray = strayAlias(document);
  if (stray !== undefined)
    throw new GateError("config", 'this is not valid YAML. Put quotes around a glob that starts with "*".', at(stray));
  if (syntax) {
    const advice = YAML_ADVICE[syntax.code] ?? "Check the indentation, brackets and quotes here and just above.";
    throw new GateError("config", `this is not valid YAML: ${syntax.message}. ${advice}`, at(syntax.pos[0]));
  }
  const locate = (path: Path, part: "key" | "value" = "key") => at(offsetOf(document, path, part));
  const value = valueOf(document, at);
  await loadPatternsFor(value);
  return { sections: validateConfig(value, locate), locate };
}

/** Where YAML took a glob such as `*_order` for an alias. */
function strayAlias(document: Document): number | undefined {
  let offset: number | undefined;
  visit(document, {
    Alias(_, alias) {
      if (!alias.resolve(document)) offset ??= alias.range?.[0];
    },
  });
  return offset;
}

function valueOf(document: Document, at: (offset: number) => Location): unknown {
  visit(document, {
    // Version 3.10 and task 007 are text, though YAML reads them as 3.1 and 7.
    Scalar(_, scalar, ancestors) {
      const keys = ancestors.filter(isPair).map((pair) => String(pair.key));
      const isName = keys[1] === "requires" || (keys[1] === "tasks" && keys[0] !== "slices" && keys[0] !== "tools");
      if (isName && typeof scalar.value === "number") scalar.value = scalar.source;
    },
  });
  try {
    return document.toJS();
  } catch (error) {
    throw new GateError("config", `${messageOf(error)}. Use fewer aliases.`, at(0));
  }
}

/** Checks a config that is already a value. If it may hold a pattern, await `loadPatternsFor` first. */
export function validateConfig(value: unknown, locate: (path: Path, part: "key" | "value") => Location): Sections {
  const parsed = configSchema.safeParse(value, { error: describe, jitless: true, reportInput: true });
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  // A misspelt key also leaves the right one missing, which is the same mistake.
  const misspelt = new Set(issues.filter((issue) => issue.code === "unrecognized_keys").map((i) => i.path.join(".")));
  const mistakes = issues
    .filter((issue) => !(isMissing(issue) && misspelt.has(issue.path.slice(0, -1).join("."))))
    .map((issue) => {
      const unknown = issue.code === "unrecognized_keys";
      const atKey = unknown || (issue.code === "custom" && issue.params?.atKey === true);
      const name = issue.path
        .filter((key, index) => typeof key === "string" || issue.path[index - 1] === "waivers")
        .join(".");
      const location = locate(unknown ? [...issue.path, issue.keys[0] ?? ""] : issue.path, atKey ? "key" : "value");
      return { location, message: name ? `${name}: ${issue.message}` : issue.message };
    })
    .sort((a, b) => (a.location.line ?? 0) - (b.location.line ?? 0));
  const [first, ...others] = mistakes.slice(0, MOST_MISTAKES);
  const lines = [first?.message, ...others.map(({ location, message }) => `${formatLocation(location)}: ${message}`)];
  throw new GateError("config", lines.join("\n"), first?.location);
}

const isMissing = ({ code, input }: z.core.$ZodIssue) => code !== "custom" && input === undefined;

const TYPE_NAMES: Readonly<Record<string, string>> = {
  object: "a map of keys",
  record: "a map of keys",
  array: "a list",
  string: "text",
  int: "a whole number",
  number: "a number",
  boolean: "true or false",
};

function describe(issue: z.core.$ZodRawIssue): string | undefined {
  const { input } = issue;
  if (issue.code === "unrecognized_keys") {
    const known = Object.keys((issue.inst as z.ZodObject).shape);
    const advice = (key: string) =>
      nearest(key, known) || issue.keys.length === 1 ? ` ${suggestion(key, known)}` : "";
    return issue.keys.map((key) => `unknown key "${key}".${advice(key)}`).join(" Also: ");
  }
  if (issue.code === "invalid_union" && isRecord(input)) {
    const kinds = RULE_KINDS.map(({ kind }) => kind);
    if (typeof input.kind === "string") return `unknown kind "${input.kind}". ${suggestion(input.kind, kinds)}`;
    return `a rule needs a "kind". Use one of: ${kinds.join(", ")}.`;
  }
  if (input === undefined) return "this is required. Add it.";
  if (issue.code === "invalid_value") {
    const shown = typeof input === "string" ? input : JSON.stringify(input);
    return `"${shown}" is not allowed. ${suggestion(shown, issue.values.map(String))}`;
  }
  if (issue.code === "invalid_type") return `expected ${TYPE_NAMES[issue.expected] ?? issue.expected}.`;
  return undefined;
}

function offsetOf(document: Document, path: Path, part: "key" | "value"): number {
  let node: unknown = document.contents;
  let key: unknown;
  for (const segment of path) {
    // One value stands for a list of one.
    if (typeof segment === "number" && !isSeq(node)) continue;
    const pair = isMap(node) ? node.items.find((item) => String(item.key) === segment) : undefined;
    const next = isSeq(node) && typeof segment === "number" ? node.items[segment] : pair?.value;
    if (!pair && next === undefined) return startOf(key ?? node);
    [node, key] = [next, pair?.key];
  }
  return startOf(part === "value" && isScalar(node) && node.source ? node : (key ?? node));
}

function startOf(node: unknown): number {
  return (isNode(node) ? node.range?.[0] : undefined) ?? 0;
}
