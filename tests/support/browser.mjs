import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { chromium, firefox } from "playwright-core";
import which from "which";

// Left on, these would reach for the network.
const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];

const QUIET_FIREFOX = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
};

const onPath = (...names) => names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);

/** Where each browser is, if it is installed. */
export const BROWSERS = {
  Chromium: onPath("chromium", "chromium-browser", "google-chrome"),
  Firefox: onPath("firefox-esr", "firefox"),
};

/** The `moz-firefox` channel drives a stock Firefox, over WebDriver BiDi. */
export function launch(name = "Chromium") {
  const executablePath = BROWSERS[name];
  return name === "Firefox"
    ? firefox.launch({ channel: "moz-firefox", executablePath, firefoxUserPrefs: QUIET_FIREFOX })
    : chromium.launch({ executablePath, args: QUIET });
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
