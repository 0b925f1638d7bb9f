import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseConfig } from "../../src/config/parse.ts";
import { RULE_KINDS } from "../../src/config/schema.ts";
import { FAMILIES } from "../../src/metrics/lookup.ts";
import { gate } from "../support/run.ts";
import { trial } from "../support/trials.ts";

const docs = new URL("../../docs/", import.meta.url);
const read = (page) => readFileSync(new URL(page, docs), "utf8");
const MARK = "<!-- Generated from the source: `npx vitest run tests/docs -u` rewrites all below. -->";
const expectGenerated = (page, text) =>
  expect(`${read(page).split(MARK)[0]}${MARK}\n\n${text}`).toMatchFileSnapshot(`../../docs/${page}`);
const block = (language, lines) => `\`\`\`${language}\n${lines.join("\n")}\n\`\`\``;

test("the page on rules has every kind", async () => {
  const sections = RULE_KINDS.map(({ kind, holdsWhen, options, example }) =>
    [
      `### \`${kind}\``,
      `Passes when ${holdsWhen}.`,
      Object.entries(options)
        .map(([name, schema]) => `- \`${name}\`: ${schema.description}`)
        .join("\n"),
      block("yaml", [`kind: ${kind}`, example.rule]),
      block(
        "text",
        ["holds", "broken"].flatMap((side) => [
          `# ${side === "holds" ? "passes" : side}${example.scores ? `, with the scores ${JSON.stringify(example.scores[side])}` : ""}`,
          ...example[side],
        ]),
      ),
    ].join("\n\n"),
  );
  await expectGenerated("rules.md", `${sections.join("\n\n")}\n`);
});

const CONFIG = `tools:
  get_order: read
  find_refund: read
  refund: { reconcile: { tool: find_refund, applied: result.found } }
  notify: { schema: { required: [to] } }
stop:
  done: { tool: refund }
  claim: { role: assistant, where: 'text.contains("Refunded")' }
path: { references: [[get_order, refund]], budget: 3 }`;

const RETRIED_READ = ['get_order {} -> "Error: 429"', 'get_order {} -> "A1"', 'refund {} -> "done"'];
const TRIALS = [
  [
    { task_id: "a", success: true, cost_usd: 0.01, tokens: 1000, duration_ms: 2000, scores: { tone: 1 } },
    [...RETRIED_READ, "assistant: Refunded."],
  ],
  [
    { task_id: "a", success: true, cost_usd: 0.02, tokens: 2000, duration_ms: 4000, scores: { tone: 1 } },
    [...RETRIED_READ, 'notify {} -> "sent"', "assistant: Refunded."],
  ],
  [
    { task_id: "b", success: true, cost_usd: 0.03, scores: { tone: 1 } },
    [
      'get_order {} -> "B2"',
      'refund {} -> "Error: timeout"',
      'find_refund {} -> {"found": true}',
      'refund {} -> "done"',
    ],
  ],
  [
    { task_id: "b", success: false, cost_usd: 0.04, scores: { tone: 0 } },
    ['get_order {} -> "Error: 403"', "assistant: Refunded."],
  ],
];

test("each metric has its documented value on the worked example", async () => {
  const records = TRIALS.map(([fields, lines]) => trial(lines, fields, "steps")).map((record) => ({
    ...record,
    steps: record.steps.map((step, at) => ({
      ...step,
      started_at: 1.8e12 + 100 * at,
      ended_at: 1.8e12 + 100 * (at + 1),
    })),
  }));
  const { metrics } = (await gate(records, CONFIG)).slices.all.candidate;
  for (const {
    example: [name, value],
  } of FAMILIES)
    expect(metrics[name].value, name).toBeCloseTo(value, 9);
  expect(metrics["tokens.p50"].value).toBe(1000);
  expect(metrics["tokens.p95"].value).toBe(2000);
});

test("the page on metrics has every metric", async () => {
  const rows = FAMILIES.map(({ pattern, layer, numerator, denominator, example: [name, value], ...family }) =>
    [
      `\`${pattern}\``,
      layer,
      numerator,
      denominator,
      family.resolve(name).unit,
      `${name === pattern ? "" : `\`${name}\`: `}${Number(value.toFixed(3))}`,
    ].join(" | "),
  );
  const parts = [
    [
      "| Metric | Layer | Numerator | Denominator | Unit | Example |",
      "|---|---|---|---|---|---|",
      ...rows.map((row) => `| ${row} |`),
    ].join("\n"),
    "## The worked example",
    "The last column is for this config and these four trials, in which every call takes 100 ms.",
    block("yaml", [CONFIG]),
    block(
      "text",
      TRIALS.flatMap(([fields, lines]) => [`# ${JSON.stringify(fields)}`, ...lines]),
    ),
  ];
  await expectGenerated("metrics.md", `${parts.join("\n\n")}\n`);
});

const pages = ["../README.md", ...readdirSync(docs).filter((name) => name.endsWith(".md"))];

test.each(pages)("the configs in %s are valid", async (page) => {
  const text = read(page);
  const configs = [
    ...text.matchAll(
      /^```yaml\n((?:#.*\n)*(?:version|evidence|bundle|tools|rules|stop|path|slices|waivers|statistics|stages|graders|import|prices|quarantine):[^]*?)^```/gm,
    ),
  ];
  for (const [, config] of configs) await expect(parseConfig(config, page)).resolves.toHaveProperty("sections");
  expect(text).toMatch(/^# /);
});
