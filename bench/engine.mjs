import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "rolldown";
import { viewerPlugin } from "../scripts/bundle-viewer.mjs";

/** Imports the exports of source files, such as "gate/decide.ts", so that a simulation drives the real engine. */
export async function importEngine(...files) {
  const folder = mkdtempSync(join(tmpdir(), "trajectory-gate-bench-"));
  const sources = files.map((file) => fileURLToPath(new URL(`../src/${file}`, import.meta.url)));
  const entry = {
    name: "entry",
    resolveId: (id) => (id === "engine" ? id : null),
    load: (id) => (id === "engine" ? sources.map((file) => `export * from ${JSON.stringify(file)};`).join("\n") : null),
  };
  try {
    await build({
      input: "engine",
      platform: "node",
      plugins: [entry, viewerPlugin()],
      output: { file: join(folder, "engine.mjs"), codeSplitting: false },
    });
    return await import(pathToFileURL(join(folder, "engine.mjs")).href);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
