import { dereference, format, type OutputUnit, type Schema, Validator } from "@cfworker/json-schema";
import { RE2JS } from "re2js";
import type { Config } from "../config/config.ts";
import { isRecord } from "../model/collections.ts";
import { GateError, messageOf } from "../model/error.ts";
import type { WrongCall } from "../model/grade.ts";
import { quote, shorten } from "../model/text.ts";
import { compilePattern } from "./scope.ts";
import { mistakeInSchema } from "./schema-keywords.ts";

type Breach = Pick<WrongCall, "mechanism" | "message">;
type Validate = (args: unknown) => Breach | undefined;

/** The check of a tool's arguments, if it has one. `entry` is the tool's key in the `tools` table. */
export type ArgumentCheck = (tool: string, entry: string | undefined) => Validate | undefined;

const UNDEFINED_TOOL: Validate = () => ({ mechanism: "schema", message: "The agent's definitions have no such tool." });

/** Throws a GateError for a schema that is not one. A schema in the config outranks the tool's definition. */
export function compileArgumentChecks(config: Config): ArgumentCheck {
  const compile = (schema: Readonly<Record<string, unknown>>, path: string[], inline: boolean): Validate => {
    const refuse = (cause: string) =>
      new GateError("config", `${path.join(".")}: this is not a valid JSON Schema: ${cause}`, config.locate(path));
    let validate: Validate;
    try {
      // A misspelt keyword in the config would check nothing. The agent's own definitions may have vendors' keywords.
      const mistake = inline ? mistakeInSchema(schema) : undefined;
      if (mistake) throw new Error(mistake);
      validate = compileSchema(structuredClone(schema) as Schema);
    } catch (error) {
      throw refuse(messageOf(error));
    }
    return (args) => {
      try {
        return validate(args);
      } catch (error) {
        // The validator reads a keyword only when a value reaches it. Arguments nested too deeply are not the schema's fault.
        throw error instanceof RangeError
          ? error
          : refuse('a keyword, such as "required", has a value of the wrong type.');
      }
    };
  };
  const inline = new Map(
    Object.entries(config.tools ?? {}).flatMap(([entry, { schema }]) =>
      schema ? [[entry, compile(schema, ["tools", entry, "schema"], true)] as const] : [],
    ),
  );
  const defined = new Map(
    Object.entries(config.definitions ?? {}).map(([tool, schema]) => [
      tool,
      compile(schema, ["tool_definitions", tool], false),
    ]),
  );
  return (tool, entry) => inline.get(entry ?? "") ?? defined.get(tool) ?? (config.definitions && UNDEFINED_TOOL);
}

function compileSchema(schema: Schema): Validate {
  const parts = dereference(schema);
  for (const part of new Set(Object.values(parts))) {
    if (!isRecord(part)) continue;
    if (typeof part.$ref === "string" && !((part.__absolute_ref__ as string) in parts)) {
      throw new Error(`"${part.$ref}" leads nowhere. Put what it refers to under "$defs".`);
    }
    if (typeof part.pattern === "string") matchLinearly(part, part.pattern);
  }
  const validator = new Validator(schema, String(schema.$schema).includes("draft-0") ? "7" : "2020-12");
  return (args) => {
    const { valid, errors } = validator.validate(args);
    return valid ? undefined : breachOf(errors);
  };
}

/** The agent chooses the text, so a pattern becomes a format that RE2 checks. Only look-around and back-references cannot. */
function matchLinearly(schema: Schema, pattern: string): void {
  if (/\(\?<?[=!]|\\[1-9]/.test(pattern)) {
    // Throws now, and not while grading, if it is no pattern.
    new RegExp(pattern, "u").test("");
    return;
  }
  const compiled = compilePattern(RE2JS.translateRegExp(pattern));
  format[`/${pattern}/`] = (text) => compiled.test(text);
  schema.allOf = [...(schema.allOf ?? []), { format: `/${pattern}/` }];
  delete schema.pattern;
}

const LEADS_FURTHER = /^(properties|patternProperties|items|prefixItems|allOf|if|\$ref)$/;
const SHAPE = /^(required|dependen\w+|(additional|unevaluated)Properties|propertyNames|anyOf|oneOf|not|false)$/;

/** The validator's own messages quote the value, so ours names only the place and the keyword. */
function breachOf(errors: readonly OutputUnit[]): Breach {
  const {
    keyword = "",
    instanceLocation = "#",
    error = "",
  } = errors.find((unit) => !LEADS_FURTHER.test(unit.keyword)) ?? {};
  const mechanism = SHAPE.test(keyword)
    ? "schema"
    : /^(type|format|pattern)$/.test(keyword)
      ? "type_or_format"
      : "value";
  const field = quote(shorten(`args${instanceLocation.slice(1).replaceAll("/", ".")}`, 100));
  const name = SHAPE.test(keyword) ? /"([^"]{1,80})"/.exec(error)?.[1] : undefined;
  return { mechanism, message: `${field} breaks the schema's ${quote(keyword)}${name ? `, for ${quote(name)}` : ""}.` };
}
