import { leavesOf } from "../../model/json-value.ts";
import { quote } from "../../model/text.ts";
import { snippet } from "../../redact/secrets.ts";
import type { Fields } from "../define.ts";
import { decoded, fieldsOf, firstText } from "../loose.ts";
import { lookUp, mapFields } from "../native/mapping.ts";
import type { FieldMapping } from "../options.ts";
import { Unreadable } from "../unreadable.ts";
import { perKey } from "./per-key.ts";

const OURS = /^(?:eval|trajectory_gate)\./;
const METADATA =
  /^(?:ai\.telemetry\.metadata|ai\.settings\.context|langfuse\.trace\.metadata|traceloop\.association\.properties|metadata)\./;
const LABELLING = /task_id$|^metadata$|(eval|trajectory_gate)\./;
const NO_LABELS: Fields = {};
const LABEL = /^(task_id|task_version|suite|trial|success|reward|cost_usd|fault|reason)$|^(tags|bundle|scores)\.(.+)$/;

const TABLES = ["tags", "bundle", "scores"];

/** What a key would label, without the prefix that a framework gives to metadata, or ours. */
const labelAt = perKey((key) => {
  const bare = key.replace(METADATA, "");
  const name = bare.replace(OURS, "");
  const [, field, table, entry] = LABEL.exec(name) ?? [];
  return { bare, isOurs: name !== bare, name, field, table, entry };
});

type LabelReader = (attributes: { readonly keys: readonly string[]; readonly all: () => Fields }) => Fields;

const NO_MAPPING: FieldMapping = {};
const readers = new WeakMap<FieldMapping, LabelReader>();

/** Finds the fields of the native record among attributes. Most spans have none, which their keys alone tell. */
export function labelReader(mapping = NO_MAPPING): LabelReader {
  if (!readers.has(mapping)) {
    const paths = leavesOf(mapping).map((path) => `${path}.`);
    const isMapped = (key: string) => paths.some((path) => path.startsWith(`${key}.`));
    const mayLabel = perKey((key) => LABELLING.test(key) || isMapped(key) || isMapped(labelAt(key).bare));
    const none = mappedIn({}, {}, mapping);
    readers.set(mapping, ({ keys, all }) => (keys.some(mayLabel) ? findLabels(all(), mapping) : none));
  }
  return readers.get(mapping)!;
}

/** The same for a trace's metadata. */
export function labelsOf(metadata: Fields, mapping?: FieldMapping): Fields {
  return labelReader(mapping)({ keys: Object.keys(metadata), all: () => metadata });
}

function findLabels(attributes: Fields, mapping: FieldMapping): Fields {
  const all = attributes.metadata == null ? attributes : { ...fieldsOf(decoded(attributes.metadata)), ...attributes };
  const keys = Object.keys(all);
  const mapped = mappedIn(attributes, all, mapping);
  // Any tool may call an attribute `success`. It is the trial's only beside the task's id, or under our prefix.
  const namesTask = "task_id" in mapped || keys.some((key) => labelAt(key).name === "task_id");
  const labels: Record<string, unknown> = {};
  for (const key of keys) {
    const { isOurs, name, field, table, entry } = labelAt(key);
    const value = all[key];
    if (value == null || !(namesTask || isOurs)) continue;
    if (field !== undefined && typeof mapping[field] !== "string") labels[field] = value;
    else if (table !== undefined) labels[table] = { ...fieldsOf(labels[table]), [entry!]: value };
    else if (TABLES.includes(name)) labels[name] = { ...fieldsOf(labels[name]), ...fieldsOf(decoded(value)) };
  }
  return withLabels(labels, mapped);
}

/** `all` has the entries of the attribute `metadata` too. */
function mappedIn(attributes: Fields, all: Fields, mapping: FieldMapping): Fields {
  if (mapping === NO_MAPPING) return NO_LABELS;
  let bare: Fields | undefined;
  const bareOf = () => (bare ??= Object.fromEntries(Object.keys(all).map((key) => [labelAt(key).bare, all[key]])));
  return mapFields(mapping, (path) => lookUp(attributes, path) ?? lookUp(bareOf(), path));
}

export function withLabels(labels: Fields, more: Fields): Fields {
  if (more === NO_LABELS || more === labels) return labels;
  if (labels === NO_LABELS) return more;
  const merged = { ...labels, ...more };
  for (const table of TABLES) {
    if (table in labels && table in more) merged[table] = { ...fieldsOf(labels[table]), ...fieldsOf(more[table]) };
  }
  return merged;
}

/** The labels of one trace, whose spans may each have some. */
export function joinedLabels(all: readonly (Fields | undefined)[], traceId: string): Fields {
  let [labels, latest] = [NO_LABELS, NO_LABELS];
  for (const more of all) {
    if (!more || more === NO_LABELS || more === latest) continue;
    const differing = ["task_id", "trial", "success"].find((field) => differ(labels[field], more[field]));
    if (differing) {
      const cause = `has two values of ${quote(differing)} in the trace ${quote(snippet(traceId, 40))}`;
      throw new Unreadable(cause, "Start a new trace for each trial.");
    }
    [labels, latest] = [withLabels(labels, more), more];
  }
  return labels;
}

function differ(a: unknown, b: unknown): boolean {
  const textOf = (value: unknown) => firstText(value, JSON.stringify(value));
  return a !== b && a !== undefined && b !== undefined && textOf(a) !== textOf(b);
}
