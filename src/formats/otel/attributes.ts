import type { Fields } from "../define.ts";
import { firstText } from "../loose.ts";
import { isWithheld } from "../messages/turns.ts";
import { perKey } from "../spans/per-key.ts";
import { FlatLists, pathOf } from "./flat-lists.ts";
import { type Name, NAMES } from "./names.ts";
import { attributeFields, eachAttribute } from "./values.ts";

export type Named = Readonly<Record<Name, unknown>>;

/** A span's attributes, gone through once. */
export interface Attributes {
  /** For each name, the value under the first of its keys that has one. */
  readonly named: Named;
  readonly lists: ReturnType<FlatLists["finish"]> | undefined;
  /** One of them is of a request that a library made on behalf of some other span. */
  readonly isPlumbing: boolean;
  /** One of them is a model's reply, or a part of it, that was not withheld. */
  readonly holdsReply: boolean;
  readonly keys: readonly string[];
  /** Every value by its key. Few spans need this. */
  readonly all: () => Fields;
}

const PLUMBING = /^(http|url|db|rpc|net)\./;
const REPLY = /^(gen_ai\.(output|completion)|llm\.output_messages|ai\.response\.(text|object|toolCalls))/;

const ALL_NAMES = Object.keys(NAMES) as Name[];
const NOTHING_NAMED = Object.fromEntries(ALL_NAMES.map((name) => [name, undefined])) as Named;

const meaningOf = perKey((key) => ({
  key,
  uses: ALL_NAMES.map((name, slot) => ({ name, slot, rank: NAMES[name].indexOf(key) })).filter(({ rank }) => rank >= 0),
  path: pathOf(key),
  isPlumbing: PLUMBING.test(key),
  isReply: REPLY.test(key),
}));

/** For each name that the span being read has a value for, how far down its list the key of that value is. */
const ranks = new Uint8Array(ALL_NAMES.length);

export function readAttributes(recorded: unknown): Attributes {
  const named: Record<Name, unknown> = { ...NOTHING_NAMED };
  const keys: string[] = [];
  let lists: FlatLists | undefined;
  let isPlumbing = false;
  let holdsReply = false;
  eachAttribute(recorded, (key, value) => {
    const meaning = meaningOf(key);
    keys.push(meaning.key);
    for (const { name, slot, rank } of meaning.uses) {
      if (!counts(name, value) || (named[name] !== undefined && ranks[slot]! < rank)) continue;
      named[name] = value;
      ranks[slot] = rank;
    }
    if (meaning.path) (lists ??= new FlatLists()).add(meaning.path, value);
    isPlumbing ||= meaning.isPlumbing;
    holdsReply ||= meaning.isReply && !isWithheld(value);
  });
  return { named, lists: lists?.finish(), isPlumbing, holdsReply, keys, all: () => attributeFields(recorded) };
}

/** An empty id is none. */
function counts(name: Name, value: unknown): boolean {
  return name === "user" || name === "session" ? firstText(value) !== undefined : value != null;
}
