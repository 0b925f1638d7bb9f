import { Ajv, type ErrorObject, type Options } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import formats from "ajv-formats";
import type { Policy } from "../config/policy.ts";
import { entryOf } from "../model/collections.ts";
import { GateError, messageOf } from "../model/error.ts";
import type { WrongCall } from "../model/grade.ts";
import { snippet } from "../model/secrets.ts";
import { quote } from "../model/text.ts";
import { compilePattern } from "../rules/scope.ts";
import { RE2JS } from "re2js";

type Breach = Pick<WrongCall, "mechanism" | "message">;

type Validate = (args: unknown) => Breach | undefined;

/** The check of a tool's arguments, if it has one. `entry` is the tool's key in the `tools` table. */
export type ArgumentCheck = (tool: string, entry: string | undefined) => Validate | undefined;

const UNDEFINED_TOOL: Validate = () => ({ mechanism: "schema", message: "The agent's definitions have no such tool." });

/** The agent chooses the text, so patterns run in linear time. Only look-around and back-references need the native engine. */
function linearRegExp(pattern: string, flags: string): { test(text: string): boolean } {
  if (/\(\?<?[=!]|\\[1-9]/.test(pattern)) return new RegExp(pattern, flags);
  return compilePattern(RE2JS.translateRegExp(pattern));
}

const OPTIONS: Options = {
  // Compiling the meta-schema costs more than a small run; a keyword of the wrong type is refused all the same.
  meta: false,
  validateSchema: false,
  addUsedSchema: false,
  logger: false,
  strictTypes: false,
  strictTuples: false,
  multipleOfPrecision: 6,
  code: { optimize: false, regExp: Object.assign(linearRegExp, { code: "linearRegExp" }) },
};

/** Throws a GateError for a schema that is not one. A schema in the config outranks the tool's definition. */
export function compileArgumentChecks(policy: Policy): ArgumentCheck {
  const engines = new Map<string, Ajv | Ajv2020>();
  const compile = (schema: Readonly<Record<string, unknown>>, path: string[], inline: boolean): Validate => {
    const old = typeof schema.$schema === "string" && schema.$schema.includes("draft-0");
    // A misspelt keyword in the config would check nothing. The agent's own definitions may have vendors' keywords.
    const create = () => formats.default(new (old ? Ajv : Ajv2020)({ ...OPTIONS, strictSchema: inline }));
    try {
      const validate = entryOf(engines, `${old} ${inline}`, create).compile(schema);
      return (args) => (validate(args) ? undefined : breachOf(validate.errors?.[0]));
    } catch (error) {
      const message = `${path.join(".")}: this is not a valid JSON Schema (${messageOf(error)}). Correct or remove that keyword.`;
      throw new GateError("config", message, policy.locate(path));
    }
  };
  const inline = new Map(
    Object.entries(policy.config.tools ?? {}).flatMap(([entry, { schema }]) =>
      schema ? [[entry, compile(schema, ["tools", entry, "schema"], true)] as const] : [],
    ),
  );
  const defined = new Map(
    Object.entries(policy.definitions ?? {}).map(([tool, schema]) => [
      tool,
      compile(schema, ["tool_definitions", tool], false),
    ]),
  );
  return (tool, entry) => inline.get(entry ?? "") ?? defined.get(tool) ?? (policy.definitions && UNDEFINED_TOOL);
}

function breachOf(error: ErrorObject | undefined): Breach {
  const keyword = error?.keyword ?? "";
  const shape = /^(required|dependen\w+|(additional|unevaluated)Properties|propertyNames|anyOf|oneOf|not)$/.test(
    keyword,
  );
  const mechanism = shape ? "schema" : /^(type|format|pattern)$/.test(keyword) ? "type_or_format" : "value";
  const field = `args${error?.instancePath.replaceAll("/", ".") ?? ""}`;
  return { mechanism, message: `${quote(snippet(`${field} ${error?.message}`, 160))}.` };
}
