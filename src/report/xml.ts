import { printable } from "../model/text.ts";

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

/** Text for an element or an attribute of XML or HTML. XML cannot hold a lone surrogate or a non-character at all. */
export function escapeXml(text: string): string {
  return printable(text)
    .replace(/[&<>"']/g, (character) => ENTITIES[character]!)
    .replace(/[\p{Surrogate}\ufffe\uffff]/gu, "\ufffd");
}
