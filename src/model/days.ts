export const DAY_MS = 86_400_000;

/** YYYY-MM-DD, in UTC. */
export function dayOf(timeMs: number): string {
  return new Date(timeMs).toISOString().slice(0, 10);
}

/** ISO 8601 as milliseconds. A time with no zone is UTC, so that the machine's zone changes nothing. */
export function parseTime(text: string): number {
  const match = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d)?)(\.\d+)? ?(Z|UTC|[+-]\d\d:?\d\d)?)?$/.exec(text);
  if (!match) return Number.NaN;
  const [, date, clock = "00:00", fraction = "0", zone = "Z"] = match;
  // Date.parse drops microseconds, which can be all that orders two steps.
  return Date.parse(`${date}T${clock}${zone === "UTC" ? "Z" : zone}`) + Number(fraction) * 1000;
}

/** From one YYYY-MM-DD to another. */
export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}
