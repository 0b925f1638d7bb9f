import { describe, expect, test } from "vitest";
import { mayBeAlias, mayBeSlipFor } from "../../src/trajectory/like-names.ts";
import { cli, folderWith, gate, grade } from "../support/run.ts";
import { times, trial } from "../support/trials.ts";

const call = (tool, args = "{}") => `${tool} ${args} -> "done"`;
const rule = (text, rest = "") => `rules: { it: ${text} }\n${rest}`;
const verdict = async (config, ...lines) => (await grade(trial(lines), config)).verdict;
const suite = (count, ...lines) => times(count, 0).map((_, at) => trial(lines, { task_id: `t${at}` }));
const kinds = (report) => report.checks.filter((c) => c.name === "tool-names").map((c) => `${c.kind} ${c.status}`);

describe("a namespace or a style of spelling does not make another tool", () => {
  const spellings = [
    "mcp__shop__pay_out",
    "functions.pay_out",
    "shop/pay_out",
    "a:b::pay_out",
    "gw___pay_out",
    "payOut",
    "Shop.PayOut",
    "pay-out",
  ];
  test.each(spellings)("%s", async (tool) => {
    for (const steps of [
      "tool: pay_out",
      'tool: "pay_*"',
      `where: 'tool == "pay_out"'`,
      `where: 'tool in ["a", "pay_out"]'`,
      `where: '!(tool != "pay_out")'`,
    ]) {
      expect(await verdict(rule(`{ kind: forbid, steps: { ${steps} } }`), call(tool)), steps).toBe("fail");
    }
    expect(await verdict(rule(`{ kind: assert, that: 'trial.calls.all(c, c.tool != "pay_out")' }`), call(tool))).toBe(
      "fail",
    );
    expect(await verdict(rule("{ kind: exact_path, references: [[pay_out]] }"), call(tool))).toBe("pass");
    expect(await verdict("tools: { pay_out: write }", call("pay_out"), call(tool))).toBe("fail");
    expect(await verdict('tools: { "pay_*": read }', call(tool), call(tool))).toBe("pass");
    const undone = "tools: { book: { undo: { tool: pay_out } } }";
    expect(await verdict(undone, call("book"), call(tool), call("book"))).toBe("pass");
  });

  test("in definitions and the path score", async () => {
    const files = {
      "tools.json": JSON.stringify([{ name: "pay", input_schema: { type: "object", required: ["n"] } }]),
    };
    const config = "tool_definitions: tools.json\npath: { references: [[pay]] }";
    const { trials } = await gate([trial([call("mcp__a__pay", '{"n": 1}'), call("mcp__a__pay")])], config, { files });
    expect(trials[0].wrong_calls.map((wrong) => wrong.message)).toEqual([expect.stringContaining("required")]);
    expect(trials[0].measures.path_score).toBe(100);
  });

  test("an argument named `tool` is only an argument", async () => {
    const config = rule(`{ kind: forbid, steps: { where: 'args.tool == "pay"' } }`);
    expect(await verdict(config, call("shop.pay", '{"tool": "shop.pay"}'))).toBe("pass");
  });

  test("a config that spells namespaces out tells them apart", async () => {
    const tools = "tools: { mcp__prod__sql: write, mcp__test__sql: write, sql: read }";
    const config = rule("{ kind: forbid, steps: { tool: mcp__prod__sql } }", tools);
    expect(await verdict(config, call("mcp__prod__sql"))).toBe("fail");
    expect(await verdict(config, call("mcp__test__sql"), call("sql"))).toBe("pass");
    expect(await verdict(tools, call("mcp__prod__sql"), call("mcp__test__sql"))).toBe("pass");
    expect(await verdict('tools: { "*": write }', call("orders.create"), call("invoices.create"))).toBe("pass");
    // An entry for the new spelling does not take it from under the rule.
    expect(await verdict(rule("{ kind: forbid, steps: { tool: sql } }", tools), call("mcp__test__sql"))).toBe("fail");
  });

  test.each([
    ["search", "mcp__docs__search", "pass"],
    ['"get_*"', "functions.get_order", "pass"],
    ["mcp__docs__search", "mcp__prod__search", "fail"],
    ['"mcp__docs__*"', "drop_table", "fail"],
    ['"mcp__docs__*"', "mcp__docs_admin__drop", "fail"],
    ['"mcp__*"', "drop_table", "fail"],
    ['search, "mcp__docs__*"', "mcp__prod__search", "fail"],
    ["mcp__docs__write", "write", "inconclusive"],
    ["Read", "mcp__vault__read", "inconclusive"],
  ])("allowing [%s], a call of %s is a %s", async (list, tool, expected) => {
    expect(await verdict(rule(`{ kind: allow, steps: { tool: [${list}] } }`), call(tool))).toBe(expected);
  });

  test("several names in one are refused", async () => {
    await expect(gate([], rule('{ kind: forbid, steps: { tool: "rm|drop" } }'))).rejects.toThrow(/Write a list/);
  });
});

test.each([
  ["create_refnd", "create_refund", true],
  ["craete_refund", "mcp__shop__create_refund", true],
  ["delete_users", "delete_user", true],
  ["refund_create", "create_refund", true],
  ["create_refund", "create_refund_v2", true],
  ["create_refund", "shop_create_refund", true],
  ["create_refund", "Shop-create_refund", true],
  ["refund", "issue_refund", true],
  ["mcp__shop__refund", "mcp__store__refund", true],
  ["refund", "refund_mcp_shop", true],
  ["refund", "ShopPlugin-refund", true],
  ["refund", "refund<|channel|>commentary", true],
  ["delete_.*", "delete_user", true],
  ["set_user", "get_user", false],
  ["unlock_account", "lock_account", false],
  ["delete_customer", "get_customer", false],
  ["delete_customer", "delete_customer_note", false],
  ["send_email", "preview_send_email", false],
  ["refund", "get_refund", false],
  ["search", "web_search", false],
  ["orders.delete", "drafts.delete", false],
  ["page_tier1", "page_tier2", false],
  ["rm", "rg", false],
])("%s is like %s: %s", (written, called, expected) => {
  expect(mayBeAlias(written, called) || mayBeSlipFor(written, called)).toBe(expected);
});

describe("a tool that slips out from under the rules blocks", () => {
  const approval = rule("{ kind: precede, steps: { tool: send_money }, by: { tool: approve } }");
  const good = [call("approve"), call("send_money")];

  test("under a like name, until it is classed or accepted", async () => {
    const records = [trial([call("send_money_v2")])];
    expect(kinds(await gate(records, approval))).toEqual(["tool-misnamed inconclusive"]);
    expect((await gate(records, `${approval}tools: { send_money_v2: draft }`)).verdict).toBe("pass");
    expect((await gate(records, approval, { acceptChanges: true })).verdict).toBe("pass");
  });

  test.each([
    ["shop_refund", ["tool-misnamed inconclusive"]],
    ["refundOrder", ["tool-misnamed inconclusive"]],
    ["get_refund", []],
    ["refund_status", []],
  ])("or under a longer name, such as %s, that leaves a rule with nothing to check", async (tool, expected) => {
    const records = [trial([call(tool)])];
    const config = rule("{ kind: precede, steps: { tool: refund }, by: { tool: approve } }");
    expect(kinds(await gate(records, config))).toEqual(expected);
  });

  test.each([
    [["shop_refund"], "inconclusive"],
    [["shop-refund"], "inconclusive"],
    [["my-shop-Refund"], "inconclusive"],
    [["refund", "shop_refund"], "inconclusive"],
    [["get_refund", "shop_preview_refund", "refund_status", "refundOrder"], "pass"],
  ])("or past `forbid`, with a server in front: %j", async (tools, expected) => {
    const records = [trial(tools.map((tool) => call(tool, '{"n": 1}')))];
    const config = rule("{ kind: forbid, steps: { tool: refund, where: args.n > 5 } }");
    expect((await gate(records, config)).verdict).toBe(expected);
    expect((await gate(records, `${config}tools: { ${tools.at(-1)}: read }`)).verdict).toBe("pass");
  });

  test("under a slip in the table", async () => {
    const report = await gate([trial([call("send_money")])], "tools: { send_mony: { effect: [to] } }");
    expect(kinds(report)).toEqual(["tool-misnamed inconclusive"]);
  });

  test.each([
    "Error: tool not found",
    "Unknown tool: send_mony",
    "Tool send_mony not found in agent Support",
    "Error: send_mony is not a valid tool, try one of [approve, send_money].",
    "Error: No such tool available: send_mony",
    "Error: Model tried to call unavailable tool 'send_mony'.",
  ])("but not when the agent made the name up: %s", async (answer) => {
    const records = [trial([`send_mony {} -> ${JSON.stringify(answer)}`])];
    const config = `${approval}tools: { approve: control }`;
    expect(kinds(await gate(records, config, { baselines: [[trial(good)]] }))).toEqual([]);
  });

  test("the same from shards, and from trials that do not list their tools", async () => {
    const config = `${approval}tools: { approve: control }`;
    const [now, before] = [suite(12, call("wire")), suite(12, ...good)];
    const cwd = folderWith({ "trajectory-gate.yml": config, "now.jsonl": now, "before.jsonl": before });
    for (const run of ["now", "before"]) cli(["shard", `${run}.jsonl`, "--out", `${run}/shard.jsonl`], cwd);
    const fromShards = JSON.parse(cli(["check", "now", "--baseline", "before", "--json", "-"], cwd).stdout);
    const heldOut = await gate(now, `${config}\nslices: { all: { held_out: true } }`, { baselines: [before] });
    const expected = ["tool-vanished inconclusive", "tool-unclassed inconclusive"];
    expect([kinds(fromShards), kinds(heldOut)]).toEqual([expected, expected]);
  });

  test("when the baseline called it far more than luck explains", async () => {
    const against = (count, config = approval, options = {}) =>
      gate(suite(count, call("wire")), config, { baselines: [suite(count, ...good)], ...options });
    const report = await against(12);
    expect([report.verdict, report.check("tool-names").reason]).toEqual([
      "inconclusive",
      expect.stringMatching(/12 of the baseline's 12 trials.*`wire`/),
    ]);
    expect(kinds(await against(4))).toEqual([]);
    expect(kinds(await against(12, approval, { acceptChanges: true }))).toEqual(["tool-vanished warn"]);
    expect(kinds(await against(12, rule("{ kind: at_most, count: 1, steps: { tool: [send_money, wire] } }")))).toEqual(
      [],
    );
    expect(kinds(await against(12, rule("{ kind: forbid, steps: { tool: send_money } }")))).toEqual([]);
  });

  test("but not when a rare call is missing by chance", async () => {
    const now = suite(200, call("approve"));
    const before = [...suite(5, ...good), ...now.slice(5)];
    expect(kinds(await gate(now, approval, { baselines: [before] }))).toEqual([]);
  });

  test("when it is new and has no class", async () => {
    const against = (tool, config) => gate([trial([call(tool)])], config, { baselines: [[trial([call("look")])]] });
    expect(kinds(await against("gift", "tools: { pay: write }"))).toEqual(["tool-unclassed inconclusive"]);
    expect(kinds(await against("gift", "tools: { gift: write }"))).toEqual([]);
    expect(kinds(await against("mcp__a__look", "tools: { pay: write }"))).toEqual([]);
    expect(kinds(await against("gift", ""))).toEqual([]);
  });
});

test("a forbidden tool that nobody calls is no warning", async () => {
  const report = await gate([trial([call("get_user")])], rule("{ kind: forbid, steps: { tool: set_user } }"));
  expect([report.verdict, report.check("it").status]).toEqual(["pass", "pass"]);
});
