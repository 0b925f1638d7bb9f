import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { GateError, messageOf } from "../model/error.ts";
import { blobId, digestFiles, expandGlobs } from "./digest.ts";

/** Something that exists, but cannot be had from where it is kept. `action` is the way out. */
export class Unavailable extends Error {
  readonly action: string;

  constructor(message: string, action: string) {
    super(message);
    this.action = action;
  }
}

/** The files of one commit or checkout. */
export interface Project {
  /** Undefined when there is no such file. Throws `Unavailable` when a remote one cannot be reached. */
  read(path: string): Promise<Uint8Array | undefined>;
  /**
   * The digest of the files that match; undefined when none does.
   * `recorded` holds the digests that the results carry: if a cheap way to compute it gives one of them, no file is read.
   */
  digest(globs: readonly string[], recorded: readonly string[]): Promise<string | undefined>;
}

export function localProject(root: string): Project {
  async function read(path: string): Promise<Uint8Array | undefined> {
    try {
      return readFileSync(resolve(root, path));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
      throw new GateError("usage", `this cannot be read (${messageOf(error)}). Name a readable file.`, { file: path });
    }
  }
  return {
    read,
    async digest(globs) {
      const { glob } = await import("tinyglobby");
      const { include, exclude } = expandGlobs(globs);
      const files = [];
      for (const path of await glob(include, { cwd: root, dot: true, ignore: exclude, expandDirectories: false })) {
        files.push({ path, blobId: blobId((await read(path)) ?? new Uint8Array()) });
      }
      return files.length > 0 ? digestFiles(files) : undefined;
    },
  };
}
