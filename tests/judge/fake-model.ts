import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { inject, onTestFinished } from "vitest";
import { folderWith } from "../support/run.ts";

export const KEY = "test-key-of-the-fake";

/** A chat completion, as the API documents it. */
export function completion(message, finish_reason = "stop") {
  const choice = { index: 0, message: { role: "assistant", content: null, refusal: null, ...message }, finish_reason };
  const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
  return { body: { id: "chatcmpl-1", object: "chat.completion", created: 1, model: "m", choices: [choice], usage } };
}

export function verdict(word, reason = "Because.", steps = []) {
  return completion({ content: JSON.stringify({ reason, steps, verdict: word }) });
}

export function apiError(status, code, message = "It went wrong.", headers = { "retry-after-ms": "1" }) {
  return { status, headers, body: { error: { message, type: "error", param: null, code } } };
}

/** How other providers refuse or fail, after their docs and public bug reports. */
export const PROVIDERS = {
  geminiBadKey: {
    status: 400,
    body: [
      { error: { code: 400, message: "API key not valid. Please pass a valid API key.", status: "INVALID_ARGUMENT" } },
    ],
  },
  openAiParameter: {
    status: 400,
    body: { error: { message: "Only the default (1) is supported.", param: "temperature", code: "unsupported_value" } },
  },
  openAiModel: apiError(403, "model_not_found", "Project `p` does not have access to model `m-1`"),
  openAiQuota: apiError(429, "insufficient_quota", "You exceeded your current quota."),
  openRouterCredits: { status: 402, body: { error: { code: 402, message: "Insufficient credits." } } },
  openRouterFlagged: { status: 403, body: { error: { code: 403, message: "Your input was flagged." } } },
  openRouterDown: {
    body: { error: { code: 502, message: "Provider returned error", metadata: { raw: "Overloaded" } } },
  },
  azureFiltered: {
    status: 400,
    body: { error: { message: "The response was filtered.", param: "prompt", code: "content_filter" } },
  },
};

/** A loopback server. `reply` gets the record that was sent, as text, and gives `{status, headers, body, stall}`. */
export async function fakeModel(reply = (_record, _request) => verdict("pass")) {
  const model = { requests: [], reply, url: "", active: 0, mostActive: 0 };
  const server = createServer(async (incoming, response) => {
    model.mostActive = Math.max(model.mostActive, ++model.active);
    const body = JSON.parse(await text(incoming));
    const request = { ...body, path: incoming.url, headers: incoming.headers, record: body.messages[1].content };
    model.requests.push(request);
    const answer: any = refusalOf(incoming) ?? (await Promise.resolve(model.reply(request.record, request)));
    model.active--;
    response.writeHead(answer.status ?? 200, { "content-type": "application/json", ...answer.headers });
    if (answer.stall) response.write("{");
    else response.end(typeof answer.body === "string" ? answer.body : JSON.stringify(answer.body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  model.url = `http://127.0.0.1:${(server.address() as any).port}/v1`;
  return model;
}

/** Only one path is served, and under a deployment's the rules of Azure's older API hold. */
function refusalOf({ url, headers }) {
  const { pathname, searchParams } = new URL(url, "http://127.0.0.1");
  const isAzure = pathname.includes("/deployments/");
  if (
    !/^(\/v1|\/openai\/deployments\/[\w-]+)\/chat\/completions$/.test(pathname) ||
    (isAzure && !searchParams.has("api-version"))
  )
    return apiError(404, "404", "Resource not found");
  return isAzure && headers["api-key"] !== KEY ? apiError(401, "401", "Access denied.") : undefined;
}

/** A folder, and the built CLI run in it against a fake model. */
export function workspace(model, files) {
  const cwd = folderWith(files);
  const env: Record<string, string> = { OPENAI_BASE_URL: model.url, OPENAI_API_KEY: KEY };
  const run = (...args) => {
    let child;
    const done = new Promise<any>((resolve) => {
      const command = [join(inject("dist"), "cli.js"), ...args];
      child = execFile(process.execPath, command, { cwd, env }, (_, stdout, stderr) =>
        resolve({ code: child.exitCode, stdout, stderr }),
      );
    });
    return Object.assign(done, { child });
  };
  const read = (file) => readFileSync(join(cwd, file), "utf8");
  const judge = async (...args) => {
    const result = await run("judge", "results", "--out", "results/scores.jsonl", ...args);
    if (result.code !== 0) throw new Error(result.stderr);
    const records = read("results/scores.jsonl")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    return { ...result, records, scores: Object.fromEntries(records.map((r) => [r.task_id, r.scores.fair])) };
  };
  return { cwd, env, run, read, judge };
}
