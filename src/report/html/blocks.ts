import type { Status } from "../../model/report.ts";
import { type Block, type Cell, mapSpans } from "../blocks.ts";
import { escapeXml } from "../xml.ts";

const SIGNS: Readonly<Record<Status, string>> = { pass: "✓", warn: "!", fail: "✕", inconclusive: "?", skipped: "–" };

/** One of our sentences, with its code spans as elements. */
export function inline(text: string): string {
  return mapSpans(text, escapeXml, (_, inner) => `<code>${escapeXml(inner.replace(/^ (.+) $/, "$1"))}</code>`);
}

/** A status by its sign and its word, so that colour is never all there is. */
export function badge(status: Status, word: string = status): string {
  return `<span class="badge ${status}"><span aria-hidden="true">${SIGNS[status]}</span> ${word}</span>`;
}

function cell(content: Cell): string {
  return typeof content === "string" ? inline(content) : badge(content.status);
}

export function blockHtml(block: Block): string {
  switch (block.kind) {
    case "headline":
      return `<h1>${badge(block.status)} ${inline(block.text)}</h1>`;
    case "footer":
      return `<p class="quiet">${inline(block.text)}</p>`;
    case "paragraph": {
      const lead = block.lead && (block.status ? badge(block.status, block.lead) : `<strong>${block.lead}</strong>`);
      return `<p${block.status ? ' class="check"' : ""}>${lead ?? ""} ${inline(block.text)}</p>`;
    }
    case "list":
      return `<ul>${block.items.map((item) => `<li>${inline(item)}</li>`).join("")}</ul>`;
    case "code":
      return `<pre>${block.lines.map(escapeXml).join("\n")}</pre>`;
    case "table": {
      const row = (cells: readonly Cell[], tag: string) =>
        `<tr>${cells.map((one) => `<${tag}>${cell(one)}</${tag}>`).join("")}</tr>`;
      const body = block.rows.map((cells) => row(cells, "td")).join("");
      return `<div class="scroll" tabindex="0"><table><thead>${row(block.columns, "th")}</thead><tbody>${body}</tbody></table></div>`;
    }
    case "aside":
      return `<blockquote>${block.blocks.map(blockHtml).join("")}</blockquote>`;
    case "fold":
      return `<details><summary>${block.title}</summary>${block.blocks.map(blockHtml).join("\n")}</details>`;
  }
}
