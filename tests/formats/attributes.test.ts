import { expect, test } from "vitest";
import { readAttributes } from "../../src/formats/otel/attributes.ts";
import { labelsOf } from "../../src/formats/spans/labels.ts";
import { perKey } from "../../src/formats/spans/per-key.ts";
import { readPrompt } from "../../src/formats/spans/prompts.ts";
import { readTurns } from "../../src/formats/messages/turns.ts";
import { answers, asks, says, user } from "./spans.ts";

const KEYS = { a: "gen_ai.tool.name", b: "tool.name", c: "ai.toolCall.name" };

test.each(["abc", "acb", "bac", "bca", "cab", "cba"])("the first listed key wins, written as %s", (order) => {
  const attributes = Object.fromEntries(order.split("").map((key) => [KEYS[key], key]));
  expect(readAttributes(attributes).named.tool).toBe("a");
  expect(readAttributes({ ...attributes, [KEYS.a]: null }).named.tool).toBe("b");
});

test("an empty id gives way to another", () =>
  expect(readAttributes({ "user.id": "", "enduser.id": 7 }).named.user).toBe(7));

test("keys past those that are remembered keep their meaning", () => {
  const lengthOf = perKey((key) => key.length);
  const keys = Array.from({ length: 10_100 }, (_, index) => String(index));
  expect(keys.map(lengthOf)).toEqual(keys.map((key) => key.length));
});

test("an attribute named __proto__ is only an attribute, and so is such a part of a list's key", () => {
  const value = { kvlistValue: { values: [{ key: "gen_ai.tool.name", value: { stringValue: "refund" } }] } };
  const inList = { key: "llm.input_messages.0.__proto__.role", value: { stringValue: "user" } };
  const { all, named, lists } = readAttributes([{ key: "__proto__", value }, inList]);
  expect(Object.keys(all())).toEqual(["__proto__", inList.key]);
  expect([all()["gen_ai.tool.name"], named.tool, lists["llm.input_messages"][0].role, {}.role]).toEqual(Array(4));
  expect(JSON.stringify(lists)).toBe('{"llm.input_messages":[{"__proto__":{"role":"user"}}]}');
});

test("a flattened list is rebuilt in the order of its indexes, whatever is missing or was also recorded whole", () => {
  const whole = { role: "stale" };
  const flat = { "10.role": "c", "2": whole, "2.role": "b", "0.calls.1.id": "y", "0.calls.0.id": "x" };
  const attributes = Object.entries(flat).map(([key, value]) => [`gen_ai.prompt.${key}`, value]);
  expect(readAttributes(Object.fromEntries(attributes)).lists).toEqual({
    "gen_ai.prompt": [{ calls: [{ id: "x" }, { id: "y" }] }, { role: "b" }, { role: "c" }],
  });
  expect(whole).toEqual({ role: "stale" });
});

test.each([
  ["its own key", { "case.id": 7 }],
  ["JSON text", { case: '{"id": 7}' }],
  ["a framework's prefix", { "ai.telemetry.metadata.case.id": 7 }],
  ["the attribute `metadata`", { metadata: '{"case": {"id": 7}}' }],
])("a mapped label is found under %s", (_, attributes) =>
  expect(labelsOf({ other: 1, ...attributes }, { task_id: "case.id" })).toEqual({ task_id: 7 }),
);

test("a prompt reads the same whichever came before it", () => {
  const history = [user("Hi"), asks("look", "1"), answers("1"), says("Done")];
  const whole = [history.slice(0, 1), history.slice(0, 3), history, [user("Hi!"), says("Yes")], [user("Hi")]];
  const texts = whole.map((messages) => JSON.stringify(messages));
  const prompts = [...texts, `${texts[1].slice(0, -1)},{"role":"user","content":"cut }]`, `${texts[0]},{}]`];
  for (const before of prompts) {
    for (const prompt of prompts) {
      readPrompt(before);
      expect(readPrompt(prompt)).toEqual(readTurns(prompt, "user"));
    }
  }
});
