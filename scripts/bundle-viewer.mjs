import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";

const root = fileURLToPath(new URL("..", import.meta.url));
const ID = "virtual:viewer";
const STYLES = ["base", "summary", "plots", "list", "trial", "step"];

/** The HTML report's script and style, as the text of a module. */
export async function bundleViewer(plugins = []) {
  const { output } = await build({
    cwd: root,
    input: "src/viewer/main.tsx",
    platform: "browser",
    plugins,
    write: false,
    output: { format: "iife", minify: { codegen: { removeWhitespace: true, asciiOnly: true } }, comments: false },
  });
  const notice = "/* With Preact (MIT), jsdiff (BSD-3-Clause) and safe-stable-stringify (MIT). */";
  const script = `${notice}\n${output[0].code}`;
  if (/<\/script|<!--/i.test(script)) throw new Error("The viewer's code would end its own element.");
  // A browser hashes the style with plain line feeds, whatever the checkout has.
  const style = STYLES.map((name) => readFileSync(join(root, `src/viewer/styles/${name}.css`), "utf8"))
    .join("")
    .replace(/\/\*[^]*?\*\//g, "")
    .replace(/\s+/g, " ");
  return `export const script = ${JSON.stringify(script)};\nexport const style = ${JSON.stringify(style)};\n`;
}

/** Supplies that module to Rolldown or Vitest. */
export function viewerPlugin(bundle = bundleViewer) {
  return {
    name: "viewer",
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    load: (id) => (id === `\0${ID}` ? bundle() : null),
  };
}
