// The ways in which a trace's shape shows that part of it is missing.
import { unique } from "../../model/collections.ts";
import { startsSubAgent } from "../sub-agents.ts";
import type { SpanTree } from "./span-tree.ts";
import type { Span } from "./span.ts";
import type { TraceEvent } from "./trace-event.ts";

const UNLESS_FILTERED = "(if spans are filtered on purpose, set `import.allow_missing_spans`)";

/** Why spans are missing, when they are. */
export function lostSpans(tree: SpanTree): string | undefined {
  if (tree.hasLostSpans) return `a span's parent is not in the trace ${UNLESS_FILTERED}`;
  const isOpen = ({ end, call, kind }: Span) => end === undefined && !call && kind !== "model";
  if (tree.tops.some(isOpen) && tree.spans.some(({ end }) => end !== undefined))
    return "its root span has not ended; export the trace once the trial is over";
  if (hasAbsentAgent(tree) || startsAbsentAgent(tree))
    return `a sub-agent's span has none of that agent's work; add its spans ${UNLESS_FILTERED}`;
  const last = tree.spans.findLast(showsWork);
  if (last?.event?.type === "handoff" && !last.failed && !tree.endedInError)
    return `it ends with a handoff, and has none of the next agent's work; add its spans ${UNLESS_FILTERED}`;
  return undefined;
}

/**
 * Why the trace's end is missing, when it is. A root is exported last, so a batch that was never flushed takes the
 * root and the last calls with it. After the model's closing reply, an absent parent may as well be the caller's span.
 */
export function lostEnd(tree: SpanTree): string | undefined {
  if (!tree.isInFlight || tree.tops.some(({ parentId }) => parentId === undefined)) return undefined;
  const last = tree.spans.findLast(showsWork);
  const asksForMore = last?.announcesCall === true || last?.output?.some(({ requests }) => requests.length > 0);
  if (last?.kind === "model" && !asksForMore && !tree.isDelegated(last)) return undefined;
  return `its root span is missing, and so its last spans may be; flush the exporter before the process ends ${UNLESS_FILTERED}`;
}

/** Whether a span shows the agent at work. Some tracers sum up an agent's requests on its own span. */
export function showsWork({ kind, call, event, output, tokens }: Span): boolean {
  if (kind === "agent") return output !== undefined && tokens !== undefined;
  return kind === "model" || kind === "turn" || (call ?? event) !== undefined;
}

function hasAbsentAgent(tree: SpanTree): boolean {
  const first = tree.spans.find(({ kind }) => kind === "agent" || kind === "model");
  const isHelper = (span: Span) => tree.isDelegated(span) || (span !== first && tree.parentOf(span) !== undefined);
  if (!tree.spans.some((span) => span.kind === "agent" && isHelper(span))) return false;
  const working = tree.around(showsWork);
  // A tracer that loses its context puts an agent's work beside its span, so work in the same time counts.
  let nextWork: bigint | undefined;
  return tree.spans.toReversed().some((span) => {
    if (showsWork(span)) nextWork = span.start;
    else if (span.kind === "agent" && isHelper(span) && !working.has(span))
      return nextWork === undefined || nextWork >= (span.end ?? span.start);
    return false;
  });
}

/** Whether a tool that starts a sub-agent has no work under its span, and no request to a model in its time. */
function startsAbsentAgent(tree: SpanTree): boolean {
  const starts = ({ call }: Span) => call !== undefined && call.error === undefined && startsSubAgent(call);
  if (!tree.spans.some(starts)) return false;
  const working = tree.around(showsWork);
  const requests = tree.spans.filter(({ kind }) => kind === "model");
  const isIdle = ({ start, end = start }: Span) => !requests.some((one) => one.start > start && one.start < end);
  return tree.spans.some((span) => starts(span) && !working.has(span) && isIdle(span));
}

/** Why a call is missing from a trace that has all its spans, when one is. */
export function lostCall(tree: SpanTree, events: readonly TraceEvent[]): string | undefined {
  if (lacksAnnouncedCall(tree, events))
    return "the model stopped to call a tool, and the trace lacks the call; trace tools, or turn on content capture";
  const { spans } = tree;
  if (spans.some((span) => span.hasHostedServer) && spans.some(lostReply))
    return "the calls of a hosted MCP server show only in the model's responses; write those too (see `trajectory-gate docs formats`)";
  return undefined;
}

const lostReply = ({ lacksReply, failed }: Span) => lacksReply && !failed;

/** The hosted tools whose calls would show only in a reply that was not kept. One that has a span is the agent's own. */
export function unseenTools({ spans }: SpanTree): string[] | undefined {
  if (!spans.some(({ hostedTools }) => hostedTools?.length) || !spans.some(lostReply)) return undefined;
  const hosted = unique(spans.flatMap(({ hostedTools = [] }) => hostedTools));
  return hosted.filter((tool) => !spans.some(({ call }) => call?.tool === tool));
}

/** Whether a model stopped to call a tool, and nothing shows the call before the next request beside it. */
function lacksAnnouncedCall(tree: SpanTree, events: readonly TraceEvent[]): boolean {
  if (!tree.spans.some((span) => span.announcesCall)) return false;
  const times = events.filter(({ said }) => !said).map(({ place }) => place.time);
  const next = new Map<Span | undefined, Span>();
  let at = times.length;
  return tree.spans.toReversed().some((span) => {
    if (span.kind !== "model") return false;
    const later = next.get(tree.parentOf(span));
    next.set(tree.parentOf(span), span);
    if (!span.announcesCall || span.output?.some(({ requests }) => requests.length > 0)) return false;
    while (at > 0 && times[at - 1]! >= span.start) at--;
    const isAfter = later !== undefined && later.start >= (span.end ?? span.start);
    return at === times.length || (isAfter && times[at]! > later.start);
  });
}

/** Whether the last request's reply was not kept. Earlier ones are repeated in the prompts that follow them. */
export function lacksLastReply(tree: SpanTree): boolean {
  if (!tree.spans.some(({ lacksReply }) => lacksReply)) return false;
  const replied = tree.spans.filter(({ kind, lacksReply }) => kind === "model" && !lacksReply);
  const lastKnown = replied.reduce((latest, { start, end = start }) => (end > latest ? end : latest), 0n);
  const around = tree.around(({ kind, lacksReply }) => kind === "model" && !lacksReply);
  return tree.spans.some((span) => span.lacksReply && !span.failed && span.start >= lastKnown && !around.has(span));
}
