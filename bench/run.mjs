// Time and memory of the build in dist/, beside a parse-only floor, a peer and a bare Node start. Needs GNU time.
// usage: node bench/run.mjs [--dist dist] [--seed 1] [--scale 1] [--rounds n] [--only throughput,memory,traces,action,extras,features,shapes,shards]
// `--only` also takes part of a shape's name, such as "slices" or "steps".
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { register } from "node:module";
import { cpus, tmpdir, totalmem, type } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";

const { values: options } = parseArgs({
  options: {
    dist: { type: "string", default: join(import.meta.dirname, "../dist") },
    seed: { type: "string", default: "1" },
    scale: { type: "string", default: "1" },
    rounds: { type: "string" },
    only: { type: "string" },
  },
});
const [dist, seed, scale] = [resolve(options.dist), Number(options.seed), Number(options.scale)];
if (!existsSync(join(dist, "cli.js"))) throw new Error(`${dist} holds no build. Run \`npm run bundle\`.`);
if (!Number.isInteger(seed) || !(scale > 0)) throw new Error("--seed is an integer, and --scale is above 0.");

// The sections import the tests' writers and fake GitHub, so they are loaded after this.
register("./speed/strip-types.mjs", import.meta.url);
const { memory, shards, throughput } = await import("./speed/volume.mjs");
const { otlpTraces } = await import("./speed/traces.mjs");
const { action } = await import("./speed/action.mjs");
const { extras } = await import("./speed/extras.mjs");
const { features } = await import("./speed/features.mjs");
const { growth } = await import("./speed/growth.mjs");
const { SHAPES } = await import("./speed/shapes.mjs");

const sections = { throughput, memory, traces: otlpTraces, action, extras, features, shapes: growth, shards };
const names = options.only?.split(",") ?? Object.keys(sections);
const matching = (name) => SHAPES.filter((shape) => shape.name.toLowerCase().includes(name.toLowerCase()));
const parts = names.filter((name) => !(name in sections));
const unknown = parts.find((name) => matching(name).length === 0);
if (unknown) throw new Error(`"${unknown}" is no section (${Object.keys(sections).join(", ")}) and no shape.`);
const shapes = names.includes("shapes") ? SHAPES : [...new Set(parts.flatMap(matching))];

const root = mkdtempSync(join(tmpdir(), "trajectory-gate-bench-"));
process.on("exit", () => rmSync(root, { recursive: true, force: true }));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
// A task has four trials, and one with fewer would be inconclusive.
const scaled = (size) => 4 * Math.ceil((size * scale) / 4);
const setting = { dist, seed, root, shapes, scaled, rounds: (usual) => Number(options.rounds ?? usual) };

const machine = `${cpus().length} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${type()}`;
console.log(`${machine}, Node ${process.version}. Seed ${seed}, scale ${scale}. Medians of interleaved runs.`);
for (const [name, section] of Object.entries(sections)) {
  if (name === "shapes" ? shapes.length > 0 : names.includes(name)) await section(setting);
}
