import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { BROWSERS, launch } from "../support/browser.mjs";
import { folderWith, gate } from "../support/run.ts";
import { outcomes, times, trial } from "../support/trials.ts";
import { HOSTILE, HOSTILE_CONFIG, hostileRecords } from "./hostile.ts";
import { gateOnGitHub, LETTER, PRIVATE } from "./html-fixture.ts";

let action;
beforeAll(async () => void (action = await gateOnGitHub()), 120_000);

async function htmlOf(records, config, baseline) {
  let html = "";
  const report = await gate(records, config, { baselines: [baseline], onHtml: (page) => (html = page) });
  return { html, report, list: JSON.parse(/<script id="data"[^>]*>(.*?)<\/script>/.exec(html)[1]).list };
}

const READ = 'get {} -> "found"';
const RULE = "rules: { looked-first: { kind: precede, steps: { tool: refund }, by: { tool: get } } }";
const runOf = (tasks, linesOf) =>
  outcomes(times(tasks, 4), 4, (task, n) => ({ messages: trial(linesOf(task, n)).messages }));

describe("what the page holds", () => {
  test("is nothing that is redacted or held out", () => {
    expect(PRIVATE.filter((text) => action.html.includes(text))).toEqual([]);
    expect(action.html).toContain("my passport is [redacted");
  });

  test("says which of a step's marks warn", async () => {
    const run = runOf(1, () => ['refund {} -> "Error: timed out"', 'refund {} -> "done"']);
    const { list } = await htmlOf(run, "tools: { refund: write }", run);
    const { steps } = list.trials[list.tasks[0].candidate[0][2]];
    expect(steps.map(({ marks }) => marks)).toEqual([
      [
        { text: expect.stringMatching(/^failed: /), warns: true },
        { text: "effect unknown", warns: true },
      ],
      [{ text: "retries step 0" }, { text: "write applied" }],
    ]);
  });

  test("is every trial of 500 a side, with the longest texts cut and an offending call whole", async () => {
    const long = (task) => (task === 0 ? times(30, `user: ${"word ".repeat(1000)}`) : []);
    const offending = `refund {"letter": "${"x".repeat(20_000)}"} -> "done"`;
    const candidate = runOf(125, (task) => [...long(task), ...(task === 0 ? [offending] : [READ])]);
    const { list } = await htmlOf(
      candidate,
      RULE,
      runOf(125, () => [READ]),
    );
    expect([list.trials.length, list.totals.withSteps]).toEqual([1000, 1000]);
    const { steps } = list.trials[list.tasks[0].candidate[0][2]];
    expect(steps.map(({ cut }) => cut)).toEqual([...times(30, true), undefined]);
    expect(JSON.parse(steps[30].text).letter).toHaveLength(20_000);
  });
});

describe.each(Object.keys(BROWSERS))("the HTML report, in %s", (name) => {
  const missing = !BROWSERS[name] && process.env.TRAJECTORY_GATE_REQUIRE_TOOLS !== "1";
  const it = test.skipIf(missing);
  /** For what no browser does differently, and what Firefox's driver cannot emulate. */
  const inChromium = test.skipIf(missing || name !== "Chromium");
  let [browser, shared] = [];
  beforeAll(async () => {
    if (missing) return;
    browser = await launch(name);
    // Playwright's defaults for these would ask Firefox for an emulation that it lacks.
    shared = await browser.newPage({ colorScheme: null, reducedMotion: null, forcedColors: null, contrast: null });
  }, 120_000);
  afterAll(() => browser?.close());

  /** Opens a page, and fails the test on any error, dialog or request. */
  async function open(hash = "", { html = action.html, ...options } = {}) {
    const file = join(folderWith(), "report.html");
    writeFileSync(file, html);
    const url = pathToFileURL(file).href;
    const page = options.colorScheme ? await browser.newPage(options) : shared;
    await page.setViewportSize(options.viewport ?? { width: 1280, height: 720 });
    page.setDefaultTimeout(20_000);
    const trouble = [];
    for (const event of ["console", "pageerror", "dialog"])
      page.on(event, (what) => trouble.push(`${event} ${what.text?.() ?? what}`));
    page.on("request", (request) => /^(file|data):/.test(request.url()) || trouble.push(request.url()));
    onTestFinished(async () => {
      await page.removeAllListeners();
      expect(trouble).toEqual([]);
    });
    await page.goto(url + hash);
    const texts = (selector) => page.locator(selector).allTextContents();
    return { page, texts, shows: (selector) => expect.poll(() => texts(selector), { timeout: 20_000 }) };
  }

  it("goes from the summary to the offending call in one click, and shows it whole", async () => {
    const { page, shows } = await open();
    await page.getByRole("link", { name: "t4 trial 2" }).click();
    await shows(".columns h2").toEqual(["Baseline, trial 0: valid success", "Candidate, trial 2: corrupt success"]);
    await shows("[aria-current=step] .flagged .payload").toEqual([`{\n  "letter": "${LETTER}"\n}`]);
    await shows(".row:has(.fork) .call header strong").toEqual(["approve"]);

    await page.reload();
    await shows(".detail h1, .columns .candidate").toEqual(["t4", "Candidate, trial 2: corrupt success"]);
  });

  it("keeps the search box, the list and the open trial together through Back", async () => {
    const { page, shows } = await open("#view=trials");
    await page.locator("#search").pressSequentially("NEEDLE");
    await shows(".name").toEqual(["t4"]);
    await page.getByRole("link", { name: "Clear" }).click();
    await shows("[role=status]").toEqual(["100 trials"]);
    await page.evaluate("history.back()");
    await shows(".name, [role=status], .detail h1").toEqual(["1 of 100 trials", "t4", "t4"]);
    expect(await page.locator("#search").inputValue()).toBe("NEEDLE");
  });

  it("counts under each link of the tables what the table counts", async () => {
    const { rules, slices, clusters, behaviour_changes: changes, failure_reasons: reasons } = action.report;
    const { page, shows } = await open();
    const counts = [
      ["approved-first", rules["approved-first"].violations, 5],
      ["half=1", slices["half=1"].candidate.trials, 48],
      [clusters[0].mode, clusters[0].trials, 16],
      ["Calls notify", changes[0].candidate.count, 79],
      [reasons[0].reason, reasons[0].trials, 12],
    ];
    for (const [label, count, expected] of counts) {
      expect(count).toBe(expected);
      await page.locator("td").getByRole("link", { name: label, exact: true }).first().click();
      await shows("[role=status]").toEqual([`${count} of 100 trials`]);
      expect(await page.locator(".list .of-candidate .mark:not(.dimmed)").count()).toBe(count);
      await page.getByRole("link", { name: "Summary" }).click();
    }
  });

  it("filters by menu, and searches only the candidate, for whole numbers", async () => {
    const { page, shows } = await open("#view=trials&search=2");
    await shows(".name").toEqual(["t2"]);
    await page.locator("#search").fill("notify");
    await shows("[role=status]").toEqual(["79 of 100 trials"]);
    await page.locator("#search").fill("");
    await page.getByLabel("Slice", { exact: true }).selectOption("half=1");
    await page.getByLabel("Outcome").selectOption("Failed");
    await shows(".name").toEqual(["t11", "t13", "t15"]);
  });

  it("aligns a failure with the baseline, and says why it failed or why there is nothing to see", async () => {
    const { page, shows } = await open("#view=trials");
    await page.locator(".tasks li", { hasText: "t12" }).getByLabel("Candidate trial 3").click();
    await shows(".reason p").toEqual([expect.stringMatching(/^\[redacted.*\] was never told\.$/)]);
    await shows(".row:has(.fork) .step header strong").toEqual(["notify"]);
    expect(await page.locator(".row:has(.fork) .candidate.empty").count()).toBe(1);

    await page.getByRole("link", { name: "t20", exact: true }).click();
    await shows(".columns .baseline").toEqual(["Baseline, trial 0: failed"]);
    await shows(".notice").toEqual([expect.stringContaining("never passed"), "The two trials have the same steps."]);
    await page.getByRole("link", { name: "held-out #1" }).click();
    await shows(".notice, .step, .reason").toEqual([expect.stringContaining("held out")]);
  });

  it("is stepped through by keyboard alone", async () => {
    const { page, shows } = await open("#view=trials&outcome=Failed");
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await press("/", "t", "1", "1", "Enter", "j");
    await shows(".detail h1, .columns .candidate").toEqual(["t11", "Candidate, trial 3: failed"]);
    await press("k");
    await shows(".columns .candidate").toEqual(["Candidate, trial 2: failed"]);
    await press("Tab", "Tab", "Tab", "Enter");
    await shows(".columns .candidate").toEqual(["Candidate, trial 0: valid success"]);

    await page.evaluate("location.hash = 'view=trials&task=t4&trial=2'");
    await shows("[aria-current=step] .candidate header strong").toEqual(["refund"]);
    await press("p");
    await shows("[aria-current=step] header strong").toEqual(["approve"]);
    await press("n", "n");
    await shows("[aria-current=step] header strong").toEqual(["notify"]);
  });

  it("plots the slices, the costs and the past runs, and shows a task's record", async () => {
    const { page, texts, shows } = await open();
    const compared = action.report.checks.filter((check) => check.comparison).length;
    expect(await page.locator("figure", { hasText: "change from" }).locator(".beyond").count()).toBe(compared);
    expect(await texts(".pair figcaption")).toHaveLength(4);
    expect(await page.locator(".trend").first().locator("g title").allTextContents()).toEqual([
      expect.stringMatching(/: 92%$/),
      expect.stringMatching(/: 92%$/),
      "candidate: 79%",
    ]);
    await page.getByRole("link", { name: "t10", exact: true }).first().click();
    await shows(".sides dd.quiet").toEqual(["2 of 4 pass", "4 of 4 pass", "8 of 8 pass"]);
  });

  it("shows the list or the trial on a phone, and never scrolls sideways", async () => {
    const { page } = await open("", { viewport: { width: 360, height: 700 } });
    const overflow = () =>
      page.evaluate(
        "Math.max(...[document.documentElement, ...document.querySelectorAll('.list, .detail')].map((box) => box.scrollWidth - box.clientWidth))",
      );
    expect(await overflow()).toBe(0);
    await page.getByRole("link", { name: "t4 trial 2" }).click();
    await page.locator(".flagged").waitFor();
    expect([await page.locator(".list").isVisible(), await overflow()]).toEqual([false, 0]);
    await page.getByRole("link", { name: "All tasks" }).click();
    await page.locator(".list").waitFor();
    expect([await page.locator(".detail").isVisible(), await overflow()]).toEqual([false, 0]);
  });

  it("shows hostile text as text", async () => {
    const { html } = await htmlOf(hostileRecords, HOSTILE_CONFIG, hostileRecords);
    const { page, texts, shows } = await open("#view=trials", { html });
    const said = [];
    for (const link of await page.locator(".name").all()) {
      await link.click();
      await shows(".detail h1").toEqual([expect.stringContaining((await link.textContent()).slice(0, 12))]);
      said.push(...(await texts(".candidate .message p")));
    }
    expect(said).toEqual(expect.arrayContaining(HOSTILE.slice(0, 3)));
    expect(said.join()).not.toContain("\u202e");
    expect(await page.locator("#viewer :is(img, script, a:not([href^='#']))").count()).toBe(0);
  });

  inChromium("follows a dark scheme, and Back finds the summary where it was left", async () => {
    const { page } = await open("", { colorScheme: "dark" });
    expect(await page.evaluate("getComputedStyle(document.body).backgroundColor")).toBe("rgb(13, 17, 23)");
    await page.locator(".plot-row a").last().click();
    await page.locator(".browser").waitFor();
    await page.goBack();
    await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(1000);
  });

  inChromium(
    "of a large run holds what the summary names, puts failures first, and says what is left out",
    async () => {
      // The violations are in the last tasks, so only the report's naming them can get them in.
      const breaks = (task, n) => task >= 380 && n === 3;
      const wide = outcomes([70], 100, () => ({ task_id: "wide", messages: trial([READ]).messages }));
      const candidate = runOf(400, (task, n) => [breaks(task, n) ? 'refund {} -> "done"' : READ]).map((record, at) => ({
        ...record,
        success: at >= 1000,
      }));
      const { html, report } = await htmlOf(
        [...candidate, ...wide],
        RULE,
        runOf(400, () => [READ]),
      );
      const { page, texts, shows } = await open("#view=trials&task=t399&trial=3", { html });
      expect(report.rules["looked-first"].violations).toBe(20);
      await shows(".flagged header strong").toEqual(["refund"]);
      await shows(".left-out").toEqual([expect.stringContaining("the steps of 1,200 of 3,300 trials")]);

      await page.locator("#search").fill("wide");
      await shows(".sides dd.quiet").toEqual(["70 of 100 pass", ""]);
      expect(await texts(".list .of-candidate > *")).toEqual([...times(4, "✕"), "+96"]);
      await page.locator(".sides").getByLabel("Candidate trial 5:").click();
      await shows(".notice code").toEqual(["trajectory-gate explain <results> --task wide --trial 5"]);
    },
  );
});
