// Draws docs/comment.png: the comment that the example's reckless agent gets, down to its first next step.
// It needs a font with emoji.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { commentPage, launch } from "../tests/support/browser.mjs";
import { bundleCode } from "./bundle-code.mjs";

// From today's source, since dist/ may be stale.
const dist = mkdtempSync(join(tmpdir(), "trajectory-gate-picture-"));
await bundleCode(dist);

const options = { cwd: "examples/refund-agent", encoding: "utf8" };
spawnSync(process.execPath, ["demo.mjs", "reckless"], options);
const check = [
  join(dist, "cli.js"),
  "check",
  "results/pr.jsonl",
  "--baseline",
  "results/main.jsonl",
  "--markdown",
  "-",
];
const { stdout: markdown } = spawnSync(process.execPath, check, options);
rmSync(dist, { recursive: true });

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 916, height: 800 } });
await page.setContent(commentPage(markdown));
const { y, height } = await page.locator("p", { hasText: "Next:" }).first().boundingBox();
await page.screenshot({ path: "docs/comment.png", clip: { x: 8, y: 8, width: 900, height: y + height } });
await browser.close();
