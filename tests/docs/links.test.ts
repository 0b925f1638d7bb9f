import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { cli } from "../support/run.ts";

const read = (file) => readFileSync(file, "utf8");
const prose = (file) => read(file).replace(/^```[^]*?^```/gm, "");
const anchorsOf = (file) =>
  [...prose(file).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

const leadsNowhere = ({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));

test("every link in the manual leads to a file, and to a heading in it", () => {
  const links = globSync(["*.md", "{docs,examples}/**/*.md"]).flatMap((from) =>
    [...prose(from).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].map(([, path, anchor]) => ({
      from,
      target: path ? join(dirname(from), path) : from,
      anchor,
    })),
  );
  expect(links.length).toBeGreaterThan(100);
  expect(links.filter(leadsNowhere)).toEqual([]);
});

test("every page and section that the code names exists", () => {
  const named = /(?:trajectory-gate docs ([a-z-]+)|\bdocs\/([a-z-]+)\.md)(?:#([\w-]+))?/g;
  const links = globSync(["{src,bench,examples,setup}/**/*.{ts,tsx,mjs,yml,sh}", "action.yml"]).flatMap((from) =>
    [...read(from).matchAll(named)].map(([, page, file, anchor]) => ({
      from,
      target: `docs/${page ?? file}.md`,
      anchor,
    })),
  );
  expect(links.length).toBeGreaterThan(15);
  expect(links.filter(leadsNowhere)).toEqual([]);
});

test("messages name a page by the command that prints it, since users have no docs/ folder of ours", () => {
  const code = (file) => read(file).replace(/^\s*(\/\/|\/?\*).*/gm, "");
  expect(globSync("src/**/*.{ts,tsx}").filter((file) => /docs\/[\w-]+\.md/.test(code(file)))).toEqual([]);
});

test("the README links to every page", () => {
  expect(globSync("docs/*.md").filter((page) => !read("README.md").includes(`](${page})`))).toEqual([]);
});

test("`docs` lists the pages, and prints a page or a section", () => {
  expect(cli(["docs"]).stdout).toMatch(/^ {2}concepts +Concepts$/m);
  expect(cli(["docs", "docs/rules.md"])).toMatchObject({ code: 0, stdout: read("docs/rules.md") });
  const { stdout } = cli(["docs", "frameworks#mastra"]);
  expect(stdout.match(/^#+ .*/gm)).toEqual(["# Frameworks", "## Mastra"]);
});

test.for([
  ["rule", 'Did you mean "rules"?'],
  ["../README", "no page"],
  ["rules#tool", 'Did you mean "tools"?'],
])("`docs %s` is refused", ([link, message]) => {
  expect(cli(["docs", link])).toMatchObject({ code: 3, stdout: "", stderr: expect.stringContaining(message) });
});
