// A span has few of the hundreds of attributes that mean something, and a run repeats the same keys millions of times.

const MOST_KEYS = 10_000;

/** Remembers what a function says of each key. */
export function perKey<T>(meaningOf: (key: string) => T): (key: string) => T {
  const meanings = new Map<string, T>();
  return (key) => {
    let meaning = meanings.get(key);
    if (meaning === undefined) {
      meaning = meaningOf(key);
      if (meanings.size < MOST_KEYS) meanings.set(key, meaning);
    }
    return meaning;
  };
}
