import { chmodSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { inject } from "vitest";
import type { Files } from "../support/fake-github/repository.ts";
import { runProcess, writeFiles } from "../support/fake-github/runner.ts";
import { TOKEN, type FakeGitHub } from "../support/fake-github/server.ts";

/** A folder with these files, and a shell in it that has the built command, git and a stand-in for `gh`. */
export function laptop({ github, onTestFinished }: { github: FakeGitHub; onTestFinished }, files: Files) {
  const home = mkdtempSync(join(tmpdir(), "trajectory-gate-laptop-"));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  const programs = {
    "trajectory-gate": join(inject("dist"), "cli.js"),
    gh: resolve("tests/workflows/stand-ins/gh.mjs"),
  };
  for (const [name, file] of Object.entries(programs)) {
    writeFiles(home, { [`bin/${name}`]: `#!/bin/sh\nexec "${process.execPath}" "${file}" "$@"\n` });
    chmodSync(join(home, "bin", name), 0o755);
  }
  const cwd = join(home, "checkout");
  writeFiles(home, { ".gitconfig": "[user]\nname = test\nemail = test@example.com\n", "checkout/.keep": "" });
  writeFiles(cwd, files);
  const shell = (script: string, env = {}) =>
    runProcess("sh", ["-ec", script], {
      cwd,
      env: {
        PATH: join(home, "bin") + delimiter + process.env.PATH,
        HOME: home,
        GH_TOKEN: TOKEN,
        GITHUB_REPOSITORY: "acme/agent",
        ...env,
        GITHUB_API_URL: github.apiUrl,
      },
    });
  /** Runs commands of which the last is a `check`, and gives its report. */
  const check = async (...commands: string[]) => {
    const { log } = await shell(`${commands.join("\n")} --json ../report.json`);
    if (!/^(Passed|Blocked|Inconclusive)/m.test(log)) throw new Error(log);
    return JSON.parse(readFileSync(join(home, "report.json"), "utf8"));
  };
  return { cwd, shell, check };
}

/** What two reports of the same results must agree on. The names of runs and files depend on where those are kept. */
export function substance({ verdict, checks, slices, rules, tasks, next, baselines, candidate }) {
  return {
    verdict,
    checks: checks.map(({ kind, name, slice, status, comparison }) => ({ kind, name, slice, status, comparison })),
    violations: Object.fromEntries(Object.entries<any>(rules).map(([name, { violations }]) => [name, violations])),
    trials: [candidate, ...baselines].map(({ trials }) => trials),
    slices,
    tasks,
    next,
  };
}
