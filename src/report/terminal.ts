import type { Report, Status } from "../model/report.ts";
import { printable } from "../model/text.ts";
import { type Block, type Cell, type Detail, mapSpans, type Story } from "./blocks.ts";
import { storyOf } from "./story.ts";

const DETAIL: Detail = { checks: 30, items: 8, examples: 2, slices: 40, reference: false };
const SGR: Readonly<Record<Status | "bold", number>> = {
  pass: 32,
  warn: 33,
  fail: 31,
  inconclusive: 35,
  skipped: 2,
  bold: 1,
};

type Paint = (text: string, style: keyof typeof SGR) => string;

/** The report as plain text, in which nothing of a trace can be an escape sequence or a workflow command. */
export function renderTerminal(report: Report, options: { readonly colour?: boolean } = {}): string {
  return storyAsTerminal((detail) => storyOf(report, detail), options);
}

export function storyAsTerminal(story: Story, { colour = false }: { readonly colour?: boolean }): string {
  const paint: Paint = (text, style) => (colour ? `\u001b[${SGR[style]}m${text}\u001b[0m` : text);
  return `${story(DETAIL)
    .flatMap((block) => linesOf(block, paint))
    .join("\n")
    .trim()}\n`;
}

/** In a table's cell a name needs no marks around it. */
function bare(content: Cell): string {
  if (typeof content !== "string") return content.status;
  return printable(mapSpans(content, String, (_, inner) => inner.trim()));
}

function linesOf(block: Block, paint: Paint): string[] {
  switch (block.kind) {
    case "headline":
      return [paint(paint(printable(block.text), block.status), "bold")];
    case "footer":
      return ["", printable(block.text)];
    case "paragraph": {
      const text = printable(block.text);
      if (block.status) return ["", `${paint(block.lead ?? "", block.status)} ${text}`];
      return block.lead ? [`  ${paint(block.lead, "bold")} ${text}`] : [`  ${text}`];
    }
    case "list":
      return block.items.map((item) => `  - ${printable(item)}`);
    case "code":
      return block.lines.map((line) => `    ${printable(line)}`);
    case "table": {
      const rows = [block.columns, ...block.rows].map((row) => row.map(bare));
      const widths = block.columns.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
      const line = (cells: readonly Cell[], index: number) => {
        const padded = cells.map((content, column) => {
          const text = rows[index]![column]!.padEnd(widths[column]!);
          return index === 0 ? paint(text, "bold") : typeof content === "string" ? text : paint(text, content.status);
        });
        return `  ${padded.join("  ")}`.trimEnd();
      };
      return ["", ...[block.columns, ...block.rows].map(line)];
    }
    case "aside":
      return block.blocks.flatMap((inner) => linesOf(inner, paint));
    case "fold":
      return block.blocks.flatMap((inner, index) => [
        ...(index === 0 && inner.kind === "paragraph" && !inner.status ? [""] : []),
        ...linesOf(inner, paint),
      ]);
  }
}
