import type { ComponentChildren } from "preact";
import { LONG_NUMBER } from "../model/drilldown.ts";
import { readable } from "./words.ts";

/** Deeper values are shown on one line. */
const DEEPEST = 20;
/** Stands for the other side's value where there is no other side. */
const ALONE = Symbol("alone");

/** A call's arguments or result: formatted if it is JSON, with the values marked that differ from the other side's. */
export function Payload({ text, other, oneLine }: { text: string; other: string | undefined; oneLine?: boolean }) {
  const value = parsed(text);
  return (
    <pre class={value && oneLine ? "payload one-line" : "payload"}>
      {value ? format(value, parsed(other) ?? ALONE, "") : readable(text)}
    </pre>
  );
}

function parsed(text = ""): object | undefined {
  if (LONG_NUMBER.test(text)) return undefined;
  try {
    const value: unknown = JSON.parse(text);
    // Writing it out throws if it is too deep, as formatting it would.
    return typeof value === "object" && value !== null && JSON.stringify(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function format(value: unknown, other: unknown, indent: string): ComponentChildren {
  const entries = typeof value === "object" && value !== null ? Object.entries(value) : [];
  if (entries.length === 0 || indent.length > 2 * DEEPEST) {
    // A string keeps its own line breaks, since it may be a script or a letter.
    const text = typeof value === "string" ? `"${readable(value)}"` : JSON.stringify(value);
    const leaf = <span class={typeof value}>{text}</span>;
    return other === ALONE || JSON.stringify(other) === JSON.stringify(value) ? leaf : <mark>{leaf}</mark>;
  }
  const isList = Array.isArray(value);
  const inner = `${indent}  `;
  const otherAt = (key: string) => (other === ALONE ? ALONE : (other as Record<string, unknown> | undefined)?.[key]);
  return [
    isList ? "[" : "{",
    entries.map(([key, item], at) => [
      `${at > 0 ? "," : ""}\n${inner}`,
      !isList && [<span class="property">"{readable(key)}"</span>, ": "],
      format(item, otherAt(key), inner),
    ]),
    `\n${indent}${isList ? "]" : "}"}`,
  ];
}
