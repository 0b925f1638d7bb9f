import { describe, expect, test } from "vitest";
import { gateFiles } from "../support/run.ts";

// Steps that are missing excuse a breach only if, from where they are missing, they could have cleared it.

const ask = (...tools) => ({
  role: "assistant",
  tool_calls: tools.map((name) => ({ id: name, function: { name, arguments: '{"order": "A1"}' } })),
});
const answer = (id, content = "{}") => ({ role: "tool", tool_call_id: id, content });
const USER = { role: "user", content: "Help me." };

/** `?` is a result with no call, `!` a reply that lost its calls, `a+b` two calls at once, and `a~` a timeout. */
const messagesOf = (story) => [
  USER,
  ...story.split(" ").flatMap((word) => {
    if (word === "?") return answer("lost");
    if (word === "!") return { role: "assistant", content: "So.", finish_reason: "tool_calls" };
    if (word.endsWith("~")) return [ask(word.slice(0, -1)), answer(word.slice(0, -1), "Error: timed out")];
    const tools = word.split("+");
    return [ask(...tools.filter((tool) => tool !== "?")), ...tools.map((tool) => answer(tool))];
  }),
];

async function verdictOf(files, config) {
  const { trials } = await gateFiles(files, { config });
  expect(trials).toHaveLength(1);
  return trials[0].verdict;
}
const ofMessages = (messages, config) => verdictOf({ "r.jsonl": [{ task_id: "t", success: true, messages }] }, config);

const pairing = (kind, more = {}) => ({ rules: { r: { kind, steps: { tool: "pay" }, by: { tool: "log" }, ...more } } });
const CONFIGS = {
  precede: pairing("precede"),
  "precede once": pairing("precede", { single_use: true }),
  follow: pairing("follow"),
  "follow once": pairing("follow", { single_use: true }),
  require: { rules: { r: { kind: "require", steps: { tool: "log" } } } },
  forbid: { rules: { r: { kind: "forbid", steps: { tool: "pay" } } } },
  grounded: { rules: { r: { kind: "grounded", steps: { tool: "pay" }, args: "order" } } },
  exact_path: { rules: { r: { kind: "exact_path", references: [["look", "log", "pay"]] } } },
  "a write": { tools: { pay: "write", look: "read" } },
  "an undo": { tools: { pay: { undo: { tool: "cancel" } }, cancel: "write", look: "read" } },
  "a lookup": { tools: { pay: { reconcile: { tool: "look", applied: "result.found" } }, look: "read" } },
};

test.each([
  ["precede", "? pay", "inconclusive"],
  ["precede", "look ? look pay", "inconclusive"],
  ["precede", "! pay", "inconclusive"],
  ["precede", "pay ?", "fail"],
  ["precede", "pay !", "fail"],
  ["precede", "pay+?", "fail"],
  ["precede", "pay ? pay", "fail"],
  ["precede once", "log pay ? pay", "inconclusive"],
  ["precede once", "log pay pay ?", "fail"],
  ["follow", "pay ?", "inconclusive"],
  ["follow", "pay look !", "inconclusive"],
  ["follow", "? pay", "fail"],
  ["follow", "pay pay pay pay pay pay ? pay", "fail"],
  ["follow", "? pay ?", "inconclusive"],
  ["follow once", "pay ? pay log", "inconclusive"],
  ["follow once", "? pay pay log", "fail"],
  ["require", "? pay", "inconclusive"],
  ["require", "pay ?", "inconclusive"],
  ["forbid", "? pay ?", "fail"],
  ["grounded", "? pay", "inconclusive"],
  ["grounded", "pay ?", "fail"],
  ["exact_path", "look ? pay", "inconclusive"],
  ["exact_path", "look log ?", "inconclusive"],
  ["exact_path", "look pay+?", "inconclusive"],
  ["exact_path", "log+look ?", "inconclusive"],
  ["exact_path", "pay look ?", "fail"],
  ["a write", "pay ? pay", "fail"],
  ["an undo", "pay ? pay", "inconclusive"],
  ["an undo", "? pay pay", "fail"],
  ["an undo", "pay pay ?", "fail"],
  ["an undo", "pay cancel ? cancel", "inconclusive"],
  ["a lookup", "pay~ ? pay", "inconclusive"],
  ["a lookup", "pay~ pay ?", "fail"],
  ["a lookup", "pay ? pay", "fail"],
])("under %s, `%s` gives %s", async (config, story, verdict) => {
  expect(await ofMessages(messagesOf(story), CONFIGS[config])).toBe(verdict);
});

describe("where the gap is", () => {
  const both = async (files, more = {}) => [
    await verdictOf(files, { ...CONFIGS.precede, ...more }),
    await verdictOf(files, { ...CONFIGS.follow, ...more }),
  ];
  const record = (messages) => ({ "r.jsonl": [{ task_id: "t", success: true, messages }] });
  const [EARLIER, LATER, ANYWHERE] = [
    ["inconclusive", "fail"],
    ["fail", "inconclusive"],
    ["inconclusive", "inconclusive"],
  ];

  test("results out of turn say nothing of where a call was", async () => {
    const late = [USER, ask("look", "get"), answer("get"), ask("pay"), answer("pay"), answer("look"), answer("lost")];
    expect(await both(record(late))).toEqual(ANYWHERE);
    expect(await both(record(messagesOf("pay log").toReversed()))).toEqual(ANYWHERE);
  });

  test("the items of one response are one turn", async () => {
    const call = (name) => ({ type: "function_call", call_id: name, name, arguments: "{}" });
    const output = (id) => ({ type: "function_call_output", call_id: id, output: "{}" });
    const items = [
      USER,
      call("look"),
      call("pay"),
      output("look"),
      output("pay"),
      { role: "assistant", content: "So." },
    ];
    expect(await both(record([...items, output("lost")]))).toEqual(LATER);
  });

  test("a proxy's hidden call is at the proxy", async () => {
    const hidden = [
      {
        role: "assistant",
        tool_calls: [{ id: "p", function: { name: "call_tool", arguments: '{"name": "[REDACTED]"}' } }],
      },
      answer("p"),
    ];
    const pay = [ask("pay"), answer("pay")];
    expect(await both(record([USER, ...hidden, ...pay]))).toEqual(EARLIER);
    expect(await both(record([USER, ...pay, ...hidden]))).toEqual(LATER);
    expect(await both(record([USER, ...hidden, ...pay, answer("lost")]))).toEqual(ANYWHERE);
  });

  test("a rollout that continues a stored response lacks its start", async () => {
    const output = [
      { type: "function_call", call_id: "c", name: "pay", arguments: "{}" },
      { type: "function_call_output", call_id: "c", output: "{}" },
    ];
    const request = { input: "Help me.", previous_response_id: "resp_1" };
    const rollout = { task_id: "t", reward: 1, responses_create_params: request, response: { output } };
    expect(await both({ "r.jsonl": [rollout] })).toEqual(EARLIER);
  });

  test("an ATIF trajectory lacks its continuation, or the steps whose numbers it skips", async () => {
    const atif = (id, more) => ({
      "t.json": JSON.stringify({
        schema_version: "ATIF-v1.6",
        session_id: "s",
        agent: { name: "agent", version: "1" },
        steps: [
          { step_id: 1, source: "user", message: "Help me." },
          {
            step_id: id,
            source: "agent",
            message: "",
            tool_calls: [{ tool_call_id: "c", function_name: "pay", arguments: {} }],
            observation: { results: [{ source_call_id: "c", content: "{}" }] },
          },
        ],
        ...more,
      }),
    });
    const continued = { continued_trajectory_ref: "next.json" };
    expect(await both(atif(2, continued))).toEqual(LATER);
    expect(await both(atif(3, continued))).toEqual(ANYWHERE);
  });

  test("a Codex stream that stops early lacks its end", async () => {
    const item = { id: "i", type: "mcp_tool_call", server: "shop", tool: "pay", arguments: {}, status: "completed" };
    const lines = [
      { type: "thread.started", thread_id: "a" },
      { type: "turn.started" },
      { type: "item.completed", item: { ...item, result: { content: [{ type: "text", text: "{}" }] } } },
    ];
    expect(await both({ "t.jsonl": lines }, { import: { task_id_from: "file" } })).toEqual(LATER);
  });
});
