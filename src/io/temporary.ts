import { rmSync } from "node:fs";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const pending = new Set<string>();

/**
 * Marks a file or folder as temporary, and returns the function that removes it. If the process exits or is told
 * to stop before that is called, it is removed then.
 */
export function temporary(path: string): () => void {
  if (pending.size === 0) listen("on");
  pending.add(path);
  return () => remove(path);
}

function remove(path: string): void {
  rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  if (pending.delete(path) && pending.size === 0) listen("off");
}

function removeAll(): void {
  for (const path of pending) remove(path);
}

function listen(method: "on" | "off"): void {
  for (const signal of SIGNALS) process[method](signal, stop);
  process[method]("exit", removeAll);
}

function stop(signal: NodeJS.Signals): void {
  // A program that uses the library and handles the signal may go on, and the files are then still needed.
  if (process.listenerCount(signal) > 1) return;
  removeAll();
  // With no listener left, this ends the process as the first signal would have.
  process.kill(process.pid, signal);
}
