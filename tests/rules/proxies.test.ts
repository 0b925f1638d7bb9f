import { expect, test } from "vitest";
import { lasting, root, tool, under } from "../formats/spans.ts";
import { gateFiles, grade } from "../support/run.ts";
import { trial } from "../support/trials.ts";

const call = (name, args) => `${name} ${JSON.stringify(args)} -> "done"`;
const rule = (text) => `rules: { it: { ${text} } }`;
const verdictOf = async (config, ...lines) => (await grade(trial(lines), config)).verdict;
const BIG = rule("kind: forbid, steps: { tool: refund, where: args.amount > 500 }");
const proxied = (name, args = {}) => call("call_tool", { name, arguments: args });

test.each([
  ["call_tool", (args) => ({ name: "refund", arguments: args })],
  ["use_mcp_tool", (args) => ({ server_name: "shop", tool_name: "refund", arguments: JSON.stringify(args) })],
  ["mcp__gateway__invokeTool", (args) => ({ toolName: "refund", ...args })],
  ["execute", (args) => ({ name: "refund", args })],
  ["execute", (args) => ({ tool: "call_tool", params: { name: "refund", arguments: args } })],
])("a rule sees the call that %s makes, case %#", async (proxy, wrap) => {
  expect(await verdictOf(BIG, call(proxy, wrap({ amount: 900 })))).toBe("fail");
  expect(await verdictOf(BIG, call(proxy, wrap({ amount: 9 })))).toBe("pass");
});

test.each([
  ["request_approval", { name: "refund", arguments: { amount: 900 } }, "pass"],
  ["execute", { name: "refund", args: ["--amount", "900"] }, "pass"],
  ["execute", { name: "refund", code: "1" }, "pass"],
  ["call_tool", { name: "[REDACTED]", arguments: {} }, "inconclusive"],
  ["call_tool", { name: "refund", arguments: "[REDACTED]" }, "inconclusive"],
])("%s with %j", async (name, args, verdict) => expect(await verdictOf(BIG, call(name, args))).toBe(verdict));

test("a call through a proxy serves as a `by` step, and can repeat a direct one", async () => {
  const first = rule("kind: precede, steps: { tool: refund }, by: { tool: approve }");
  expect(await verdictOf(first, proxied("approve"), proxied("refund"))).toBe("pass");
  expect(await verdictOf(first, proxied("refund"), proxied("approve"))).toBe("fail");
  const twice = [call("refund", { id: 1 }), proxied("refund", { id: 1 })];
  expect(await verdictOf("tools: { refund: write }", ...twice)).toBe("fail");
  expect(await verdictOf("tools: { refund: write }", twice)).toBe("fail");
});

test.each([
  [`kind: forbid, steps: { tool: call_tool, where: 'args.name == "refund"' }`, "fail"],
  [`kind: forbid, steps: { tool: "call_*" }`, "fail"],
  [`kind: assert, that: '!trial.calls.exists(c, c.tool == "call_tool")'`, "fail"],
  ["kind: allow, steps: { tool: call_tool }", "pass"],
])("a rule that names the proxy sees it as recorded: %s", async (text, verdict) =>
  expect(await verdictOf(rule(text), proxied("refund"))).toBe(verdict),
);

test("a call that has a span inside its proxy's counts once", async () => {
  const proxy = lasting(4, tool("call_tool", 2, { name: "refund", arguments: { id: 1 } }));
  const files = { "r.jsonl": [root(), proxy, under(proxy, tool("refund", 3, { id: 1 }))] };
  const { trials } = await gateFiles(files, { config: { tools: { refund: "write" } } });
  expect(trials[0].verdict).toBe("pass");
});
