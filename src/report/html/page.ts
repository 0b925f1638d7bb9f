import type { Drilldown } from "../../model/drilldown.ts";
import { base64Digest } from "../../model/hash.ts";
import { printable } from "../../model/text.ts";
import type { Detail, Story } from "../blocks.ts";
import { escapeXml } from "../xml.ts";
import { blockHtml } from "./blocks.ts";
import { histogramHtml, plotHtml } from "./charts.ts";
import { client } from "./client.ts";
import { STYLE } from "./style.ts";
import { trialHtml } from "./trials.ts";

const DETAIL: Detail = { checks: 50, items: 20, examples: 2, slices: 500, reference: true };

/** A page that needs no network. Its policy lets no script run but its own, whatever a trace holds. */
export function renderHtml(story: Story, { plots, histograms, grid, trials }: Drilldown): string {
  const [headline, ...summary] = story(DETAIL);
  const rowOf = new Map(grid.map(({ task }, row) => [task, row]));
  const rows = grid.map((row) => ({ ...row, task: printable(row.task) }));
  const script = `(${client.toString()})();`;
  const config = `default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'sha256-${base64Digest(script)}'`;
  const distributions =
    histograms.length > 0
      ? `<div class="sides">${histograms.map(histogramHtml).join("")}</div>`
      : "<p>No valid success records a cost or a time.</p>";
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${config}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${headline?.kind === "headline" ? escapeXml(headline.text.replaceAll("`", "")) : "trajectory-gate"}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
${headline ? blockHtml(headline) : ""}
<nav${grid.length > 0 ? "" : " hidden"}><a href="#slices">Slices</a><a href="#efficiency">Cost and time</a><a href="#tasks">Tasks</a><a href="#trajectories">Trajectories</a></nav>
${summary.map(blockHtml).join("\n")}
<h2 id="slices">Slices</h2>
<p class="quiet">The dot is the observed value, the line its 90% interval, and the solid bar the limit.</p>
${plots.map(plotHtml).join("\n")}
<div${grid.length > 0 ? "" : " hidden"}>
<h2 id="efficiency">Cost and time of valid successes</h2>
${distributions}
<h2 id="tasks">Tasks</h2>
<div class="controls">
<input id="search" type="search" placeholder="Search tasks, rules and steps" aria-label="Search tasks, rules and steps">
<label><input id="failing" type="checkbox"> Only what did not pass</label>
<span id="count" class="quiet" role="status"></span>
</div>
<p class="quiet">Worst first, with a mark for each trial: ✓ valid success, ! corrupt success, ✕ failed, ? inconclusive.</p>
<div class="scroll tall" tabindex="0"><table><thead><tr><th>Task</th><th>Baseline</th><th>Candidate</th></tr></thead><tbody id="grid"></tbody></table></div>
<button id="more" hidden>Show more tasks</button>
<h2 id="trajectories">Trajectories</h2>
<p class="quiet">A redacted selection. <code>trajectory-gate explain</code> shows any other.</p>
${trials.map((pair) => trialHtml(pair, rowOf)).join("\n")}
</div>
</main>
<script id="grid-data" type="application/json">${JSON.stringify(rows).replaceAll("<", "\\u003c")}</script>
<script>${script}</script>
</body>
</html>
`;
}
