import { posix } from "node:path";
import type { Format, Item, Recipe } from "../formats/define.ts";
import { parseJson } from "../formats/json/text.ts";
import { fieldsOf } from "../formats/loose.ts";
import { native } from "../formats/native/format.ts";
import type { ImportOptions } from "../formats/options.ts";
import type { Place, Source } from "../formats/source.ts";
import { allowingForSubAgents } from "../formats/sub-agents.ts";
import type { Bundle } from "../model/bundle.ts";
import { entryOf } from "../model/collections.ts";
import type { Location } from "../model/error.ts";
import { type CallSign, givenSigns, type Plan, type Problem, type Trial } from "../model/trial.ts";
import { publicPlan } from "../redact/outputs.ts";
import { NO_GUESS, type OverlayFiles, overlayGuesser } from "./overlay-guesses.ts";
import { applyOverlays, slimmed } from "./overlays.ts";
import { Readers } from "./readers.ts";
import type { Done, Heading, Work } from "./work.ts";

/** A thread takes about as long to start and warm up as this much takes to grade. */
const WORTH_THREADS = 16 * 2 ** 20;

/** What is kept of a trial that has left memory: its name, how to read it again, and what the work made of it. */
export interface Entry<T> extends Heading, Pick<Done<T>, "guessed"> {
  /** Undefined for a shard's. */
  readonly recipe: Recipe | undefined;
  value: T;
}

/** The work on a trial that a later record might have changed. */
interface Draft<T> extends Pick<Trial, "callSigns"> {
  readonly format: Format;
  readonly entry: Entry<T>;
  readonly confirm: (() => void) | undefined;
}

/** A trial that is spread over several records, and has yet to be made. */
interface Spread {
  readonly format: Format;
  readonly source: Location;
  readonly recipe: Recipe;
}

export interface BundleFile {
  readonly file: string;
  readonly bundle: Bundle;
}

/** All that a scan has found in a run's files so far. It does the work on each trial as it comes. */
export class Catalogue<T> {
  readonly readers: Readers;
  entries: Entry<T>[] = [];
  /** Records with no trajectory. They are small, and each may be an overlay of a trial that is still to come. */
  bare: Trial[] = [];
  readonly spread: (Spread | Draft<T>)[] = [];
  readonly drafts = new Map<Recipe, Draft<T>>();
  readonly plans: Plan[] = [];
  readonly bundleFiles: BundleFile[] = [];
  problems: Problem[] = [];
  /** Problems that stand only if the run lacks one of these tasks. */
  readonly summaries: { readonly tasks: readonly string[]; readonly problem: Problem }[] = [];
  readonly files = new Map<string, { readonly file: string; readonly format: string; trials: number }>();
  /** The files that held anything of ours, damaged or not. */
  readonly used = new Set<string>();
  /** The files that an earlier run of the gate wrote. */
  readonly ownOutputs = new Set<string>();
  /** For each file of JSON, why the first record that no format knew was not understood. */
  readonly unknown = new Map<string, Problem>();
  readonly callSigns = new Set<CallSign>();
  /** The overlays that a trial is likely to have. */
  guess = NO_GUESS;
  readonly #work: Work<T>;
  #findOverlays: (() => Promise<OverlayFiles>) | undefined;
  readonly #rereaders = new Map<string, Recipe["make"]>();
  /** The trials that the work has been told of while they were drafts. */
  #toldEarly = 0;
  #selfContainedBytes = 0;
  #latestWasSelfContained = false;

  constructor(options: ImportOptions, work: Work<T>, findOverlays: () => Promise<OverlayFiles>) {
    this.readers = new Readers(options);
    this.#work = work;
    // Guesses go by the names in records as they stand.
    this.#findOverlays = options.fields || options.task_id_from ? undefined : findOverlays;
  }

  /** Notes a file as being of a format, though its trials may come only once every file has been scanned. */
  recognised(file: string, format: Format): void {
    this.used.add(file);
    if (!format.internal) this.#fileOf(file, format.name);
  }

  add(file: string, format: Format | undefined, item: Item): void {
    this.used.add(file);
    if (item.kind === "trial") this.addTrial(format!, item.trial, item.recipe);
    else if (item.kind === "spread")
      this.spread.push(this.drafts.get(item.recipe) ?? { format: format!, source: item.source, recipe: item.recipe });
    else if (item.kind === "draft") this.#addDraft(format!, item.trial, item.recipe);
    else if (item.kind === "plan") this.plans.push(publicPlan(item.plan));
    else if (item.kind === "bundle") this.bundleFiles.push({ file, bundle: item.bundle });
    else if (item.kind === "problem") this.problems.push(item.problem);
  }

  addRecord(format: Format, items: Iterable<Item>, place: Place): void {
    let nth = 0;
    this.#latestWasSelfContained = false;
    for (const item of items) {
      if (item.kind !== "trial" || item.recipe) this.add(place.source.name, format, item);
      else this.addTrial(format, item.trial, new OneRecord(place, this.#rereader(format, nth)));
      if (item.kind === "trial") nth++;
      this.#latestWasSelfContained =
        format.selfContained === true && item.kind === "trial" && item.trial.trajectory !== undefined;
    }
    if (this.#latestWasSelfContained) this.#selfContainedBytes += place.length;
  }

  /** Without a recipe, the trial stays in memory. */
  addTrial(format: Format, read: Trial, recipe: Recipe | undefined): void {
    const trial = this.complete(read);
    for (const sign of trial.callSigns ?? []) this.callSigns.add(sign);
    this.#count(trial.source.file, format.name);
    if (!trial.trajectory) return void this.bare.push(slimmed(trial));
    const { overlays, guessed } = this.guess(trial);
    this.workOn(applyOverlays(trial, overlays), (value) =>
      this.#enter(trial, recipe ?? keeping(trial), value, guessed),
    );
  }

  /** Starts to guess, once the run has shown that it has trajectories. */
  async expectOverlays(): Promise<void> {
    const find = this.#findOverlays;
    if (!find || this.entries.length + this.drafts.size === 0) return;
    this.#findOverlays = undefined;
    this.guess = overlayGuesser(await find(), await native.open(this.readers.options));
  }

  confirm({ format, entry, callSigns, confirm }: Draft<T>): void {
    for (const sign of callSigns ?? []) this.callSigns.add(sign);
    this.#count(entry.source.file, format.name);
    this.entries.push(entry);
    confirm?.();
  }

  addDone(file: string, { format, heading, value, place, guessed, callSigns }: Done<T>): void {
    for (const sign of callSigns ?? []) this.callSigns.add(sign);
    this.#count(file, format.name);
    this.#enter(heading, place && new OneRecord(place, this.#rereader(format, 0)), value, guessed);
  }

  async addShard(source: Source): Promise<void> {
    for await (const item of this.#work.readShard?.(source) ?? []) {
      if (item.kind === "done") this.addDone(source.name, item);
      else this.add(source.name, undefined, item);
    }
  }

  addSummary(tasks: readonly string[], problem: Problem): void {
    this.summaries.push({ tasks, problem });
  }

  /** Enters a record that turned out to be no overlay, and so is a trial of its own. */
  addStandalone(trial: Trial): void {
    this.workOn(trial, (value) => this.#enter(trial, keeping(trial), value));
  }

  /** Forgets all that came from these files. */
  drop(files: ReadonlySet<string>): void {
    if (files.size === 0) return;
    this.entries = this.entries.filter(({ source }) => !files.has(source.file));
    this.bare = this.bare.filter(({ source }) => !files.has(source.file));
    this.problems = this.problems.filter(({ file }) => !files.has(file));
    for (const file of files) {
      this.files.delete(file);
      this.used.delete(file);
    }
  }

  /** The way to share the rest of the present file among threads, if that is worthwhile. Threads read records as they stand. */
  shareNow(source: Source): Work<T>["share"] {
    const { fields, task_id_from: namedByPlace } = this.readers.options;
    // A plain file shows at once whether it goes on for long enough.
    const isLarge = () =>
      this.#selfContainedBytes > WORTH_THREADS || source.readAt?.(2 * WORTH_THREADS, 1).length === 1;
    const pays = this.#latestWasSelfContained && isLarge();
    return pays && !fields && !namedByPlace ? this.#work.share : undefined;
  }

  /** Adds what no one format tells: an absent sub-agent, a task named by its file, and whether the run traces calls. */
  complete(read: Trial): Trial {
    const trial = givenSigns(allowingForSubAgents(read, this.readers.options), this.callSigns);
    const place = this.readers.options.task_id_from;
    if (!place || trial.taskId !== null || !trial.trajectory) return trial;
    const { dir, name } = posix.parse(trial.source.file.replace(/\.(gz|zstd?)$/, ""));
    return { ...trial, taskId: place === "file" ? name : posix.basename(dir) || null };
  }

  workOn(trial: Trial, keep: (value: T) => void): void {
    try {
      keep(this.#work.on(trial));
    } catch (error) {
      if (!(error instanceof RangeError)) throw new WorkFailed(error);
      this.problems.push({
        ...trial.source,
        message: "is too large or too deeply nested to grade",
        action: "Trim the trial's tool results.",
      });
    }
  }

  #addDraft(format: Format, read: Trial, recipe: Recipe): void {
    const trial = this.complete(read);
    try {
      const { overlays, guessed } = this.guess(trial);
      const joined = applyOverlays(trial, overlays);
      const { value, confirm } = this.#work.draft?.(joined) ?? { value: this.#work.on(joined) };
      const entry = entryFor(trial, recipe, value, guessed);
      this.drafts.set(recipe, { format, entry, callSigns: trial.callSigns, confirm });
    } catch {
      // With no draft the trial is made again, and then whatever is wrong with it is reported.
      return;
    }
    this.#toldEarly++;
    this.#work.onTrial?.();
  }

  #enter(heading: Heading, recipe: Recipe | undefined, value: T, guessed?: Done<T>["guessed"]): void {
    this.entries.push(entryFor(heading, recipe, value, guessed));
  }

  #fileOf(file: string, format: string) {
    return entryOf(this.files, file, () => ({ file, format, trials: 0 }));
  }

  #count(file: string, format: string): void {
    this.#fileOf(file, format).trials++;
    if (this.#toldEarly > 0) this.#toldEarly--;
    else this.#work.onTrial?.();
  }

  /** Makes a record's nth trial again. All records of a format share the function. */
  #rereader(format: Format, nth: number): Recipe["make"] {
    return entryOf(this.#rereaders, `${format.name}${nth}`, () => ([raw]) => {
      const items = [...this.readers.get(format)!.record!(fieldsOf(parseJson(raw!.bytes)), raw!)];
      return items.filter((item) => item.kind === "trial")[nth]?.trial;
    });
  }
}

/** The recipe of a trial that is one record. A run keeps one for every trial, so it is its own place, in a third of the memory. */
class OneRecord implements Recipe, Place {
  readonly source: Source;
  readonly offset: number;
  readonly length: number;
  readonly line: number | undefined;
  readonly make: Recipe["make"];

  constructor({ source, offset, length, line }: Place, make: Recipe["make"]) {
    this.source = source;
    this.offset = offset;
    this.length = length;
    this.line = line;
    this.make = make;
  }

  get places(): readonly Place[] {
    return [this];
  }
}

function entryFor<T>(heading: Heading, recipe: Recipe | undefined, value: T, guessed?: Done<T>["guessed"]): Entry<T> {
  const { suite, taskId, trial, traceId, success, source } = heading;
  return { suite, taskId, trial, traceId, success, source, recipe, value, guessed };
}

function keeping(trial: Trial): Recipe {
  return { places: [], make: () => trial };
}

/** Carries an error of the work past the readers, which take every other error for damage in a file. */
export class WorkFailed extends Error {
  constructor(cause: unknown) {
    super("the work on a trial failed", { cause });
  }
}
