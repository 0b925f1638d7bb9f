// A span has few of the hundreds of attributes that mean something, and a run repeats the same keys millions of times.

const MOST_KEYS = 10_000;

interface Known<T> {
  readonly key: string;
  readonly meaning: T;
  /** The key that came after it the last time. */
  next: Known<T> | undefined;
}

/** Remembers what a function says of each key. Keys recur in the same order, and comparing one is quicker than hashing it. */
export function perKey<T>(meaningOf: (key: string) => T): (key: string) => T {
  const byKey = new Map<string, Known<T>>();
  let latest: Known<T> | undefined;
  return (key) => {
    let known = latest?.next?.key === key ? latest.next : byKey.get(key);
    if (!known) {
      if (byKey.size === MOST_KEYS) return meaningOf(key);
      byKey.set(key, (known = { key, meaning: meaningOf(key), next: undefined }));
    }
    if (latest) latest.next = known;
    latest = known;
    return known.meaning;
  };
}
