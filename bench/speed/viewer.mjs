// What a reader of the HTML report waits for, in a real Chromium. Each time runs until the next frame is painted.
import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { BROWSERS, launch } from "../../tests/support/browser.mjs";
import { range } from "./files.mjs";
import { median } from "./measure.mjs";
import { count, megabytes, table } from "./table.mjs";

/** Each sets an address, as the page's own controls do, and says what the count above the list must then match. */
const MOVES = {
  "List the trials": ["#view=trials", /^[\d,]+ trials$/],
  "Filter by outcome": ["#view=trials&outcome=Failed", /^[1-9][\d,]* of /],
  "Search the steps": ["#view=trials&search=supervisor", /^[1-9][\d,]* of /],
};

/** Runs in the page. Gives the milliseconds since the page was asked for, or since `hash` was set. */
async function untilPainted(hash) {
  const started = hash ? performance.now() : 0;
  if (hash) {
    location.hash = hash;
    await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  }
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - started;
}

async function visit(browser, file) {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(file).href);
  const times = [await page.evaluate(untilPainted)];
  for (const [hash, expected] of Object.values(MOVES)) {
    times.push(await page.evaluate(untilPainted, hash));
    const shown = await page.locator("[role=status]").textContent();
    if (!expected.test(shown)) throw new Error(`${hash} shows "${shown}".`);
  }
  await page.close();
  return times;
}

/** `pages` has the file for each number of trials. */
export async function viewer(pages, rounds) {
  if (!BROWSERS.Chromium) return console.log("\nThe viewer was not timed: Chromium is not installed.");
  const row = table("The viewer, in Chromium", ["Trials a side", "Page", "First render", ...Object.keys(MOVES)]);
  const browser = await launch();
  try {
    for (const [trials, file] of pages) {
      const visits = [];
      while (visits.length < rounds) visits.push(await visit(browser, file));
      const times = range(visits[0].length, (at) => `${count(Math.round(median(visits.map((own) => own[at]))))} ms`);
      row(count(trials), megabytes(statSync(file).size), ...times);
    }
  } finally {
    await browser.close();
  }
}
