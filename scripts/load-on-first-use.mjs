import { posix } from "node:path";

const STUB = "\0on-first-use:";

/**
 * A Rolldown plugin that puts each of `modules` in a chunk of its own, read when one of its exports is first used.
 * A small run spends most of its time starting, and this keeps that out of the source. It needs CommonJS output.
 */
export function loadOnFirstUse(modules) {
  const chunkOf = (name) => `chunks/${name}.js`;
  // `this.load` would race with the emitted chunk, and load the module without its package's `type` when it wins.
  const parsed = new Map();
  const parsing = (id) => {
    if (!parsed.has(id)) {
      const entry = {};
      entry.exports = new Promise((resolve) => (entry.resolve = resolve));
      parsed.set(id, entry);
    }
    return parsed.get(id);
  };
  return {
    name: "load-on-first-use",
    moduleParsed: ({ id, exports }) => parsing(id).resolve(exports),
    async resolveId(source, importer, options) {
      if (!importer || options.kind !== "import-statement" || source.startsWith(STUB)) return null;
      const resolved = await this.resolve(source, importer);
      const name = Object.keys(modules).find((key) => modules[key].test(resolved?.id.replaceAll("\\", "/") ?? ""));
      return name ? `${STUB}${name}:${resolved.id}.cjs` : resolved;
    },
    async load(id) {
      if (!id.startsWith(STUB)) return null;
      const [, name, target] = /^([^:]+):(.*)\.cjs$/.exec(id.slice(STUB.length));
      this.emitFile({ type: "chunk", id: target, fileName: chunkOf(name), preserveSignature: "allow-extension" });
      const exports = await parsing(target).exports;
      return `let loaded;
        for (const key of ${JSON.stringify(exports)}) {
          Object.defineProperty(exports, key, { enumerable: true, get: () => (loaded ??= REQUIRE_CHUNK("${name}"))[key] });
        }`;
    },
    renderChunk: (code, { fileName }) =>
      code.replace(
        /REQUIRE_CHUNK\("([\w-]+)"\)/g,
        (_, name) => `require("./${posix.relative(posix.dirname(fileName), chunkOf(name))}")`,
      ),
  };
}
