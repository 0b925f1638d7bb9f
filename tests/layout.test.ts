import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** The folders of src/, lowest first. Each imports only from its own line and the lines above it. */
const LAYERS = [
  ["model"],
  ["redact"],
  ["stats"],
  ["formats"],
  ["io"],
  ["evidence"],
  ["trajectory"],
  ["rules"],
  ["metrics"],
  ["config"],
  ["grade"],
  ["history"],
  ["gate"],
  ["promote"],
  ["rule-tests"],
  ["init"],
  ["judge"],
  ["diagnosis"],
  ["report"],
  ["viewer"],
  ["pipeline", "evaluate.ts"],
  ["rounds"],
  ["index.ts"],
  ["pull-request"],
  ["github"],
  ["cli"],
  ["action"],
];

/** Only these may touch files, threads, the network, the clock or the process. */
const MAY_HAVE_EFFECTS =
  /^(evidence\/|io\/|judge\/(client|cache)\.ts|grade\/worker|pipeline\/|rounds\/(?!plan\.ts)|evaluate\.ts|cli\/|github\/|action\/)/;
const EFFECTFUL_MODULE = /^(node:(?!(crypto|path|util|zlib)$)|@actions\/|openai$|tinyglobby$|yauzl$)/;
const EFFECTFUL_GLOBAL = /\b(process\.\w+|console\.\w+|fetch\(|Date\.now|new Date\(\)|Math\.random)/g;

/** Static, type-only and dynamic imports alike. */
const IMPORT = /\b(?:from |import |import\(\s*)"([^"]+)"/g;

const files = readdirSync("src", { recursive: true })
  .filter((name) => /\.tsx?$/.test(name))
  .map((name) => {
    const path = name.replaceAll("\\", "/");
    const text = readFileSync(`src/${path}`, "utf8");
    const specifiers = Array.from(text.matchAll(IMPORT), ([, to]) =>
      to.startsWith(".") ? posix.join(posix.dirname(path), to) : to,
    );
    return { path, text, specifiers, imports: [...new Set(specifiers.filter((to) => /\.tsx?$/.test(to)))] };
  });

const layerOf = (path) => LAYERS.findIndex((names) => names.includes(path.split("/")[0]));

test("every file is in a layer", () => {
  expect(files.map(({ path }) => path).filter((path) => layerOf(path) < 0)).toEqual([]);
});

test("no file imports from a higher layer", () => {
  const upward = files.flatMap(({ path, imports }) =>
    imports.filter((to) => layerOf(to) > layerOf(path)).map((to) => `${path} → ${to}`),
  );
  expect(upward).toEqual([]);
});

test("effects stay at the edges", () => {
  const effects = files
    .filter(({ path }) => !MAY_HAVE_EFFECTS.test(path))
    .flatMap(({ path, text, specifiers }) =>
      [...specifiers.filter((name) => EFFECTFUL_MODULE.test(name)), ...(text.match(EFFECTFUL_GLOBAL) ?? [])].map(
        (effect) => `${path}: ${effect}`,
      ),
    );
  expect(effects).toEqual([]);
});

test("only the Action and its client import GitHub's toolkit", () => {
  const users = files.filter(({ specifiers }) => specifiers.some((name) => name.startsWith("@actions/")));
  expect(users.map(({ path }) => path).filter((path) => !/^(action|github)\//.test(path))).toEqual([]);
});

test("there is no import cycle", () => {
  const importsOf = new Map(files.map(({ path, imports }) => [path, imports]));
  const visited = new Set();
  const cyclesFrom = (path, trail = []) => {
    if (trail.includes(path)) return [[...trail.slice(trail.indexOf(path)), path].join(" → ")];
    if (visited.has(path)) return [];
    visited.add(path);
    return importsOf.get(path).flatMap((to) => cyclesFrom(to, [...trail, path]));
  };
  expect(files.flatMap(({ path }) => cyclesFrom(path))).toEqual([]);
});
