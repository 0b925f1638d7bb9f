import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { evaluate } from "../../src/index.ts";
import { jsonl, trial } from "../support/trials.ts";
import { apiError, completion, fakeModel, KEY, verdict, workspace } from "./fake-model.ts";

const configOf = (more = "") => `graders:
  fair: { model: m-1, rubric: rubric.md${more} }
rules:
  judged: { kind: graded, grader: fair }`;

const saying = (task_id, text = task_id) => trial([`user: ${text}`, "assistant: Done."], { task_id });
const firstWords = (record) => JSON.parse(record).steps[0].text;

async function setUp(records, reply?, config = configOf()) {
  const model = await fakeModel(reply);
  const files = { "results/run.jsonl": records, "rubric.md": "Be fair.\n", "trajectory-gate.yml": config };
  const space = workspace(model, files);
  const write = (file, content) => writeFileSync(join(space.cwd, file), content);
  const check = (options = {}) => evaluate({ paths: ["results"], cwd: space.cwd, ...options });
  return { model, ...space, write, check };
}

test("a local grader's failure reaches the gate at its step, and the rubric stays apart from the trace", async () => {
  const lines = (amount) => ["user: Refund 20.", 'get {} -> "20"', `refund {"amount": ${amount}} -> "done"`];
  const { model, judge, check } = await setUp(
    [trial(lines(20), { task_id: "right" }), trial(lines(99), { task_id: "wrong" })],
    (record) => (record.includes("99") ? verdict("fail", "Too much.", [1, 77]) : verdict("pass")),
    configOf(", steps: { tool: refund }, parameters: { temperature: 0 }"),
  );
  const { code, scores, records } = await judge();
  expect({ code, scores }).toEqual({ code: 0, scores: { right: true, wrong: false } });
  expect(records[1].graders.fair).toMatchObject({ reason: "Too much.", steps: [2, 1] });
  expect(model.requests[0]).toMatchObject({
    path: "/v1/chat/completions",
    headers: { authorization: `Bearer ${KEY}` },
    model: "m-1",
    temperature: 0,
    response_format: { type: "json_schema", json_schema: { strict: true } },
    messages: [{ role: "system", content: expect.stringContaining("Be fair.") }, { role: "user" }],
  });
  expect(model.requests[0].messages[0].content).not.toContain("Refund 20");
  const report = await check();
  expect(report.verdict).toBe("fail");
  expect(report.rules.judged.examples).toMatchObject([
    { task_id: "wrong", step: 2, message: expect.stringContaining("Too much") },
  ]);
  expect(report.candidate.bundle["grader.fair"]).toEqual({ digest: records[0].graders.fair.version });
});

test("rate limits and server errors are retried, and no other trouble is a pass", async () => {
  const pass = verdict("pass");
  const passing = pass.body.choices[0].message.content;
  const replies = {
    limited: [apiError(429, "rate_limit_exceeded", "Slow down.", { "retry-after": "0.01" }), pass],
    flaky: [apiError(500, null), apiError(503, null), pass],
    down: [apiError(500, null), apiError(502, null), apiError(503, null)],
    long: [apiError(400, "context_length_exceeded", "The context is too long.")],
    refused: [completion({ refusal: "I cannot help.", content: passing })],
    truncated: [completion({ content: passing }, "length")],
    filtered: [completion({}, "content_filter")],
    prose: [completion({ content: `It says ${passing}` })],
    proxy: [{ headers: { "content-type": "text/html" }, body: "<p>pass</p>" }],
    stalled: [{ stall: true }, pass],
  };
  const { judge, check } = await setUp(
    [...Object.keys(replies).map((name) => saying(name)), saying("huge", "word ".repeat(300))],
    (record) => replies[firstWords(record)].shift(),
    configOf(", max_characters: 1000"),
  );
  const { code, records, stderr } = await judge("--retries", "2", "--timeout", "2");
  expect(code).toBe(0);
  expect(Object.values(replies).flat()).toEqual([]);
  const withScore = (score) => records.filter(({ scores }) => scores.fair === score).map(({ task_id }) => task_id);
  expect(withScore(true)).toEqual(["limited", "flaky", "stalled"]);
  expect(withScore(null)).toHaveLength(8);
  expect(stderr).toContain("The context is too long.");
  const report = await check();
  expect([report.verdict, report.rules.judged.inconclusive]).toEqual(["inconclusive", 8]);
});

test("an answer is paid for once: across trials, past a cap, and after a rubric is restored", async () => {
  const { model, judge, write } = await setUp([saying("a"), saying("b"), saying("c"), saying("same-as-a", "a")]);
  const capped = await judge("--max-requests", "2");
  expect(capped.scores).toEqual({ a: true, b: true, c: null, "same-as-a": true });
  expect(capped.stderr).toContain("--max-requests is 2");
  expect((await judge()).scores.c).toBe(true);
  expect(model.requests).toHaveLength(3);
  write("rubric.md", "Be strict.");
  await judge();
  write("rubric.md", "Be fair.\r\n");
  await judge();
  expect(model.requests).toHaveLength(6);
});

test("a run that is killed resumes, and an unknown is asked again only on request", async () => {
  const { model, run, judge } = await setUp([saying("a"), saying("b")]);
  model.reply = (record) =>
    firstWords(record) === "a" ? verdict("unknown") : (killed.child.kill("SIGKILL"), { stall: true });
  const killed = run("judge", "results", "--out", "results/scores.jsonl", "--concurrency", "1");
  await killed;
  model.reply = () => verdict("pass");
  expect((await judge()).scores).toEqual({ a: null, b: true });
  expect((await judge("--retry-unknown")).scores).toEqual({ a: true, b: true });
  expect(model.requests.map(({ record }) => firstWords(record))).toEqual(["a", "b", "b", "a"]);
});

test("requests run side by side, up to the limit", async () => {
  const waiting = [];
  const { model, judge } = await setUp(
    ["a", "b", "c", "d", "e", "f"].map((name) => saying(name)),
    () =>
      new Promise((resolve) => {
        if (waiting.push(resolve) === 3) for (const release of waiting.splice(0)) release(verdict("pass"));
      }),
  );
  await judge("--concurrency", "3");
  expect([model.mostActive, model.requests.length]).toEqual([3, 6]);
});

test("a bad key stops the run at once, is not printed, and leaves earlier scores alone", async () => {
  const { model, judge, run, read } = await setUp([saying("a"), saying("b")]);
  await judge();
  const before = read("results/scores.jsonl");
  model.reply = () => apiError(401, "invalid_api_key", `Incorrect API key provided: ${KEY}`);
  const { code, stderr } = await run(
    "judge",
    "results",
    "--out",
    "results/scores.jsonl",
    "--concurrency=1",
    "--cache=new",
  );
  expect([code, model.requests.length, read("results/scores.jsonl")]).toEqual([3, 3, before]);
  expect(stderr).toContain("Check OPENAI_API_KEY");
  expect(stderr).not.toContain(KEY);
});

test("an endpoint that keeps failing is given up", async () => {
  const records = Array.from({ length: 30 }, (_, n) => saying(`t${n}`));
  const { model, judge } = await setUp(records, () => apiError(503, null));
  const { scores } = await judge("--concurrency", "1", "--retries", "0");
  expect([model.requests.length, new Set(Object.values(scores))]).toEqual([20, new Set([null])]);
});

test("scores go stale with the rubric, the model, the threshold or the trajectory", async () => {
  const local = ", steps: { role: assistant }";
  const { judge, check, write, read } = await setUp([saying("a")], undefined, configOf(local));
  await judge();
  expect((await check()).verdict).toBe("pass");
  for (const [file, content] of [
    ["rubric.md", "Be strict."],
    ["trajectory-gate.yml", configOf(local).replace("m-1", "m-2")],
    ["trajectory-gate.yml", configOf(`${local}, threshold: 0.5`)],
    ["results/run.jsonl", jsonl([saying("a", "another run")])],
  ]) {
    const before = read(file);
    write(file, content);
    const { verdict: result, checks } = await check();
    expect(result, content).toBe("inconclusive");
    expect(checks.find(({ name }) => name === "grader-fresh").action).toContain("trajectory-gate judge");
    write(file, before);
  }
});

test("probes count the verdicts that wording flips, and change no score", async () => {
  const { judge, check } = await setUp([saying("swayed"), saying("firm")], (record) =>
    verdict(record.includes("swayed") && !record.includes("Absolutely") ? "fail" : "pass"),
  );
  const { scores, stderr } = await judge("--probe", "5");
  expect(scores).toEqual({ swayed: false, firm: true });
  expect(stderr).toContain("padded 0 of 2, confident 1 of 2, indented 0 of 2");
  const bias = (await check()).checks.find(({ name }) => name === "grader-bias");
  expect(bias).toMatchObject({ status: "warn", items: ["`swayed` trial 0"] });
});

test("the review queue is inert in a spreadsheet, and comes back as an overlay for this run alone", async () => {
  const records = [
    saying("=1+1", "unsure"),
    { ...saying("disputed"), scores: { own: false } },
    { ...saying("risky"), tags: { risk: "high" } },
    saying("plain"),
  ];
  const config = `${configOf().replace("graders:", "graders:\n  own: {}")}
slices: { risky: { where: has(tags.risk), review: true } }`;
  const reply = (record) => (record.includes("unsure") ? verdict("unknown", '",=cmd()') : verdict("pass"));
  const { judge, run, check, read, write } = await setUp(records, reply, config);
  await judge("--review", "results/review.csv");
  const queue = read("results/review.csv");
  const rows = queue.trim().split("\n").slice(1);
  expect(rows).toEqual(
    [/^,"'=1\+1",.*"unknown"/, /"disputed".*"graders disagree"/, /"risky".*"slice risky"/].map((row) =>
      expect.stringMatching(row),
    ),
  );
  expect((await check()).checks.find(({ name }) => name === "review").status).toBe("inconclusive");

  const filled = (word) => queue.replace(/^(,"[^"]+",,,)/gm, `$1${word}`);
  write("results/review.csv", filled("rejected"));
  expect((await check()).verdict).toBe("fail");
  write("results/review.csv", filled("approved"));
  expect((await check()).verdict).toBe("pass");
  const again = await run("judge", "results", "--out", "results/scores.jsonl", "--review", "results/review.csv");
  expect([again.code, read("results/review.csv")]).toEqual([3, filled("approved")]);

  write("results/run.jsonl", jsonl(records.with(2, { ...saying("risky", "new"), tags: { risk: "high" } })));
  expect((await check()).checks.find(({ name }) => name === "review").status).toBe("inconclusive");
});

test("a queue with nothing in it does not block the gate", async () => {
  const { judge, check } = await setUp([saying("a")]);
  expect((await judge("--review", "results/review.csv")).stderr).toContain("No trial needs review");
  expect((await check()).verdict).toBe("pass");
});

test("a trace is named by its id, and an ex-post grader sees the outcome that an overlay gave it", async () => {
  const trace = { ...trial(["user: Hi", "assistant: Hello"]), task_id: undefined, success: undefined, trace_id: "t-1" };
  const { model, judge, check } = await setUp([trace, { trace_id: "t-1", task_id: "greet", success: true }]);
  await judge();
  expect(JSON.parse(model.requests[0].record).outcome).toEqual({ success: true });
  expect(await check()).toMatchObject({ verdict: "pass", candidate: { trials: 1 } });
});

test.each([
  ["the results", [saying("a")], ["--out", "results/run.jsonl"], "would be overwritten"],
  ["the rubric", [saying("a")], ["--out", "rubric.md"], "would be overwritten"],
  ["trials that no score could name", [saying("a"), saying("a", "b")], ["--out", "o"], "its own `trial`"],
  ["a repeat with no number", [saying("a"), { ...saying("a", "b"), trial: 1 }], ["--out", "o"], "its own `trial`"],
  ["a bad number", [saying("a")], ["--out", "o", "--concurrency", "0"], "whole number"],
])("nothing is sent or written over for %s", async (_, records, args, message) => {
  const { model, run, read, cwd } = await setUp(records);
  const { code, stderr } = await run("judge", "results", ...args);
  expect([code, model.requests.length, existsSync(join(cwd, "o"))]).toEqual([3, 0, false]);
  expect(stderr).toContain(message);
  expect([read("results/run.jsonl"), read("rubric.md")]).toEqual([jsonl(records), "Be fair.\n"]);
});
