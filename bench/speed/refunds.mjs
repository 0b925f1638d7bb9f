// A refund agent's conversations as the OpenAI chat API has them, about 11 KB each, and a config that judges them.
import { seeded } from "../random.mjs";
import { outcome } from "./commands.mjs";
import { range } from "./files.mjs";

export const MOST_CALLS = 15;

export const REFUND_CONFIG = {
  version: 1,
  tools: {
    "get_*": "read",
    search_help: "read",
    ask_supervisor: "control",
    notify_customer: "write",
    refund: {
      class: "write",
      effect: ["order"],
      idempotency_key: "request_key",
      schema: {
        type: "object",
        required: ["order", "cents", "method"],
        properties: { cents: { type: "integer", minimum: 1 }, method: { enum: ["card", "voucher", "cash"] } },
      },
    },
  },
  rules: {
    "know-the-customer": { kind: "precede", steps: { class: "write" }, by: { tool: "get_customer" } },
    "approval-first": {
      kind: "precede",
      steps: { tool: "refund" },
      by: { tool: "ask_supervisor", where: "result.granted && args.order == subject.args.order" },
    },
    "back-to-the-card": { kind: "forbid", steps: { tool: "refund", where: 'args.method != "card"' } },
    "call-budget": { kind: "at_most", steps: {}, count: MOST_CALLS },
  },
  slices: {
    all: { thresholds: { task_success_rate: { min: 0.5 } } },
    region: { group_by: "tags.region" },
    plan: { group_by: "tags.plan" },
  },
};

const WORDS = `we sorry about parcel arrived broken late wrong size and would you like money back or a new one it takes
  three working days to reach your bank our records show that the courier left this at door on Monday could send photo of
  label so I can open claim with warehouse thanks for waiting anything else`.split(/\s+/);

function conversation(random, sentences, breaks) {
  const { int, pick, uniform } = random;
  const say = (length) => range(length, () => pick(sentences)).join(" ");
  const token = () => uniform().toString(36).slice(2) + uniform().toString(36).slice(2);
  const [customer, order, cents] = [`C${int(1e5, 9e5)}`, `ORD-${int(1e6, 9e6)}`, int(300, 60_000)];
  const line = () => ({
    sku: `SKU-${int(1e4, 9e4)}`,
    title: pick(WORDS),
    cents: int(99, 9999),
    stock: { eu: int(0, 50), us: int(0, 50) },
  });
  const lines = range(int(1, 4), line);
  const lookUps = [
    () => [
      "get_order",
      { order },
      { order, customer, state: "delivered", courier: { name: "Swift", code: token() }, lines },
    ],
    () => ["get_similar", { sku: pick(lines).sku, limit: int(2, 9) }, range(int(1, 4), line)],
    () => ["search_help", { words: pick(WORDS) }, { article: say(int(2, 5)) }],
  ];
  const method = breaks === "back-to-the-card" ? "cash" : "card";
  const decision = [
    ["ask_supervisor", { order, cents }, { granted: true, ticket: token() }],
    ["refund", { order, cents, method, skus: lines.map(({ sku }) => sku), request_key: token() }, { receipt: token() }],
  ];
  const calls = [
    ...(breaks === "know-the-customer" ? [] : [["get_customer", { customer }, { customer, since: int(2005, 2026) }]]),
    ...range(breaks === "call-budget" ? MOST_CALLS : int(6, 10), () => pick(lookUps)()),
    ...(breaks === "approval-first" ? decision.reverse() : decision),
    ["notify_customer", { customer, text: say(3) }, { queued: true }],
  ];
  const exchange = ([name, args, result]) => {
    const id = `call_${token()}`;
    const call = { id, type: "function", function: { name, arguments: JSON.stringify(args) } };
    const chat =
      uniform() < 0.25
        ? [
            { role: "assistant", content: say(4) },
            { role: "user", content: say(1) },
          ]
        : [];
    return [
      { role: "assistant", content: null, tool_calls: [call] },
      { role: "tool", tool_call_id: id, name, content: JSON.stringify(result) },
      ...chat,
    ];
  };
  // One character beyond Latin-1 doubles the size of a string in V8, and many real conversations have one.
  const opening = { role: "user", content: say(2) + (uniform() < 0.25 ? " It’s urgent…" : "") };
  return [opening, ...calls.flatMap(exchange), { role: "assistant", content: say(3) }];
}

/**
 * Four trials a task. A share of them, `faulty`, each break exactly one rule.
 * `expected()` is what the gate must say of those drawn so far.
 */
export function refunds(length, seed, { faulty = 0.05, fields = () => ({}) } = {}) {
  const random = seeded(seed);
  const sentences = range(2000, () => `${range(random.int(8, 16), () => random.pick(WORDS)).join(" ")}.`);
  const system = { role: "system", content: sentences.slice(0, 48).join("\n") };
  const violations = {};
  function* draw() {
    for (let index = 0; index < length; index++) {
      const breaks = random.uniform() < faulty ? random.pick(Object.keys(REFUND_CONFIG.rules)) : undefined;
      if (breaks) violations[breaks] = (violations[breaks] ?? 0) + 1;
      const task = index >> 2;
      yield {
        task_id: `refund-${task}`,
        trial: index % 4,
        tags: { region: ["eu", "us", "apac"][task % 3], plan: task % 2 ? "plus" : "basic" },
        success: index % 4 < 2 || random.uniform() < 0.6,
        cost_usd: random.int(200, 8000) / 1e5,
        duration_ms: random.int(1000, 30_000),
        messages: [system, ...conversation(random, sentences, breaks)],
        ...fields(index),
      };
    }
  }
  return { records: draw(), expected: () => outcome(length, violations) };
}
