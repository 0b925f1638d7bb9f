import type { Location } from "../../model/error.ts";
import type { Trial } from "../../model/trial.ts";
import type { Fields } from "../define.ts";
import { asNative } from "../native/mapping.ts";
import { readTrial } from "../native/record.ts";
import { withReward } from "../outcome.ts";
import { joinedLabels } from "./labels.ts";
import { SpanTree } from "./span-tree.ts";
import type { Span } from "./span.ts";
import { readTrace, type TracerTraits } from "./trace-trial.ts";

/** Something that a record says of one trace. */
export interface Content {
  readonly span?: Span;
  /** Fields of the native record that the harness attached to the trace. */
  readonly labels?: Fields;
  readonly ids?: Trial["inferredIds"];
  /** Its trace's outcome is likely to be in a list of its own. */
  readonly awaitsScores?: boolean;
}

/** A content that has been found. Noting where a trace is needs only its id, so the rest is read on demand. */
export interface TracePart {
  readonly traceId: string;
  read(): Content;
}

export type AddPart = (part: TracePart) => void;

export function showsAgent({ span, labels = {} }: Content): boolean {
  return (
    Boolean(span?.kind ?? span?.call ?? span?.output ?? span?.tokens) || "task_id" in labels || "success" in labels
  );
}

/** Undefined for a trace that is no trial: a collector also receives health checks and the like. */
export function trialOf(
  id: string,
  contents: readonly Content[],
  source: Location,
  tracer: TracerTraits,
): Trial | undefined {
  if (!contents.some(showsAgent)) return undefined;
  const labels = joinedLabels(
    contents.map((content) => content.labels),
    id,
  );
  const fields = asNative({ ...labels, trace_id: id });
  const stated = withReward(readTrial(fields, source, { isTraced: true }), fields, tracer.passMark);
  const tree = new SpanTree(contents.map(({ span }) => span).filter((span) => span !== undefined));
  const traced = readTrace(tree, tracer);
  const { tags, details } = stated;
  const inferredIds = {
    user: details?.user === undefined ? firstId(contents, "user") : undefined,
    session_id: "session_id" in tags ? undefined : firstId(contents, "session_id"),
  };
  const { user = details?.user, session_id } = inferredIds;
  const request = tree.lastRequest;
  return Object.assign(stated, traced, {
    costUsd: stated.costUsd ?? traced.costUsd,
    inFlight: tree.isInFlight || undefined,
    lastRequest: request && { finish: request.finish, isEmpty: request.hasEmptyReply === true },
    inferredIds,
    tags: session_id === undefined ? tags : { ...tags, session_id },
    details: { ...details, user, stop_reason: details?.stop_reason ?? (tree.endedInError ? "error" : undefined) },
  });
}

/** The trace's own, or that of its earliest span that has one: a sub-agent may have a session of its own. */
function firstId(contents: readonly Content[], name: "user" | "session_id"): string | undefined {
  const having = contents.filter(({ ids }) => ids?.[name] !== undefined);
  return having.sort((a, b) => Number((a.span?.start ?? 0n) - (b.span?.start ?? 0n)))[0]?.ids![name];
}
