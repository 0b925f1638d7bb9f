import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { chromium } from "playwright-core";
import which from "which";

// Left on, these would reach for the network.
const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];

export const chromiumPath = ["chromium", "chromium-browser", "google-chrome"]
  .map((name) => which.sync(name, { nothrow: true }))
  .find(Boolean);

export function launch() {
  return chromium.launch({ executablePath: chromiumPath, args: QUIET });
}

/** Markdown as GitHub renders it, but for mentions and its sanitising, so that any markup that gets through shows. */
export function markdownToHtml(markdown) {
  return micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
}

export function commentPage(markdown) {
  const css = readFileSync(
    createRequire(import.meta.url).resolve("github-markdown-css/github-markdown-light.css"),
    "utf8",
  );
  const frame =
    "box-sizing:border-box;width:900px;padding:16px;font-size:14px;border:1px solid #d1d9e0;border-radius:6px";
  return `<!doctype html><meta charset="utf-8"><style>${css}</style><div class="markdown-body" style="${frame}">${markdownToHtml(markdown)}</div>`;
}
