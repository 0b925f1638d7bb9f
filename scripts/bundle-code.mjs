import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import { loadOnFirstUse } from "./load-on-first-use.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));

const RARELY_NEEDED = {
  "argument-schemas": /src\/trajectory\/argument-schemas\.ts$/,
  bounds: /src\/stats\/bounds\.ts$/,
  compare: /src\/gate\/compare\.ts$/,
  drift: /src\/stats\/drift\.ts$/,
  graders: /src\/gate\/graders\/checks\.ts$/,
  "html-report": /src\/pipeline\/html-report\.ts$/,
  junit: /src\/report\/junit\.ts$/,
  markdown: /src\/report\/markdown\.ts$/,
  parallel: /src\/grade\/parallel\.ts$/,
  re2: /node_modules\/re2js\//,
  secretlint: /src\/redact\/secretlint\.ts$/,
  versions: /src\/gate\/semantic-version\.ts$/,
};

/** What every run loads goes in one chunk, since each file costs half a millisecond. */
function engineChunk() {
  let engine;
  return (id, graph) => {
    if (!engine) {
      engine = new Set(["src/evaluate.ts", "src/report/terminal.ts"].map((file) => join(root, file)));
      for (const member of engine)
        for (const imported of graph.getModuleInfo(member)?.importedIds ?? []) engine.add(imported);
    }
    return engine.has(id) ? "engine" : null;
  };
}

/** Bundles the Action, the CLI and the library into `dir`, with shared chunks. */
export async function bundleCode(dir, plugins = []) {
  const { output } = await build({
    cwd: root,
    input: {
      index: "src/action/main.ts",
      cli: "src/cli/main.ts",
      library: "src/index.ts",
      worker: "src/grade/worker.ts",
    },
    platform: "node",
    preserveEntrySignatures: "allow-extension",
    // yaml's other build is the same code as ES modules, which can be tree-shaken and starts three times as fast.
    resolve: { alias: { yaml: join(root, "node_modules/yaml/browser/index.js") } },
    // secretlint loads this to open .p12 files, which it is never given.
    external: (id, importer) => /secretlint-rule-preset.*index-/.test(importer ?? "") && id.startsWith("./index-"),
    plugins: [loadOnFirstUse(RARELY_NEEDED), ...plugins],
    output: {
      dir,
      cleanDir: true,
      // Node starts CommonJS about 30 ms sooner, and V8 reads ASCII faster than other text.
      format: "cjs",
      dynamicImportInCjs: false,
      codeSplitting: { groups: [{ debugName: "engine", name: engineChunk(), includeDependenciesRecursively: false }] },
      minify: { compress: true, mangle: true, codegen: { removeWhitespace: true, asciiOnly: true } },
      // The licences are in a file of their own.
      comments: false,
      entryFileNames: "[name].js",
      chunkFileNames: "chunks/[name]-[hash].js",
    },
  });
  writeFileSync(join(dir, "package.json"), '{ "type": "commonjs" }\n');
  return output;
}
