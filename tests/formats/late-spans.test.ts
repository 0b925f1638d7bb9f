// A trace is graded as soon as it looks whole. Whatever comes later, the result is that of all its spans.
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { langfuseReader } from "../../src/formats/langfuse/read.ts";
import { otelReader } from "../../src/formats/otel/read.ts";
import { NO_PLACES, PlaceLists } from "../../src/formats/spans/place-lists.ts";
import { gateFiles } from "../support/run.ts";
import { jsonl } from "../support/trials.ts";
import { chat, observation, root, says, span, tool, under, user } from "./spans.ts";

const NO_REFUND = { rules: { none: { kind: "forbid", steps: { tool: "refund" } } } };
const inTrace = (id, spans) => spans.map((one) => ({ ...one, trace_id: id }));
const grader = span("grader", 5, { "openinference.span.kind": "EVALUATOR" });

test("a call that comes after its trace's root, from another file, counts", async () => {
  let graded = 0;
  const files = { "a.jsonl": [tool("look", 1), root()], "b.jsonl": [tool("refund", 2)] };
  const report = await gateFiles(files, { config: NO_REFUND, onProgress: () => graded++ });
  expect(report.trials).toMatchObject([{ verdict: "fail", measures: { tool_calls: 2 } }]);
  expect([graded, report.candidate.files.map(({ trials }) => trials)]).toEqual([1, [1, 0]]);
});

test("a call that a late span shows to be a grader's leaves no mark on the run", async () => {
  const silent = inTrace("u", [span("chat", 1, { "gen_ai.request.model": "m" }), root({ task_id: "b" })]);
  const spans = [chat(1, [user("Hi")], says("Hello")), under(grader, tool("refunds", 6)), root()];
  const [late, early] = await Promise.all(
    [
      [...spans, ...silent, grader],
      [grader, ...spans, ...silent],
    ].map((records) => gateFiles({ "a.jsonl": records }, { config: NO_REFUND })),
  );
  // Neither that calls are traced, nor that a tool with a name like the rule's was called.
  expect(late.trials.map(({ verdict }) => verdict)).toEqual(["pass", "inconclusive"]);
  expect(JSON.stringify(late.checks)).not.toContain("refunds");
  expect(late.checks.map(({ reason }) => reason)).toEqual(early.checks.map(({ reason }) => reason));
});

test("a late span that cannot be read leaves its trace unread", async () => {
  const records = [tool("look", 1), root(), { ...tool("refund", 2), start_time: null }];
  const report = await gateFiles({ "a.jsonl": records }, { config: NO_REFUND });
  expect([report.trials, report.check("readable").reason]).toEqual([[], expect.stringMatching(/no id or start time/)]);
});

test("in any order and any batches, trials are numbered by their first spans and graded on all of them", async () => {
  const calls = { x: ["look", "refund"], y: ["look"], z: ["look", "look", "refund"] };
  const spans = Object.entries(calls).flatMap(([id, tools]) =>
    inTrace(id, [...tools.map((name, at) => tool(name, at + 1)), root()]),
  );
  const orders = fc.shuffledSubarray(spans, { minLength: spans.length });
  const property = fc.asyncProperty(
    orders,
    fc.integer({ min: 1, max: 4 }),
    fc.boolean(),
    async (order, size, packs) => {
      const batches = order.flatMap((_, at) => (at % size === 0 ? { spans: order.slice(at, at + size) } : []));
      const files = packs ? { "a.jsonl.gz": gzipSync(jsonl(batches)) } : { "a.jsonl": batches };
      const { trials } = await gateFiles(files, { config: NO_REFUND });
      const expected = [...new Set(order.map(({ trace_id: id }) => id))].map((id) => calls[id]);
      expect(trials.map(({ verdict, measures }) => [verdict, measures.tool_calls])).toEqual(
        expected.map((tools) => [tools.includes("refund") ? "fail" : "pass", tools.length]),
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

/** The traces that the reader leaves to be read again, when each span is a record of this many bytes. */
function readAgain(spans, length) {
  const reader = otelReader({});
  const place = { source: { name: "a.jsonl" }, length };
  const items = [...spans.flatMap((one) => [...reader.record(one, { place: { ...place } })]), ...reader.finish()];
  const drafted = new Set(items.filter(({ kind }) => kind === "draft").map(({ recipe }) => recipe));
  return items.filter(({ recipe }) => !drafted.has(recipe)).map(({ recipe }) => recipe.id);
}

const many = (spans) => Array.from({ length: 300 }, (_, index) => inTrace(`t${index}`, spans)).flat();

test.each([
  ["end with their roots", many([tool("a", 1), tool("b", 2), root()]), []],
  ["begin with their roots", many([root(), tool("a", 1), tool("b", 2)]), ["t0"]],
  ["are of no agent", [...many([span("GET", 0, {}, { parent_span_id: null })]), tool("a", 1), root()], []],
  ["outlast what is held", [tool("a", 1), ...many([tool("a", 1), root()]), root()], ["t"]],
])("of traces that %s, few are read twice", (_, spans, again) => expect(readAgain(spans, 50_000)).toEqual(again));

test.each([
  ["the span of a caller in another process", otelReader, tool("a", 1, {}, {}, { flags: 0x300 })],
  ["the scores of listed observations", langfuseReader, observation("a", 1, "TOOL")],
])("a trace is not drafted while it may lack %s", (_, readerFor, record) => {
  const reader = readerFor({});
  expect([...reader.record(record, { place: { source: { name: "a.jsonl" }, length: 100 } })]).toEqual([]);
  expect(Array.from(reader.finish(), ({ kind }) => kind)).toEqual(["draft", "spread"]);
});

test("a span that cannot be read costs only its own trace, in a batch that is read again", async () => {
  const late = [...inTrace("x", [tool("refund", 2)]), ...inTrace("y", [{ ...tool("refund", 2), start_time: null }])];
  const records = [...["x", "y"].flatMap((id) => inTrace(id, [tool("look", 1), root()])), { spans: late }];
  const report = await gateFiles({ "a.jsonl": records }, { config: NO_REFUND });
  expect(report.trials).toMatchObject([{ verdict: "fail" }]);
  expect(report.check("readable").reason).toMatch(/no id or start time/);
});

test("a place comes back as it was noted, past 4 GiB and among thousands", () => {
  const lists = new PlaceLists();
  const sources = [{ name: "a" }, { name: "b" }];
  const places = Array.from({ length: 9000 }, (_, at) => ({
    source: sources[Math.floor(at / 3000) % 2],
    offset: at * 1e6,
    length: at,
    line: at || undefined,
  }));
  const ends = [NO_PLACES, NO_PLACES];
  places.forEach((place, at) => (ends[at % 2] = lists.add(ends[at % 2], place)));
  expect(ends.map((end) => lists.placesOf(end))).toEqual([0, 1].map((n) => places.filter((_, at) => at % 2 === n)));
});
