import { entryOf } from "../../model/collections.ts";
import type { Location } from "../../model/error.ts";
import { canonical, digestOf } from "../../model/hash.ts";
import { snippet } from "../../redact/secrets.ts";
import { quote } from "../../model/text.ts";
import { givenSigns, type Trial } from "../../model/trial.ts";
import type { Fields, Item } from "../define.ts";
import { firstText } from "../loose.ts";
import { asNative } from "../native/mapping.ts";
import { readTrial } from "../native/format.ts";
import type { ImportOptions } from "../options.ts";
import { problemFrom, Unreadable } from "../unreadable.ts";
import { withLabels } from "./labels.ts";
import { SpanTree } from "./span-tree.ts";
import type { RecordedTrace, Span } from "./span.ts";
import { readTrace } from "./trace-trial.ts";
import type { Turn } from "../messages/turns.ts";

/** Gathers spans, which come in any order and from any file, into one trial for each trace. */
export class Traces {
  readonly #traces = new Map<string, RecordedTrace>();
  // Every request to a model repeats the conversation, which would otherwise be held as many times.
  readonly #turns = new Map<string, Turn>();
  readonly #format: string;
  readonly #options: ImportOptions;

  constructor(format: string, options: ImportOptions) {
    this.#format = format;
    this.#options = options;
  }

  add(id: string, source: Location, span: Span): void {
    const input = span.input?.map((turn) => entryOf(this.#turns, digestOf(canonical(turn)), () => turn));
    this.#trace(id, source).spans.push({ ...span, input });
  }

  label(id: string, source: Location, labels: Fields): void {
    const trace = this.#trace(id, source);
    for (const field of ["task_id", "trial", "success"]) {
      const [old, given] = [trace.labels[field], labels[field]].map((value) => firstText(value, JSON.stringify(value)));
      if (old === undefined || given === undefined || old === given) continue;
      const cause = `has two values of ${quote(field)} in the trace ${quote(snippet(id, 40))}`;
      throw new Unreadable(cause, "Start a new trace for each trial.");
    }
    trace.labels = withLabels(trace.labels, labels);
  }

  /** `alwaysTracesCalls` is for a tracer that cannot be set up to leave calls out. */
  *trials(alwaysTracesCalls = false): Generator<Item> {
    const all = [...this.#traces.values()];
    // A collector also receives health checks and the like, which are no trials.
    const isAgent = (span: Span) => span.kind ?? span.call ?? span.output ?? span.tokens;
    const traces = all.filter(({ spans, labels }) => "task_id" in labels || spans.some(isAgent));
    if (all[0] && traces.length === 0) {
      const action = "Turn on the agent's instrumentation (docs/formats.md), or leave these traces out.";
      yield problemFrom(
        new Unreadable("has traces, but no span of a model, a tool or an agent", action),
        all[0].source,
      );
    }
    const trials: Trial[] = [];
    for (const { id, source, spans, labels } of traces) {
      try {
        const stated = readTrial(asNative({ ...labels, trace_id: id }), source);
        const traced = readTrace(new SpanTree(spans), {
          alwaysTracesCalls,
          allowLostSpans: this.#options.allow_missing_spans,
        });
        trials.push({ ...stated, ...traced, costUsd: stated.costUsd ?? traced.costUsd });
      } catch (error) {
        yield problemFrom(error, source);
      }
    }
    const signs = new Set(trials.flatMap((trial) => trial.callSigns ?? []));
    for (const trial of trials) yield { kind: "trial", format: this.#format, trial: givenSigns(trial, signs) };
  }

  #trace(id: string, source: Location): RecordedTrace {
    return entryOf(this.#traces, id, () => ({ id, source, spans: [], labels: {} }));
  }
}
