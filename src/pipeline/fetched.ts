import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import * as z from "zod";
import { GateError } from "../model/error.ts";

/** What `fetch` wrote into a folder. Paths are relative to that folder. */
export const MANIFEST_FILE = "fetched.json";

function manifestSchema() {
  const text = z.string();
  const run = z.object({
    name: text,
    inputs: z.array(z.object({ path: text, name: text })),
    problems: z.array(z.object({ file: text, message: text, action: text })),
    origin: z.object({ run: text.optional(), commit: text.optional(), at: text.optional() }).optional(),
  });
  return z.object({
    trajectory_gate_fetched: z.literal(1),
    branch: text,
    /** Whether the base branch's own run fetched it, which must be a full one. */
    full: z.boolean(),
    runs: z.array(run),
    history: text,
  });
}

export type Manifest = z.infer<ReturnType<typeof manifestSchema>>;

/** Undefined for any path but a folder that `fetch` wrote. */
export function readManifest(folder: string): Manifest | undefined {
  const file = join(folder, MANIFEST_FILE);
  if (!existsSync(file)) return undefined;
  const text = readFileSync(file, "utf8");
  if (!text.includes('"trajectory_gate_fetched"')) return undefined;
  try {
    return manifestSchema().parse(JSON.parse(text));
  } catch {
    throw new GateError("usage", "this is damaged, or of another release. Delete its folder, and fetch again.", {
      file,
    });
  }
}

/** The baselines and history in a folder that `fetch` wrote, as the Action would take them. */
export function openFetched(cwd: string, paths: readonly string[]) {
  const manifests = paths.map((path) => readManifest(resolve(cwd, path)));
  const manifest = manifests.find(Boolean);
  if (!manifest) return undefined;
  if (paths.length > 1)
    throw new GateError("usage", "A fetched folder holds the whole baseline. Name no other beside it.");
  const inFolder = (path: string) => join(paths[0]!, path);
  const { runs, branch, full, history } = manifest;
  return {
    baselines: runs.map(({ name, inputs, problems }) => ({
      name,
      inputs: inputs.map((input) => ({ ...input, path: inFolder(input.path) })),
      problems,
      baseline: true,
    })),
    history: inFolder(history),
    full,
    settings: { baselineOrigins: runs.map(({ origin }) => origin), baselineName: branch, poolOnlyKnown: true },
  };
}
