import type { Status } from "../model/report.js";
/** What a report is made of, whatever it is rendered to. In all text, users' words stand in code spans. */
export type Block = {
    readonly kind: "headline";
    readonly status: Status;
    readonly text: string;
} | {
    readonly kind: "footer";
    readonly text: string;
} | {
    readonly kind: "paragraph";
    readonly text: string;
    readonly lead?: string;
    readonly status?: Status;
    readonly isNextStep?: true;
} | {
    readonly kind: "list";
    readonly items: readonly string[];
} | {
    readonly kind: "code";
    readonly lines: readonly string[];
    readonly language?: "diff";
} | {
    readonly kind: "table";
    readonly columns: readonly string[];
    readonly rows: readonly (readonly Cell[])[];
}
/** What belongs to the paragraph before it. */
 | {
    readonly kind: "aside";
    readonly blocks: readonly Block[];
}
/** Folded on a page. A terminal shows it unless it is `reference`. */
 | {
    readonly kind: "fold";
    readonly title: string;
    readonly blocks: readonly Block[];
    readonly reference?: true;
};
export type Cell = string | {
    readonly status: Status;
};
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
export declare function paragraph(text: string, lead?: string, status?: Status): Block;
/** What to do about the paragraph before it. */
export declare function nextStep(text: string): Block;
/** The first `most`, and a line that counts the rest. */
export declare function list(items: readonly string[], most: number): Block[];
export declare function table(columns: readonly string[], rows: readonly (readonly Cell[])[], most?: number): Block[];
/** A block with each of its sentences and cells rewritten. */
export declare function mapText(block: Block, rewrite: (text: string) => string): Block;
export declare const CODE_SPAN: RegExp;
/** What `quote` was given, from what stands between a span's backticks. */
export declare function spanText(inner: string): string;
/** Rewrites the code spans of a text with one function, and the words between them with another. */
export declare function mapSpans(text: string, prose: (words: string) => string, code: (span: string, inner: string) => string): string;
