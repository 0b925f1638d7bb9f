import { isRecord } from "../../model/collections.ts";
import type { Fields } from "../define.ts";

/** A result sent as text parts is its text. */
export function resultOf(content: unknown): unknown {
  if (!Array.isArray(content)) return content;
  const isPart = (part: unknown): part is Fields => isRecord(part) && /^(\w+_)?(text|image)$/.test(String(part.type));
  if (content.length === 0 || !content.every(isPart)) return content;
  return content.flatMap((part) => (typeof part.text === "string" ? [part.text] : [])).join("\n");
}

/** The OpenAI Agents SDK and Pydantic AI answer a refused call with these words, and in places with no flag. */
export function isDenial(result: unknown): boolean {
  return result === "Tool execution was not approved." || result === "The tool call was denied.";
}
