// Runs the walk-through and the README's first steps from the pages' own text.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { cli, folderWith } from "../support/run.ts";

const blocksOf = (page, language) =>
  [...readFileSync(page, "utf8").matchAll(/^```(\w+)\n([^]*?)^```/gm)].flatMap(([, name, code]) =>
    name === language ? [code] : [],
  );
const AGENT = readFileSync("examples/walkthrough/agent.mjs", "utf8");

test.skipIf(process.platform === "win32")(
  "the walk-through passes and then blocks, with the output that it shows",
  () => {
    const page = "docs/walkthrough.md";
    const cwd = folderWith({ "agent.mjs": AGENT, "evals.mjs": blocksOf(page, "js")[0] });
    const env = { ...process.env, CLI: join(inject("dist"), "cli.js") };
    const runs = blocksOf(page, "sh").map((commands) =>
      spawnSync("bash", ["-ec", `trajectory-gate() { node "$CLI" "$@"; }\n${commands}`], {
        cwd,
        env,
        encoding: "utf8",
      }),
    );
    expect(runs.map(({ status }) => status)).toEqual([0, 1]);
    blocksOf(page, "text").forEach((shown, at) => {
      for (const line of shown.trim().split("\n")) expect(runs[at].stdout).toContain(line);
    });
    expect(readFileSync(join(cwd, ".github/workflows/trajectory-gate.yml"), "utf8")).toMatch(/Run the evals[^]*OWNER/);
  },
);

test.for([
  [500, 0],
  [800, 1],
])("with the README's line and rule, an agent that asks for approval above %i exits %i", ([limit, code]) => {
  const cwd = folderWith({
    "results/.keep": "",
    "agent.mjs": AGENT.replace("LIMIT = 500", `LIMIT = ${limit}`),
    "trajectory-gate.yml": blocksOf("README.md", "yaml")[0],
    "evals.mjs": `import { agent } from "./agent.mjs";
      const [success, { messages }] = [true, await agent({ order: "A1", amount: 600 })];
      ${blocksOf("README.md", "js")[0]}`,
  });
  expect(spawnSync(process.execPath, ["evals.mjs"], { cwd }).status).toBe(0);
  expect(cli(["check", "results"], cwd).code).toBe(code);
});
