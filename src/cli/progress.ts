/** A short run needs no progress. A log gets a line now and then, and a terminal one line that is rewritten. */
const QUIET_MS = 1500;
const LOG_MS = 10_000;
const TERMINAL_MS = 100;

/** Counts trials on standard error. Call `done` before printing anything else. */
export function showProgress(): { tick: () => void; done: () => void } {
  let trials = 0;
  let nextMs = Date.now() + QUIET_MS;
  let drawn = false;
  return {
    tick() {
      if (++trials % 50 !== 0 || Date.now() < nextMs) return;
      drawn = process.stderr.isTTY;
      process.stderr.write(drawn ? `\rGraded ${trials} trials…` : `Graded ${trials} trials…\n`);
      nextMs = Date.now() + (drawn ? TERMINAL_MS : LOG_MS);
    },
    done() {
      if (drawn) process.stderr.write("\r\u001b[K");
    },
  };
}
