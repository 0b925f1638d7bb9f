import { format } from "@cfworker/json-schema";
import { isRecord } from "../model/collections.ts";
import { suggestion } from "../model/text.ts";

const TYPES = ["object", "array", "string", "number", "integer", "boolean", "null"];

/** JSON Schema's keywords, by what they take. */
const KEYWORDS = {
  schema:
    "additionalItems additionalProperties contains contentSchema else if items not propertyNames then unevaluatedItems unevaluatedProperties",
  schemas: "allOf anyOf oneOf prefixItems",
  table: "$defs definitions dependentSchemas patternProperties properties",
  number:
    "exclusiveMaximum exclusiveMinimum maxContains maximum maxItems maxLength maxProperties minContains minimum minItems minLength minProperties multipleOf",
  list: "enum examples required",
  other:
    "$anchor $comment $dynamicAnchor $dynamicRef $id $ref $schema const contentEncoding contentMediaType default dependencies dependentRequired deprecated description format pattern readOnly title type uniqueItems writeOnly",
};
const TAKES = new Map(
  Object.entries(KEYWORDS).flatMap(([kind, words]) => words.split(" ").map((word) => [word, kind])),
);

/** The first thing in a schema that would check nothing, or not what its author meant. */
export function mistakeInSchema(schema: unknown): string | undefined {
  if (typeof schema === "boolean") return undefined;
  if (!isRecord(schema)) return `${JSON.stringify(schema)} stands where a schema should. Write it as { type: ... }.`;
  return Object.entries(schema)
    .map(([keyword, value]) => mistakeIn(keyword, value))
    .find(Boolean);
}

function mistakeIn(keyword: string, value: unknown): string | undefined {
  const takes = TAKES.get(keyword);
  if (!takes)
    return keyword.startsWith("x-")
      ? undefined
      : `unknown keyword "${keyword}". ${suggestion(keyword, [...TAKES.keys()])}`;
  if (takes === "number") return typeof value === "number" ? undefined : `"${keyword}" takes a number.`;
  if ((takes === "list" || takes === "schemas") && !Array.isArray(value)) return `"${keyword}" takes a list.`;
  if (takes === "table")
    return isRecord(value) ? Object.values(value).map(mistakeInSchema).find(Boolean) : `"${keyword}" takes a map.`;
  if (takes === "schema" || takes === "schemas") return [value].flat().map(mistakeInSchema).find(Boolean);
  const choices =
    keyword === "type"
      ? TYPES
      : keyword === "format"
        ? Object.keys(format).filter((name) => !name.startsWith("/"))
        : undefined;
  const wrong =
    choices &&
    [value]
      .flat()
      .map((word) => String(word))
      .find((word) => !choices.includes(word));
  return wrong && `unknown ${keyword} "${wrong}". ${suggestion(wrong, choices)}`;
}
