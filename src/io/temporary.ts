import { rmSync } from "node:fs";
import { setImmediate } from "node:timers/promises";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const pending = new Set<string>();
let isListening = false;

/**
 * Marks a file or folder as temporary, and returns the function that removes it. If the process exits or is told
 * to stop before that is called, it is removed then.
 */
export function temporary(path: string): () => void {
  listen(true);
  pending.add(path);
  return () => remove(path);
}

function remove(path: string): void {
  rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  // To stop listening at once would drop a signal that has arrived and is still to be handled.
  if (pending.delete(path)) void handleSignals().then(() => listen(pending.size > 0));
}

/** Resolves once any signal that has arrived is handled. One turn may end before the event loop next polls. */
export async function handleSignals(): Promise<void> {
  await setImmediate();
  await setImmediate();
}

function removeAll(): void {
  for (const path of pending) remove(path);
}

function listen(wanted: boolean): void {
  if (wanted === isListening) return;
  isListening = wanted;
  const method = wanted ? "on" : "off";
  for (const signal of SIGNALS) process[method](signal, stop);
  process[method]("exit", removeAll);
}

function stop(signal: NodeJS.Signals): void {
  // A program that uses the library and handles the signal may go on, and the files are then still needed.
  if (process.listenerCount(signal) > 1) return;
  removeAll();
  listen(false);
  // With no listener left, this ends the process as the first signal would have. Windows cannot send SIGHUP.
  process.kill(process.pid, process.platform === "win32" ? "SIGTERM" : signal);
}
