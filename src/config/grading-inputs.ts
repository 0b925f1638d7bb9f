import { isRecord } from "../model/collections.ts";
import { type Config, sectionsOf } from "./config.ts";

/**
 * The part of a config that bears on a trial's grade, as a plain value to digest. Thresholds, waivers, quarantines,
 * history and statistics are applied to grades afterwards, descriptions are only shown, and examples only test the rules.
 * A new section counts until it is left out here.
 */
export function gradingInputs(config: Config): unknown {
  const { evidence: _e, statistics: _s, bundle: _b, waivers: _w, tool_definitions: _t, ...rest } = sectionsOf(config);
  const { rules, tools, slices, stages, graders, path } = rest;
  return {
    ...rest,
    history: undefined,
    quarantine: undefined,
    rules: mapValues(rules, (rule) => ({ ...rule, description: undefined, examples: undefined })),
    tools: tools && mapValues(tools, (tool) => ({ ...tool, schema: withoutDescriptions(tool.schema) })),
    definitions: config.definitions && mapValues(config.definitions, withoutDescriptions),
    slices: mapValues(slices, ({ where, group_by }) => ({ where, group_by })),
    stages: stages !== undefined,
    graders: graders && mapValues(graders, ({ version, threshold, steps }) => ({ version, threshold, steps })),
    path: path && { ...path, weak_below: undefined },
  };
}

function mapValues<T>(table: Readonly<Record<string, T>>, change: (value: T, key: string) => unknown) {
  return Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value, key)]));
}

/** Under these keywords of JSON Schema, `description` is the name of an argument. */
const TABLES = ["properties", "patternProperties", "dependentSchemas", "dependencies", "$defs", "definitions"];
/** Under these, it is a part of a value. */
const VALUES = ["const", "enum", "dependentRequired"];

function withoutDescriptions(schema: unknown): unknown {
  if (Array.isArray(schema)) return schema.map(withoutDescriptions);
  if (!isRecord(schema)) return schema;
  return mapValues(schema, (value, keyword) => {
    if (keyword === "description") return undefined;
    if (VALUES.includes(keyword)) return value;
    return TABLES.includes(keyword) && isRecord(value)
      ? mapValues(value, withoutDescriptions)
      : withoutDescriptions(value);
  });
}
