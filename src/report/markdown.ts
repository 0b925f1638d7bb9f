import type { Report, Status } from "../model/report.ts";
import { redactAll } from "../redact/outputs.ts";
import { printable, quote, shorten } from "../model/text.ts";
import { type Block, type Cell, type Detail, mapSpans, paragraph, type Story } from "./blocks.ts";
import { storyOf } from "./story.ts";

export interface MarkdownOptions {
  /** The report sheds detail until it fits this many bytes of UTF-8. */
  readonly maxBytes?: number;
  /** Names the gate, where a repository has several. */
  readonly title?: string;
  /** The workflow run that made the report. */
  readonly runUrl?: string;
  /** Where the HTML report is. */
  readonly reportUrl?: string | undefined;
  /** Says that the verdict blocks nothing. */
  readonly advisory?: boolean;
  /** A sentence to stand under the headline. */
  readonly news?: string;
}

const ICONS: Readonly<Record<Status, string>> = {
  pass: "✅",
  warn: "⚠️",
  fail: "❌",
  inconclusive: "❔",
  skipped: "➖",
};

/** In the order that detail is shed. */
const DETAILS: readonly Detail[] = [
  { checks: 30, items: 10, examples: 1, slices: 100, reference: true },
  { checks: 20, items: 5, examples: 1, slices: 30, reference: false },
  { checks: 8, items: 3, examples: 1, slices: 10, reference: false },
  { checks: 3, items: 0, examples: 0, slices: 0, reference: false },
];

const SHORTENED = paragraph("This report was shortened to fit. The JSON report has all of it.");

/** The report as GitHub-flavoured Markdown, in which users' text stays text. */
export function renderMarkdown(report: Report, options: MarkdownOptions = {}): string {
  return storyAsMarkdown(report, (detail) => storyOf(report, detail), options);
}

export function storyAsMarkdown(report: Report, story: Story, options: MarkdownOptions): string {
  let text = "";
  for (const [level, detail] of DETAILS.entries()) {
    text = page([...story(detail), ...(level > 0 ? [SHORTENED] : [])], options);
    if (new TextEncoder().encode(text).length <= (options.maxBytes ?? Infinity)) return text;
  }
  return page([{ kind: "headline", status: report.verdict, text: shorten(report.headline, 200) }, SHORTENED], options);
}

/** What stands in the report's place when the gate could not run. */
export function renderErrorMarkdown(message: string, options: MarkdownOptions = {}): string {
  const lines = shorten(redactAll(message), 4000).split("\n");
  return page(
    [
      { kind: "headline", status: "fail", text: "The gate could not run." },
      { kind: "code", lines },
    ],
    options,
  );
}

function page([headline, ...rest]: readonly Block[], options: MarkdownOptions): string {
  const { title, runUrl, reportUrl, advisory, news } = options;
  const note = [
    ...(advisory ? [paragraph("this verdict blocks nothing.", "Advisory:")] : []),
    ...(news ? [paragraph(news)] : []),
  ];
  const signature = [title && inline(quote(title)), runUrl && `[Workflow run](${encodeURI(runUrl)})`]
    .filter(Boolean)
    .join(" · ");
  const link = reportUrl && `[Open the full report](${encodeURI(reportUrl)}), with plots and trajectories.`;
  const parts = [...[headline!, ...note].map(render), link, ...rest.map(render), signature];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

/** Our own words need only escaping. Mentions and links are defused too, in case a user's ever stray out of their span. */
function prose(words: string): string {
  return words.replace(/[\\`*_[\]<>&~$#]/g, "\\$&").replace(/@|:(?=\/\/)|(?<=www)\./gi, "$&\u200b");
}

function inline(text: string): string {
  return mapSpans(printable(text), prose, (span) => span);
}

function cell(content: Cell): string {
  if (typeof content !== "string") return `${ICONS[content.status]}&nbsp;${content.status}`;
  // Parsers disagree on a backslash before an escaped pipe, so the two are kept apart.
  return inline(content).replaceAll("\\|", "\\ |").replaceAll("|", "\\|");
}

function render(block: Block): string {
  switch (block.kind) {
    case "headline":
      return `### ${ICONS[block.status]} ${inline(block.text)}`;
    case "footer":
      return inline(block.text);
    case "paragraph":
      return [block.status && ICONS[block.status], block.lead && `**${block.lead}**`, inline(block.text)]
        .filter(Boolean)
        .join(" ");
    case "list":
      return block.items.map((item) => `- ${inline(item)}`).join("\n");
    case "code": {
      const text = block.lines.map(printable).join("\n");
      const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
      return `${fence}${block.language ?? "text"}\n${text}\n${fence}`;
    }
    case "table": {
      const row = (cells: readonly Cell[]) => `| ${cells.map(cell).join(" | ")} |`;
      return [row(block.columns), `|${"---|".repeat(block.columns.length)}`, ...block.rows.map(row)].join("\n");
    }
    case "aside":
      return block.blocks.map(render).join("\n\n").replace(/^/gm, "> ").replace(/ $/gm, "");
    case "fold":
      return `<details><summary>${block.title}</summary>\n\n${block.blocks.map(render).join("\n\n")}\n\n</details>`;
  }
}
