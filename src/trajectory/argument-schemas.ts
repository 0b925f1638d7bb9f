import { Ajv, type ErrorObject, MissingRefError, type Options, type ValidateFunction } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import ajvFormats from "ajv-formats";
import { entryOf } from "../model/collections.ts";
import { messageOf } from "../model/error.ts";
import type { WrongCall } from "../model/grade.ts";
import { quote, shorten, suggestion } from "../model/text.ts";
import { compileJavaScriptPattern } from "./patterns.ts";
import { bestFits } from "./tool-names.ts";

type Schema = Readonly<Record<string, unknown>>;
type Breach = Pick<WrongCall, "mechanism" | "message">;
/** Redacts and shortens a text of the trial, such as a key of the arguments. */
type Snippet = (text: string, length: number) => string;
type Validate = (args: unknown, snippet: Snippet) => Breach | undefined;

/** The check of a tool's arguments, if it has one. `entry` is the tool's key in the `tools` table. */
export type ArgumentCheck = (tool: string, entry: string | undefined) => Validate | undefined;

interface Schemas {
  readonly tools: Readonly<Record<string, { readonly schema?: Schema }>> | undefined;
  readonly definitions: Readonly<Record<string, Schema>> | undefined;
}

const UNDEFINED_TOOL: Validate = () => ({ mechanism: "schema", message: "The agent's definitions have no such tool." });

/** Throws what `refuse` gives for a schema that is not one. A schema in the config outranks the tool's definition. */
export function compileArgumentChecks(
  { tools = {}, definitions }: Schemas,
  refuse: (path: string[], cause: string) => Error,
): ArgumentCheck {
  const compile = (schema: Schema, path: string[], compiler: (schema: Schema) => ValidateFunction): Validate => {
    try {
      const validate = compiler(schema);
      const own = JSON.stringify(schema);
      // Redaction reads the whole trial, and a name that the schema spells out is none of the trial's text.
      const isOwn = (name: string) => /^\d{1,4}$/.test(name) || own.includes(`"${name}"`);
      return (args, snippet) => (validate(args) ? undefined : breachOf(validate.errors!, isOwn, snippet));
    } catch (error) {
      if (!(error instanceof MissingRefError)) throw refuse(path, messageOf(error));
      throw refuse(path, `"${error.missingRef}" leads nowhere. Put what it refers to under "$defs".`);
    }
  };
  const inline = new Map<string | undefined, Validate>();
  for (const [entry, { schema }] of Object.entries(tools)) {
    if (schema) inline.set(entry, compile(schema, ["tools", entry, "schema"], compileInline));
  }
  const defined = new Map<string, Validate>();
  for (const [tool, schema] of Object.entries(definitions ?? {})) {
    defined.set(tool, compile(schema, ["tool_definitions", tool], compileDefinition));
  }
  const fitting = bestFits([...defined.keys()]);
  const found = new Map<string, ReturnType<typeof fitting>>();
  const definitionOf = (tool: string) => {
    const [best, rival] = entryOf(found, tool, () => fitting(tool));
    // A bare name could be either of two servers' tools.
    return best ? (rival ? undefined : defined.get(best.key)) : UNDEFINED_TOOL;
  };
  return (tool, entry) => inline.get(entry) ?? (definitions && definitionOf(tool));
}

/** A misspelt keyword in the config would check nothing, so all but extensions (`x-`) are refused. */
function compileInline(schema: Schema): ValidateFunction {
  const plain = plainSchema(schema);
  try {
    return validator(draftOf(schema), "strict").compile(plain);
  } catch {
    // The meta-schema says where the mistake is, and a schema may refer to it. It is too slow to load on every run.
    const ajv = validator(draftOf(schema), "meta");
    if (!ajv.validateSchema(plain)) throw mistakeOf(ajv.errors![0]!);
    return ajv.compile(plain);
  }
}

function mistakeOf({ instancePath, params, data, message }: ErrorObject): Error {
  const place = `"${instancePath.slice(1).replaceAll("/", ".")}"`;
  if (params.allowedValues)
    return new Error(`${place} is not known. ${suggestion(String(data), params.allowedValues)}`);
  return new Error(params.type === "array" ? `${place} takes a list.` : `${place} ${message}.`);
}

/** The agent's own definitions have vendors' keywords, and some generators write draft-07 without saying so. */
function compileDefinition(schema: Schema): ValidateFunction {
  try {
    return validator(draftOf(schema), "tolerant").compile(plainSchema(schema));
  } catch (error) {
    if (schema.$schema !== undefined) throw error;
    return validator("07", "tolerant").compile(plainSchema(schema));
  }
}

function draftOf({ $schema }: Schema): "07" | "2020" {
  return String($schema).includes("draft-0") ? "07" : "2020";
}

/** Without what Ajv would refuse or misread: a draft's address, its own `$async`, and OpenAPI's bare `nullable`. */
function plainSchema({ $schema: _draft, $async: _async, ...schema }: Schema): Schema {
  const text = JSON.stringify(schema, function (this: Schema, key, value: unknown) {
    return key === "nullable" && typeof value === "boolean" && this.type === undefined ? undefined : value;
  });
  return JSON.parse(text) as Schema;
}

/** The agent chooses the text, so patterns run on RE2. Only look-around and back-references need JavaScript's engine. */
function linearPattern(pattern: string, flags: string) {
  try {
    const compiled = compileJavaScriptPattern(pattern);
    // Ajv tells patterns apart by their text.
    return { test: (text: string) => compiled.test(text), toString: () => pattern };
  } catch {
    return new RegExp(pattern, flags);
  }
}

const OPTIONS: Options = {
  strict: false,
  validateSchema: false,
  ownProperties: true,
  // 19.99 is a multiple of 0.01, though not in binary.
  multipleOfPrecision: 6,
  code: { regExp: Object.assign(linearPattern, { code: "linearPattern" }), optimize: false },
};

const validators = new Map<string, Ajv>();

/** `meta` is as strict, and knows the meta-schema. */
function validator(draft: "07" | "2020", mode: "strict" | "meta" | "tolerant"): Ajv {
  const shared = entryOf(validators, `${draft} ${mode}`, () => {
    // Strict mode reports only in words, to a logger.
    const warn = (message: string) => {
      const [, keyword] = message.split('unknown keyword: "');
      if (keyword === undefined) throw new Error(message);
      if (keyword.startsWith("x-")) return;
      throw new Error(
        `unknown keyword "${keyword}. ${suggestion(keyword.slice(0, -1), Object.keys(ajv.RULES.keywords))}`,
      );
    };
    const strictness: Options =
      mode === "tolerant"
        ? { logger: false }
        : {
            strictSchema: "log",
            allowMatchingProperties: true,
            verbose: true,
            logger: { warn, error: warn, log() {} },
          };
    const ajv = new (draft === "07" ? Ajv : Ajv2020)({ ...OPTIONS, ...strictness, meta: mode === "meta" });
    ajvFormats.default(ajv, { keywords: false });
    // A time of day needs no zone. `id` is draft-04's `$id`, on which Ajv throws.
    ajv.addFormat("time", ajvFormats.default.get("iso-time")).removeKeyword("id");
    if (!ajv.RULES.keywords.$anchor) ajv.addKeyword("$anchor");
    return ajv;
  });
  // It forgets earlier schemas, since two tools may use one `$id`.
  return shared.removeSchema();
}

const SHAPE = /^(required|dependen\w+|(additional|unevaluated)Properties|propertyNames|anyOf|oneOf|not|false schema)$/;
const TYPE_OR_FORMAT = ["type", "format", "pattern"];

/** Names the place and the keyword, and never the value. The last error is the outermost, as for an `anyOf`. */
function breachOf(errors: readonly ErrorObject[], isOwn: (name: string) => boolean, snippet: Snippet): Breach {
  const { keyword, instancePath, params } = errors.findLast((error) => error.keyword !== "if")!;
  const mechanism = SHAPE.test(keyword) ? "schema" : TYPE_OR_FORMAT.includes(keyword) ? "type_or_format" : "value";
  const shown = (names: string[], text: string, length: number) =>
    quote(names.every(isOwn) ? shorten(text, length) : snippet(text, length));
  const field = shown(instancePath.split("/").slice(1), `args${instancePath.replaceAll("/", ".")}`, 100);
  const name = params.missingProperty ?? params.additionalProperty ?? params.unevaluatedProperty ?? params.propertyName;
  const detail = name === undefined ? "" : `, for ${shown([String(name)], String(name), 80)}`;
  return { mechanism, message: `${field} breaks the schema's ${quote(keyword)}${detail}.` };
}
