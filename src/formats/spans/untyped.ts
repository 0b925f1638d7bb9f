import { groupBy, isRecord, unique } from "../../model/collections.ts";
import type { UntypedSpan } from "../../model/trial.ts";
import type { Fields } from "../define.ts";
import { decoded, firstText } from "../loose.ts";
import type { SpanTree } from "./span-tree.ts";
import type { TraceEvent } from "./trace-event.ts";

const NAMES_TOOL = /(tool|function|action)[._-]?name$|(^|\.)(tool|function)$/i;
const HOLDS_ARGUMENTS = /(^|[._])(args|arguments|params|parameters)$/i;
/** LangChain's own links, which are given values by name too. */
const CHAIN_LINK = /^Runnable|(Template|Parser)$/;

/** What could make a span of no stated kind a tool's. */
export function untypedSpan(name: string, attributes: Fields, input: unknown): UntypedSpan {
  const keys = Object.keys(attributes);
  const stated = keys.flatMap((key) => (NAMES_TOOL.test(key) && firstText(attributes[key])) || []);
  const given = decoded(input);
  // A graph's nodes are given its state, which holds the conversation.
  const takesValues = isRecord(given) && !("messages" in given) && !CHAIN_LINK.test(name);
  return {
    names: unique([...stated, name, name.split(/[\s.:/]/).at(-1)!]),
    hasArguments: takesValues || stated.length > 0 || keys.some((key) => HOLDS_ARGUMENTS.test(key)),
  };
}

/** The untyped spans that are neither part of a call, nor around the agent's work, nor the run of a call that a message shows. */
export function unaccountedSpans(tree: SpanTree, events: readonly TraceEvent[]): UntypedSpan[] {
  const untyped = tree.spans.filter((span) => span.untyped && !tree.enclosingCall(span));
  if (untyped.length === 0) return [];
  const spanless = groupBy(
    events.filter(({ call, span }) => call && !span),
    ({ call }) => call!.tool,
  );
  const wrappers = tree.around((span) => span.call ?? span.kind);
  return untyped.flatMap((span) =>
    wrappers.has(span) || span.untyped!.names.some((name) => spanless.get(name)?.pop()) ? [] : span.untyped!,
  );
}
