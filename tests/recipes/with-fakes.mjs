// Runs a shell command beside a fake of each service that a recipe talks to. Each model asks for one call, then answers.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

function openAi({ input }) {
  const output = input.some(({ type }) => type === "function_call_output")
    ? [
        {
          type: "message",
          id: "m",
          role: "assistant",
          status: "completed",
          content: [{ type: "output_text", text: "Done." }],
        },
      ]
    : [
        { type: "mcp_call", id: "mcp", server_label: "shop", name: "get_order", arguments: "{}", output: "ok" },
        {
          type: "function_call",
          id: "fc",
          call_id: "c",
          name: "refund",
          arguments: '{"order":"A1"}',
          status: "completed",
        },
      ];
  return {
    id: `resp_${input.length}`,
    model: "fake",
    output,
    usage: { input_tokens: 7, output_tokens: 3, total_tokens: 10 },
  };
}

/** Codex streams, and calls its own shell. */
function codex({ input }) {
  const item = input.some(({ type }) => type === "function_call_output")
    ? { type: "message", id: "m", role: "assistant", content: [{ type: "output_text", text: "Done." }] }
    : { type: "function_call", call_id: "c", name: "exec_command", arguments: '{"cmd":"cat order.txt"}' };
  const response = { id: `resp_${input.length}`, usage: { input_tokens: 7, output_tokens: 3, total_tokens: 10 } };
  return eventStream([
    { type: "response.output_item.done", item },
    { type: "response.completed", response },
  ]);
}

function eventStream(events) {
  return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join("");
}

/** One run to a page, of those that the tracer wrote to `traced.json`, with only the fields that were selected. */
function langSmithRuns({ cursor = "0", selects }) {
  const runs = JSON.parse(readFileSync("traced.json", "utf8"));
  const run = runs[cursor];
  const parent_run_ids = run.dotted_order
    .split(".")
    .slice(0, -1)
    .map((part) => part.split("Z")[1]);
  const stored = { ...run, run_type: run.run_type.toUpperCase(), metadata: run.extra.metadata, parent_run_ids };
  const item = Object.fromEntries(selects.map((field) => [field.toLowerCase(), stored[field.toLowerCase()]]));
  return { items: [item], next_cursor: Number(cursor) + 1 < runs.length ? String(Number(cursor) + 1) : null };
}

function anthropic({ messages }) {
  const isOver = JSON.stringify(messages).includes("tool_result");
  const [content_block, delta] = isOver
    ? [
        { type: "text", text: "" },
        { type: "text_delta", text: "Done." },
      ]
    : [
        { type: "tool_use", id: "toolu_1", name: "Read", input: {} },
        { type: "input_json_delta", partial_json: JSON.stringify({ file_path: `${process.cwd()}/order.txt` }) },
      ];
  const usage = { input_tokens: 7, output_tokens: 3 };
  return eventStream([
    {
      type: "message_start",
      message: { id: `msg_${messages.length}`, role: "assistant", model: "fake", content: [], usage },
    },
    { type: "content_block_start", index: 0, content_block },
    { type: "content_block_delta", index: 0, delta },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: isOver ? "end_turn" : "tool_use" }, usage },
    { type: "message_stop" },
  ]);
}

/** One observation to a page, the newest first, with only the groups of fields that were asked for. */
function observations(query) {
  const at = Number(query.get("cursor") ?? 0);
  const [name, type, input, output] = [
    ["answer", "GENERATION", '[{"role":"user","content":"Refund A1."}]', "Done."],
    ["refund", "TOOL", '{"order":"A1"}', "ok"],
    ["run", "AGENT", "Refund A1.", "Done."],
  ][at];
  const [startTime, endTime] = [`2027-01-02T10:00:0${3 - at}Z`, `2027-01-02T10:00:0${at === 2 ? 9 : 3 - at}.5Z`];
  const groups = {
    core: {
      id: name,
      traceId: query.get("traceId"),
      type,
      startTime,
      endTime,
      parentObservationId: at < 2 ? "run" : null,
    },
    basic: { name, level: "DEFAULT" },
    io: { input, output },
    metadata: { metadata: { task_id: "refund-600" } },
    trace_context: { release: "1.2.0" },
  };
  const fields = `core,${query.get("fields") ?? "basic"}`.split(",").map((group) => groups[group]);
  return { data: [Object.assign({}, ...fields)], meta: at < 2 ? { cursor: String(at + 1) } : {} };
}

function scores(query) {
  const subject = query.get("fields")?.includes("subject") ? { kind: "trace", id: query.get("traceId") } : undefined;
  return { data: [{ id: "s", name: "success", dataType: "BOOLEAN", value: true, subject }], meta: { limit: 50 } };
}

const ROUTES = {
  "/responses": (_, body) => openAi(JSON.parse(body)),
  "/codex/responses": (_, body) => codex(JSON.parse(body)),
  "/api/v2/runs/query": (_, body) => langSmithRuns(JSON.parse(body)),
  "/v1/messages": (_, body) => anthropic(JSON.parse(body)),
  "/api/public/v2/observations": observations,
  "/api/public/v3/scores": scores,
};

execFileSync("ip", ["link", "set", "lo", "up"]);
const server = createServer(async (request, response) => {
  const { pathname, searchParams } = new URL(request.url, "http://localhost");
  const answer = ROUTES[pathname]?.(searchParams, await text(request));
  const isStream = typeof answer === "string";
  response.writeHead(answer ? 200 : 404, { "content-type": isStream ? "text/event-stream" : "application/json" });
  response.end(isStream ? answer : JSON.stringify(answer ?? {}));
}).listen(0, "127.0.0.1");
await once(server, "listening");

const env = { ...process.env, LANGFUSE_PUBLIC_KEY: "fake", LANGFUSE_SECRET_KEY: "fake" };
for (const service of ["OPENAI", "ANTHROPIC", "LANGFUSE", "LANGSMITH"]) {
  env[`${service}_BASE_URL`] = `http://127.0.0.1:${server.address().port}`;
  env[`${service}_API_KEY`] = "fake";
}
env.LANGSMITH_ENDPOINT = env.LANGSMITH_BASE_URL;
const [code] = await once(
  spawn("bash", ["-ec", process.argv[2]], { env, stdio: ["ignore", "inherit", "inherit"] }),
  "exit",
);
process.exit(code ?? 1);
