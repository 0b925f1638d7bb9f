import { realpathSync } from "node:fs";
import type { Item } from "../formats/define.ts";
import { readSource } from "../formats/read-source.ts";
import { namedLikeResults } from "../formats/sniff.ts";
import { problemFrom } from "../formats/unreadable.ts";
import { bundleFileBeside, findFiles, type FoundFile, type Input } from "../io/find-files.ts";
import { Unpacker } from "../io/unpack.ts";
import { compareText, listed, quote } from "../model/text.ts";

/** What was found in the inputs, and in which file. */
export type Found = (Item | { readonly kind: "ignored" }) & { readonly file: string };

const FORMATS = "native JSON Lines or JSON, tau-bench or tau2";

/** Hands over everything in the inputs, one trial at a time, in an order that does not depend on theirs. */
export async function readInputs(inputs: readonly Input[], cwd: string, take: (found: Found) => void): Promise<void> {
  const unpacker = new Unpacker();
  const seen = new Map<string, Yield>();
  const read = async (file: FoundFile) => {
    const key = identityOf(file.path);
    if (!seen.has(key)) seen.set(key, await readFile(unpacker, file, take));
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

async function readFile(unpacker: Unpacker, file: FoundFile, take: (found: Found) => void): Promise<Yield> {
  const result: Yield = { useful: false, ignored: [] };
  for await (const entry of unpacker.unpack(file)) {
    const name = "source" in entry ? entry.source.name : entry.name;
    const items = "source" in entry ? readSource(entry.source, entry.head) : [problemFrom(entry.error, { file: name })];
    let empty = true;
    for await (const item of items) {
      empty = false;
      take({ ...item, file: name });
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
    message: `holds no results in a known format (${FORMATS})${ignored.length > 0 ? `, only ${listed(ignored.map(quote), 3)}` : ""}`,
    action: `Check that the eval wrote its results, each with a \`task_id\` (docs/evidence.md). If this is not meant to hold any, ${leaveOut}.`,
  };
}
