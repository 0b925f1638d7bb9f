import { gapFor, joinGaps } from "../../model/gap.ts";
import { groupBy, unique } from "../../model/collections.ts";
import { snippet } from "../../redact/secrets.ts";
import { listed, quote } from "../../model/text.ts";
import { type Trajectory, type Trial, withUnrecorded } from "../../model/trial.ts";
import type { Fields, Item, Reader } from "../define.ts";
import { parseJson } from "../json/text.ts";
import { fieldsOf, firstText } from "../loose.ts";
import type { ImportOptions, Selection } from "../options.ts";
import { locationOf, type Place, type RawRecord } from "../source.ts";
import { SpanTree } from "../spans/span-tree.ts";
import { readTrace } from "../spans/trace-trial.ts";
import { NeedsImport, problemFrom, RUN_AGAIN, Unreadable } from "../unreadable.ts";
import { partsOf } from "../json/document.ts";
import { interpret } from "../otel/conventions.ts";
import { eachSpan, type OtelSpan, readSpan } from "../otel/envelopes.ts";
import { fullerOf, noteRow, type Row, trialOfRow } from "./row.ts";

export function promptfooReader(options: ImportOptions): Reader {
  // A test's id and its side depend on the other rows, and its trace stands after them.
  const rows: Row[] = [];
  const traces = new Map<string, Place>();

  return {
    record(row, { place }) {
      rows.push(noteRow(row, place));
      return [];
    },
    async *file(source) {
      const before = rows.length;
      for await (const { path, bytes, place } of partsOf(source, ["results", "results.results", "traces"])) {
        try {
          const part = fieldsOf(parseJson(bytes));
          if (path !== "traces") rows.push(noteRow(part, place));
          else if (spansOf(part))
            for (const key of [part.traceId, part.testCaseId]) traces.set(`${source.name}\0${firstText(key)}`, place);
        } catch (error) {
          yield problemFrom(error, locationOf(place));
        }
      }
      if (rows.length === before) throw new Unreadable("holds no results", RUN_AGAIN);
    },
    *finish(): Generator<Item> {
      const chosen: Row[][] = [];
      for (const [file, own] of groupBy(rows, (row) => row.place.source.name)) {
        try {
          chosen.push(select(own, options));
        } catch (error) {
          yield problemFrom(error, { file });
        }
      }
      for (const [taskId, repeats] of tasksOf(chosen.flat())) {
        for (const row of repeats) {
          const source = locationOf(row.place);
          const trace = [row.traceId, row.cell].map((key) => traces.get(`${source.file}\0${key}`)).find(Boolean);
          const make = (records: readonly RawRecord[]) => {
            const [fields, traced] = records.map(({ bytes }) => fieldsOf(parseJson(bytes)));
            return withTrace({ ...trialOfRow(fields!, row), taskId }, traced && spansOf(traced));
          };
          yield { kind: "spread", source, recipe: { places: trace ? [row.place, trace] : [row.place], make } };
        }
      }
    },
  };
}

/** Undefined when the agent sent none: promptfoo's own spans are always there. */
function spansOf(trace: Fields): OtelSpan[] | undefined {
  const spans: OtelSpan[] = [];
  eachSpan({ spans: trace.spans }, (span) => spans.push(readSpan(span)));
  return spans.every(({ attributes }) => attributes.keys.includes("promptfoo.span.role")) ? undefined : spans;
}

function withTrace(trial: Trial, spans: readonly OtelSpan[] | undefined): Trial {
  if (!spans) return trial;
  // The provider's span is promptfoo's own, and is not always exported.
  const { trajectory, callSigns, ifCallsTraced } = readTrace(new SpanTree(spans.map(interpret)), {
    allowLostSpans: true,
  });
  return {
    ...trial,
    trajectory: joined(trial.trajectory, trajectory!),
    callSigns,
    ifCallsTraced: ifCallsTraced && {
      ...ifCallsTraced,
      trajectory: joined(trial.trajectory, ifCallsTraced.trajectory!),
    },
  };
}

/** The rows of the one agent that the config selects for this side. */
function select(rows: readonly Row[], options: ImportOptions): Row[] {
  const { provider, prompt }: Selection = { ...options, ...(options.isBaseline && options.baseline) };
  const names = unique(rows.map((row) => row.provider.name)).sort();
  const byColumn = rows.toSorted((a, b) => a.prompt.column - b.prompt.column);
  const prompts = [...groupBy(byColumn, (row) => row.prompt.id).values()].map(([row]) => row.prompt);
  // The base branch's file may be from before the selected provider or prompt existed.
  if (options.isBaseline && !options.baseline && names.length === 1 && prompts.length === 1) return [...rows];

  const refuse = (cause: string, key: string, choices: readonly string[]) => {
    const action = `Select one in the config: \`import: { ${key}: … }\`. To compare two, select the other under \`import.baseline\`, and pass the file as the baseline too.`;
    return new NeedsImport(`${cause}: ${listed(choices, 8)}`, action);
  };
  const shown = (text: string) => quote(snippet(text, 80));
  const ofProvider = narrowed(rows, provider, [
    (row) => row.provider.name === provider,
    (row) => row.provider.id === provider,
  ]);
  const providers = unique(ofProvider.map((row) => row.provider.name)).length;
  if (providers !== 1) {
    const cause = providers > 1 ? `mixes ${providers} providers` : `has no provider ${quote(provider!)}, only`;
    throw refuse(cause, "provider", names.map(shown));
  }
  const selected = narrowed(ofProvider, prompt, [
    (row) => (typeof prompt === "number" ? row.prompt.id === prompts[prompt - 1]?.id : row.prompt.label === prompt),
    (row) => typeof prompt === "string" && (row.prompt.label.startsWith(prompt) || row.prompt.id.startsWith(prompt)),
  ]);
  const count = unique(selected.map((row) => row.prompt.id)).length;
  if (count === 1) return selected;
  const cause = count > 1 ? `mixes ${count} prompts` : `has no prompt ${quote(prompt!)}, only`;
  throw refuse(
    cause,
    "prompt",
    prompts.map(({ label }, index) => `${index + 1} (${shown(label)})`),
  );
}

/** The rows that pass the first test that any passes. */
function narrowed(rows: readonly Row[], wanted: unknown, tests: readonly ((row: Row) => boolean)[]): Row[] {
  return wanted === undefined
    ? [...rows]
    : (tests.map((test) => rows.filter(test)).find((found) => found.length > 0) ?? []);
}

/** A test is named by its description, never its position. Where two share one, what differs is added. */
function tasksOf(rows: readonly Row[], depth = 0, name = ""): [string, readonly Row[]][] {
  if (depth === 3) return [[name, rows]];
  const groups = groupBy(rows, (row) => row.identity[depth]!);
  return [...groups].flatMap(([part, group]) =>
    tasksOf(group, depth + 1, depth === 0 ? part : groups.size > 1 ? `${name} (${part})` : name),
  );
}

/** The trace's calls, between the row's prompt and its output where the trace has neither. */
function joined(row: Trajectory | undefined, traced: Trajectory): Trajectory | undefined {
  const lacks = (part: "tool_calls" | "user" | "assistant") => traced.unrecorded?.includes(part) === true;
  if (!row) return traced;
  if (lacks("tool_calls") || (!row.unrecorded?.includes("tool_calls") && !traced.steps.some(({ tool }) => tool)))
    return { ...row, gap: joinGaps(row.gap, gapFor(traced.gap?.reason)), untyped: traced.untyped };
  const said = (role: "user" | "assistant", position: number) =>
    row.steps
      .filter((step) => lacks(role) && step.role === role)
      .map((step) => ({ ...step, start: position + step.start, end: position + step.start }));
  const steps = [
    ...said("user", -(row.steps.at(-1)?.end ?? 0) - 1),
    ...traced.steps,
    ...said("assistant", 2 * traced.steps.length),
  ];
  const indexed = steps.map((step, index) => ({ ...step, index }));
  const whole = {
    steps: indexed,
    gap: gapFor((traced.gap ?? row.gap)?.reason),
    untyped: traced.untyped,
    tracksSubAgents: true,
  };
  const fromTrace = withUnrecorded(whole, { assistant: !steps.some(({ role }) => role === "assistant") });
  return fullerOf(fromTrace, row);
}
