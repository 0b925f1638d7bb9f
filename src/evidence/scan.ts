// What becomes of each thing that is found among the results:
// - Logs, images or other JSON beside the results: Listed as ignored.
// - A file that is empty, cut off or damaged, and is named or begins like results: Inconclusive, with its file and
//   line. The rest is still graded.
// - Results under a key such as `results`, or in a form that is not read (xz, tar, Parquet, YAML): Inconclusive. A
//   summary that only repeats the outcomes of the run's own tasks is ignored.
// - A folder that cannot be listed, or a link to results that are gone: Inconclusive.
// - An empty file named like `failures.jsonl` or `errors.jsonl`: Listed as ignored: harnesses write one after a clean
//   run.
// - A path or artifact with no results in it: Inconclusive.
// - Two equal records of one trial: Counted once, with a warning.
// - Two differing records of one trial: Inconclusive. A violation in either stands.
// - Fewer tasks or trials than expected, or an unknown outcome: Inconclusive, with the tasks named.
import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { FORMATS } from "../formats/list.ts";
import { compareText, listed, quote } from "../model/text.ts";
import type { Problem } from "../model/trial.ts";
import type { Catalogue } from "./catalogue.ts";
import { bundleFileBeside, findFiles, type FoundFile, type Input } from "./find-files.ts";
import { readFile } from "./read-file.ts";
import { listsFailures, namedLikeResults } from "./sniff.ts";
import type { Unpacker } from "./unpack.ts";

interface Scanned {
  /** Of all the files met. */
  readonly names: readonly string[];
  /** The inputs with no results, to be asked once the readers have set aside the files that are no evidence. */
  readonly emptyInputs: () => Problem[];
}

/** Reads every file of the inputs into the catalogue, in an order that does not depend on theirs. */
export async function scan<T>(
  { inputs, except = [] }: { readonly inputs: readonly Input[]; readonly except?: readonly string[] },
  cwd: string,
  unpacker: Unpacker,
  catalogue: Catalogue<T>,
): Promise<Scanned> {
  const expected: { readonly input: Input; readonly files: number; readonly names: readonly string[] }[] = [];
  /** For each file on disk, the names of the plain files in it. */
  const seen = new Map<string, string[]>();
  for (const path of except) seen.set(realPathOf(resolve(cwd, path)), []);
  const isUsed = (name: string) => catalogue.used.has(name);
  async function read(file: FoundFile): Promise<string[]> {
    const key = realPathOf(file.path);
    if (seen.has(key)) return seen.get(key)!;
    const names: string[] = [];
    for await (const unpacked of unpacker.unpack(file)) {
      names.push(unpacked.name);
      await readFile(unpacked, unpacker.isPipe(file) && unpacked.name === file.name, catalogue);
    }
    seen.set(key, names);
    return names;
  }

  for (const input of inputs.toSorted((a, b) => compareText(a.name ?? a.path, b.name ?? b.path))) {
    const { files, single } = await findFiles(input, cwd);
    const found: string[][] = [];
    for (const file of files) {
      found.push(await read(file));
      const beside = input.name === undefined && found.at(-1)!.some(isUsed) ? bundleFileBeside(file) : undefined;
      if (beside) await read(beside);
    }
    const names = found.flat();
    if (single && except.some((path) => realPathOf(resolve(cwd, path)) === realPathOf(files[0]!.path))) continue;
    // A shell's `results/*` names the logs too, and they are as unrelated as they would be in a folder.
    const isUnrelated =
      single &&
      inputs.length > 1 &&
      names[0] === files[0]!.name &&
      (catalogue.ownOutputs.has(names[0]) || !mustHoldResults(files[0]!, unpacker));
    if (!isUnrelated) expected.push({ input, files: files.length, names });
  }
  const emptyInputs = () =>
    expected.flatMap(({ input, files, names }) => {
      if (names.some(isUsed)) return [];
      const unknown = names.flatMap((name) => catalogue.unknown.get(name) ?? []);
      return emptyInput(input, files, names, unknown[0]);
    });
  return { names: [...seen.values()].flat(), emptyInputs };
}

function mustHoldResults(file: FoundFile, unpacker: Unpacker): boolean {
  return unpacker.isPipe(file) || (namedLikeResults(file.name) && !listsFailures(file.name));
}

function realPathOf(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return path;
  }
}

function emptyInput(input: Input, files: number, names: readonly string[], unknown?: Problem): Problem {
  const file = input.name ?? input.path;
  if (files === 0)
    return {
      file,
      message: "does not exist, or has no files",
      action: "Check the path, and that the eval wrote its results there.",
    };
  const formats = FORMATS.filter((format) => !format.internal).map((format) => format.name);
  const ignored = names.filter((name) => name !== file);
  const leaveOut = input.name === undefined ? "leave it out" : "narrow `artifacts` to leave it out";
  const otherwise = `If this is not meant to hold any, ${leaveOut}.`;
  if (unknown) {
    const where = unknown.file === file ? "its first record" : quote(unknown.file);
    const message = `holds no results in a known format: ${where} ${unknown.message}`;
    return { file, needsImport: true, message, action: `${unknown.action} ${otherwise}` };
  }
  return {
    file,
    needsImport: true,
    message: `holds no results in a known format (${formats.join(", ")})${ignored.length > 0 ? `, only ${listed(ignored.map(quote), 3)}` : ""}`,
    action: `Check that the eval wrote its results, each with a \`task_id\` (see \`trajectory-gate docs evidence\`), or map your own fields with \`import.fields\` (see \`trajectory-gate docs formats\`). ${otherwise}`,
  };
}
