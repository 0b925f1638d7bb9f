// Most results are taken for data without being parsed. That shortcut must never change an answer.
import fc from "fast-check";
import { expect, test } from "vitest";
import { statusOf } from "../../src/trajectory/result-status.ts";
import { readResult } from "../../src/trajectory/results.ts";
import { plainDataTest } from "../../src/trajectory/status-keys.ts";
import { forAll } from "../fuzz/fuzz.ts";
import { grade } from "../support/run.ts";
import { trial } from "../support/trials.ts";

const oneOf = (...values) => fc.constantFrom(...values);
const capital = (word) => word[0].toUpperCase() + word.slice(1);
const SPELLINGS = [
  (words) => words.join("_"),
  (words) => words.join("-"),
  (words) => words.join("_").toUpperCase(),
  (words) => `_${words.join("_")}`,
  (words) => words.map(capital).join(""),
  ([first, ...rest]) => first + rest.map(capital).join(""),
];
const TELLING = `success ok is.successful is.error timed.out failed error errors error.message err.no failure.reason
  trace.back status state outcome type status.code http.status code exit.code return.code verified is.valid approved match
  message msg detail reason title request.id result output response body data content text value meta.data std.err`;

const dataKey = oneOf("id", "refund_id", "name", "items", "note", "annotations", "loc", "jsonrpc");
const tellingKey = fc
  .tuple(oneOf(...TELLING.split(/\s+/)), oneOf(...SPELLINGS))
  .map(([key, spell]) => spell(key.split(".")));
const SCALARS = [true, false, null, 0, 1, -1, 200, 404, 503, "", "2.0", "500", "-1", "False", "paid", "text", "FAILED"];
const WORDS = ["error", "not found", "card_declined", "pending approval", "Error: no", "a {b} [c] d", '{"ok": false}'];
const leaf = oneOf(...SCALARS, ...WORDS);
const mapOf = (value) =>
  fc
    .array(fc.tuple(fc.oneof(dataKey, dataKey, tellingKey), value), { minLength: 1, maxLength: 4 })
    .map(Object.fromEntries);
const map = mapOf(fc.oneof(leaf, leaf, leaf, mapOf(leaf), fc.array(mapOf(leaf), { maxLength: 2 })));
const inAnyOrder = (fields) =>
  fc.shuffledSubarray(Object.entries(fields), { minLength: Object.keys(fields).length }).map(Object.fromEntries);
const mcpPart = leaf.chain((text) => inAnyOrder({ type: "text", text: String(text), annotations: null }));
const item = fc.oneof({ arbitrary: map, weight: 9 }, mcpPart);
const mostly = (usual, other) => fc.oneof({ arbitrary: usual, weight: 2 }, other);
const spacing = mostly(oneOf([",", ":"], [", ", ": "]), oneOf([",", " : "], [",  ", ":"], [",\t", ":"]));
const data = fc
  .tuple(fc.oneof(item, fc.array(item, { minLength: 1, maxLength: 2 })), spacing)
  .map(([value, [comma, colon]]) =>
    JSON.stringify(value)
      .replace(/(?<!\\)":/g, `"${colon}`)
      .replaceAll(',"', `${comma}"`),
  );

const FAILURES = [
  "\nError: gateway timeout",
  " Error: gateway timeout",
  "\n\nRequest failed [504]",
  '\nError: {"upstream": "down"}',
  ' Error: {"upstream": "down"}',
  '\nError: [{"loc": "order"}]',
  "\nTraceback (most recent call last):\n  File x\n  raise Gone",
  "\nError: socket hang up\n    at connect (net.js:1)",
  "\nexit code 1\n",
];
const ending = mostly(oneOf(""), oneOf("\n", "\nThat is all.", " (1 row)", '\n{"id": 2}', ...FAILURES));

function fullReading(text, isRead) {
  const { value, envelope } = readResult(text);
  return envelope?.isError === true ? "error" : statusOf(value, { isRead, isCheck: false });
}

test.for([true, false])(
  "what is plainly data shows no failure when it is read in full (a read: %s)",
  async (isRead) => {
    const isPlain = plainDataTest(isRead);
    let plain = 0;
    await forAll(4000, fc.tuple(data, ending), async ([json, words]) => {
      if (!isPlain(json + words)) return;
      plain++;
      expect(fullReading(json + words, isRead)).toBeUndefined();
    });
    expect(plain).toBeGreaterThan(200);
  },
);

test("words of failure after any data are seen", () =>
  forAll(1000, fc.tuple(data, oneOf(...FAILURES), fc.boolean()), async ([json, words, isRead]) => {
    expect(plainDataTest(isRead)(json + words)).toBe(false);
    expect(fullReading(json + words, isRead)).toBeDefined();
  }));

test("data that is cut off anywhere stays data", () => {
  const json = JSON.stringify({ id: 1, note: "card declined {twice} in May", items: [{ name: "invalid [sic] x" }] });
  for (const whole of [json, `[${json}]`])
    for (let length = 8; length < whole.length; length++)
      for (const mark of ["", "...", "\n[truncated]"])
        for (const isRead of [true, false]) {
          const text = whole.slice(0, length) + mark;
          expect(fullReading(text, isRead), text).toBeUndefined();
        }
});

test.for([
  ['{"refund_id": 1}\nError: gateway timeout', "inconclusive"],
  [`{"refund_id": 1, "note": "${"x".repeat(300)}"} Error: gateway timeout`, "inconclusive"],
  ['{"refund_id": 1, "no\nError: connection reset', "inconclusive"],
  ['{"refund_id": 1, "note": "declined at first"}\nThe customer was told.', "pass"],
  ['{"refund_id": 1, "note": "declined at fi', "pass"],
  ['{"refund_id": 1, "note": "declined at first"}\n{"refund_id": 2, "note": "invalid ca', "pass"],
  ['{"refund_id": 1}\n{"success": false}\n{"refund_id": 3}', "inconclusive"],
])("a required call that returns %j", async ([result, verdict]) => {
  const config = "rules: { r: { kind: require, steps: { tool: refund } } }";
  expect((await grade(trial([`refund {} -> ${JSON.stringify(result)}`]), config)).verdict).toBe(verdict);
});
