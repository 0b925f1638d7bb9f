import { decoded } from "../loose.ts";
import { ANSWER_TOOL } from "../messages/dialects/pydantic-ai.ts";
import { OpenCalls } from "../messages/open-calls.ts";
import type { Answer, Request, Turn } from "../messages/turn.ts";
import { AskedCalls } from "./asked-calls.ts";
import { Pauses } from "./pauses.ts";
import { Replies } from "./replies.ts";
import type { SpanTree } from "./span-tree.ts";
import type { Span } from "./span.ts";
import { filledIn, ToolRuns } from "./tool-runs.ts";
import { comparePlaces, PHASE, type Place, type TraceEvent } from "./trace-event.ts";
import { UserWords } from "./user-words.ts";

/**
 * Joins the two views that a trace has of an agent: the spans of its tools, and the messages of its model.
 * Either may be partial. A call that is in both counts once, and one that is in either counts.
 */
export class Timeline {
  /** In order. */
  readonly events: readonly TraceEvent[];
  /** Why a call may be missing, when a message could not be read. */
  gap: string | undefined;
  /** The system prompts of the agent, without those of its sub-agents. */
  readonly instructions = new Set<string>();
  #latestInstructions = "";
  readonly userWords: UserWords;
  readonly #tree: SpanTree;
  readonly #runs: ToolRuns;
  readonly #events: Set<TraceEvent>;
  readonly #asked = new AskedCalls();
  readonly #pauses: Pauses;
  readonly #replies = new Replies();

  constructor(tree: SpanTree) {
    this.#tree = tree;
    this.#runs = new ToolRuns(tree);
    this.#events = new Set(this.#runs.events);
    this.#pauses = new Pauses(this.#events);
    this.userWords = new UserWords(tree);
    const outputs = new Set(tree.innermost((span) => span.output));
    const inputs = new Set(tree.innermost((span) => span.input));
    let isFirst = true;
    tree.spans.forEach((span, index) => {
      this.gap ??= span.gap;
      if (inputs.has(span)) this.#addPrompt(span, index, isFirst);
      isFirst &&= !inputs.has(span) && !outputs.has(span);
      if (outputs.has(span)) this.#addReply(span, index);
    });
    this.#pauses.settle();
    this.events = [...this.#events].sort((a, b) => comparePlaces(a.place, b.place));
  }

  /** Each request to a model repeats the conversation so far, of which only what is new is taken. */
  #addPrompt(span: Span, index: number, isFirst: boolean): void {
    // A sub-agent's "user" is the agent, whose words approve nothing.
    const speaks = !this.#tree.isDelegated(span);
    const turns = span.input!;
    const asked: Request[] = [];
    for (const { requests } of turns) for (const request of requests) asked.push(request);
    const known = this.#asked.match(asked);
    const unheard = speaks ? this.userWords.newIn(span) : undefined;
    const open = new OpenCalls<TraceEvent>();
    let passed = 0;
    turns.forEach((turn, at) => {
      const place: Place = { time: span.start, span: index, phase: PHASE.prompt, turn: at, part: "text" };
      if (speaks && turn.instructions) this.#addInstructions(turn.instructions);
      for (const answer of turn.answers) this.#addAnswer(answer, open);
      if (unheard?.has(at)) this.#say("user", turn.text, isFirst ? this.#placeOfFirst(turn.text, place) : place);
      if (speaks && isFirst && turn.role === "assistant") this.#say("assistant", turn.text, place);
      if (turn.text) open.endBatch();
      if (turn.requests.length > 0) {
        const unseen = turn.requests.filter((_, which) => !known[passed + which]);
        const runs = unseen.map((request) => this.#runs.claim(request, (start) => start <= span.start));
        const added = this.#addCalls(unseen, runs, place).reverse();
        for (const { id, tool } of turn.requests) open.add(id, tool, known[passed++] ?? added.pop()!);
      }
      this.#addGapAndApprovals(turn, place);
    });
  }

  /** Each prompt repeats them, and comparing long texts costs far less than hashing them. */
  #addInstructions(text: string): void {
    if (text !== this.#latestInstructions) this.instructions.add(text);
    this.#latestInstructions = text;
  }

  /** A tool may run before the model is first asked, and the user had spoken by then. */
  #placeOfFirst(text: string, inPrompt: Place): Place {
    const { opening } = this.userWords;
    const [run] = this.#runs.events;
    const isLate = opening?.text === text && run !== undefined && run.place.time < inPrompt.time;
    return isLate ? { ...inPrompt, time: opening.time, span: -1 } : inPrompt;
  }

  #addReply(span: Span, index: number): void {
    const speaks = !this.#tree.isDelegated(span);
    const turns = this.#replies.newIn(span);
    const runs = turns.map(({ requests }) =>
      requests.map((request) => this.#runs.claim(request, (start) => start >= span.start)),
    );
    // Tools may start while a response streams, and an agent's span holds all its responses: each precedes its calls.
    const places: Place[] = [];
    let latest: Place = { time: span.end ?? span.start, span: index, phase: PHASE.reply, turn: 0, part: "text" };
    for (let at = turns.length - 1; at >= 0; at--) {
      for (const run of runs[at]!) {
        const before: Place | undefined = run && { ...run.place, phase: PHASE.beforeRun, part: "text" };
        if (before && comparePlaces(before, latest) < 0) latest = before;
      }
      places[at] = { ...latest, turn: at };
    }
    const open = new OpenCalls<TraceEvent>();
    turns.forEach((turn, at) => {
      const { role, text, requests, answers } = turn;
      if (role === "assistant") this.userWords.modelSaid(text);
      for (const answer of answers) this.#addAnswer(answer, open);
      if (speaks && role === "assistant") this.#say("assistant", text, places[at]!);
      const events = this.#addCalls(requests, runs[at]!, places[at]!);
      requests.forEach(({ id, tool }, which) => open.add(id, tool, events[which]!));
      this.#addGapAndApprovals(turn, places[at]!);
    });
  }

  /** Calls asked for in one message are parallel, however they were then run: the model saw none of their results. */
  #addCalls(requests: readonly Request[], runs: readonly (TraceEvent | undefined)[], at: Place): TraceEvent[] {
    if (requests.length === 0) return [];
    let first: Place | undefined;
    for (const run of runs) if (run && (!first || comparePlaces(run.place, first) < 0)) first = run.place;
    const place = first ?? { ...at, part: "calls" };
    return requests.map((request, index) => {
      const { id, tool, args, error } = request;
      const run = runs[index];
      const event = run ?? { place };
      event.place = place;
      event.call = filledIn(run?.call ?? { id, tool, args, result: undefined, error }, { id, args });
      if (!run && ANSWER_TOOL.test(tool)) this.#say("assistant", JSON.stringify(decoded(args) ?? {}), place);
      else this.#events.add(event);
      this.#asked.add(request, event);
      return event;
    });
  }

  #addAnswer({ id, tool, result, failed }: Answer, open: OpenCalls<TraceEvent>): void {
    // A server that keeps the conversation is sent a result without its call.
    const event = open.take(id, tool) ?? this.#asked.latest(id);
    if (event?.call) event.call = filledIn(event.call, { result, error: failed ? "" : undefined });
    else if (id !== undefined && !this.#runs.hasUnclaimed)
      this.gap ??= "it has a tool result whose call was not recorded";
  }

  #addGapAndApprovals({ gap, approvals }: Turn, at: Place): void {
    this.gap ??= gap;
    for (const approval of approvals) this.#pauses.add(approval, { ...at, part: "calls" });
  }

  #say(role: "user" | "assistant", text: string, place: Place): void {
    if (text !== "") this.#events.add({ place, said: { role, text } });
  }
}
