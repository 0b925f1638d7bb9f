import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { GateError, messageOf } from "../model/error.ts";
import { statOf } from "./stat.ts";
import { handleSignals, temporary } from "./temporary.ts";

export const STANDARD_OUTPUT = "-";
const BATCH_CHARACTERS = 1 << 20;
/** Names of an open descriptor, or of a pipe or device on Windows. Its owner would not see a file that was put in its place. */
const DESCRIPTOR = /^\/(dev\/(fd\/|std)|proc\/)|^\\\\\.\\/;
/** The usual file systems of Windows and macOS take two spellings of a name for one file. */
const IGNORES_CASE = process.platform === "win32" || process.platform === "darwin";

export interface Output {
  /** A path, or `STANDARD_OUTPUT`. */
  readonly target: string;
  readonly pieces: Iterable<string>;
}

/**
 * Writes each file to a temporary sibling, and renames them once all are complete, so an error or a signal leaves
 * the earlier files as they were. A stream, pipe or device cannot be replaced, and is written in place.
 */
export async function writeOutputs(outputs: readonly Output[]): Promise<void> {
  const staged: { target: string; sibling: string; file: string; remove: () => void }[] = [];
  const inPlace: Output[] = [];
  try {
    for (const { target, pieces } of outputs) {
      const file = await attempt(target, () => replaceableFile(target));
      if (file === undefined) {
        inPlace.push({ target, pieces });
        continue;
      }
      const sibling = join(dirname(file), `.trajectory-gate-${randomUUID()}.tmp`);
      await attempt(target, async () => {
        fs.mkdirSync(dirname(file), { recursive: true });
        staged.push({ target, sibling, file, remove: temporary(sibling) });
        await writeFile(sibling, pieces, statOf(file)?.mode);
      });
    }
    for (const { target, sibling, file } of staged) await attempt(target, () => fs.renameSync(sibling, file));
  } finally {
    for (const { remove } of staged) remove();
  }
  for (const { target, pieces } of inPlace) {
    const stream = streamOf(target);
    await attempt(target, () =>
      stream ? writeBatches(pieces, (text) => stream.write(text)) : writeFile(target, pieces),
    );
  }
}

/** Equal for two paths exactly when they lead to one file, by whatever link or spelling. It need not exist yet. */
export function fileIdentity(path: string): string {
  const stats = statOf(path);
  // Some network drives give every file the number 0.
  if (stats?.ino) return `${stats.dev}:${stats.ino}`;
  return IGNORES_CASE ? followLinks(path).toLowerCase() : followLinks(path);
}

/** The process's own stream, when the target is another name for it, as `/dev/stdout` is. */
export function streamOf(target: string): NodeJS.WriteStream | undefined {
  if (target === STANDARD_OUTPUT) return process.stdout;
  const identity = fileIdentity(target);
  const descriptor = [1, 2].find((number) => {
    const { dev, ino } = fs.fstatSync(number, { bigint: true });
    return ino !== 0n && identity === `${dev}:${ino}`;
  });
  return descriptor === undefined ? undefined : descriptor === 1 ? process.stdout : process.stderr;
}

/** Where a path leads, even through a link to a file that does not exist yet. */
function followLinks(path: string, linksLeft = 40): string {
  try {
    return fs.realpathSync.native(path);
  } catch {
    if (dirname(path) === path) return resolve(path);
    const folder = followLinks(dirname(path), linksLeft);
    const file = join(folder, basename(path));
    const isLink = statOf(folder)?.isDirectory() && fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink();
    return isLink && linksLeft > 0 ? followLinks(resolve(folder, fs.readlinkSync(file)), linksLeft - 1) : file;
  }
}

/** The file that a rename should replace or create. Undefined for a target that must be written in place. */
function replaceableFile(target: string): string | undefined {
  if (streamOf(target) || DESCRIPTOR.test(resolve(target))) return undefined;
  if (/[/\\]$|^$/.test(target) || statOf(target)?.isDirectory()) throw new Error("it names no file");
  const stats = fs.statSync(target, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) return undefined;
  // A rename would replace a file that its owner has made read-only.
  if (stats) fs.accessSync(target, fs.constants.W_OK);
  return followLinks(target);
}

async function writeFile(path: string, pieces: Iterable<string>, mode?: bigint): Promise<void> {
  const descriptor = fs.openSync(path, "w");
  try {
    if (mode !== undefined) fs.fchmodSync(descriptor, Number(mode) & 0o777);
    await writeBatches(pieces, (text) => fs.writeFileSync(descriptor, text));
  } finally {
    fs.closeSync(descriptor);
  }
}

async function writeBatches(pieces: Iterable<string>, write: (text: string) => unknown): Promise<void> {
  let batch = "";
  const flush = () => {
    write(batch);
    batch = "";
    return handleSignals();
  };
  for (const piece of pieces) if ((batch += piece).length > BATCH_CHARACTERS) await flush();
  await flush();
}

async function attempt<T>(file: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw new GateError("usage", `this cannot be written (${messageOf(error)}). Choose another path.`, { file });
  }
}

export function jsonDocument(value: unknown): string[] {
  return [`${JSON.stringify(value, null, 2)}\n`];
}

export function jsonLine(value: unknown): string {
  return `${JSON.stringify(value)}\n`;
}
