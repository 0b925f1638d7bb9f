import { script, style } from "virtual:viewer";
import { base64Digest } from "../../model/hash.ts";
import type { Detail, Story } from "../blocks.ts";
import { storyAsTerminal } from "../terminal.ts";
import { escapeXml } from "../xml.ts";
import type { PageData } from "./page-data.ts";
import { MOST_SHOWN } from "./selection.ts";

const DETAIL: Detail = { checks: 50, items: MOST_SHOWN, examples: 2, slices: 500, reference: true };

/** What could end the element, or mean something to a terminal or a runner if the page is printed. */
const UNSAFE_IN_JSON = /[<\u007f-\u009f\u2028-\u202e\u2066-\u2069]|#(?=#\[)/g;

/** One file that needs no network. Its policy allows no request, and no script or style but its own. */
export function renderHtml(story: Story, figures: Omit<PageData, "story">): string {
  const data: PageData = { story: story(DETAIL), ...figures };
  const json = JSON.stringify(data).replace(
    UNSAFE_IN_JSON,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${base64Digest(script)}'`,
    `style-src 'sha256-${base64Digest(style)}'`,
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const [headline] = data.story;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${headline?.kind === "headline" ? escapeXml(headline.text.replaceAll("`", "")) : "trajectory-gate"}</title>
<style>${style}</style>
</head>
<body>
<noscript><p>The plots and the trials need JavaScript. This is the summary.</p><pre>${storyAsTerminal(story, {}).split("\n").map(escapeXml).join("\n")}</pre></noscript>
<div id="viewer"></div>
<script id="data" type="application/json">${json}</script>
<script>${script}</script>
</body>
</html>
`;
}
