import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import { DEFERRED_ENTRIES, deferredPlugin, isStandIn } from "./bundle-deferred.mjs";
import { bundleViewer, viewerPlugin } from "./bundle-viewer.mjs";

const require = createRequire(import.meta.url);
const root = fileURLToPath(new URL("..", import.meta.url));

/** What a plain `check` loads. With all that they import, they make one chunk, since each file costs start-up time. */
const ENGINE = ["src/cli/check.ts", "src/evaluate.ts", "src/io/heap.ts"];

/** zod's index imports it, but only chunks that are loaded later call it. */
const ZOD_COMPILER = /zod.v4.core.compile\.js$/;

/** yaml's `default` export condition is its ES build, which can be tree-shaken and starts sooner than the `node` one. */
const YAML = join(dirname(require.resolve("yaml/package.json")), require("yaml/package.json").exports["."].default);

/** A module's path, the same wherever the project and its dependencies are kept. */
function projectPath(file) {
  return relative(root, file)
    .replaceAll("\\", "/")
    .replace(/^.*?node_modules\//, "node_modules/");
}

function engineGroup() {
  let engine;
  const name = (id, graph) => {
    if (!engine) {
      engine = new Set(ENGINE.map((file) => join(root, file)));
      for (const member of engine)
        for (const imported of graph.getModuleInfo(member)?.importedIds ?? []) engine.add(imported);
    }
    return (engine.has(id) && !ZOD_COMPILER.test(id)) || isStandIn(id) ? "engine" : null;
  };
  return { debugName: "engine", name, includeDependenciesRecursively: false };
}

/** Names a chunk after its last module, which imports the rest: `formats-otel-read`, or a package's name. */
function chunkFileName({ name, moduleIds }) {
  if (name === "engine" || moduleIds.length === 0) return "chunks/[name].js";
  const path = projectPath(moduleIds.at(-1));
  const [, stem] = /^src\/(.+)\.ts$/.exec(path) ?? /node_modules\/@?((?<=@)[^/]+\/[^/]+|[^/]+)/.exec(path) ?? [];
  return `chunks/${stem?.replaceAll("/", "-") ?? "[name]"}.js`;
}

/** Bundles the Action, the CLI, the library and the worker into `dir`, with shared chunks one folder down. */
export async function bundleCode(dir, plugins = []) {
  const viewer = await bundleViewer(plugins);
  const { output } = await build({
    cwd: root,
    input: {
      index: "src/action/main.ts",
      cli: "src/cli/main.ts",
      library: "src/index.ts",
      worker: "src/grade/worker.ts",
      ...DEFERRED_ENTRIES,
    },
    platform: "node",
    makeAbsoluteExternalsRelative: false,
    preserveEntrySignatures: "allow-extension",
    resolve: { alias: { yaml: YAML } },
    plugins: [...plugins, deferredPlugin(), viewerPlugin(() => viewer)],
    output: {
      dir,
      cleanDir: true,
      // Node starts CommonJS about 30 ms sooner, and V8 reads ASCII faster than other text.
      format: "cjs",
      dynamicImportInCjs: false,
      codeSplitting: { groups: [engineGroup()] },
      strict: true,
      // A crash's stack takes its classes' names from the code, and the rest from the source maps.
      minify: {
        compress: { keepNames: { function: false, class: true } },
        mangle: { keepNames: { function: false, class: true } },
        codegen: { removeWhitespace: true, asciiOnly: true },
      },
      sourcemap: "hidden",
      sourcemapExcludeSources: true,
      sourcemapPathTransform: (source, map) => projectPath(resolve(dirname(map), source)),
      // The licences are in a file of their own.
      comments: false,
      entryFileNames: "[name].js",
      chunkFileNames: chunkFileName,
    },
  });
  writeFileSync(join(dir, "package.json"), '{ "type": "commonjs" }\n');
  return output;
}
