// The folder belongs to one agent. `run` refuses it in these cases, unless what follows the colon is true:
// - The `files` of a bundle component, or the folder's `bundle.json`, have changed.
// - The config names no such files, and a file that git tracks has changed: It is the config or an output, or you
//   delete the journal.
// - A failed trial has been removed from it.
// - The run there has passed, and was made by another command: You delete the journal.
// - Another `run` on this machine is using it.
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileIdentity } from "../io/output.ts";
import { temporary } from "../io/temporary.ts";
import { GateError, messageOf } from "../model/error.ts";
import { digestOf } from "../model/hash.ts";
import { slashed } from "../model/paths.ts";
import { callFolder, JOURNAL_FILE, roundOf } from "../model/rounds.ts";

/** The gate reports an empty file of results as damage, so nothing passes while this one is there. */
const UNFINISHED_FILE = "unfinished-round.jsonl";

/** The folder of `--out`: a folder for each call of the harness, and a journal by which a run is resumed. */
export class OutFolder {
  readonly path: string;
  readonly #journal = new Map<string, string>();
  readonly #unlock: () => void;
  #lastRound: number;

  constructor(path: string) {
    this.path = path;
    try {
      fs.mkdirSync(path, { recursive: true });
      fs.accessSync(path, fs.constants.W_OK);
    } catch (error) {
      throw new GateError("usage", `this cannot be written (${messageOf(error)}). Name another folder.`, {
        file: path,
      });
    }
    this.#unlock = lock(path);
    for (const [, key, value] of (this.read(JOURNAL_FILE) ?? "").matchAll(/^(\S+) (\S+)$/gm))
      this.#journal.set(key!, value!);
    const names = fs.readdirSync(path, { recursive: true, encoding: "utf8" });
    this.#lastRound = names.reduce((last, name) => Math.max(last, roundOf(slashed(name))), 0);
  }

  read(name: string): string | undefined {
    const file = join(this.path, name);
    return fs.existsSync(file) ? fs.readFileSync(file, "utf8") : undefined;
  }

  noted(key: string): string | undefined {
    return this.#journal.get(key);
  }

  note(key: string, value: string): void {
    if (this.noted(key) === value) return;
    this.#journal.set(key, value);
    fs.appendFileSync(join(this.path, JOURNAL_FILE), `${key} ${value}\n`);
  }

  /** Gives the number of a round that has no folder yet. */
  newRound(): number {
    return ++this.#lastRound;
  }

  /** Makes a call's folder, and gives its absolute path. */
  startCall(round: number, call?: number): string {
    const folder = resolve(this.path, callFolder(round, call));
    this.note(callFolder(round, call), "started");
    fs.mkdirSync(folder, { recursive: true });
    return folder;
  }

  /** A harness may open its file and then skip all that it was asked for. That is no damage, only no result. */
  clearIfEmpty(folder: string): void {
    const files = fs.existsSync(folder) ? fs.readdirSync(folder).map((name) => join(folder, name)) : [];
    const isEmpty = (file: string) => {
      const stat = fs.lstatSync(file);
      return stat.isFile() && stat.size === 0;
    };
    if (files.every(isEmpty)) for (const file of files) fs.rmSync(file);
  }

  endCall(name: string): void {
    this.note(name, "ended");
  }

  /** The calls that were interrupted, or that crashed. */
  get cutOffCalls(): string[] {
    return [...this.#journal].flatMap(([key, value]) => (value === "started" && roundOf(key) > 0 ? key : []));
  }

  /** Where nothing lists the tasks, the gate cannot see that some are missing. This tells it. */
  get isUnfinished(): boolean {
    return this.read(UNFINISHED_FILE) !== undefined;
  }

  set isUnfinished(value: boolean) {
    if (value) fs.writeFileSync(join(this.path, UNFINISHED_FILE), "");
    else fs.rmSync(join(this.path, UNFINISHED_FILE), { force: true });
  }

  close(): void {
    this.#unlock();
  }
}

/** Two runs in one folder would pay for each trial twice. The lock is kept outside, so that no cache carries it along. */
function lock(folder: string): () => void {
  const file = join(tmpdir(), `trajectory-gate-${digestOf(fileIdentity(folder)).slice(-24)}.lock`);
  const holder = fs.existsSync(file) ? Number(fs.readFileSync(file, "utf8")) : 0;
  if (holder > 0 && holder !== process.pid && isAlive(holder)) {
    const message = `process ${holder} is running trials here. Wait for it, or name another folder. If it is no run of the gate, delete ${file}.`;
    throw new GateError("usage", message, { file: folder });
  }
  if (holder > 0) fs.rmSync(file, { force: true });
  try {
    fs.writeFileSync(file, String(process.pid), { flag: "wx" });
  } catch (error) {
    const message = `this cannot be locked (${messageOf(error)}). Unless another run is starting here, delete that file.`;
    throw new GateError("usage", message, { file: folder });
  }
  return temporary(file);
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
