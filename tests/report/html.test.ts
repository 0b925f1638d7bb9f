import { statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { chromiumPath, launch } from "../support/browser.mjs";
import { cli, folderWith } from "../support/run.ts";
import { outcomes, times, trial } from "../support/trials.ts";
import { HOSTILE, HOSTILE_CONFIG, hostileRecords } from "./hostile.ts";

const CONFIG = `tools: { get: read, refund: write }
rules: { looked-first: { kind: precede, steps: { tool: refund }, by: { tool: get } } }
slices: { all: { thresholds: { valid_success_rate: { min: 0.5 } } }, half: { group_by: tags.half } }`;
const GOOD = ['get {} -> "Error: 429"', 'get {} -> "found"', 'refund {} -> "done"'];
const run = (tasks, linesOf) =>
  outcomes(times(tasks, 4), 4, (task, n) => ({
    messages: trial(linesOf(task, n)).messages,
    tags: { half: task % 2 },
    cost_usd: 1 + n,
    duration_ms: 900 * n,
  }));

describe.skipIf(!chromiumPath && process.env.TRAJECTORY_GATE_REQUIRE_TOOLS !== "1")(
  "the HTML report, in Chromium",
  () => {
    let browser;
    beforeAll(async () => void (browser = await launch()), 60_000);
    afterAll(() => browser?.close());

    /** Opens the report, and fails the test on any error, dialog or request. */
    async function open(candidate, baseline, config, options = {}) {
      const cwd = folderWith({ "pr.jsonl": candidate, "main.jsonl": baseline, "trajectory-gate.yml": config });
      cli(["check", "pr.jsonl", "--baseline", "main.jsonl", "--html", "report.html"], cwd);
      const file = join(cwd, "report.html");
      const page = await browser.newPage(options);
      const trouble = [];
      for (const event of ["console", "pageerror", "dialog"])
        page.on(event, (what) => trouble.push(`${event} ${what.text?.() ?? what}`));
      page.on("request", (request) => request.url() !== pathToFileURL(file).href && trouble.push(request.url()));
      onTestFinished(async () => {
        await page.close();
        expect(trouble).toEqual([]);
      });
      await page.goto(pathToFileURL(file).href);
      return { page, bytes: statSync(file).size };
    }
    const small = (options) =>
      open(
        run(6, (task, n) => (task === 4 && n === 2 ? ['refund {"why": "needle"} -> "done"'] : GOOD)),
        run(6, () => GOOD),
        CONFIG,
        options,
      );

    test("has the verdict, a plot row for each slice, and both distributions", async () => {
      const { page } = await small();
      expect(await page.locator("h1").textContent()).toContain("Blocked: 1 trial broke looked-first");
      expect(await page.locator("figure", { hasText: "change from the baseline" }).locator(".limit").count()).toBe(3);
      expect(await page.locator(".bars").count()).toBe(4);
      expect(await page.locator("#grid tr").first().textContent()).toBe("t4✓✓✓✓✓✓!✓");
    });

    test("filters by a step's text, and opens a trial beside a passing one, by keyboard alone", async () => {
      const { page } = await small();
      await page.locator("#search").focus();
      await page.keyboard.type("NEEDLE");
      expect(await page.locator("#count").textContent()).toBe("1 of 6 tasks, 1 of 6 trajectories");
      for (const key of ["Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
      const sides = page.locator(".trial[open] section");
      expect(await sides.locator("h3").allTextContents()).toEqual([
        "Candidate, trial 2: corrupt success",
        "Baseline, trial 0: valid success",
      ]);
      expect(await sides.first().locator("li.flagged").innerText()).toMatch(/write applied[^]*Broke looked-first/);
      expect(await sides.last().innerText()).toContain("retries step 0");

      await page.locator("#search").fill("");
      await page.locator("#failing").check();
      expect(await page.locator(".trial:visible").count()).toBe(1);
    });

    test("follows a dark scheme, and fits a phone", async () => {
      const { page } = await small({ colorScheme: "dark", viewport: { width: 360, height: 700 } });
      await page.locator("#grid button").first().click();
      expect(await page.evaluate("getComputedStyle(document.body).backgroundColor")).toBe("rgb(13, 17, 23)");
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
    });

    test("shows hostile text as text", async () => {
      const { page } = await open(hostileRecords, hostileRecords, HOSTILE_CONFIG);
      for (const button of await page.locator("#grid button").all()) await button.click();
      expect(await page.locator(".trial[open]").count()).toBe(HOSTILE.length);
      expect(await page.locator("main").innerText()).toContain(`user: ${HOSTILE[0]}`);
      expect(await page.locator("img, main a:not(nav a), main script").count()).toBe(0);
    });

    test("stays under 10 MB for 20,000 trials with long steps, and pages its grid", async () => {
      const long = (task) => (task < 100 ? times(60, `user: ${"<&é ".repeat(120)}`) : []);
      const { page, bytes } = await open(
        run(5000, (task) => [...long(task), 'refund {} -> "done"']),
        run(5000, (task) => [...long(task), ...GOOD]),
        CONFIG,
      );
      expect(bytes).toBeLessThan(10e6);
      expect(await page.locator("#grid tr").count()).toBe(100);
      await page.locator("#search").fill("t4999");
      expect(await page.locator("#grid tr").count()).toBe(1);
    });
  },
);
