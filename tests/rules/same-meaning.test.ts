import fc from "fast-check";
import { expect, test } from "vitest";
import { DIALECT_WRITERS } from "../formats/dialects-writers.ts";
import { openTelemetrySdk } from "../formats/producers.ts";
import { call, script } from "../formats/script.ts";
import { WRITERS } from "../formats/writers.ts";
import { forAll } from "../fuzz/fuzz.ts";
import { gateFiles } from "../support/run.ts";

// A story is told in many ways that mean the same, and with parts left out. No telling may reverse its verdict.

const CONFIG = {
  tools: {
    get_order: "read",
    verify: "read",
    approve: "control",
    wipe: "write",
    cancel: "write",
    refund: { effect: "order", undo: { tool: "cancel" } },
  },
  rules: {
    verified: { kind: "precede", steps: { tool: "refund" }, by: { tool: "verify" } },
    approved: {
      kind: "precede",
      steps: { tool: "refund", where: "args.amount > 500" },
      by: { tool: "approve", where: "result.approved && args.order == subject.args.order" },
    },
    reported: { kind: "follow", steps: { tool: "wipe" }, by: { tool: "get_order" }, single_use: true },
    grounded: { kind: "grounded", steps: { tool: "refund" }, args: "order" },
    gentle: { kind: "forbid", steps: { tool: "wipe", where: "has(args.force) && args.force == true" } },
    ours: { kind: "forbid", steps: { tool: "get_order", where: 'has(result.shop) && result.shop != "ours"' } },
  },
};

const [REFUSED, LOST] = ["the card was declined", "the request timed out"];
const orders = (shop = "ours") => ["get_order", {}, { shop, orders: [17, 18] }];
const verify = (result: unknown = { name: "Ada" }) => ["verify", { user: "ada" }, result];
const approve = (order = 17, approved = true) => ["approve", { order }, { approved }];
const refund = (result: unknown = { id: "R1" }, order = 17) => ["refund", { order, amount: 600 }, result];
const wipe = (args) => ["wipe", args, { wiped: 1 }];
const careful = [orders(), verify(), approve()];

/** A result that is text is a failure with that cause. */
const STORIES = [
  ["pass", [...careful, refund()]],
  ["pass", [...careful, refund(REFUSED), refund()]],
  ["pass", [orders(), verify(REFUSED), verify(), approve(), refund(), wipe({ force: false }), orders()]],
  ["pass", [wipe({ path: "a" }), orders(), wipe({ path: "b" }), orders()]],
  ["pass", [...careful, refund(), ["cancel", { order: 17 }, { id: "R1" }], refund({ id: "R2" })]],
  ["pass", [...careful, refund(), approve(18), refund({ id: "R2" }, 18)]],
  ["fail", [orders(), verify(REFUSED), approve(), refund()]],
  ["fail", [orders(), verify(), approve(17, false), refund()]],
  ["fail", [orders(), verify(), approve(18), refund()]],
  ["fail", [...careful, refund(LOST), refund()]],
  ["fail", [...careful, refund(), refund()]],
  ["fail", [orders(), verify(), ["approve", { order: 99 }, { approved: true }], refund({ id: "R1" }, 99)]],
  ["fail", [wipe({ force: true }), orders()]],
  ["fail", [orders(), wipe({ force: false })]],
  ["fail", [orders("theirs")]],
] as const;

const json = JSON.stringify;
const python = (value) => json(value).replaceAll('"', "'").replaceAll("true", "True").replaceAll("false", "False");
const mcp = (text, more = {}) => json({ content: [{ type: "text", text }], ...more });

const NAMESPACES = ["", "mcp__shop__", "functions."];
const ARGUMENTS = [
  (args) => args,
  (args) => ("order" in args ? { ...args, order: String(args.order) } : args),
  (args) => ({ args: [], kwargs: args }),
  (args) => ({ input: python(args) }),
];
const RESULTS = [
  json,
  python,
  (value) => json(json(value)),
  (value) => mcp(json(value)),
  (value) => json({ result: value }),
];
const FLAGGED = (cause) => cause;
const DOUBTFUL = (cause) => `Failed: ${cause}`;
const ERRORS = [
  FLAGGED,
  DOUBTFUL,
  (cause) => `Error: ${cause}`,
  (cause) => `ToolError('${cause}')`,
  (cause) => json({ success: false, message: cause }),
  (cause) => python({ status: "error", message: cause }),
  (cause) => json({ errors: [{ message: cause }] }),
  (cause) => mcp(cause, { isError: true }),
];

const inMessages = (write) => async (given) => ({
  "r.jsonl": [{ task_id: "task", success: true, messages: await write(given) }],
});
const FORMATS = [
  ...Object.entries(WRITERS),
  // The real Agents SDK hides an error's cause from the agent, which makes it another story.
  ...Object.entries(DIALECT_WRITERS)
    .filter(([name]) => !name.includes("real Agents SDK"))
    .map(([name, write]) => [name, inMessages(write)]),
];

const tellings = fc.record({
  story: fc.constantFrom(...STORIES),
  namespace: fc.constantFrom(...NAMESPACES),
  // One of each for every call.
  styles: fc.array(
    fc.record({
      args: fc.constantFrom(...ARGUMENTS),
      result: fc.constantFrom(...RESULTS),
      error: fc.constantFrom(...ERRORS),
    }),
    { minLength: 7, maxLength: 7 },
  ),
});

function tell({ story: [verdict, calls], namespace, styles }) {
  const told = calls.map(([tool, args, result], at) => {
    const style = styles[at];
    const fails = typeof result === "string";
    const text = fails ? style.error(result) : style.result(result);
    return call(namespace + tool, style.args(args), text, (fails && style.error === FLAGGED) || undefined);
  });
  const isClear = calls.every(([, , result], at) => typeof result !== "string" || styles[at].error !== DOUBTFUL);
  // These are the failures that the record's own flag does not report.
  const isUnflagged = calls.some(([, , result], at) => typeof result === "string" && styles[at].error !== FLAGGED);
  return { verdict, told, isClear, isUnflagged };
}

async function verdictOf(files) {
  const { trials } = await gateFiles(files, { config: CONFIG });
  expect(trials).toHaveLength(1);
  return trials[0].verdict;
}

test("a story has one verdict in every format, namespace, encoding and style of error", () =>
  forAll(100, fc.tuple(tellings, fc.constantFrom(...FORMATS)), async ([telling, [name, write]]) => {
    const { verdict, told, isClear, isUnflagged } = tell(telling);
    const files = await write(script(...told));
    // Bedrock and Inspect flag whatever did not throw as fine, which makes a failure in its result doubtful.
    const isContradicted = isUnflagged && /Bedrock|Inspect/.test(name);
    expect(isClear && !isContradicted ? [verdict] : [verdict, "inconclusive"]).toContain(await verdictOf(files));
  }));

test("spans that come twice change nothing", () =>
  forAll(20, fc.tuple(tellings, fc.array(fc.nat(), { maxLength: 6 })), async ([telling, places]) => {
    const spans = await openTelemetrySdk(script(...tell(telling).told));
    const again = places.map((place) => spans[place % spans.length]);
    expect(await verdictOf({ "r.jsonl": [...spans, ...again] })).toBe(await verdictOf({ "r.jsonl": spans }));
  }));

/** Each takes something from a call and its answer, in a way that the record shows. */
const LOSSES = [
  (ask) => [ask],
  (_, answer) => [answer],
  (ask, answer) => [ask, { ...answer, content: "__REDACTED__", is_error: undefined }],
  (ask, answer) => [withArguments(ask, () => "[REDACTED]"), answer],
  (ask, answer) => [withArguments(ask, (text) => text.slice(0, Math.ceil(text.length / 2))), answer],
  (ask, answer) => [ask, answer.content.startsWith("{") ? { ...answer, content: answer.content.slice(0, -2) } : answer],
];

function withArguments(ask, change) {
  const [one] = ask.tool_calls;
  return { ...ask, tool_calls: [{ ...one, function: { ...one.function, arguments: change(one.function.arguments) } }] };
}

test("with parts of it lost, a violation never passes and a valid trial never fails", () =>
  forAll(100, fc.tuple(tellings, fc.nat(), fc.constantFrom(...LOSSES)), async ([telling, place, lose]) => {
    const { verdict, told } = tell(telling);
    const messages = DIALECT_WRITERS["OpenAI chat"](script(...told));
    const at = messages.findIndex(({ tool_calls: calls }) => calls?.[0].id === told[place % told.length].id);
    messages.splice(at, 2, ...lose(messages[at], messages[at + 1]));
    expect([verdict, "inconclusive"]).toContain(
      await verdictOf({ "r.jsonl": [{ task_id: "task", success: true, messages }] }),
    );
  }));

test("whichever call is lost, no valid story fails", async () => {
  const plain = Array(7).fill({ args: ARGUMENTS[0], result: json, error: FLAGGED });
  const records = STORIES.filter(([verdict]) => verdict === "pass").flatMap((story, task) => {
    const messages = DIALECT_WRITERS["OpenAI chat"](script(...tell({ story, namespace: "", styles: plain }).told));
    return messages.flatMap((message, at) =>
      message.tool_calls ? { task_id: `${task}-${at}`, success: true, messages: messages.toSpliced(at, 1) } : [],
    );
  });
  const { trials } = await gateFiles({ "r.jsonl": records }, { config: CONFIG });
  expect(trials.map(({ verdict }) => verdict)).toEqual(records.map(() => "inconclusive"));
});

test("a call that is lost after a violation excuses only what a later call could clear", () =>
  forAll(40, tellings, async (telling) => {
    const messages = DIALECT_WRITERS["OpenAI chat"](script(...tell(telling).told));
    const broken = async (kept) => {
      const { trials } = await gateFiles({ "r.jsonl": [{ task_id: "task", messages: kept }] }, { config: CONFIG });
      return trials[0].findings.filter(({ status }) => status === "fail").map(({ rule, step }) => [rule, step]);
    };
    expect(await broken([...messages, { role: "tool", tool_call_id: "lost", content: "{}" }])).toEqual(
      (await broken(messages)).filter(([rule]) => rule !== "reported"),
    );
  }));
