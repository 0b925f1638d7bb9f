import { realpathSync } from "node:fs";
import { posix } from "node:path";
import type { Config } from "../config/config.ts";
import type { Item, Shortcut } from "../formats/define.ts";
import type { ImportOptions } from "../formats/options.ts";
import { importedFormats, readSource } from "./read-source.ts";
import { Reading } from "./reading.ts";
import { namedLikeResults } from "./sniff.ts";
import { problemFrom } from "../formats/unreadable.ts";
import { bundleFileBeside, findFiles, type FoundFile, type Input } from "./find-files.ts";
import { type Unpacked, Unpacker } from "./unpack.ts";
import { compareText, listed, quote } from "../model/text.ts";
import type { Trial } from "../model/trial.ts";

/** What was found in the inputs, and in which file. */
export type Found = (Item | { readonly kind: "ignored" }) & { readonly file: string };

const FORMATS = ["native JSON Lines, JSON or CSV", "tau-bench", "tau2", ...importedFormats.map(({ name }) => name)];

export function importOptionsOf(config: Config, isBaseline?: boolean): ImportOptions {
  return { ...config.import, isBaseline };
}

/** Hands over everything in the inputs, one trial at a time, in an order that does not depend on theirs. */
export async function readInputs(
  inputs: readonly Input[],
  cwd: string,
  deliver: (found: Found) => void,
  options: ImportOptions = {},
  shortcut?: Shortcut,
): Promise<void> {
  const unpacker = new Unpacker();
  const reading = new Reading(options, shortcut);
  // Until every file has been read, one that is damaged or half read may yet turn out to be a harness's working file.
  const held: Found[] = [];
  const take = (found: Found) => {
    if (found.kind === "trial")
      deliver(options.task_id_from ? { ...found, trial: namedByPlace(found.trial, options) } : found);
    else if (found.kind === "problem" || found.kind === "part") held.push(found);
    else deliver(found);
  };
  const seen = new Map<string, Yield>();
  const read = async (file: FoundFile) => {
    const key = identityOf(file.path);
    if (!seen.has(key)) seen.set(key, await readFile(unpacker.unpack(file), reading, take));
    return seen.get(key)!;
  };
  try {
    for (const input of inputs.toSorted((a, b) => compareText(a.name ?? a.path, b.name ?? b.path))) {
      const { files, single } = await findFiles(input, cwd);
      const yields: Yield[] = [];
      for (const file of files) {
        const result = await read(file);
        yields.push(result);
        const beside = result.useful && input.name === undefined ? bundleFileBeside(file) : undefined;
        if (beside) await read(beside);
      }
      // A shell's `results/*` names the logs too, and they are as unrelated as in a folder.
      const unrelated = single && yields[0]?.ignored[0] === files[0]?.name && !namedLikeResults(files[0]!.name);
      if (yields.some(({ useful }) => useful) || (unrelated && inputs.length > 1)) continue;
      const name = input.name ?? input.path;
      take({ kind: "problem", file: name, problem: { file: name, ...explainEmpty(input, files.length, yields) } });
    }
  } finally {
    unpacker.close();
  }
  for (const item of reading.finish()) {
    const file = item.kind === "trial" ? item.trial.source.file : item.kind === "problem" ? item.problem.file : "";
    if (!reading.isWorkingFile(file)) take({ ...item, file });
  }
  const working = new Set(held.map(({ file }) => file).filter((file) => reading.isWorkingFile(file)));
  for (const found of held) if (!working.has(found.file)) deliver(found);
  for (const file of working) deliver({ kind: "ignored", file });
}

/** A trace that names no task is a trial of the one that its file or folder is named after. An overlay stays one. */
function namedByPlace(trial: Trial, { task_id_from: place }: ImportOptions): Trial {
  if (trial.taskId !== null || !trial.trajectory) return trial;
  const { dir, name } = posix.parse(trial.source.file.replace(/\.gz$/, ""));
  return { ...trial, taskId: place === "file" ? name : posix.basename(dir) || null };
}

interface Yield {
  /** Whether it held anything of ours, damaged or not. */
  useful: boolean;
  readonly ignored: string[];
}

function identityOf(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return path;
  }
}

async function* itemsOf(entry: Exclude<Unpacked, { source: unknown }>, reading: Reading): AsyncGenerator<Item> {
  try {
    if ("error" in entry) throw entry.error;
    yield* (await reading.readerOf(entry.format)).archive!(entry);
  } catch (error) {
    yield problemFrom(error, { file: entry.name });
  }
}

async function readFile(
  entries: AsyncIterable<Unpacked>,
  reading: Reading,
  take: (found: Found) => void,
): Promise<Yield> {
  const result: Yield = { useful: false, ignored: [] };
  for await (const entry of entries) {
    const name = "source" in entry ? entry.source.name : entry.name;
    const items = "source" in entry ? readSource(entry.source, entry.head, reading) : itemsOf(entry, reading);
    let empty = true;
    for await (const item of items) {
      empty = false;
      take(Object.assign(item, { file: name }));
    }
    if (empty) {
      result.ignored.push(name);
      take({ kind: "ignored", file: name });
    } else result.useful = true;
  }
  return result;
}

function explainEmpty(input: Input, files: number, yields: readonly Yield[]): { message: string; action: string } {
  if (files === 0)
    return {
      message: "does not exist, or has no files",
      action: "Check the path, and that the eval wrote its results there.",
    };
  const ignored = yields.flatMap((result) => result.ignored).filter((name) => name !== (input.name ?? input.path));
  const leaveOut = input.name === undefined ? "leave it out" : "narrow `artifacts` to leave it out";
  return {
    message: `holds no results in a known format (${FORMATS.join(", ")})${ignored.length > 0 ? `, only ${listed(ignored.map(quote), 3)}` : ""}`,
    action: `Check that the eval wrote its results, each with a \`task_id\` (docs/evidence.md), or map your own fields with \`import.fields\` (docs/formats.md). If this is not meant to hold any, ${leaveOut}.`,
  };
}
