export const DAY_MS = 86_400_000;

/** YYYY-MM-DD, in UTC. */
export function dayOf(timeMs: number): string {
  return new Date(timeMs).toISOString().slice(0, 10);
}
