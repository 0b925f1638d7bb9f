import { stringify } from "yaml";
import { evaluate, promote } from "../../src/index.ts";
import { folderWith } from "../support/run.ts";
import { trajectory } from "../support/trials.ts";

export const NOW = new Date("2027-01-10T00:00:00Z");
export const BUNDLE = { model: "m-1", prompt: "2.0.0" };
export const OLD_BUNDLE = { model: "m-1", prompt: "1.0.0" };
export const READ = 'get_order {"id": 1} -> {"amount": 50}';
export const refund = (amount = 50, result = '{"status": "ok"}', key = "k") =>
  `create_refund {"id": 1, "amount": ${amount}, "key": "${key}"} -> ${result}`;

/** The config, with `stages` merged into its four stages and other sections replaced. */
export function config({ stages = {}, ...sections }: any = {}) {
  const base = {
    shadow: { authority: ["read"] },
    draft: { authority: ["read", "draft"], live: { min_trials: 200 } },
    limited: { authority: ["read", "draft", "write"], forbid: { tool: "create_refund", where: "args.amount > 100" } },
    full: { authority: ["read", "draft", "write"] },
  };
  return stringify({
    tools: {
      "get_*": "read",
      create_refund: {
        effect: ["id"],
        idempotency_key: "key",
        reconcile: { tool: "get_refund", applied: "result.found" },
      },
    },
    rules: { "read-first": { kind: "precede", steps: { class: "write" }, by: { tool: "get_order" } } },
    stages: Object.fromEntries(Object.entries(base).map(([name, stage]) => [name, { ...stage, ...stages[name] }])),
    ...sections,
  });
}

/** Traces ten minutes apart, with no task and no outcome unless `fieldsOf` gives them. */
export function traces(count: number, fieldsOf = (_index: number) => ({}), bundle: object = BUNDLE) {
  return Array.from({ length: count }, (_, index) => ({
    trace_id: `trace-${index}`,
    bundle,
    started_at: new Date(Date.UTC(2027, 0, 3, 0, index * 10)).toISOString(),
    ...trajectory([READ]),
    ...fieldsOf(index),
  }));
}

export const controlTraces = (count: number, fieldsOf?) => traces(count, fieldsOf, OLD_BUNDLE);

/** Good traces, the first of which takes these steps. */
export const withIncident = (lines, fields = {}, count = 300) =>
  traces(count, (index) => (index === 0 ? { ...trajectory(lines), ...fields } : {}));

export function evals(count = 60, fieldsOf = (_index: number) => ({})) {
  const bundle = { ...BUNDLE, grader: "1.0.0" };
  const common = { success: true, bundle, started_at: "2027-01-01T00:00:00Z", ...trajectory([READ, refund()]) };
  return Array.from({ length: count }, (_, index) => ({ task_id: `t${index}`, ...common, ...fieldsOf(index) }));
}

/** A folder with the evidence, and `release.json` as `check` writes it. */
export async function project({
  yaml = config(),
  release = evals(),
  baseline,
  releaseYaml = yaml,
  files,
  ...runs
}: any) {
  const given = Object.entries({ evals: release, baseline, ...runs }).filter(([, records]) => records);
  const evidence = { ...Object.fromEntries(given.map(([name, records]) => [`${name}.jsonl`, records])), ...files };
  const report = await evaluate({
    paths: ["evals.jsonl"],
    baselines: baseline && ["baseline.jsonl"],
    cwd: folderWith({ ...evidence, "trajectory-gate.yml": releaseYaml }),
    now: NOW,
  });
  return { "release.json": JSON.stringify(report), ...evidence, "trajectory-gate.yml": yaml };
}

/** Asks for a stage through the library. The report comes with `cases`, and `blocking`, the names of what blocks. */
export async function ask(stage: string, { now = NOW, watch, changed = {}, ...given }: any = {}) {
  const cases = [];
  const paths = (name: string) => given[name] && [`${name}.jsonl`];
  const report = await promote({
    stage,
    release: "release.json",
    watch,
    live: given.live && ["live", ...(given.overlays ? ["overlays"] : [])].flatMap(paths),
    control: paths("control"),
    drills: paths("drills"),
    cwd: folderWith({ ...(await project(given)), ...changed }),
    now,
    onCase: (regression) => cases.push(regression),
  });
  const blocking = report.checks.filter(({ status }) => status === "fail" || status === "inconclusive");
  const mute = blocking.find(({ action }) => !action);
  if (mute) throw new Error(`${mute.name} blocks, and names no next action.`);
  const check = (name: string) => report.checks.find((other) => other.name === name);
  return { ...report, cases, check, blocking: blocking.map(({ name }) => name) };
}
