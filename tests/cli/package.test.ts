import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { globSync } from "tinyglobby";
import { afterAll, describe, expect, test } from "vitest";
import { folderWith } from "../support/run.ts";
import { outcomes } from "../support/trials.ts";
import { needs } from "../workflows/tools.ts";

const root = fileURLToPath(new URL("../..", import.meta.url));
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });

const PROGRAM = `import { evaluate, GateError, type Report } from "trajectory-gate";
const report: Report = await evaluate({ paths: ["results.jsonl"] });
// @ts-expect-error A verdict is one of three words, so the types are real.
export const wrong: "maybe" = report.verdict;
console.log(report.verdict, report.slices.all?.candidate.trials, GateError.name.length > 0);
`;

const TARBALL = "a packed tarball";
const shared = mkdtempSync(join(tmpdir(), "trajectory-gate-package-"));
afterAll(() => rmSync(shared, { recursive: true, force: true }));

const sources = {
  [TARBALL]: () => join(shared, run(root, "npm", "pack", "--silent", "--pack-destination", shared).trim()),
  "a git URL"() {
    const folder = join(shared, "repository");
    for (const name of ["package.json", "package-lock.json", ".gitignore", "dist", "docs"])
      cpSync(join(root, name), join(folder, name), { recursive: true });
    const git = (...args) => run(folder, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", ...args);
    git("init", "--quiet");
    git("add", ".");
    git("commit", "--quiet", "--message", "Release");
    git("tag", "v0");
    return `git+file://${folder}#v0`;
  },
};

/** .ci/run installs each major, and a Node that the newest of them runs on. */
const TOOLS = join(root, ".ci/tools");
const made = {};

describe.each([10, 11, 12])("with npm %i, offline", (major) => {
  const npm = [join(TOOLS, "bin/node"), join(TOOLS, `npm-${major}/node_modules/npm/bin/npm-cli.js`)];

  test.for(Object.keys(sources))("the documented install from %s gives the command", (source, context) => {
    needs(context, `${npm.join(" ")} --version`);
    const app = folderWith({ "results.jsonl": outcomes([4, 3]) });
    const [, flags] = /^npm install (.*) github:OWNER\/trajectory-gate#v0$/m.exec(readFileSync("docs/cli.md", "utf8"));
    const local = ["--offline", "--no-audit", "--prefix", join(app, "global"), "--cache", join(app, "cache")];
    run(app, ...npm, "install", ...flags.split(" "), ...local, (made[source] ??= sources[source]()));
    expect(run(app, join(app, "global/bin/trajectory-gate"), "check", "results.jsonl")).toMatch(/^Passed/);
  });
});

test("installed in a project, the library gates a file and has its types", () => {
  const app = folderWith({
    "package.json": '{ "type": "module" }',
    "results.jsonl": outcomes([4, 3]),
    "main.ts": PROGRAM,
  });
  run(app, "npm", "install", "--save-dev", "--offline", "--no-audit", (made[TARBALL] ??= sources[TARBALL]()));
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  run(app, process.execPath, tsc, "main.ts", "--strict", "--module", "nodenext", "--target", "es2022");
  expect(run(app, process.execPath, "main.js")).toBe("pass 8 true\n");
});

test("the package has the manual", () => {
  const [{ files }] = JSON.parse(run(root, "npm", "pack", "--dry-run", "--json"));
  expect(files.map(({ path }) => path)).toEqual(expect.arrayContaining(globSync("docs/*", { cwd: root })));
});

test("nothing tells users to fetch the package by its bare name, which is not ours in the registry", () => {
  const fetching = /\b(npx|bunx|dlx|npm (i|install|exec))( +-\S+)* +trajectory-gate\b/;
  const files = globSync(["README.md", "{docs,examples,src,setup}/**/*.{md,yml,ts,mjs}"], {
    cwd: root,
    absolute: true,
  });
  expect(files.filter((file) => fetching.test(readFileSync(file, "utf8")))).toEqual([]);
});

test("the README's command gates the example", () => {
  expect(run(root, "npm", "run", "--silent", "example")).toMatch(/^Passed/);
  expect(() => run(root, "npm", "run", "--silent", "example", "reckless")).toThrow(
    expect.objectContaining({ status: 1, stdout: expect.stringMatching(/^Blocked: success rose/) }),
  );
});
