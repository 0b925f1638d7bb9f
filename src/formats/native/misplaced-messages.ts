import { isRecord } from "../../model/collections.ts";
import { quote } from "../../model/text.ts";
import { snippet } from "../../redact/secrets.ts";
import { fieldsOf } from "../loose.ts";
import { isAiSdkStep } from "../messages/dialects/ai-sdk.ts";
import { nearestRecipe } from "../messages/nearest-recipe.ts";

const MOST_OBJECTS = 50;

/** Whether it looks like a message, in any dialect. */
export function isMessage(value: unknown): boolean {
  if (!isRecord(value)) return false;
  const isLangChains = "lc" in value || "additional_kwargs" in value || value.type === "human";
  return isLangChains || typeof value.role === "string" || Array.isArray(value.parts) || isAiSdkStep(value);
}

/** A prompt alone is none: read as the trajectory, it would hide every call. */
function isConversation(list: readonly unknown[]): boolean {
  return isMessage(list[0]) && (list.length > 1 || isAiSdkStep(list[0])) && fieldsOf(list.at(-1)).role !== "user";
}

/**
 * How to have the messages read that a record keeps elsewhere than under `messages`. They are never read unasked,
 * since they may be the task's input, or the answer that was expected.
 */
export function adviceOnMessages(fields: Readonly<Record<string, unknown>>): string | undefined {
  const pending = [{ holder: fields, prefix: "" }];
  let longest = { path: "", length: 0 };
  for (const { holder, prefix } of pending) {
    for (const key in holder) {
      const value = holder[key];
      if (isRecord(value) && pending.length < MOST_OBJECTS) pending.push({ holder: value, prefix: `${prefix}${key}.` });
      else if (Array.isArray(value) && value.length > longest.length && isConversation(value))
        longest = { path: prefix + key, length: value.length };
    }
  }
  if (longest.path === "") return nearestRecipe(fields);
  const path = snippet(longest.path, 80);
  const setting = quote(`import: { fields: { messages: ${JSON.stringify(path)} } }`);
  const mapping = `If ${quote(path)} is the whole conversation, set ${setting}.`;
  return [nearestRecipe(fields), mapping].filter(Boolean).join(" ");
}
