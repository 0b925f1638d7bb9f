import type { Status } from "../model/report.ts";

/** What a report is made of, whatever it is rendered to. In all text, users' words stand in code spans. */
export type Block =
  | { readonly kind: "headline"; readonly status: Status; readonly text: string }
  | { readonly kind: "footer"; readonly text: string }
  | {
      readonly kind: "paragraph";
      readonly text: string;
      readonly lead?: string;
      readonly status?: Status;
      readonly isNextStep?: true;
    }
  | { readonly kind: "list"; readonly items: readonly string[] }
  | { readonly kind: "code"; readonly lines: readonly string[]; readonly language?: "diff" }
  | { readonly kind: "table"; readonly columns: readonly string[]; readonly rows: readonly (readonly Cell[])[] }
  /** What belongs to the paragraph before it. */
  | { readonly kind: "aside"; readonly blocks: readonly Block[] }
  /** Folded on a page. A terminal shows it unless it is `reference`. */
  | { readonly kind: "fold"; readonly title: string; readonly blocks: readonly Block[]; readonly reference?: true };

export type Cell = string | { readonly status: Status };

/** How much of each long list is shown. */
export interface Detail {
  readonly checks: number;
  readonly items: number;
  readonly examples: number;
  readonly slices: number;
  readonly reference: boolean;
}

/** A report's blocks, at a level of detail. */
export type Story = (detail: Detail) => Block[];

export function paragraph(text: string, lead?: string, status?: Status): Block {
  return { kind: "paragraph", text, lead, status };
}

/** What to do about the paragraph before it. */
export function nextStep(text: string): Block {
  return { kind: "paragraph", text, lead: "Next:", isNextStep: true };
}

/** The first `most`, and a line that counts the rest. */
export function list(items: readonly string[], most: number): Block[] {
  if (items.length === 0 || most === 0) return [];
  const rest = items.length > most ? ["… and more, in the JSON report"] : [];
  return [{ kind: "list", items: [...items.slice(0, most), ...rest] }];
}

export function table(columns: readonly string[], rows: readonly (readonly Cell[])[], most = Infinity): Block[] {
  if (rows.length === 0 || most === 0) return [];
  const rest = rows.length > most ? [paragraph(`${rows.length - most} more are in the JSON report.`)] : [];
  return [{ kind: "table", columns, rows: rows.slice(0, most) }, ...rest];
}

/** A block with each of its sentences and cells rewritten. */
export function mapText(block: Block, rewrite: (text: string) => string): Block {
  switch (block.kind) {
    case "code":
      return block;
    case "list":
      return { ...block, items: block.items.map(rewrite) };
    case "table":
      return {
        ...block,
        rows: block.rows.map((row) => row.map((one) => (typeof one === "string" ? rewrite(one) : one))),
      };
    case "aside":
    case "fold":
      return { ...block, blocks: block.blocks.map((inner) => mapText(inner, rewrite)) };
    default:
      return { ...block, text: rewrite(block.text) };
  }
}

export const CODE_SPAN = /(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/g;

/** What `quote` was given, from what stands between a span's backticks. */
export function spanText(inner: string): string {
  return inner.includes("`") ? inner.slice(1, -1) : inner;
}

/** Rewrites the code spans of a text with one function, and the words between them with another. */
export function mapSpans(
  text: string,
  prose: (words: string) => string,
  code: (span: string, inner: string) => string,
): string {
  let [out, from] = ["", 0];
  for (const match of text.matchAll(CODE_SPAN)) {
    out += prose(text.slice(from, match.index)) + code(match[0], match[2]!);
    from = match.index + match[0].length;
  }
  return out + prose(text.slice(from));
}
