import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, inject, test } from "vitest";
import { needs } from "../workflows/tools.ts";
import { project } from "./project.ts";

const PRODUCERS = process.env.TRAJECTORY_GATE_PRODUCERS;

test.skipIf(!PRODUCERS)(
  "the recipe for promptfoo runs the plan's tests, and no others",
  { timeout: 150_000 },
  (context) => {
    needs(context, "jq --version");
    const tasks = ["refund-60", "a.b (c|d) [$5]* \\e"];
    const tests = [...tasks, "refund-600", "aXb c"].map((description) => ({
      description,
      vars: { request: "Refund A1" },
      assert: [{ type: "contains", value: description === "refund-60" ? "Declined" : "Refunded" }],
    }));
    const providers = [{ id: "file://agent.mjs", label: "careful" }];
    const { cwd, path } = project(
      { evidence: { tasks } },
      {
        "round.sh": /^```sh\n(pattern=[^]*?)^```/m.exec(readFileSync("docs/adaptive.md", "utf8"))[1],
        "agent.mjs": readFileSync("tests/formats/fixtures/promptfoo/agent.mjs"),
        "promptfooconfig.json": JSON.stringify({ prompts: ["{{request}}"], providers, tests }),
        "home/.keep": "",
      },
    );
    const env = {
      PATH: `${resolve(PRODUCERS, "node_modules/.bin")}:${process.env.PATH}`,
      HOME: path("home"),
      PROMPTFOO_DISABLE_TELEMETRY: "1",
      PROMPTFOO_DISABLE_UPDATE: "1",
    };
    const run = [join(inject("dist"), "cli.js"), "run", "--out", "out", "--trials", "-", "--", "sh", "round.sh"];
    // promptfoo reports that its telemetry is off, even so. It therefore gets no network.
    const isolated = ["--map-root-user", "--net", process.execPath, ...run];
    const { status, stdout, stderr } = spawnSync("unshare", isolated, { cwd, env, encoding: "utf8", timeout: 140_000 });

    expect(status, stderr).toBe(0);
    const trials = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(trials.map(({ task_id, trial, success }) => [task_id, trial, success])).toEqual([
      [tasks[1], 0, true],
      [tasks[1], 1, true],
      [tasks[0], 0, false],
      [tasks[0], 1, false],
    ]);
  },
);
