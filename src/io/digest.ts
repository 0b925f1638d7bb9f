import { createHash } from "node:crypto";
import { posix } from "node:path";
import picomatch from "picomatch";
import { digestOf } from "../model/hash.ts";
import { compareText } from "../model/text.ts";

/** Git's id of the content with LF line endings, so that a tree listing gives most of them with no download. */
export function blobId(bytes: Uint8Array): string {
  const raw = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  // As git does, take a file with a NUL early on for binary, and leave it as it is.
  const isText = !raw.subarray(0, 8000).includes(0);
  const content = isText ? Buffer.from(raw.toString("latin1").replaceAll("\r\n", "\n"), "latin1") : raw;
  return createHash("sha1").update(`blob ${content.length}\0`).update(content).digest("hex");
}

export function digestFiles(files: readonly { readonly path: string; readonly blobId: string }[]): string {
  const sorted = files.toSorted((a, b) => compareText(a.path, b.path));
  return digestOf(sorted.map((file) => `${file.path}\0${file.blobId}\n`).join(""));
}

/** A component's `files` as plain globs: a folder stands for all that is in it, and a leading `!` excludes. */
export function expandGlobs(globs: readonly string[]): { include: string[]; exclude: string[] } {
  const expand = (patterns: readonly string[]) =>
    patterns.map((glob) => posix.normalize(glob).replace(/\/$/, "")).flatMap((glob) => [glob, `${glob}/**`]);
  return {
    include: expand(globs.filter((glob) => !glob.startsWith("!"))),
    // What running the agent leaves behind is in the eval job's checkout, and not in the commit.
    exclude: [
      ...expand(globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1))),
      "**/{.git,node_modules,__pycache__}/**",
      "**/.DS_Store",
    ],
  };
}

export function matchesGlobs(globs: readonly string[]): (path: string) => boolean {
  const { include, exclude } = expandGlobs(globs);
  return picomatch(include, { dot: true, ignore: exclude });
}
