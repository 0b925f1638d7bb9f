// Synchronous code cannot `await import()` what it rarely calls. So in the bundle, whatever imports one of these gets a
// stand-in with functions of the same names, and the first call loads a chunk with the real ones.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseAst } from "rolldown/parseAst";
import manifest from "../package.json" with { type: "json" };

const root = fileURLToPath(new URL("..", import.meta.url));

/** Packages that are one function. */
const PACKAGES = Object.keys(manifest.devDependencies).filter((name) => name.startsWith("@stdlib/"));

/** Modules that export only functions, which no top-level code calls. Each takes with it what nothing else imports. */
const MODULES = [
  "src/formats/compiled.ts",
  "src/gate/semantic-version.ts",
  "src/redact/secretlint.ts",
  "src/report/promotion.ts",
];

const STAND_IN = "\0deferred:";
const chunkOf = (name) => name.replace(/^src\/|^@|\.ts$/g, "").replaceAll("/", "-");

export const DEFERRED_ENTRIES = Object.fromEntries(
  [...PACKAGES, ...MODULES].map((name) => [`chunks/${chunkOf(name)}`, name]),
);

/** A stand-in finds its chunk by a relative path, so it must be in the same folder. */
export const isStandIn = (id) => id.startsWith(STAND_IN);

function functionsOf(file) {
  const { body } = parseAst(readFileSync(join(root, file), "utf8"), { lang: "ts" });
  const exported = body.filter(({ type, exportKind }) => type.startsWith("Export") && exportKind !== "type");
  if (exported.some(({ declaration }) => declaration?.type !== "FunctionDeclaration"))
    throw new Error(`${file} is loaded when it is first called, so it may export only functions and types.`);
  return exported.map(({ declaration }) => declaration.id.name);
}

function standInFor(name) {
  const loaded = `(loaded ??= require("./${chunkOf(name)}.js"))`;
  const functions = PACKAGES.includes(name)
    ? [`export default (...args) => ${loaded}(...args);`]
    : functionsOf(name).map((key) => `export const ${key} = (...args) => ${loaded}.${key}(...args);`);
  return ["let loaded;", ...functions].join("\n");
}

export function deferredPlugin() {
  const modules = new Map(MODULES.map((file) => [join(root, file), file]));
  return {
    name: "deferred",
    resolveId(source, importer = "") {
      if (isStandIn(importer)) return { id: source, external: true };
      if (!importer.startsWith(join(root, "src"))) return null;
      const name = PACKAGES.includes(source) ? source : modules.get(join(importer, "..", source));
      return name && STAND_IN + name;
    },
    load: (id) => (isStandIn(id) ? { code: standInFor(id.slice(STAND_IN.length)), moduleType: "js" } : null),
  };
}
