const MOST_YOUNG_BYTES = 16 * 2 ** 20;
const MOST_GARBAGE_PERCENT = 18;
/** A batch of spans outlives young collections. With less room than this, a small heap is collected whole for every few batches. */
const LEAST_GARBAGE_BYTES = 32 * 2 ** 20;
const EVERY_MS = 250;

/** V8's own figure is 3,000. */
const CALLS_BEFORE_OPTIMISING = 100_000;

let [hasThreads, fillsCores] = [false, false];

/** Each thread's heap grows by the same percentage, so with several there is no room to spare. */
export function noteThreads(threads: number, cores: number): void {
  hasThreads = true;
  fillsCores = threads >= cores;
}

/**
 * Grades outlive collections, so in a large run V8 would grow its young generation to 128 MiB, and be no faster.
 * It would also let each thread's garbage grow to several times what is live. Sizes cannot be set once Node has started,
 * but growth can be held back. That bears on the whole process, so only the CLI and the Action do it. A small run is over before the first look.
 */
export function limitHeapGrowth(): void {
  async function look(): Promise<void> {
    const { getHeapSpaceStatistics, setFlagsFromString } = await import("node:v8");
    const sizeOf = (name: string) =>
      getHeapSpaceStatistics().find((space) => space.space_name === name)?.space_size ?? 1;
    const least = hasThreads ? 0 : Math.round((100 * LEAST_GARBAGE_BYTES) / sizeOf("old_space"));
    setFlagsFromString(`--heap-growing-percent=${Math.max(MOST_GARBAGE_PERCENT, least)}`);
    setFlagsFromString(`--semi-space-growth-factor=${sizeOf("new_space") < MOST_YOUNG_BYTES ? 2 : 1}`);
    // A young generation this small is collected before a helper thread has woken.
    setFlagsFromString("--no-parallel-scavenge");
    // Marking in the background lags when every core is grading, and the heap overshoots meanwhile. Nobody minds a pause.
    setFlagsFromString("--no-incremental-marking");
    // Code that makes a long-lived grade also makes short-lived objects, which would otherwise be born old.
    setFlagsFromString("--no-allocation-site-pretenuring");
    // With no core to spare, the slow optimiser takes its time from grading. From V8 13 there is a quick one before it.
    if (fillsCores && Number.parseInt(process.versions.v8) >= 13)
      setFlagsFromString(`--invocation-count-for-turbofan=${CALLS_BEFORE_OPTIMISING}`);
  }
  setInterval(() => void look(), EVERY_MS).unref();
}
