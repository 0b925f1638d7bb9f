import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { GateError } from "../model/error.ts";
import { quote, suggestion } from "../model/text.ts";
import { type Command, parseCommandLine } from "./command.ts";

/** This file is two folders deep, both in the source and in `dist/chunks/`. */
const MANUAL = new URL("../../docs/", import.meta.url);

const read = (page: string) => readFileSync(new URL(`${page}.md`, MANUAL), "utf8");
const headingOf = (text: string) => /^#+ (.*)/.exec(text)?.[1] ?? "";

/** The name by which GitHub links to a heading. */
const anchorOf = (section: string) =>
  headingOf(section)
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

function contents(pages: readonly string[]): string {
  const lines = pages.map((page) => `  ${page.padEnd(16)}${headingOf(read(page))}\n`);
  return `The manual is in ${fileURLToPath(MANUAL)}\n\n${lines.join("")}`;
}

function excerpt(pages: readonly string[], link: string): string {
  // Pages link to each other as `rules.md#tools`, and such a link can be pasted as it is.
  const [page = "", anchor] = link.replace(/^docs\/|\.md\b/g, "").split("#");
  if (!pages.includes(page))
    throw new GateError("usage", `The manual has no page ${quote(page)}. ${suggestion(page, pages)}`);
  const text = read(page);
  if (!anchor) return text;
  const [opening, ...sections] = text.split(/^(?=##+ )/m);
  const anchors = sections.map(anchorOf);
  if (!anchors.includes(anchor))
    throw new GateError("usage", `That page has no section ${quote(anchor)}. ${suggestion(anchor, anchors)}`);
  return `${opening}${sections[anchors.indexOf(anchor)]}`;
}

export const docs: Command = {
  help: `Usage: trajectory-gate docs [<page>[#<section>]]

Prints a page of the manual, or its opening and one section. With no page, it lists them.
`,
  run(args) {
    const [link] = parseCommandLine(args, {}).positionals;
    const pages = readdirSync(MANUAL).flatMap((file) => /^(.+)\.md$/.exec(file)?.[1] ?? []);
    process.stdout.write(link === undefined ? contents(pages) : excerpt(pages, link));
    return Promise.resolve(0);
  },
};
