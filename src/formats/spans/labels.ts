import type { Trial } from "../../model/trial.ts";
import type { Fields } from "../define.ts";
import { decoded, fieldsOf, firstText } from "../loose.ts";
import { lookUp, mapFields } from "../native/mapping.ts";
import type { FieldMapping } from "../options.ts";
import { namedValues, perKey } from "./attributes.ts";

const OURS = /^(?:eval|trajectory_gate)\./;
const METADATA =
  /^(?:ai\.telemetry\.metadata|ai\.settings\.context|langfuse\.trace\.metadata|traceloop\.association\.properties|metadata)\./;
/** Most spans have no such attribute, and a run can have millions. */
const mayLabel = perKey((key) => /task_id$|^metadata$|(eval|trajectory_gate)\./.test(key));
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

/** The fields of the native record among a span's attributes or a trace's metadata. */
export function labelsOf(attributes: Fields, mapping: FieldMapping = {}): Fields {
  if (Object.keys(mapping).length === 0 && !Object.keys(attributes).some(mayLabel)) return NO_LABELS;
  const all = attributes.metadata == null ? attributes : { ...fieldsOf(decoded(attributes.metadata)), ...attributes };
  const keys = Object.keys(all);
  let bare: Fields | undefined;
  const bareOf = () => (bare ??= Object.fromEntries(keys.map((key) => [labelAt(key).bare, all[key]])));
  const mapped = mapFields(mapping, (path) => lookUp(attributes, path) ?? lookUp(bareOf(), path));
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

const USER_KEYS = [
  "user.id",
  "enduser.id",
  "enduser.pseudo.id",
  "langfuse.user.id",
  "traceloop.association.properties.user_id",
  "ai.telemetry.metadata.userId",
  "ai.settings.context.userId",
];
const SESSION_KEYS = [
  "session.id",
  "gen_ai.conversation.id",
  "langfuse.session.id",
  "gcp.vertex.agent.session_id",
  "traceloop.association.properties.session_id",
  "ai.telemetry.metadata.sessionId",
  "ai.settings.context.sessionId",
];

const idsIn = namedValues({ user: USER_KEYS, session: SESSION_KEYS }, (value) => firstText(value) !== undefined);

/** Whose request a span served, under any convention's names. */
export function idsOf(attributes: Fields): Trial["inferredIds"] {
  const ids = idsIn(attributes);
  return ids.size === 0 ? undefined : { user: firstText(ids.get("user")), session_id: firstText(ids.get("session")) };
}

export function withLabels(labels: Fields, more: Fields): Fields {
  if (labels === NO_LABELS) return more;
  const merged = { ...labels, ...more };
  for (const table of TABLES) {
    if (table in labels && table in more) merged[table] = { ...fieldsOf(labels[table]), ...fieldsOf(more[table]) };
  }
  return merged;
}
