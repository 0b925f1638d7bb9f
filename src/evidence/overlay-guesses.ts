import type { Fields, Reader } from "../formats/define.ts";
import { native } from "../formats/native/format.ts";
import { sumOf } from "../model/collections.ts";
import type { Identity } from "../model/identity.ts";
import type { Trial } from "../model/trial.ts";
import { findFiles, type Input } from "./find-files.ts";
import { bytesOfLine, hashOfName, indexLines, type LineIndex, linesWith, recordIn } from "./line-index.ts";
import { inMatchingOrder } from "./overlays.ts";
import { formatOfRecord } from "./readers.ts";
import type { Unpacker } from "./unpack.ts";
import type { Done } from "./work.ts";

// Which trial an overlay is for is known only once the whole run has been read, and grading every trial of a large run
// again would double its time. So each is graded with the overlays that plainly name it, and again only if that was wrong.

const LINE_BREAK = Buffer.from("\n");
const MOST_BYTES = 32 * 2 ** 20;
/** Looking costs a read of each file's start. */
const MOST_FILES = 500;

/** The files of JSON Lines that begin with a record that has no trajectory, as one text. */
export interface OverlayFiles {
  readonly index: LineIndex;
  /** By each file's name, how many lines come before it. */
  readonly linesBefore: ReadonlyMap<string, number>;
}

export async function findOverlayFiles(inputs: readonly Input[], cwd: string, unpacker: Unpacker) {
  const texts = await overlayTexts(inputs, cwd, unpacker);
  const index = indexLines([...texts.values()].flat());
  const linesBefore = new Map<string, number>();
  let [bytes, lines] = [0, 0];
  for (const [name, chunks] of texts) {
    linesBefore.set(name, lines);
    bytes += sumOf(chunks, ({ length }) => length);
    lines = index.ends.indexOf(bytes - 1, lines);
  }
  return { index, linesBefore } satisfies OverlayFiles;
}

async function overlayTexts(inputs: readonly Input[], cwd: string, unpacker: Unpacker) {
  const texts = new Map<string, Uint8Array[]>();
  let [room, looks] = [MOST_BYTES, MOST_FILES];
  const files = (await Promise.all(inputs.map((input) => findFiles(input, cwd)))).flatMap((one) => one.files);
  for (const file of files) {
    for await (const unpacked of unpacker.unpack(file)) {
      if (looks-- === 0) return texts;
      if (!("head" in unpacked) || texts.has(unpacked.name)) continue;
      const end = unpacked.head.indexOf(LINE_BREAK[0]!);
      if (!isBare(recordIn(unpacked.head.subarray(0, end === -1 ? undefined : end)))) continue;
      const chunks: Uint8Array[] = [];
      try {
        for await (const chunk of unpacked.source.open()) {
          if ((room -= chunk.length) < 0) return texts;
          chunks.push(chunk);
        }
      } catch {
        // The scan reports any damage.
      }
      texts.set(unpacked.name, [...chunks, LINE_BREAK]);
    }
  }
  return texts;
}

/** A trial's overlays, and what `overlaysKey` will give for them. */
export interface Guess extends Pick<Done<unknown>, "guessed"> {
  readonly overlays: readonly Trial[];
}

type Guesser = (trial: Identity) => Guess;

const NOTHING: Guess = { overlays: [], guessed: undefined };
export const NO_GUESS: Guesser = () => NOTHING;

/** Gives the overlays that name a trial just as it names itself. Each is read only then, since there may be many. */
export function overlayGuesser({ index }: OverlayFiles, reader: Reader): Guesser {
  if (index.bytes.length === 0) return NO_GUESS;
  const source = { name: "", open: () => [] };

  function readInto(overlays: Trial[], hash: number, trial: Identity): void {
    for (const line of linesWith(index, hash)) {
      const bytes = bytesOfLine(index, line);
      const record = recordIn(bytes);
      if (!isBare(record)) continue;
      for (const item of reader.record!(record, { bytes, place: { source, offset: 0, length: bytes.length, line } }))
        if (item.kind === "trial" && plainlyNames(item.trial, trial)) overlays.push(item.trial);
    }
  }

  return (trial) => {
    const found: Trial[] = [];
    try {
      readInto(found, hashOfName(trial.taskId), trial);
      readInto(found, hashOfName(trial.taskId, trial.trial ?? 0), trial);
      if (trial.traceId !== undefined && trial.traceId !== trial.taskId)
        readInto(found, hashOfName(trial.traceId), trial);
    } catch {
      // The scan reports a record that is not valid.
      return NOTHING;
    }
    const overlays = inMatchingOrder(found);
    return { overlays, guessed: keyOf(overlays.map(({ source: { line } }) => line!)) };
  };
}

/** Equal for the same overlays in the same order. Undefined for none. No guess equals that of one from another file. */
export function overlaysKey(overlays: readonly Trial[] = [], files: OverlayFiles | undefined): Guess["guessed"] {
  return keyOf(overlays.map(({ source: { file, line = NaN } }) => (files?.linesBefore.get(file) ?? NaN) + line));
}

/** A run keeps one for each trial, and a number takes no memory of its own. */
function keyOf(lines: readonly number[]): Guess["guessed"] {
  return lines.length > 1 ? lines.join() : lines[0];
}

/** Two names may have one hash. */
function plainlyNames(record: Identity, { taskId, trial = 0, traceId }: Identity): boolean {
  if (record.traceId !== undefined) return record.traceId === traceId;
  return record.taskId === taskId && (record.trial ?? trial) === trial;
}

function isBare(record: Fields | undefined): record is Fields {
  return (
    record !== undefined && record.messages == null && record.steps == null && formatOfRecord(record, {}) === native
  );
}
