import type { Trial } from "../../model/trial.ts";
import type { Fields } from "../define.ts";
import { decoded, fieldsOf, firstText } from "../loose.ts";
import { lookUp, mapFields } from "../native/mapping.ts";
import type { FieldMapping } from "../options.ts";

const OURS = /^(?:eval|trajectory_gate)\./;
const METADATA =
  /^(?:ai\.telemetry\.metadata|ai\.settings\.context|langfuse\.trace\.metadata|traceloop\.association\.properties|metadata)\./;
/** Most spans have no such attribute, and a run can have millions. */
const MAY_LABEL = /task_id$|^metadata$|(eval|trajectory_gate)\./;
const LABEL = /^(task_id|task_version|suite|trial|success|reward|cost_usd|fault|reason)$|^(tags|bundle|scores)\.(.+)$/;

/** The fields of the native record among a span's attributes or a trace's metadata. */
export function labelsOf(attributes: Fields, mapping: FieldMapping = {}): Fields {
  if (Object.keys(mapping).length === 0 && !Object.keys(attributes).some((key) => MAY_LABEL.test(key))) return {};
  const all = Object.entries({ ...fieldsOf(decoded(attributes.metadata)), ...attributes });
  const entries = all.map(([key, value]) => [key.replace(METADATA, ""), value] as const);
  const bare = Object.fromEntries(entries);
  const mapped = mapFields(mapping, (path) => lookUp(attributes, path) ?? lookUp(bare, path));
  // Any tool may call an attribute `success`. It is the trial's only beside the task's id, or under our prefix.
  const namesTask = "task_id" in mapped || entries.some(([key]) => key.replace(OURS, "") === "task_id");
  let labels: Fields = {};
  for (const [key, value] of entries) {
    if (value == null || !(namesTask || OURS.test(key))) continue;
    const name = key.replace(OURS, "");
    const [, field, table, entry] = LABEL.exec(name) ?? [];
    if (field !== undefined && typeof mapping[field] !== "string") labels = { ...labels, [field]: value };
    else if (table !== undefined) labels = withLabels(labels, { [table]: { [entry!]: value } });
    else if (/^(tags|bundle|scores)$/.test(name)) labels = withLabels(labels, { [name]: fieldsOf(decoded(value)) });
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

/** Whose request a span served, under any convention's names. */
export function idsOf(attributes: Fields): Trial["inferredIds"] {
  const first = (keys: readonly string[]) => firstText(...keys.map((key) => attributes[key]));
  return { user: first(USER_KEYS), session_id: first(SESSION_KEYS) };
}

export function withLabels(labels: Fields, more: Fields): Fields {
  const merged = { ...labels, ...more };
  for (const table of ["tags", "bundle", "scores"]) {
    if (table in labels && table in more) merged[table] = { ...fieldsOf(labels[table]), ...fieldsOf(more[table]) };
  }
  return merged;
}
