import { join } from "node:path";

/** A folder of real result files from public tools. Tests that need it are skipped without it. */
export const CORPUS = process.env.TRAJECTORY_GATE_CORPUS;

export function corpusFile(path) {
  return join(CORPUS ?? "", path);
}
