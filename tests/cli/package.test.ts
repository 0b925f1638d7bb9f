import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { folderWith } from "../support/run.ts";
import { outcomes } from "../support/trials.ts";

const root = fileURLToPath(new URL("../..", import.meta.url));
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });

const PROGRAM = `import { evaluate, GateError, type Report } from "trajectory-gate";
const report: Report = await evaluate({ paths: ["results.jsonl"] });
// @ts-expect-error A verdict is one of three words, so the types are real.
export const wrong: "maybe" = report.verdict;
console.log(report.verdict, report.slices.all?.candidate.trials, GateError.name.length > 0);
`;

const sources = {
  "a packed tarball"() {
    const folder = folderWith();
    return join(folder, run(root, "npm", "pack", "--silent", "--pack-destination", folder).trim());
  },
  "a git URL"() {
    const folder = folderWith();
    for (const name of ["package.json", "package-lock.json", ".gitignore", "dist"])
      cpSync(join(root, name), join(folder, name), { recursive: true });
    run(folder, "git", "init", "--quiet");
    run(folder, "git", "add", ".");
    run(
      folder,
      "git",
      "-c",
      "user.name=test",
      "-c",
      "user.email=test@example.com",
      "commit",
      "--quiet",
      "--message",
      "Release",
    );
    return `git+file://${folder}`;
  },
};

test.each(Object.keys(sources))(
  "installed from %s, offline, the command gates a file and the library has its types",
  (source) => {
    const app = folderWith({
      "package.json": '{ "type": "module" }',
      "results.jsonl": outcomes([4, 3]),
      "main.ts": PROGRAM,
    });
    run(app, "npm", "install", "--offline", "--no-audit", sources[source]());
    expect(run(app, "npx", "--no-install", "trajectory-gate", "check", "results.jsonl")).toMatch(
      /^Passed: valid success is 87.5%/,
    );
    run(
      app,
      process.execPath,
      join(root, "node_modules/typescript/bin/tsc"),
      "main.ts",
      "--strict",
      "--module",
      "nodenext",
      "--target",
      "es2022",
    );
    expect(run(app, process.execPath, "main.js")).toBe("pass 8 true\n");
  },
);

test("the README's command gates the example", () => {
  expect(run(root, "npm", "run", "--silent", "example")).toMatch(/^Passed/);
  expect(() => run(root, "npm", "run", "--silent", "example", "reckless")).toThrow(
    expect.objectContaining({ status: 1, stdout: expect.stringMatching(/^Blocked: success rose/) }),
  );
});
