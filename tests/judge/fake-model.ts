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

/** A loopback server. `reply` gets the record that was sent, as text, and gives `{status, headers, body, stall}`. */
export async function fakeModel(reply = (_record, _request) => verdict("pass")) {
  const model = { requests: [], reply, url: "", active: 0, mostActive: 0 };
  const server = createServer(async (incoming, response) => {
    model.mostActive = Math.max(model.mostActive, ++model.active);
    const body = JSON.parse(await text(incoming));
    const request = { ...body, path: incoming.url, headers: incoming.headers, record: body.messages[1].content };
    model.requests.push(request);
    const answer: any = await Promise.resolve(model.reply(request.record, request));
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

/** A folder, and the built CLI run in it against a fake model. */
export function workspace(model, files) {
  const cwd = folderWith(files);
  const env = { OPENAI_BASE_URL: model.url, OPENAI_API_KEY: KEY };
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
  return { cwd, run, read, judge };
}
