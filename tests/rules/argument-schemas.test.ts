import { expect, test } from "vitest";
import { gate } from "../support/run.ts";
import { trial } from "../support/trials.ts";

const DRAFT_07 = "http://json-schema.org/draft-07/schema#";
const ofValue = (schema, more = {}) => ({ properties: { v: schema }, ...more });

/** For each value, the mechanism by which `{ v: value }` is a wrong call, or "ok". */
async function mechanisms(values, config, files = {}) {
  const lines = values.map((v) => `pay ${JSON.stringify({ v })} -> "ok"`);
  const [{ wrong_calls: wrong }] = (await gate([trial(lines)], config, { files })).trials;
  return values.map((_, step) => wrong.find((call) => call.step === step)?.mechanism ?? "ok");
}
const inline = (schema, values) => mechanisms(values, JSON.stringify({ tools: { pay: { schema } } }));
const defined = (parameters, values) =>
  mechanisms(values, "tool_definitions: tools.yml", { "tools.yml": JSON.stringify([{ name: "pay", parameters }]) });

test.each([
  ["a missing argument", { required: ["v"] }, 1, undefined, "schema"],
  ["an unknown one", { additionalProperties: false }, undefined, 1, "schema"],
  ["an inherited name", ofValue({ required: ["constructor"] }), { constructor: 1 }, {}, "schema"],
  ["a choice", ofValue({ anyOf: [{ type: "string" }, { type: "null" }] }), null, 1, "schema"],
  ["a type", ofValue({ type: "integer", "x-unit": "cents" }), 1, "1", "type_or_format"],
  ["a format", ofValue({ format: "date" }), "2027-01-02", "2027-02-30", "type_or_format"],
  ["a time with no zone", ofValue({ format: "time" }), "10:00:00", "25:00:00", "type_or_format"],
  ["a pattern that backtracks", ofValue({ pattern: "^(a+)+$" }), "aa", `${"a".repeat(80)}!`, "type_or_format"],
  ["two patterns", ofValue({ allOf: [{ pattern: "a" }, { pattern: "b" }] }), "ab", "a", "type_or_format"],
  ["look-ahead", ofValue({ pattern: "^(?!x)" }), "y", "x", "type_or_format"],
  ["cents", ofValue({ multipleOf: 0.01 }), 19.99, 19.995, "value"],
  ["an anchor", ofValue({ $ref: "#n" }, { $defs: { n: { $anchor: "n", maximum: 1 } } }), 1, 2, "value"],
  ["recursion", ofValue({ $ref: "#" }, { type: "object" }), { v: {} }, { v: 1 }, "type_or_format"],
  ["a 2020-12 tuple", ofValue({ prefixItems: [{ const: 1 }] }), [1, 2], [2], "value"],
  ["a draft-07 tuple", ofValue({ items: [{ const: 1 }] }, { $schema: DRAFT_07 }), [1, 2], [2], "value"],
])("%s is checked, inline and in a definition", async (_, schema, good, bad, mechanism) => {
  expect(await inline(schema, [good, bad])).toEqual(["ok", mechanism]);
  expect(await defined(schema, [good, bad])).toEqual(["ok", mechanism]);
});

test.each([
  ["vendors' keywords", ofValue({ enum: [[1]], format: "uint8", nullable: true }, { id: "pay", propertyOrdering: [] })],
  ["draft-07 that does not say so", ofValue({ items: [{ const: 1 }] })],
  ["Ajv's own $async", ofValue({ enum: [[1]] }, { $async: true })],
])("a definition may have %s", async (_, schema) => {
  expect(await defined(schema, [[1], [2]])).toEqual(["ok", "value"]);
});

test.each([
  [ofValue({ format: "emial" }), /unknown format "emial"/],
  [ofValue("number"), /"properties.v" must be object/],
  [ofValue({ maximun: 1 }), /Did you mean "maximum"/],
  [ofValue({ pattern: "(" }), /Invalid regular expression/],
])("the inline schema %j is refused", async (schema, message) => {
  await expect(inline(schema, [1])).rejects.toThrow(message);
});

test("two schemas may have one $id", async () => {
  const schemaOf = (maximum) => ofValue({ maximum }, { $id: "urn:shop:arguments" });
  expect([await inline(schemaOf(1), [2]), await inline(schemaOf(2), [2])]).toEqual([["value"], ["ok"]]);
});
