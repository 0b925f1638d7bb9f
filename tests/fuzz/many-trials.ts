// Results of many tasks in every format, made from what the formats' own tests write for one.
import { agentsSdk, aiSdk, openTelemetrySdk } from "../formats/producers.ts";
import type { Script } from "../formats/script.ts";
import { inspectHeader, inspectSample, WRITERS } from "../formats/writers.ts";
import { jsonl } from "../support/trials.ts";

export type Texts = Record<string, string>;

const TASK_ID = /\btask(?=__a|\b(?!":))/g;
const TRACE_ID = /(?<=["\n])(abc|0xABC|s|t|(trace_)?[0-9a-f]{32})(?=[",])/g;

/** The tasks take these in turn. */
type Scripts = Script | Script[];
const inTurn = (items, at: number) => (Array.isArray(items) ? items[at % items.length] : items);

/** The files of one trial for each task, with ids of their own. The traces are numbered from `first`. */
async function copies(write, scripts: Scripts, tasks: string[], first = 0): Promise<Texts[]> {
  const written = [];
  for (const script of [scripts].flat()) {
    const files = Object.entries<any>(await write(script));
    written.push(files.map(([name, content]) => [name, Array.isArray(content) ? jsonl(content) : content]));
  }
  return tasks.map((task, index) => {
    const rename = (text: string) => text.replace(TASK_ID, task).replace(TRACE_ID, (id) => `${id}${first + index}`);
    return Object.fromEntries(inTurn(written, index).map((file) => file.map(rename)));
  });
}

/** Joins the files that share a name: text end to end, a table under one header, and JSON by its list under `key`. */
function joined(write, key?: string) {
  const join = (name: string, texts: string[]) => {
    if (name.endsWith(".csv")) return texts.map((text, at) => (at ? text.replace(/.*\n/, "") : text)).join("");
    if (!name.endsWith(".json")) return texts.map((text) => `${text.trimEnd()}\n`).join("");
    const documents = texts.map((text) => JSON.parse(text));
    return JSON.stringify(key ? { ...documents[0], [key]: documents.flatMap((one) => one[key]) } : documents.flat());
  };
  return async (scripts: Scripts, tasks: string[], first?: number) => {
    const all = await copies(write, scripts, tasks, first);
    const textsOf = (name: string) => all.map((files) => files[name]);
    return Object.fromEntries(Object.keys(all[0]).map((name) => [name, join(name, textsOf(name))]));
  };
}

/** For tools that write files of their own for each trial. */
function apart(write) {
  return async (scripts: Scripts, tasks: string[], first?: number) => {
    const all = await copies(write, scripts, tasks, first);
    const place = (name: string, at: number) => (name.includes("/") ? name : `${tasks[at]}/${name}`);
    return Object.fromEntries(
      all.flatMap((files, at) => Object.entries(files).map(([name, text]) => [place(name, at), text])),
    );
  };
}

const traced = (run) => joined(async (script: Script) => ({ "r.jsonl": await run(script) }));
const headerFor = (tasks: string[]) => inspectHeader({ dataset: { sample_ids: tasks } });

export const FORMATS: Record<string, (scripts: Scripts, tasks: string[], first?: number) => Promise<Texts>> = {
  "native JSON Lines": joined(WRITERS["native JSON Lines"]),
  CSV: joined(WRITERS.CSV),
  "tau-bench": joined(WRITERS["tau-bench"]),
  tau2: joined(WRITERS.tau2, "simulations"),
  "Inspect JSON": async (scripts, tasks) => ({
    "r.json": JSON.stringify({
      ...headerFor(tasks),
      samples: tasks.map((id, at) => inspectSample(inTurn(scripts, at), { id })),
    }),
  }),
  promptfoo: joined(WRITERS.promptfoo),
  "OpenTelemetry SDK": traced(openTelemetrySdk),
  "AI SDK": traced(aiSdk),
  "OpenAI Agents SDK": traced(agentsSdk),
  Jaeger: joined(WRITERS.Jaeger, "data"),
  "Python's span dump": joined(WRITERS["Python's span dump"]),
  Langfuse: apart(WRITERS.Langfuse),
  "Responses rollouts": joined(WRITERS["Responses rollouts"]),
  "Claude Code": apart(WRITERS["a Claude Code session"]),
  "Google ADK": joined(WRITERS["Google ADK"], "eval_case_results"),
  DeepEval: joined(WRITERS.DeepEval, "testCases"),
  LangSmith: joined(WRITERS.LangSmith),
  Codex: apart(WRITERS["a Codex rollout"]),
  Harbor: apart(WRITERS.Harbor),
};

/** What an Inspect `.eval` log, which is a zip, holds. */
export function evalEntries(script: Script, tasks: string[]): Texts {
  const samples = tasks.map((id) => [`samples/${id}_epoch_1.json`, JSON.stringify(inspectSample(script, { id }))]);
  return { "header.json": JSON.stringify(headerFor(tasks)), ...Object.fromEntries(samples) };
}
