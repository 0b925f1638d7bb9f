import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { withEvidence } from "../evaluate.ts";
import { localInput } from "../evidence/evidence.ts";
import { BUNDLE_FILE } from "../evidence/find-files.ts";
import { decoded, fieldsOf } from "../formats/loose.ts";
import { gradeRun } from "../grade/grade-run.ts";
import { jsonDocument, writeOutputs } from "../io/output.ts";
import { statOf } from "../io/stat.ts";
import { unique } from "../model/collections.ts";
import { GateError } from "../model/error.ts";
import type { Run } from "../model/grade.ts";
import { canonical, digestOf } from "../model/hash.ts";
import { isWithin, pathFromRoot } from "../model/paths.ts";
import { JOURNAL_FILE } from "../model/rounds.ts";
import { quote } from "../model/text.ts";
import { type Checkout, recordBundle } from "../pipeline/checkout.ts";
import type { OutFolder } from "./folder.ts";

/** Grades what one call wrote. It is compared with nothing, so what its trials did is not kept. */
export function gradeCall({ cwd, config }: Checkout, folder: string): Promise<Run> {
  return withEvidence(cwd, (open) => gradeRun(open(localInput([folder])), config, { threads: 1, behaviour: false }));
}

/** Sets aside what a call was writing when it was cut off. A trial that passed or failed is never touched. */
export async function mendCutOffCalls(checkout: Checkout, out: OutFolder): Promise<void> {
  for (const call of out.cutOffCalls) {
    const { grades, problems, files } = await gradeCall(checkout, join(out.path, call));
    const hasVerdicts = grades.some(({ verdict }) => verdict !== "inconclusive");
    const affected = [...problems, ...(hasVerdicts ? [] : files)].map(({ file }) => file);
    for (const file of unique(affected).filter((name) => statOf(name)?.isFile())) {
      const bytes = fs.readFileSync(file);
      const kept = hasVerdicts ? soundLength(file, bytes) : 0;
      if (kept > 0 && kept === bytes.length) continue;
      // In Base64, since the gate reads results under any name.
      if (kept < bytes.length) fs.writeFileSync(`${file}.cut.base64`, bytes.subarray(kept).toString("base64"));
      if (kept > 0) fs.truncateSync(file, kept);
      else fs.rmSync(file);
    }
    out.endCall(call);
  }
}

/** Of JSON Lines, all but a last line that was never ended. Of anything else, all. */
function soundLength(file: string, bytes: Buffer): number {
  const lastLine = bytes.lastIndexOf("\n") + 1;
  const isCut = /\.(jsonl|ndjson)$/i.test(file) && typeof decoded(bytes.toString("utf8", lastLine)) === "string";
  return isCut ? lastLine : bytes.length;
}

/**
 * Makes sure that the folder's trials, if it has any, were made by the agent that is here now, and notes that agent
 * for the next time. `ownFiles` are those that the gate itself writes.
 */
export async function claimForBundle(
  checkout: Checkout,
  out: OutFolder,
  hasTrials: boolean,
  ownFiles: readonly string[],
) {
  const hasFiles = Object.values(checkout.config.bundle.components).some(({ files }) => files);
  const present = hasFiles ? await recordBundle(checkout, {}) : undefined;
  if (present && !hasTrials) await ensureBundleFile(out, present);
  const origin = {
    bundle: digestOf(canonical([present, decoded(out.read(BUNDLE_FILE))])),
    // Where the config does not say which files are the agent, any of them may be.
    checkout: digestOf(hasFiles ? "" : trackedFiles(checkout, [out.path, ...ownFiles])),
  };
  for (const [key, digest] of Object.entries(origin)) {
    if (!hasTrials || (out.noted(key) ?? digest) === digest) continue;
    const sameAgent = key === "checkout" ? ` If the agent is the same, delete ${JOURNAL_FILE} there to go on.` : "";
    throw staleError(out, `the ${key} has changed since these trials ran`, sameAgent);
  }
  for (const [key, digest] of Object.entries(origin)) out.note(key, digest);
}

export function staleError(out: OutFolder, cause: string, more = ""): GateError {
  return new GateError("usage", `${cause}. Name another folder, or delete this one.${more}`, { file: out.path });
}

/** Writes the bundle file, unless the user has. Theirs must be of this checkout, or the first round would be wasted. */
async function ensureBundleFile(out: OutFolder, present: Awaited<ReturnType<typeof recordBundle>>): Promise<void> {
  const target = join(out.path, BUNDLE_FILE);
  const text = out.read(BUNDLE_FILE);
  if (text === undefined || digestOf(text) === out.noted("wrote")) {
    const pieces = jsonDocument(present);
    out.note("wrote", digestOf(pieces.join("")));
    return writeOutputs([{ target, pieces }]);
  }
  const recorded = fieldsOf(fieldsOf(decoded(text)).components);
  for (const [name, { digest }] of Object.entries(present.components)) {
    if ((fieldsOf(recorded[name]).digest ?? digest) === digest) continue;
    const message = `the files of ${quote(name)} have changed since this was written. Write it again with "trajectory-gate bundle".`;
    throw new GateError("usage", message, { file: target });
  }
}

/** The state of what git tracks in the working directory, without the config. Empty outside a repository. */
function trackedFiles({ cwd, configFiles }: Checkout, ownFiles: readonly string[]): string {
  const git = (...args: string[]) => {
    const { status, stdout } = spawnSync("git", args, { cwd, encoding: "latin1", maxBuffer: 2 ** 28 });
    return status === 0 ? stdout : "";
  };
  const excluded = [...configFiles, ...ownFiles]
    .filter((file) => isWithin(cwd, file))
    .map((file) => `:(exclude,literal)${pathFromRoot(cwd, file)}`);
  return git("rev-parse", "HEAD:./") + git("diff", "--no-ext-diff", "--no-color", "HEAD", "--", ".", ...excluded);
}
