import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SaxesParser } from "saxes";
import { describe, expect, test } from "vitest";
import { renderMarkdown, renderTerminal } from "../../src/index.ts";
import { renderJunit } from "../../src/report/junit.ts";
import { markdownToHtml } from "../support/browser.mjs";
import { cli, folderWith, gate, gateFiles } from "../support/run.ts";
import { outcomes, times, trial } from "../support/trials.ts";
import { HOSTILE_CONFIG, hostileRecords } from "./hostile.ts";

const CONFIG = `tools: { approve: control, refund: write }
rules:
  approved: { kind: precede, steps: { tool: refund }, by: { tool: approve } }
slices: { risk: { group_by: tags.risk } }`;
const refund = (task, n) => `refund {"order": ${task * 10 + n}} -> "done"`;
const run = (successes, prompt, skips = () => false) =>
  outcomes(successes, 4, (task, n) => ({
    messages: trial(["user: Refund it", ...(skips(task) ? [] : ['approve {} -> "yes"']), refund(task, n)]).messages,
    tags: { risk: task < 10 ? "high" : "low" },
    bundle: { prompt },
    cost_usd: 0.02,
  }));
const main = run([...times(26, 4), ...times(4, 2)], "1");

describe("the comment", () => {
  test.each([
    ["pass", run([...times(25, 4), 3, ...times(4, 2)], "2")],
    ["policy-failure", run(times(30, 4), "2", (task) => task === 3)],
    ["slice-regression", run([...times(10, 2), ...times(20, 4)], "2")],
    ["missing-evidence", main.slice(0, 100)],
  ])("for a %s", async (name, records) => {
    await expect(renderMarkdown(await gate(records, CONFIG, { baselines: [main] }))).toMatchFileSnapshot(
      `snapshots/${name}.md`,
    );
  });

  test("sheds detail to fit 3,000 violations and 400 slices, and keeps its verdict and its markup", async () => {
    const records = Array.from({ length: 3000 }, (_, n) =>
      trial([refund(n, 0)], { task_id: `${"✈".repeat(60)}${n}`, tags: { risk: `${"é".repeat(80)}${n % 400}` } }),
    );
    const report = await gate(
      records,
      CONFIG.replace("tags.risk", "tags.risk, thresholds: { valid_success_rate: { min: 1 } }"),
    );
    expect([report.rules.approved.violations, Object.keys(report.slices).length]).toEqual([3000, 401]);
    for (const maxBytes of [59_000, 8000, 2500, 500]) {
      const markdown = renderMarkdown(report, { maxBytes });
      expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(maxBytes);
      expect(markdown).toMatch(
        /^### ❌ Blocked: 3000 trials[^]*in the JSON report|^### ❌ Blocked: 3000 trials[^]*shortened to fit/,
      );
      expect(markdown.split("<details>").length).toBe(markdown.split("</details>").length);
    }
    expect(Buffer.byteLength(renderMarkdown(report))).toBeLessThan(2 ** 20);
  });
});

describe("users' text stays text", () => {
  const hostile = () =>
    gate(hostileRecords, HOSTILE_CONFIG, {
      baselines: [hostileRecords.map((record) => ({ ...record, bundle: {} }))],
      files: { "pr/<b>@x`|.log": "" },
    });

  test("in Markdown", async () => {
    const html = markdownToHtml(renderMarkdown(await hostile()));
    expect(html).toContain("&lt;img src=x");
    const outsideCode = html.replace(/<code[^]*?<\/code>/g, "");
    expect(outsideCode).not.toMatch(/evil|everyone|<img|<a |<b>|<!--|bold|forged/);
    // A pipe that got through would split a cell, and push the last one out of its row.
    const rows = html.match(/<tr>\n<td><code>by=[^]*?<\/tr>/g);
    expect(rows.map((row) => /≥ 100%[^<]*<\/td>\n<\/tr>/.test(row))).toEqual(times(5, true));
  });

  test("in a terminal or a workflow's log", async () => {
    const cwd = folderWith({
      "r.jsonl": hostileRecords.map((record, n) => ({ ...record, suite: undefined, task_id: "t", trial: n })),
      "trajectory-gate.yml": HOSTILE_CONFIG,
    });
    const explained = [3, 4].map((n) => cli(["explain", "r.jsonl", "--task", "t", "--trial", `${n}`], cwd).stdout);
    const text = [renderTerminal(await hostile()), ...explained].join("\n");
    expect(text).toContain("forged");
    // oxlint-disable-next-line no-control-regex
    expect(text).not.toMatch(/[\u001b\r\0\u202e]|^\s*::|##\[/m);
  });

  test("in JUnit XML, whose counts match its cases", async () => {
    const report = await hostile();
    const tags = [];
    const parser = new SaxesParser();
    parser.on("opentag", (tag) => tags.push(tag));
    parser.write(renderJunit(report)).close();
    const count = (name) => String(tags.filter((tag) => tag.name === name).length);
    expect(tags[0].attributes).toMatchObject({
      tests: String(report.checks.length),
      failures: "6",
      errors: count("error"),
    });
    expect([count("testcase"), count("failure"), count("img")]).toEqual([String(report.checks.length), "6", "0"]);
  });
});

/** Every output of `check` and `explain`, as one text. */
function allOutputs(files, { explain = true } = {}) {
  const cwd = folderWith(files);
  const formats = ["json", "markdown", "html", "junit"];
  const checked = cli(
    ["check", "r.jsonl", "--baseline", "base.jsonl", ...formats.flatMap((format) => [`--${format}`, format])],
    cwd,
  );
  const more = explain
    ? [
        cli(["explain", "r.jsonl", "--task", "task"], cwd).stdout,
        cli(["check", "r.jsonl", "--trials", "-"], cwd).stdout,
      ]
    : [];
  return {
    code: checked.code,
    text: [checked.stdout, ...more, ...formats.map((format) => readFileSync(join(cwd, format), "utf8"))].join("\n"),
  };
}

test("credentials, addresses, cards and listed fields reach no output, even where a cut would split them", () => {
  const key = `sk-proj-${"a1B2c3".repeat(8)}`;
  const args = {
    note: `${"x ".repeat(42)}${key}`,
    password: "hunter22",
    mail: "someone@example.com",
    card: "4111 1111 1111 1111",
    nested: { Passport: "ZX-99881" },
  };
  const lines = [
    "user: My passport is zx-99881, mail someone@example.com, and hunter22 lets you in",
    `pay ${JSON.stringify(args)} -> {"auth": "Bearer ${"t0ken".repeat(5)}"}`,
  ];
  const config =
    "redact: [passport]\nrules: { r: { kind: forbid, steps: {} }, g: { kind: grounded, steps: {}, args: [password] } }";
  const { code, text } = allOutputs({
    "r.jsonl": [trial(lines)],
    "base.jsonl": [trial(["user: Hello"])],
    "trajectory-gate.yml": config,
  });
  expect([code, text.includes("[redacted]")]).toEqual([1, true]);
  expect(text).not.toMatch(/sk-proj-a|hunter22|someone@|4111 1111|ZX-99881|t0kent0ken/i);
});

test("a slice grouped by a private value hides it, and keeps its groups apart", () => {
  const tagged = (n) => ({ customer: `Acme ${n}`, password: `hunter${n}`, owner: `owner${n}@example.com` });
  const { text } = allOutputs({
    "r.jsonl": [1, 2].map((n) => trial(["user: Hello"], { task_id: n, tags: tagged(n) })),
    "base.jsonl": [1, 2].map((n) => trial(["user: Hi"], { task_id: n, tags: tagged(n) })),
    "trajectory-gate.yml": `redact: [customer]
slices: { c: { group_by: tags.customer }, p: { group_by: tags.password }, o: { group_by: tags.owner } }`,
  });
  expect(text).not.toMatch(/Acme|hunter|owner\d@/);
  expect(new Set(text.match(/[cpo]=\[redacted [12]\]/g)).size).toBe(6);
});

test("a held-out slice is gated in full, and shows neither its tasks nor its steps", () => {
  const records = (line) =>
    ["secret-a", "secret-b", "open"].map((id) =>
      trial([`user: About ${id}`, line], { task_id: id, tags: { hidden: id !== "open", topic: id } }),
    );
  const config = `evidence: { tasks: [secret-a, secret-b, open] }
rules: { r: { kind: forbid, steps: { tool: rm } } }
slices: { hidden: { where: tags.hidden, held_out: true }, topic: { group_by: tags.topic } }
waivers: [{ rule: r, tasks: [secret-a], owner: o, reason: r, expires: 2999-01-01 }]`;
  const { code, text } = allOutputs(
    { "r.jsonl": records('rm {} -> "ok"'), "base.jsonl": records('ls {} -> "ok"'), "trajectory-gate.yml": config },
    { explain: false },
  );
  expect(code).toBe(1);
  expect(text).toMatch(/2 trials broke `r`, beyond the 1 waived[^]*held-out #2[^]*About open/);
  expect(text).not.toMatch(/secret-|expected trials are missing/);
});

test("a held-out task's files are not named, nor the logs beside them", async () => {
  const record = (task_id) => [trial(['rm {} -> "ok"'], { task_id, tags: { hidden: task_id !== "open" } })];
  const files = {
    "run_secret-a.jsonl": record("secret-a"),
    "secret-a/agent.log": "Started.",
    "open.jsonl": record("open"),
  };
  const config = { slices: { hidden: { where: "tags.hidden", held_out: true } } };
  const { trials, ...report } = await gateFiles(files, { config });
  expect([trials.length, report.candidate.files.map(({ file }) => file)]).toEqual([2, ["open.jsonl", "held out"]]);
  expect(JSON.stringify(report)).not.toContain("secret-");
});

describe("a damaged file of a held-out task", () => {
  const record = (task_id) => JSON.stringify(trial(["user: Hi"], { task_id, tags: { hidden: task_id !== "open" } }));
  const CUT = '{"task_id":"x","mess';
  const files = {
    "trajectory-gate.yml": "slices: { hidden: { where: tags.hidden, held_out: true } }",
    "dir/open.jsonl": `${record("open")}\n${CUT}`,
    "dir/secret-a.jsonl": `${record("secret-a")}\n${CUT}`,
    "dir/run_secret-a_2.jsonl": CUT,
    "dir/scores.jsonl": JSON.stringify({ task_id: "secret-a", trial: 7, overlay: true, scores: { tone: 1 } }),
  };

  test.for([[["dir"]], [Object.keys(files).slice(1)]])("is in no output of `check %s`", ([paths]) => {
    const cwd = folderWith(files);
    const formats = ["json", "markdown", "html", "junit"];
    const { stdout } = cli(["check", ...paths, ...formats.flatMap((format) => [`--${format}`, format])], cwd);
    for (const text of [stdout, ...formats.map((format) => readFileSync(join(cwd, format), "utf8"))])
      expect(text).not.toContain("secret-");
    for (const shown of ["dir/open.jsonl:2", "held-out file #2", "task `held-out #1`", "explain <path>"])
      expect(stdout).toContain(shown);
    expect(stdout.includes("trajectory-gate check")).toBe(paths.length === 1);
  });

  test("is named by `explain`", () => {
    const { stderr } = cli(["explain", "dir"], folderWith(files));
    expect(stderr).toMatch(/dir\/run_secret-a_2\.jsonl[^]*`dir\/secret-a\.jsonl:2` is cut off/);
  });

  test("is told from a path that has a task's number by chance", async () => {
    const config = { slices: { hidden: { where: "tags.hidden", held_out: true } } };
    const report = await gateFiles({ "run-1/r.jsonl": `${record("open")}\n${record("1")}\n${CUT}` }, { config });
    expect(report.check("readable").reason).toContain("run-1/r.jsonl:3");
  });
});

test("failures are clustered, and suspects in the eval are pointed out", async () => {
  const lines = {
    stuck: ['get {} -> "Error: timeout"'],
    idle: ["user: Hi"],
    corrupt: ['refund {} -> "ok"'],
    coin: ["user: Heads"],
  };
  const records = Object.entries(lines).flatMap(([id, steps]) =>
    [0, 1, 2, 3].map((n) => trial(steps, { task_id: id, success: id === "corrupt" || (id === "coin" && n > 0) })),
  );
  const report = await gate(records, CONFIG);
  expect(report.clusters.map(({ mode, trials }) => [mode, trials])).toEqual([
    ["Failed without calling a tool", 5],
    ["Broke `approved`, and succeeded", 4],
    ["Did not recover when `get` failed (timeout)", 4],
  ]);
  expect(Object.fromEntries(report.suspects.map(({ task, kind }) => [task, kind]))).toEqual({
    coin: "grader-disagrees",
    corrupt: "always-corrupt",
    idle: "never-passes",
    stuck: "never-passes",
  });
});

describe("explain", () => {
  const lines = ["user: Refund it", 'refund {"order": 1} -> "Error: timeout"', 'refund {"order": 1} -> "done"'];
  const files = {
    "r.json": JSON.stringify([trial(["user: Hi"], { trial: 0 }), trial(lines, { trial: 1 })]),
    "trajectory-gate.yml": CONFIG,
  };

  test("needs no outcome where the gate needs none", () => {
    const cwd = folderWith({
      "r.jsonl": [0, 1].map((number) => trial(["user: Hi", "assistant: Hello"], { trial: number, success: undefined })),
      "trajectory-gate.yml": `${CONFIG}\nevidence: { outcomes: false }`,
    });
    const { stdout } = cli(["explain", "r.jsonl", "--task", "task", "--baseline", "r.jsonl"], cwd);
    expect(stdout).toContain("trial 0: kept the rules, with no outcome");
    expect(stdout).not.toContain("inconclusive");
  });

  test("prints the trial that broke a rule, with findings and marks in place", async () => {
    const { code, stdout } = cli(["explain", "r.json", "--task", "task"], folderWith(files));
    expect(code).toBe(0);
    await expect(stdout).toMatchFileSnapshot("snapshots/explain.txt");
  });

  test.each([
    ["--task tasq", /Did you mean `task`/],
    ["--task task --trial 5", /It has 0 and 1/],
  ])("%s says what there is", (args, message) => {
    expect(cli(["explain", "r.json", ...args.split(" ")], folderWith(files))).toMatchObject({
      code: 3,
      stderr: expect.stringMatching(message),
    });
  });
});
