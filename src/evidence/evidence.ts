import type { Recipe } from "../formats/define.ts";
import type { ImportOptions } from "../formats/options.ts";
import { problemFrom } from "../formats/unreadable.ts";
import { entryOf } from "../model/collections.ts";
import { canonical } from "../model/hash.ts";
import { identityKey, taskIdOf } from "../model/identity.ts";
import { JOURNAL_FILE } from "../model/rounds.ts";
import { compareText, listed } from "../model/text.ts";
import type { CallSign, Plan, Problem, Trial } from "../model/trial.ts";
import { type BundleFile, Catalogue, type Entry, WorkFailed } from "./catalogue.ts";
import { Disk } from "./disk.ts";
import type { Input } from "./find-files.ts";
import { findOverlayFiles, type OverlayFiles, overlaysKey } from "./overlay-guesses.ts";
import { applyOverlays, matchOverlays } from "./overlays.ts";
import { changedMeanwhile, reload } from "./reload.ts";
import { scan } from "./scan.ts";
import { Unpacker } from "./unpack.ts";
import type { Work } from "./work.ts";

/** Where one run's results are. */
export interface RunInput {
  readonly name: string;
  readonly inputs: readonly Input[];
  /** What is already known to be missing, such as an expired artifact. */
  readonly problems?: readonly Problem[];
  /** Files to pass over, such as the earlier output of the command that is reading. */
  readonly except?: readonly string[];
  /** Whether the run is a baseline. Of a file that holds both sides, the baseline's rows are then read. */
  readonly baseline?: boolean;
}

/** A run on this machine, named after its paths. */
export function localInput(paths: readonly string[]): RunInput {
  return { name: listed(paths.toSorted(), 3), inputs: paths.map((path) => ({ path })) };
}

/** The config's `import` section. */
type Reading = Omit<ImportOptions, "isBaseline"> | null | undefined;

/** What a run's files held. */
export interface Contents<T> {
  /** What the work made of each trial, with its overlays applied. A trial's position here is its `ref`. */
  readonly values: readonly T[];
  readonly plans: readonly Plan[];
  readonly bundleFiles: readonly BundleFile[];
  readonly problems: readonly Problem[];
  readonly files: readonly { readonly file: string; readonly format: string; readonly trials: number }[];
  readonly ignored: readonly string[];
  readonly callSigns: ReadonlySet<CallSign>;
}

/** What it takes to load a run's trials again. */
interface Index {
  readonly catalogue: Catalogue<unknown>;
  readonly overlaysOf: (entry: Entry<unknown>) => readonly Trial[];
}

/**
 * The owner of one run's results, and the only way to a trial. Whoever reads through it sees the same trials, with
 * their overlays applied. Keep it until the last trial has been loaded, and then `close` it.
 */
export class Evidence {
  readonly input: RunInput;
  readonly #cwd: string;
  readonly #disk = new Disk();
  readonly #unpacker = new Unpacker(this.#disk);
  /** By `import` section, since two configs may read the same files in two ways. */
  readonly #indexes = new Map<string, Index>();
  #overlayFiles: OverlayFiles | undefined;

  constructor(input: RunInput, cwd: string) {
    this.input = input;
    this.#cwd = cwd;
  }

  /** Does the work on every trial. Only one trajectory is in memory at a time. */
  async read<T>(reading: Reading, work: Work<T>): Promise<Contents<T>> {
    const catalogue = new Catalogue({ ...reading, isBaseline: this.input.baseline }, work, () => this.overlayFiles());
    try {
      const { names, emptyInputs } = await scan(this.input, this.#cwd, this.#unpacker, catalogue);
      await this.#finishReaders(catalogue);
      catalogue.problems.push(...emptyInputs());
      const overlaysOf = await this.#joinOverlays(catalogue);
      this.#indexes.set(canonical(reading ?? {}), { catalogue: catalogue as Catalogue<unknown>, overlaysOf });
      return contentsOf(catalogue, names, this.input.problems ?? []);
    } catch (error) {
      throw error instanceof WorkFailed ? error.cause : error;
    }
  }

  /** Loads trials again by their places in the files, after a `read` with the same `import` section. A shard's are left out. */
  async *load(reading: Reading, refs: Iterable<number>): AsyncGenerator<readonly [ref: number, trial: Trial]> {
    const index = this.#indexes.get(canonical(reading ?? {}))!;
    const wanted = [...refs].sort((a, b) => a - b).map((ref) => ({ ref, entry: index.catalogue.entries[ref]! }));
    for await (const [{ ref }, make] of this.#remake(index, wanted)) {
      try {
        yield [ref, make()];
      } catch {
        // A file that has changed since it was graded has nothing to show for this trial.
      }
    }
  }

  /** Shows every trial once, for work that has effects. Unlike `read`, this reads the files twice. */
  async trials(reading: Reading, visit: (trial: Trial) => void): Promise<Contents<undefined>> {
    const contents = await this.read(reading, { on: () => undefined });
    for await (const [, trial] of this.load(reading, contents.values.keys())) visit(trial);
    return contents;
  }

  /** The files that look like overlays, for work that would rather not be done twice. */
  async overlayFiles(): Promise<OverlayFiles> {
    return (this.#overlayFiles ??= await findOverlayFiles(this.input.inputs, this.#cwd, this.#unpacker));
  }

  close(): void {
    this.#disk.close();
  }

  /** Enters the trials that are spread over several records, and drops what came from a harness's working files. */
  async #finishReaders<T>(catalogue: Catalogue<T>): Promise<void> {
    const { readers } = catalogue;
    for (const [format, item] of readers.finish()) catalogue.add("", format, item);
    catalogue.drafts.clear();
    const spread = catalogue.spread
      .splice(0)
      .filter((one) => !readers.isWorkingFile(("entry" in one ? one.entry : one).source.file));
    const unmade = reload(
      spread.filter((one) => "recipe" in one),
      this.#disk,
    );
    for (const one of spread) {
      if ("entry" in one) {
        catalogue.confirm(one);
        continue;
      }
      const [, make] = (await unmade.next()).value!;
      let trial: Trial | undefined;
      try {
        trial = make();
      } catch (error) {
        catalogue.problems.push(problemFrom(error, one.source).problem);
      }
      if (trial) catalogue.addTrial(one.format, trial, one.recipe);
    }
    await unmade.return();
    const dropWorkingFiles = () =>
      catalogue.drop(new Set([...catalogue.used].filter((file) => readers.isWorkingFile(file))));
    dropWorkingFiles();
    const known = () => [
      ...catalogue.entries.map((entry) => ({ ...entry, hasTrajectory: true })),
      ...catalogue.bare.map((trial) => ({ ...trial, hasTrajectory: false })),
    ];
    for (const [format, item] of readers.settle(known)) catalogue.add("", format, item);
    dropWorkingFiles();
  }

  /** An overlay's tags and outcome bear on the work, so unless they were guessed rightly, its trial is loaded and worked on again. */
  async #joinOverlays<T>(catalogue: Catalogue<T>): Promise<Index["overlaysOf"]> {
    const { entries, bare, problems } = catalogue;
    const { overlaysAt, standalone, strays } = matchOverlays(entries, bare.splice(0));
    const unforeseen = new Map<Entry<unknown>, readonly Trial[]>();
    entries.forEach((entry, at) => {
      if (overlaysKey(overlaysAt(at), this.#overlayFiles) !== entry.guessed) unforeseen.set(entry, overlaysAt(at));
    });
    const overlaysOf = overlayFinder(catalogue, unforeseen);
    const joined = [...unforeseen.keys()].map((entry) => ({ entry }));
    for await (const [{ entry }, make] of this.#remake(
      { catalogue: catalogue as Catalogue<unknown>, overlaysOf },
      joined,
    )) {
      try {
        catalogue.workOn(make(), (value) => (entry.value = value));
      } catch (error) {
        if (error instanceof WorkFailed) throw error;
        problems.push(problemFrom(error, entry.source).problem);
      }
    }
    for (const { heading, overlays } of standalone) catalogue.addStandalone(applyOverlays(heading as Trial, overlays));
    for (const stray of strays) problems.push(stray);
    const late = joined.flatMap(({ entry }) => (entry.recipe ? [] : unforeseen.get(entry)!));
    for (const { source } of late.slice(0, 10)) {
      const action = "Pass it to `shard`, with that trial's results.";
      problems.push({ ...source, message: "is an overlay for a trial that a shard has already graded", action });
    }
    return overlaysOf;
  }

  async *#remake<Wanted extends { readonly entry: Entry<unknown> }>(
    { catalogue, overlaysOf }: Index,
    wanted: readonly Wanted[],
  ) {
    const withRecipes = wanted.flatMap((one): { one: Wanted; recipe: Recipe }[] =>
      one.entry.recipe ? [{ one, recipe: one.entry.recipe }] : [],
    );
    for await (const [{ one }, make] of reload(withRecipes, this.#disk)) {
      const remake = (): Trial => {
        const made = make();
        const trial = made && catalogue.complete(made);
        if (!trial || identityKey(trial) !== identityKey(one.entry)) throw changedMeanwhile();
        return applyOverlays(trial, overlaysOf(one.entry));
      };
      yield [one, remake] as const;
    }
  }
}

/** Overlays that were guessed rightly are guessed again when they are wanted, so that a large run need not keep them. */
function overlayFinder<T>(
  catalogue: Catalogue<T>,
  unforeseen: ReadonlyMap<Entry<unknown>, readonly Trial[]>,
): Index["overlaysOf"] {
  return (entry) => unforeseen.get(entry) ?? (entry.guessed === undefined ? [] : catalogue.guess(entry).overlays);
}

function contentsOf<T>(catalogue: Catalogue<T>, names: readonly string[], known: readonly Problem[]): Contents<T> {
  const { entries, plans, bundleFiles, summaries, used, callSigns } = catalogue;
  const ids = new Set(summaries.length > 0 ? entries.flatMap((entry) => [taskIdOf(entry), entry.traceId]) : []);
  const unread = summaries.filter(
    ({ tasks, problem }) =>
      !used.has(problem.file) &&
      !catalogue.readers.isWorkingFile(problem.file) &&
      !tasks.every((task) => ids.has(task)),
  );
  const wrappers = new Map<string, Problem>();
  for (const { problem } of unread) entryOf(wrappers, problem.file, () => problem);
  return {
    values: entries.map((entry) => entry.value),
    plans,
    bundleFiles,
    callSigns,
    problems: [...known, ...catalogue.problems, ...wrappers.values()],
    files: [...catalogue.files.values()].sort((a, b) => compareText(a.file, b.file)),
    ignored: names
      .filter((name) => !used.has(name) && !wrappers.has(name) && !name.endsWith(JOURNAL_FILE))
      .sort(compareText),
  };
}
