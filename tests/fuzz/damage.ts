// Ways to damage a file. Each gives the damaged content with a note of what was done, which a failure prints.
import fc from "fast-check";

/** fast-check favours small numbers, and the start of a file is no more interesting than its middle. */
const below = (length: number) => fc.noBias(fc.nat(length - 1));
const oneOf = <T>(items: T[]) => below(items.length).map((index) => items[index]);

function noted<T extends object>(note: string, damage: T) {
  return { ...damage, [fc.toStringMethod]: () => note };
}

export function cuts(whole: Buffer) {
  // A header, a first key and a trailer are short, and would seldom be hit.
  const edge = below(Math.min(30, whole.length));
  const lengths = fc.oneof(
    below(whole.length),
    edge,
    edge.map((back) => whole.length - 1 - back),
  );
  return lengths.map((length) =>
    noted(`cut to ${length} of ${whole.length} bytes`, { bytes: whole.subarray(0, length) }),
  );
}

const SYNTAX = [..."{}[]\",:\\\n\r\0 -0e#&*!|>'".split(""), "\ufeff", "\\u", "null"].map((text) => Buffer.from(text));

export function byteEdits(whole: Buffer) {
  const inserts = fc.oneof(oneOf(SYNTAX), fc.uint8Array({ maxLength: 3 }));
  // An edit that keeps the length leaves an archive's offsets right, and so reaches deeper.
  return fc
    .tuple(below(whole.length), inserts, oneOf([undefined, undefined, 0, 1, 40]))
    .map(([at, insert, removed = insert.length]) =>
      noted(`${removed} bytes at ${at} replaced by 0x${Buffer.from(insert).toString("hex")}`, {
        bytes: Buffer.concat([whole.subarray(0, at), insert, whole.subarray(at + removed)]),
      }),
    );
}

const isContainer = (value: unknown) => typeof value === "object" && value !== null;

/** The path to every value inside, and that value. */
function placesIn(value, path: string[] = []): { path: string[]; old: unknown }[] {
  if (!isContainer(value)) return [];
  return Object.entries(value).flatMap(([key, old]) => [
    { path: [...path, key], old },
    ...placesIn(old, [...path, key]),
  ]);
}

/** A copy with one value replaced, or with `undefined` deleted. */
function replaced(value, [key, ...rest]: string[], by: unknown) {
  const child = rest.length > 0 ? replaced(value[key], rest, by) : by;
  if (!Array.isArray(value)) return { ...value, [key]: child };
  return child === undefined ? value.toSpliced(Number(key), 1) : value.with(Number(key), child);
}

function edits(value, places: ReturnType<typeof placesIn>, replacements: fc.Arbitrary<unknown>) {
  return fc
    .tuple(oneOf(places), replacements)
    .map(([{ path }, by]) =>
      noted(`${path.join(".")} set to ${JSON.stringify(by)}`, { value: replaced(value, path, by) }),
    );
}

const ODD_VALUES = [
  [undefined, undefined, null, null, true, 0, -1, 0.5, 1e308, 2 ** 53],
  ["", " ", "__proto__", "constructor", "{", "\ud800", "*"],
  [[], [null], [[]], [{}], {}, { toString: 1, valueOf: 1 }, JSON.parse('{"__proto__": {"length": 1}}')],
].flat();

/** Any value deleted, or replaced by one of any type. */
export function valueEdits(value) {
  const replacements = fc.oneof(
    { weight: 5, arbitrary: oneOf(ODD_VALUES) },
    { weight: 1, arbitrary: fc.jsonValue({ maxDepth: 2 }) },
  );
  return edits(value, placesIn(value), replacements);
}

/** A list or an object inside one of the records replaced by a number, which no format could mean as an empty one. */
export function lostContainers(value) {
  return edits(
    value,
    placesIn(value).filter(({ path, old }) => path.length > 1 && isContainer(old)),
    fc.constant(7),
  );
}

/** One of the damages that `damage` gives for any of the files, with that file's name. */
export function inAnyFile<T>(files: Record<string, Buffer>, damage: (whole: Buffer, name: string) => fc.Arbitrary<T>) {
  return fc.oneof(...Object.entries(files).map(([name, whole]) => fc.tuple(fc.constant(name), damage(whole, name))));
}
