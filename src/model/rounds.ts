// `run` gives each call of a harness a folder of its own. The names sort in the order of the calls, since trials that
// have no number are numbered in the order of their files.

/** Lines of a key and a value, of which the last counts. As a log, it is never taken for results. */
export const JOURNAL_FILE = "trajectory-gate-run.log";

const CALL = /(?:^|\/)(round-(\d{4})(?:\/call-\d{6})?)(?=\/|$)/;

/** The folder of a round, or of one of its calls when there is a call for each trial. Both count from 1. */
export function callFolder(round: number, call?: number): string {
  const folder = `round-${String(round).padStart(4, "0")}`;
  return call === undefined ? folder : `${folder}/call-${String(call).padStart(6, "0")}`;
}

/** The folder of the call that wrote a file. Empty for any other file. */
export function callOf(file: string): string {
  return CALL.exec(file)?.[1] ?? "";
}

/** 0 for a file that no call wrote. */
export function roundOf(file: string): number {
  return Number(CALL.exec(file)?.[2] ?? 0);
}
