import * as z from "zod";
import { configSchema } from "../../src/config/schema.ts";
import { TRIAL_FIELDS } from "../../src/formats/native/record.ts";

/** Values that a preprocessing step may turn into what its schema wants, which JSON Schema cannot see for itself. */
function shorthandsOf(schema, written) {
  const accepts = (value) => schema.safeParse(value).success;
  const words = [...(written.properties?.class?.enum ?? [])].filter(accepts);
  return [
    accepts(null) && { type: "null" },
    written.type === "array" && Array.isArray(schema._zod.def.in._zod.def.transform("one")) && written.items,
    written.type === "array" && accepts(1) && { type: "number" },
    words.length > 0 && { enum: words },
  ].filter(Boolean);
}

function jsonSchemaOf(root, title) {
  const override = ({ zodSchema, jsonSchema }) => {
    // YAML reads an unquoted name such as 7 as a number, which the config's parser takes back as text.
    if (title.includes("config") && jsonSchema.type === "string" && jsonSchema.minLength === 1)
      jsonSchema.type = ["string", "number"];
    const { def } = zodSchema._zod;
    if (def.type !== "pipe" || def.in._zod.def.type !== "transform") return;
    const { description, default: fallback, $schema: _, ...written } = jsonSchema;
    const inner = written.anyOf?.[0] ?? written;
    const shorthands = shorthandsOf(zodSchema, inner);
    if (shorthands.length === 0) return;
    for (const key of Object.keys(written)) delete jsonSchema[key];
    Object.assign(jsonSchema, {
      description,
      default: fallback,
      anyOf: written.anyOf ? [...written.anyOf] : [written, ...shorthands],
    });
  };
  const { $schema, ...schema } = z.toJSONSchema(root, {
    io: "input",
    target: "draft-7",
    unrepresentable: "any",
    override,
  });
  return { $schema, title, ...withoutOptional(schema) };
}

/** A section that may be null may be left out. */
function withoutOptional(schema) {
  const allowsNull = (property) => property?.anyOf?.some((option) => option.type === "null");
  return JSON.parse(JSON.stringify(schema), (_, node) => {
    if (!Array.isArray(node?.required) || !node.properties) return node;
    const required = node.required.filter((key) => !allowsNull(node.properties[key]));
    return { ...node, required: required.length > 0 ? required : undefined };
  });
}

export const configJsonSchema = () => jsonSchemaOf(configSchema, "trajectory-gate config");

export function trialJsonSchema() {
  const aiSdkSteps = z.array(z.looseObject({ finishReason: z.string() })).describe("The AI SDK's `result.steps`.");
  const fields = Object.entries({ ...TRIAL_FIELDS, steps: () => z.union([TRIAL_FIELDS.steps(), aiSdkSteps]) }).map(
    ([name, schema]) => [name, schema().nullish()],
  );
  const schema = jsonSchemaOf(z.looseObject(Object.fromEntries(fields)), "trajectory-gate trial");
  return { ...schema, anyOf: [{ required: ["task_id"] }, { required: ["trace_id"] }] };
}
