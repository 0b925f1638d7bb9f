// A span has few of the hundreds of attributes that mean something, and a run repeats the same keys millions of times.
import type { Fields } from "../define.ts";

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

/** Finds, for each name, the value under the first of its keys that has one which `counts`. */
export function namedValues<Name extends string>(
  keysByName: Readonly<Record<Name, readonly string[]>>,
  counts: (value: unknown) => boolean,
): (attributes: Fields) => ReadonlyMap<Name, unknown> {
  const all = Object.entries(keysByName) as [Name, readonly string[]][];
  const usesOf = perKey((key) =>
    all.flatMap(([name, keys]) => (keys.includes(key) ? { name, earlier: keys.slice(0, keys.indexOf(key)) } : [])),
  );
  return (attributes) => {
    const values = new Map<Name, unknown>();
    for (const key in attributes) {
      for (const { name, earlier } of usesOf(key)) {
        const isOutranked = values.has(name) && earlier.some((other) => counts(attributes[other]));
        if (!isOutranked && counts(attributes[key])) values.set(name, attributes[key]);
      }
    }
    return values;
  };
}
