// A file or its folder is often named after its task, so a path can give a held-out task away.
import { entryOf } from "../model/collections.ts";
import type { Grade } from "../model/grade.ts";
import { quote } from "../model/text.ts";
import type { Problem } from "../model/trial.ts";

export const HIDDEN_FILE = "held out";
const FIND_IT = "`trajectory-gate explain <path>` names a held-out file to someone who has the results.";
/** Keeps the search for an id short. */
const MOST_PIECES = 32;

/** `aliases` has the number of each held-out task, by its id. */
export function heldOutFiles(secret: readonly Grade[], open: readonly Grade[], aliases: ReadonlyMap<string, string>) {
  const openFiles = new Set(open.map(({ source }) => source.file));
  const openPaths = new Set(Array.from(openFiles, (file) => file.split("/")).flatMap(foldersOf));
  const secretFiles = new Set(secret.map(({ source }) => source.file));

  /** An id may stand anywhere between punctuation. In a path with open trials, as `1` in `run-1`, that may be chance. */
  const namesTask = (path: string): boolean => {
    if (path.split(/[/\\]/).some((part) => aliases.has(part) || aliases.has(part.replace(/\..*/, "")))) return true;
    return !openPaths.has(path.replace(/^\.\/|\/$/g, "")) && spansOf(path).some((span) => aliases.has(span));
  };
  const isHidden = (file: string) => (secretFiles.has(file) && !openFiles.has(file)) || namesTask(file);
  const hideFile = (file: string) => (isHidden(file) ? HIDDEN_FILE : file);
  /** In a list of paths, or an error from the system. A bare number there is a count. */
  const hideIn = (text: string) =>
    text.replace(/[^\s,'"`]+/g, (word) => (/\p{L}/u.test(word) && namesTask(word) ? HIDDEN_FILE : word));

  // Damaged files are numbered, so that a report still shows how many there are.
  const numbered = new Map<string, string>();
  const hideQuoted = (text: string) =>
    text.replace(/`([^`]+)`/g, (whole, name: string) => {
      const hidden = aliases.get(name) ?? (secretFiles.has(name) ? hideFile(name) : hideIn(name));
      return hidden === name ? whole : quote(hidden);
    });
  const hideProblem = (problem: Problem): Problem => {
    const message = hideQuoted(problem.message);
    if (!isHidden(problem.file)) return { ...problem, message };
    const file = entryOf(numbered, problem.file, () => `held-out file #${numbered.size + 1}`);
    return { ...problem, file, message, action: `${problem.action} ${FIND_IT}` };
  };
  return { namesTask, hideFile, hideIn, hideProblem };
}

/** A path, and each folder above it. */
function foldersOf(parts: readonly string[]): string[] {
  return parts.map((_, at) => parts.slice(0, at + 1).join("/"));
}

/** Every run of whole words in a path. */
function spansOf(path: string): string[] {
  const pieces = path.match(/[\p{L}\p{N}]+|./gsu) ?? [];
  return pieces.flatMap((_, from) => {
    let span = "";
    return pieces.slice(from, from + MOST_PIECES).map((piece) => (span += piece));
  });
}
