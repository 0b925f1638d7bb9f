import { expect, test } from "vitest";
import { spansIn } from "../../src/formats/otel/envelopes.ts";
import { namedValues, perKey } from "../../src/formats/spans/attributes.ts";

const named = namedValues({ tool: ["a", "b", "c"], other: ["c"] }, (value) => value != null);

test.each(["abc", "acb", "bac", "bca", "cab", "cba"])("the first listed key wins, written as %s", (order) => {
  const attributes = Object.fromEntries(order.split("").map((key) => [key, key]));
  expect(Object.fromEntries(named(attributes))).toEqual({ tool: "a", other: "c" });
  expect(named({ ...attributes, a: null }).get("tool")).toBe("b");
});

test("keys past those that are remembered keep their meaning", () => {
  const lengthOf = perKey((key) => key.length);
  const keys = Array.from({ length: 10_100 }, (_, index) => String(index));
  expect(keys.map(lengthOf)).toEqual(keys.map((key) => key.length));
});

test("an attribute named __proto__ is only an attribute", () => {
  const value = { kvlistValue: { values: [{ key: "gen_ai.tool.name", value: { stringValue: "refund" } }] } };
  const span = { traceId: "1", spanId: "2", name: "work", startTimeUnixNano: "3" };
  const [found] = spansIn({ ...span, attributes: [{ key: "__proto__", value }] });
  const { attributes } = found.read();
  expect(Object.keys(attributes)).toEqual(["__proto__"]);
  expect(attributes["gen_ai.tool.name"]).toBeUndefined();
});
