import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { evaluate } from "../../src/index.ts";
import { jsonl } from "../support/trials.ts";
import { fakeModel, verdict, workspace } from "./fake-model.ts";

const configOf = (options = "", more = "") => `graders: { fair: { model: m, rubric: rubric.md, ${options} } }
rules: { judged: { kind: graded, grader: fair } }
${more}`;

async function setUp(records, config = configOf(), reply?) {
  const model = await fakeModel(reply);
  const space = workspace(model, {
    "results/run.jsonl": records,
    "rubric.md": "Be fair.",
    "trajectory-gate.yml": config,
  });
  const write = (file, content) =>
    writeFileSync(join(space.cwd, file), Array.isArray(content) ? jsonl(content) : content);
  const check = async (...paths) => {
    const report = await evaluate({ paths: paths.length > 0 ? paths : ["results"], cwd: space.cwd });
    return { ...report, named: (name) => report.checks.find((each) => each.name === name) };
  };
  const isStale = async (...paths) => (await check(...paths)).named("grader-fresh").status === "inconclusive";
  return { model, ...space, write, check, isStale };
}

const recordOf = (fields = {}, call = {}) => ({
  task_id: "a",
  trial: 0,
  success: true,
  terminal_state: { paid: 20 },
  tags: { risk: "low" },
  steps: [
    { type: "tool_call", tool: "get", result: "20", started_at: 10, ended_at: 20, ...call },
    { type: "tool_call", tool: "pay", result: "done", started_at: 30, ended_at: 40 },
  ],
  ...fields,
});

describe("a score is bound to all that its grader was shown", () => {
  const CHANGES = {
    success: recordOf({ success: false }),
    state: recordOf({ terminal_state: { paid: 99 } }),
    stop: recordOf({ stop_reason: "max_steps" }),
    tags: recordOf({ tags: { risk: "high" } }),
    ok: recordOf({}, { ok: false }),
    principal: recordOf({}, { principal: "admin" }),
    order: recordOf({}, { ended_at: 35 }),
    time: recordOf({}, { ended_at: 21, id: "another" }),
    "no steps": recordOf({ steps: undefined }),
  };
  const OF_STEPS = ["ok", "principal", "order", "no steps"];
  const OF_OUTCOME = ["success", "state", "stop"];

  test.each([
    ["ex post", "", [...OF_OUTCOME, ...OF_STEPS]],
    ["local", "steps: { tool: pay }", OF_STEPS],
    ["chosen by a tag", `steps: { where: 'tags.risk == "high"' }`, ["tags", ...OF_STEPS]],
    ["chosen by the outcome", "steps: { where: '!trial.success' }", [...OF_OUTCOME, ...OF_STEPS]],
  ])("%s", async (_, options, expected) => {
    const { judge, write, check, isStale } = await setUp([recordOf()], configOf(options));
    await judge();
    expect((await check()).verdict).toBe("pass");
    const stale = [];
    for (const [name, record] of Object.entries(CHANGES)) {
      write("results/run.jsonl", [record]);
      if (await isStale()) stale.push(name);
    }
    expect(stale).toEqual(expected);
  });

  test.each([
    ["another score", "has(trial.scores.tone) && trial.scores.tone < 3", recordOf({ scores: { tone: 1, length: 1 } })],
    ["the review", "has(trial.review)", recordOf({ scores: { tone: 4, length: 1 }, review: "approved" })],
    ["a time", "step.ended_at > 20", recordOf({ scores: { tone: 4, length: 1 } }, { ended_at: 21 })],
  ])("a local score whose steps are chosen by %s", async (_, where, changed) => {
    const config = configOf(`steps: { where: '${where}' }`);
    const { judge, write, isStale } = await setUp([recordOf({ scores: { tone: 4, length: 1 } })], config);
    await judge();
    write("results/run.jsonl", [recordOf({ scores: { tone: 4, length: 2 } })]);
    expect(await isStale()).toBe(false);
    write("results/run.jsonl", [changed]);
    expect(await isStale()).toBe(true);
  });

  test("an outcome that comes by overlay counts, in a shard too", async () => {
    const { judge, run, write, check, isStale } = await setUp([recordOf({ success: undefined })]);
    await judge();
    write("results/outcomes.jsonl", [{ task_id: "a", trial: 0, success: true }]);
    await run("shard", "results", "--out", "shard.jsonl");
    expect([await isStale(), await isStale("shard.jsonl")]).toEqual([true, true]);
    expect((await check()).named("grader-fresh").action).toContain("files of outcomes");
    await judge();
    await run("shard", "results", "--out", "shard.jsonl");
    expect([(await check()).verdict, (await check("shard.jsonl")).verdict]).toEqual(["pass", "pass"]);
  });

  test("so does the config that selects and masks the steps", async () => {
    const under = (more) => configOf("steps: { class: write }", more);
    const { judge, write, isStale } = await setUp([recordOf()], under("tools: { get: read, pay: read }"));
    await judge();
    for (const [more, stale] of [
      ["tools: { pay: read, get: read }", false],
      ["tools: { get: read, pay: write }", true],
      ["tools: { get: read, pay: read }\nredact: [paid]", true],
    ]) {
      write("trajectory-gate.yml", under(more));
      expect(await isStale(), String(more)).toBe(stale);
    }
  });

  test("a stale pass left beside a fresh unknown is no pass", async () => {
    const { model, judge, write, read, check } = await setUp([recordOf()]);
    await judge();
    const earlier = read("results/scores.jsonl");
    write("results/run.jsonl", [CHANGES.state]);
    model.reply = () => verdict("unknown");
    await judge();
    write("results/earlier.jsonl", earlier);
    expect((await check()).verdict).toBe("inconclusive");
  });

  test("a changed outcome ends an approval, and lifts no rejection", async () => {
    const { judge, write, read, check } = await setUp([recordOf()], configOf(), () => verdict("unknown"));
    await judge("--review", "review.csv");
    write("results/run.jsonl", [CHANGES.state]);
    await judge();
    for (const [word, expected] of [
      ["approved", "inconclusive"],
      ["rejected", "fail"],
    ]) {
      write("results/review.csv", read("review.csv").replace(/^(,"a",0,,)/m, `$1${word}`));
      expect((await check()).verdict).toBe(expected);
    }
  });

  test("labels that hold no trajectory still take their scores from the scores file", async () => {
    const config = configOf("calibration: { labels: labels.csv, scores: results/scores.jsonl }");
    const { judge, write, check } = await setUp([recordOf()], config);
    write("labels.csv", "task_id,trial,label\na,0,fail\n");
    await judge();
    expect((await check()).named("grader-calibration").reason).toContain("passed 1 of 1 trial labelled fail");
  });
});

describe("a Claude Code stream, which has no user message", () => {
  const said = (type, id, block) => ({ type, session_id: "s", message: { id, role: type, content: [block] } });
  const STREAM = [
    { type: "system", subtype: "init", session_id: "s", model: "m" },
    said("assistant", "1", { type: "tool_use", id: "c", name: "Bash", input: { command: "ls" } }),
    said("user", undefined, { type: "tool_result", tool_use_id: "c", content: "a.txt" }),
    said("assistant", "2", { type: "text", text: "There is one file." }),
    { type: "result", subtype: "success", session_id: "s" },
  ];
  async function judged(config, reply?, ...args) {
    const space = await setUp(STREAM, `${config}\nimport: { task_id_from: file }`, reply);
    space.write("results/outcomes.jsonl", [{ task_id: "run", success: true }]);
    const { stderr } = await space.judge(...args);
    return { stderr, requests: space.model.requests, report: await space.check() };
  }

  test.each(["", "steps: { tool: Bash }"])("is graded by { %s }, which is told so", async (options) => {
    const { requests, report } = await judged(configOf(options), undefined, "--probe", "1");
    expect(report.verdict).toBe("pass");
    expect(requests[0].messages[0].content).toContain('"not_recorded"');
    for (const { record } of requests) expect(JSON.parse(record).not_recorded).toEqual(["user"]);
  });

  test.each([
    ["selects the user's messages", configOf("steps: { role: user }"), 0, "session files"],
    ["selects every message", configOf("steps: { type: message }"), 0, "session files"],
    ["asks about the request", configOf().replace("rubric.md", "builtin:plan-relevant"), 0, "session files"],
    ["cannot tell without it", configOf(), 1, "session files"],
    ["finds it too long", configOf("max_characters: 10"), 0, "Raise the grader's `max_characters`"],
    ["cannot select its steps", configOf("steps: { where: args.amount > 5 }"), 0, "`steps.where`"],
  ])("a grader that %s gives the way out, in `judge` and in `check`", async (_, config, sent, wayOut) => {
    const threshold = "slices: { all: { thresholds: { scores.fair: { min: 1 } } } }";
    const { stderr, requests, report } = await judged(config + threshold, () => verdict("unknown"));
    expect([report.verdict, requests.length]).toEqual(["inconclusive", sent]);
    const actions = ["judged", "scores.fair"].map((name) => report.named(name).action);
    for (const text of [stderr, ...actions]) {
      expect(text).toContain(wayOut);
      expect(text).not.toContain("Run `trajectory-gate judge`");
    }
  });
});
