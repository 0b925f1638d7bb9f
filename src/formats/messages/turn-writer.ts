import { appended, isRecord } from "../../model/collections.ts";
import type { Usage } from "../../model/trial.ts";
import type { Fields } from "../define.ts";
import { modelOf } from "../usage.ts";
import { firstAmount, totalOf } from "../loose.ts";
import { type Answer, type Approval, emptyTurn, idOf, type Request, type Turn } from "./turn.ts";
import { describeShape } from "./unknown.ts";
import { personsWords, resultInText } from "./user-text.ts";

/** What a dialect writes to. A message becomes several turns when a tool answers in the middle of it. */
export class TurnWriter {
  readonly turns: Turn[] = [];
  /** The sum of the usage that messages stated. */
  tokens: number | undefined;
  usages: Usage[] | undefined;
  /** The message of a record that is being read, which may name its model. */
  current: unknown;
  /** The first thing that was not understood, worded to follow "the message". */
  notUnderstood: string | undefined;
  /** Whether any approval was met. Most conversations have none to settle. */
  hasApprovals = false;
  #turn = emptyTurn("assistant");
  #afterStep: Answer[] | undefined;
  #stepNumber: number | undefined;

  get role(): Turn["role"] {
    return this.#turn.role;
  }

  begin(role: Turn["role"], timeMs?: number): void {
    this.turns.push((this.#turn = emptyTurn(role, timeMs)));
  }

  say(text: string): void {
    const turn = this.#turn;
    if (turn.role === "assistant") turn.text = joined(turn.text, text);
    if (turn.role !== "user") return;
    const result = resultInText(text);
    if (result === undefined) turn.text = joined(turn.text, personsWords(text));
    else this.answer({ id: undefined, result });
  }

  instruct(text: string): void {
    this.#turn.instructions = joined(this.#turn.instructions, text);
  }

  /** `source` is shown when the call has no name. */
  call(source: unknown, id: unknown, tool: unknown, args: unknown): void {
    if (typeof tool === "string" && tool !== "") this.request({ id: idOf(id), tool, args });
    else this.refuse("a tool call with no name", source);
  }

  request(request: Request): void {
    this.#turn.requests = appended(this.#turn.requests, request);
  }

  answer(answer: Answer): void {
    const { role, text, requests, approvals } = this.#turn;
    // A provider's own tool answers inside the assistant's message, and the model goes on from there.
    if (requests.length > 0 || approvals.length > 0 || (role === "assistant" && text !== "")) this.begin(role);
    this.#turn.answers = appended(this.#turn.answers, answer);
    if (answer.denied) this.hasApprovals = true;
  }

  approval(approval: Approval): void {
    this.#turn.approvals = appended(this.#turn.approvals, approval);
    this.hasApprovals = true;
  }

  /** For a result that is stored beside its call: the model saw it only after it had made all the calls of its step. */
  answerAfterStep(answer: Answer): void {
    (this.#afterStep ??= []).push(answer);
  }

  /** For parts that carry the number of their step. */
  enterStep(number: number): void {
    if (number !== this.#stepNumber) this.endStep();
    this.#stepNumber = number;
  }

  /** Ends one response of the model, inside a message that may hold several. */
  endStep(): void {
    const waiting = this.#afterStep;
    if (!waiting) return;
    this.#afterStep = undefined;
    for (const answer of waiting) this.answer(answer);
    this.begin(this.role);
  }

  usage(usage: unknown): void {
    if (!isRecord(usage)) return;
    const tokens = tokensOf(usage);
    if (tokens === undefined) return;
    this.tokens = (this.tokens ?? 0) + tokens;
    (this.usages ??= []).push({ model: modelOf(this.current), counts: usage });
  }

  /** Notes that the record itself shows that something is missing from it. */
  missing(reason: string): void {
    this.#turn.gap ??= reason;
  }

  /** Notes something that is not understood and could hide a call. */
  refuse(what: string, value: unknown): void {
    const reason = `has ${what}: ${describeShape(value)}`;
    this.notUnderstood ??= reason;
    if (this.turns.length === 0) this.begin("assistant");
    this.missing(`a message ${reason}`);
  }
}

function joined(before: string, text: string): string {
  return before === "" || text === "" ? before || text : `${before}\n${text}`;
}

/** The tokens of a usage object, in any API's spelling. */
function tokensOf(usage: Fields): number | undefined {
  const total = firstAmount(usage.total_tokens, usage.totalTokens, usage.totalTokenCount, usage.total_token_count);
  if (total !== undefined) return total;
  return totalOf([
    usage.input_tokens ?? usage.inputTokens ?? usage.prompt_tokens ?? usage.promptTokens,
    usage.output_tokens ?? usage.outputTokens ?? usage.completion_tokens ?? usage.completionTokens,
    // Anthropic counts cached input apart from the rest.
    usage.cache_read_input_tokens,
    usage.cache_creation_input_tokens,
  ]);
}
