import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { trial } from "../support/trials.ts";
import { apiError, completion, fakeModel, KEY, PROVIDERS, verdict, workspace } from "./fake-model.ts";

const FAIR = "fair: { model: m-1, rubric: rubric.md }";

async function setUp(count, reply?, graders = FAIR) {
  const model = await fakeModel(reply);
  const space = workspace(model, {
    "results/run.jsonl": Array.from({ length: count }, (_, n) =>
      trial([`user: ${n}`, "assistant: Done."], { task_id: `t${n}` }),
    ),
    "rubric.md": "Be fair.",
    "trajectory-gate.yml": `graders: { ${graders} }`,
  });
  const attempt = (...args) => space.run("judge", "results", "--out", "scores.jsonl", "--concurrency=1", ...args);
  return { model, attempt, ...space };
}
const numberIn = (record) => Number(JSON.parse(record).steps[0].text);

test.each([
  ["a bad key, as a list", PROVIDERS.geminiBadKey, "API key not valid", 1],
  ["a rejected parameter", PROVIDERS.openAiParameter, "Only the default", 1],
  ["a model that is not ours", PROVIDERS.openAiModel, "does not have access", 1],
  ["no quota", PROVIDERS.openAiQuota, "exceeded your current quota", 1],
  ["no credits", PROVIDERS.openRouterCredits, "Insufficient credits", 1],
  ["a refusal in words of its own", { status: 422, body: { detail: [{ msg: "Extra inputs" }] } }, "Extra inputs", 3],
  ["a web page", { headers: { "content-type": "text/html" }, body: "<p>Hello</p>" }, "not a chat completion", 3],
])("%s stops the run with the provider's words", async (_, reply, words, requests) => {
  const { model, attempt, cwd } = await setUp(10, () => reply);
  const { code, stderr } = await attempt();
  expect([code, model.requests.length, existsSync(join(cwd, "scores.jsonl"))]).toEqual([3, requests, false]);
  expect(stderr).toContain(words);
});

test("a refusal of some traces leaves the others to be judged, and again on the next run", async () => {
  const replies = [apiError(400, null, "No."), PROVIDERS.azureFiltered, PROVIDERS.openRouterFlagged];
  const { judge } = await setUp(4, (record) => replies[numberIn(record)] ?? verdict("pass"));
  for (let run = 0; run < 2; run++)
    expect((await judge("--concurrency=1")).scores).toEqual({ t0: null, t1: null, t2: null, t3: true });
});

test("an outage that comes as a 200 is never cached", async () => {
  const outages = [
    completion({ content: '{"verdict": "pass"}' }, "error"),
    completion({ content: "" }),
    PROVIDERS.openRouterDown,
  ];
  const { model, judge } = await setUp(3, (record) => outages[numberIn(record)]);
  const down = await judge("--retries=0");
  expect(down.scores).toEqual({ t0: null, t1: null, t2: null });
  expect(down.stderr).toContain("Overloaded");
  model.reply = () => verdict("fail");
  expect((await judge()).scores).toEqual({ t0: false, t1: false, t2: false });
});

describe("endpoints", () => {
  test("a URL that cannot be reached stops the run", async () => {
    const { model, attempt, env } = await setUp(3);
    env.OPENAI_BASE_URL = model.url.replace("http:", "https:");
    const { code, stderr } = await attempt("--retries=0");
    expect([code, stderr]).toEqual([3, expect.stringMatching(/SSL.*Check OPENAI_API_KEY, OPENAI_BASE_URL/s)]);
  });

  test("Azure's query and key header are sent", async () => {
    const { model, judge, env } = await setUp(1);
    env.OPENAI_BASE_URL = model.url.replace("/v1", "/openai/deployments/grader?api-version=2024-10-21");
    expect((await judge()).scores).toEqual({ t0: true });
    expect(model.requests[0].path).toBe("/openai/deployments/grader/chat/completions?api-version=2024-10-21");
  });

  test.each([
    ["its own key", "other-key", "Bearer other-key"],
    ["no key", "", undefined],
  ])("a grader's own endpoint gets %s, and nothing of the default one's", async (_, key, authorization) => {
    const other = await fakeModel();
    const { model, judge, env } = await setUp(
      1,
      undefined,
      `${FAIR}, own: { model: m-2, rubric: rubric.md, endpoint: in-house }`,
    );
    Object.assign(env, {
      TRAJECTORY_GATE_IN_HOUSE_BASE_URL: other.url,
      TRAJECTORY_GATE_IN_HOUSE_API_KEY: key,
      OPENAI_CUSTOM_HEADERS: `x-gateway: ${KEY}`,
    });
    expect((await judge()).records[0].scores).toEqual({ fair: true, own: true });
    expect([model, other].map(({ requests }) => requests.map((request) => request.model))).toEqual([["m-1"], ["m-2"]]);
    expect(other.requests[0].headers.authorization).toBe(authorization);
    expect(JSON.stringify(other.requests)).not.toContain(KEY);
  });

  test.each([
    ["a URL", (url) => `endpoint: "${url}"`, "expected a name"],
    ["variables that were not offered", () => "endpoint: shop", "TRAJECTORY_GATE_SHOP_BASE_URL"],
    ["an address for a gateway", (url) => `parameters: { fallbacks: [{ to: "${url}" }] }`, "address"],
  ])("a config cannot choose a host by %s", async (_, option, message) => {
    const chosen = await fakeModel();
    const { model, attempt, env } = await setUp(
      1,
      undefined,
      `fair: { model: m, rubric: rubric.md, ${option(chosen.url)} }`,
    );
    Object.assign(env, { SHOP_BASE_URL: chosen.url, SHOP_API_KEY: "shop-key" });
    const { code, stderr } = await attempt();
    expect([code, model.requests, chosen.requests]).toEqual([3, [], []]);
    expect(stderr).toContain(message);
  });
});

describe("cost", () => {
  const using = (usage) => ({ body: { ...verdict("pass").body, usage } });

  test("a dry run needs no key, writes nothing, and counts what a run then sends", async () => {
    const { model, run, judge, env, cwd } = await setUp(3);
    const before = readdirSync(cwd);
    env.OPENAI_API_KEY = "";
    const { code, stdout } = await run("judge", "results", "--dry-run", "--probe=1", "--max-requests=2");
    expect([code, model.requests, readdirSync(cwd)]).toEqual([0, [], before]);
    expect(stdout).toMatch(/send 6 requests.*about [\d,]+ tokens.*more than --max-requests 2/s);
    await judge("--probe=1");
    expect(model.requests).toHaveLength(6);
    const again = await run("judge", "results", "--out", "results/scores.jsonl", "--dry-run");
    expect(again.stdout).toContain("send 0 requests, and take 3 answers from the cache");
  });

  test("the cap goes by the provider's count, which the summary gives", async () => {
    const { judge } = await setUp(5, () => using({ prompt_tokens: 900, completion_tokens: 100, total_tokens: 2000 }));
    const { scores, stderr } = await judge("--max-tokens=5000", "--concurrency=1");
    expect(Object.values(scores)).toEqual([true, true, null, null, null]);
    expect(stderr).toMatch(/Used 4,?000 tokens: 1800 in and 2200 out.*--max-tokens is 5000/s);
  });

  test("it holds for requests side by side, and when the provider gives no count", async () => {
    const { model, judge } = await setUp(8, () => using(undefined));
    const { stderr } = await judge("--max-tokens=1500", "--concurrency=8");
    expect(model.requests).toHaveLength(2);
    expect(stderr).toContain("Used about");
  });
});
