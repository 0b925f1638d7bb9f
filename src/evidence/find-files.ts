import { type Dirent, existsSync, readdir } from "node:fs";
import { dirname, join, posix, relative, resolve } from "node:path";
import { statOf } from "../io/stat.ts";
import { rootedGlob, slashed } from "../model/paths.ts";
import { compareText } from "../model/text.ts";
import { namedLikeResults } from "./sniff.ts";

/** A file, folder, glob or zip. */
export interface Input {
  readonly path: string;
  /** What reports call it, when that is not its path: an artifact's name. */
  readonly name?: string;
}

export interface FoundFile {
  readonly path: string;
  readonly name: string;
}

export const BUNDLE_FILE = "bundle.json";

/** The files that an input names, sorted. `single` says that it named one file itself. */
export async function findFiles(input: Input, cwd: string): Promise<{ files: FoundFile[]; single: boolean }> {
  const path = resolve(cwd, input.path);
  const name = input.name ?? slashed(input.path);
  const stats = statOf(path);
  if (stats && !stats.isDirectory()) return { files: [{ path, name }], single: true };
  const { glob } = await import("tinyglobby");
  const lost: string[] = [];
  const options = {
    dot: true,
    absolute: true,
    ignore: ["**/{.git,node_modules}/**"],
    fs: notingLosses(lost, stats !== undefined),
  };
  // A glob that matches a folder stands for all that is in it.
  const { pattern, cwd: root } = rootedGlob(input.path, cwd);
  const patterns = [pattern, `${pattern}/**`];
  const paths = await (stats ? glob("**", { ...options, cwd: path }) : glob(patterns, { ...options, cwd: root }));
  const nameOf = (file: string) => slashed(stats ? join(name, relative(path, file)) : relative(cwd, file));
  const files = [...paths, ...lost].map((file) => ({ path: resolve(file), name: nameOf(file) }));
  return { files: files.sort((a, b) => compareText(a.name, b.name)), single: false };
}

/**
 * The glob library passes over a folder that it cannot list, and a link that leads nowhere. Results may be behind
 * either, so they are listed as files: reading them then fails, and says why.
 */
function notingLosses(lost: string[], notesLinks: boolean) {
  const list = (
    folder: string,
    options: { withFileTypes: true },
    done: (error: Error | null, entries: Dirent[]) => void,
  ) =>
    readdir(folder, options, (error, entries) => {
      if (error && error.code !== "ENOENT" && error.code !== "ENOTDIR") lost.push(folder);
      for (const entry of notesLinks && !error ? entries : []) {
        const path = join(folder, entry.name);
        if (entry.isSymbolicLink() && namedLikeResults(path) && !existsSync(path)) lost.push(path);
      }
      done(error, entries);
    });
  return { readdir: list as typeof readdir };
}

/** The bundle file beside a result file, which applies to it though nobody named it. */
export function bundleFileBeside(file: FoundFile): FoundFile | undefined {
  const path = join(dirname(file.path), BUNDLE_FILE);
  return existsSync(path) ? { path, name: posix.join(posix.dirname(file.name), BUNDLE_FILE) } : undefined;
}
