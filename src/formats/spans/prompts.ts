import { decoded } from "../loose.ts";
import type { Turn } from "../messages/turn.ts";
import { readTurns } from "../messages/turns.ts";

/** The latest prompt that was a list in JSON: its text up to the closing bracket, and its messages. */
let latest = { opening: "", messages: [] as readonly unknown[] };

/** Reads what a request to a model recorded as its input. */
export function readPrompt(value: unknown): Turn[] | undefined {
  const isList = typeof value === "string" && value.startsWith("[") && value.endsWith("}]");
  return readTurns(isList ? messagesIn(value) : value, "user");
}

/** A prompt mostly repeats the one before it and goes on, so only the rest is parsed. Text that is not JSON stays text. */
function messagesIn(text: string): unknown {
  const { opening, messages } = latest;
  // A slice is compared much faster than by `startsWith`.
  const goesOn = opening !== "" && text[opening.length] === "," && text.slice(0, opening.length) === opening;
  const rest = decoded(goesOn ? `[${text.slice(opening.length + 1)}` : text);
  if (!Array.isArray(rest)) return text;
  latest = { opening: text.slice(0, -1), messages: goesOn ? messages.concat(rest) : rest };
  return latest.messages;
}
