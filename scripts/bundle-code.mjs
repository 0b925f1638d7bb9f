import { existsSync } from "node:fs";
import { build } from "rolldown";

const entries = { index: "src/action/main.ts", cli: "src/cli/main.ts", library: "src/index.ts" };

/** Bundles the Action, the CLI and the library into `dir`, with shared chunks. */
export function bundleCode(dir, plugins = []) {
  return build({
    input: Object.fromEntries(Object.entries(entries).filter(([, file]) => existsSync(file))),
    platform: "node",
    plugins,
    output: { dir, cleanDir: true, format: "esm", minify: true, chunkFileNames: "chunks/[name]-[hash].js" },
  });
}
