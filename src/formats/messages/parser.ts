// How messages become steps:
// - Steps. Each piece of user or assistant text and each tool call is a step, numbered from 0. System prompts and
//   reasoning are not steps. A system prompt may also be the record's `system` or `system_prompt`. Text that a
//   framework sends in the user's place, such as a retry prompt, is not the user's.
// - Results. A result is part of its call. It is matched by id, and by tool name and order where ids repeat or are
//   absent. Calls of one response are parallel. One of LangChain's `invalid_tool_calls` is a call that failed.
// - Approvals. A call that needs approval gives one `approval` step, with `step.status` (`approved`, `denied` or
//   `pending`), `step.tool` and the call's `args`. The call follows that step, and is left out while it waits or if it
//   was denied. The Agents SDK's history and Pydantic AI's messages record only denials, so there a call that still
//   waits reads as a call with no result.
// - Tokens. With no `tokens` or `usage` on the record, the usage that its messages state is added up.
// - Unknown shapes. Images, files, reasoning, citations and cache markers are passed over. Anything else that is not
//   understood could hide a call, so the record is refused, with the shape of that part and the nearest recipe. In a
//   span it makes the trajectory incomplete: violations elsewhere still stand, and no rule passes.
import { isRecord } from "../../model/collections.ts";
import { quote } from "../../model/text.ts";
import { snippet } from "../../redact/secrets.ts";
import type { Fields } from "../define.ts";
import { timeOf } from "../loose.ts";
import { TurnWriter } from "./turn-writer.ts";
import { isMedia, isPassive, looksLikeCall } from "./unknown.ts";

/**
 * How one API or framework writes messages. Each method says whether it knew the shape, and writes nothing otherwise.
 * Parts are offered to every dialect, since frameworks keep a provider's parts inside their own messages.
 */
export interface Dialect {
  message?(message: Fields, parser: Parser): boolean;
  /** `type` is the part's own, or empty. */
  part?(part: Fields, type: string, parser: Parser): boolean;
}

const TEXT_PART = /^((in|out)put_)?text$|^refusal$/;

/** Reads messages, each in whichever dialect it is written, into turns. */
export class Parser extends TurnWriter {
  /** Set for what a span recorded, which need not be messages at all: whose words it is, where it does not say. */
  readonly speaker: "user" | "assistant" | undefined;
  /** Whether the messages are of a kind that never holds the prompt. */
  lacksPrompt = false;
  hasAttachment = false;
  /** The names under which agents have spoken. */
  agentNames: Set<string> | undefined;
  readonly #dialects: readonly Dialect[];

  constructor(dialects: readonly Dialect[], speaker?: "user" | "assistant") {
    super();
    this.#dialects = dialects;
    this.speaker = speaker;
  }

  /** Reads a message, or refuses it. */
  message(message: unknown): void {
    if (isRecord(message) && this.tryMessage(message)) return;
    if (isRecord(message)) this.refuse("a shape that is not known", message);
    else this.refuse("something that is not an object", message);
  }

  /** Whether a dialect knew it. */
  tryMessage(message: Fields): boolean {
    for (let at = 0; at < this.#dialects.length; at++) {
      if (!this.#dialects[at]!.message?.(message, this)) continue;
      this.endStep();
      return true;
    }
    if (message.role != null) return false;
    // An item with no role is a part that stands alone. In a span, those that follow one another are one response.
    const continues = this.speaker !== undefined && this.turns.at(-1)?.role === "assistant";
    if (!continues) this.begin("assistant", timeOf(message.timestamp));
    const isKnown = this.#action(message);
    this.endStep();
    return isKnown;
  }

  /** Reads text, or a list of parts, into the turn that was begun. */
  content(content: unknown): void {
    if (content == null) return;
    if (typeof content === "string") return this.say(content);
    if (!Array.isArray(content)) return this.refuse("content that is neither text nor a list", content);
    const marksSteps = content.some((part) => isRecord(part) && part.type === "step-start");
    for (const part of content) {
      if (isRecord(part)) this.#part(part, marksSteps);
      else if (typeof part === "string") this.say(part);
      else if (Array.isArray(part)) this.refuse("a part that is a list", part);
    }
  }

  #part(part: Fields, marksSteps: boolean): void {
    const type = typeOf(part);
    const isTypedText = TEXT_PART.test(type);
    if ((!isTypedText && this.#action(part)) || part.thought === true) return;
    const words = part.text ?? part.refusal ?? part.content;
    // A tracer that is told to keep no content leaves a text part with no text.
    const isText =
      typeof words === "string" ? isTypedText || (type === "" && !looksLikeCall(part)) : isTypedText && words == null;
    if (isText) {
      if (!marksSteps) this.endStep();
      return this.say(typeof words === "string" ? words : "");
    }
    if (this.role === "user" && isMedia(part)) this.hasAttachment = true;
    if (isPassive(part)) return;
    // Whatever else a user attaches, it is no call of the agent's.
    if (this.role === "user" && !looksLikeCall(part)) return this.say(typeof part.text === "string" ? part.text : "");
    this.refuse(type ? `a part of the unknown type ${quote(snippet(type, 40))}` : "a part that is not known", part);
  }

  #action(part: Fields): boolean {
    const type = typeOf(part);
    return this.#dialects.some((dialect) => dialect.part?.(part, type, this));
  }
}

function typeOf({ type }: Fields): string {
  return typeof type === "string" ? type : "";
}
