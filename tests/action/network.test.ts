import { describe, expect as expectHere, test as unit } from "vitest";
import { retryWaitMs } from "../../src/github/retry.ts";
import { config, results, test } from "./scenario.ts";

describe("trouble on GitHub's side", () => {
  test("is ridden out, with a fresh link for each download and no second comment", async ({ github, expect }) => {
    await github.land();
    github.fail({ operation: "actions/list-workflow-runs", status: 502, times: 2 });
    github.fail({ operation: "git/get-commit", status: 403, times: 1, headers: { "retry-after": "1" } });
    github.fail({ operation: "storage", status: 403, times: 1 });
    github.fail({ operation: "issues/create-comment", status: 502, times: 1, afterEffect: true });
    const step = await github.gate(await github.propose());

    expect(step.verdict).toBe("pass");
    expect(step.log).not.toMatch(/::warning|signature/);
    expect(github.count("actions/download-artifact")).toBe(5);
    expect(github.repo.comments).toHaveLength(1);
  });

  test("that lasts is inconclusive after four tries", async ({ github, expect }) => {
    await github.land();
    const event = await github.propose();
    github.fail({ operation: "actions/download-artifact", url: `/${event.uploads[0].id}/`, status: 503 });
    const step = await github.gate(event, { inputs: { baseline: "none" } });

    expect(step.verdict).toBe("inconclusive");
    expect(github.count("actions/download-artifact")).toBe(4 + 1);
    expect(github.comment).toMatch(/HTTP 503[^]*Re-run the gate job/);
  });

  test("is not waited for when the rate limit lasts an hour", async ({ github, expect }) => {
    await github.land();
    const headers = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(Math.round(Date.now() / 1000) + 3600) };
    github.fail({ operation: "repos/get-content", status: 403, headers });
    const step = await github.gate(await github.propose());

    expect(step).toMatchObject({ code: 2, report: { verdict: "inconclusive" } });
    expect(step.summary).toContain("rate limit has reset");
  });

  test("names the permission that the token lacks", async ({ github, expect }) => {
    await github.land();
    github.permissions.actions = "none";
    expect((await github.gate(await github.propose())).verdict).toBe("inconclusive");
    expect(github.comment).toContain("`actions: read`");
  });

  test("does not stop local files from being gated", async ({ github, expect }) => {
    const files = { ...config(), "results.jsonl": results() };
    const inputs = { token: "revoked", path: "results.jsonl", baseline: "none" };
    const step = await github.gate(await github.land(), { files, inputs });
    expect(step).toMatchObject({ code: 0, verdict: "pass" });
    expect(step.log).toMatch(/^::warning::.*valid token/m);
  });
});

unit.for([
  { what: "a 502", status: 502, headers: {}, waitMs: 250 },
  { what: "retry-after", status: 403, headers: { "retry-after": "7", "x-ratelimit-remaining": "0" }, waitMs: 7000 },
  {
    what: "a reset",
    status: 403,
    headers: { "x-ratelimit-remaining": "0", "x-ratelimit-reset": "130" },
    waitMs: 30_000,
  },
  { what: "a bare 429", status: 429, headers: {}, waitMs: 60_000 },
  { what: "a missing permission", status: 403, headers: { "x-ratelimit-remaining": "900" }, waitMs: undefined },
  { what: "a 404", status: 404, headers: {}, waitMs: undefined },
])("the wait after $what is $waitMs ms", ({ status, headers, waitMs }) => {
  expectHere(retryWaitMs(Object.assign(new Error("Refused"), { response: { status, headers } }), 0, 100_000)).toBe(
    waitMs,
  );
});

describe("Enterprise Server", () => {
  const enterprise = (github) => ({
    GITHUB_API_URL: `${github.apiUrl}/api/v3`,
    GITHUB_SERVER_URL: "https://git.example.com",
  });

  test("is reached at its own address, and its artifacts need no digest", async ({ github, expect }) => {
    await github.land();
    const event = await github.propose();
    for (const artifact of github.repo.artifacts) artifact.digest = null;
    await github.gate(event, { env: enterprise(github) });
    expect((await github.gate(event, { env: enterprise(github) })).verdict).toBe("pass");
    expect(github.comment).toContain("https://git.example.com/acme/agent/actions/runs/");
    expect(github.status.target_url).toMatch(/^https:\/\/git\.example\.com\//);
  });

  test("lists no artifacts of a running workflow, so the gate asks for `path`", async ({ github, expect }) => {
    await github.land();
    const event = await github.propose({}, {}, { shards: [] });
    expect((await github.gate(event, { env: enterprise(github) })).summary).toContain("set `path`");

    const step = await github.gate(event, {
      env: enterprise(github),
      files: { "a.jsonl": results() },
      inputs: { path: "." },
    });
    expect(step.report).toMatchObject({ verdict: "pass", baselines: [{ trials: 24 }] });
  });
});

describe("a proxy", () => {
  // Only the fake's proxy knows these hosts. It is never used for a loopback address.
  const named = (url: string, host: string) => url.replace("127.0.0.1", host);

  test("carries the API's requests", async ({ github, expect }) => {
    await github.land();
    const env = { http_proxy: github.proxyUrl, GITHUB_API_URL: named(github.apiUrl, "api.localhost") };
    expect((await github.gate(await github.propose(), { env })).verdict).toBe("pass");
    expect(new Set(github.tunnels)).toEqual(new Set(["api.localhost"]));
  });

  test("carries the downloads, even when the API needs none", async ({ github, expect }) => {
    await github.land();
    github.storageHost = "storage.localhost";
    expect((await github.gate(await github.propose(), { env: { http_proxy: github.proxyUrl } })).verdict).toBe("pass");
    expect(new Set(github.tunnels)).toEqual(new Set(["storage.localhost"]));
  });
});
