// The harness or the config may vouch for an answer that is no plain yes. That never outweighs a stated no or "not yet".
import { isRecord } from "../model/collections.ts";
import { decode, spelledBy } from "../trajectory/payloads.ts";
import { opensAsError } from "../trajectory/text-status.ts";
import { type Field, fieldsOf } from "./answer-fields.ts";
import { isStateKey, isVerdictKey, REMARK_KEY, VERDICT_KEY } from "./answer-keys.ts";
import { firstStanceIn } from "./yes-words.ts";

const DEEPEST = 3;

export function withholds(answer: unknown): boolean {
  // An error, `success` and `ok` tell how the call went, which is what was vouched for.
  return !(typeof answer === "string" && opensAsError(answer)) && stanceOf(answer, 0) === "no";
}

type Stance = ReturnType<typeof firstStanceIn>;

const together = (all: readonly Stance[]): Stance => (all.includes("no") ? "no" : all.find(Boolean));

const isUnsaid = ({ key, value }: Field) =>
  value === null || (VERDICT_KEY.test(key) && typeof value === "string" && !firstStanceIn(value));

function stanceOf(given: unknown, depth: number): Stance {
  const value = spelledBy(decode(given));
  if (typeof value === "string") return firstStanceIn(value);
  if (depth > DEEPEST) return undefined;
  if (Array.isArray(value)) return together(value.map((item) => stanceOf(item, depth + 1)));
  if (!isRecord(value)) return value === false ? "no" : undefined;

  const fields = fieldsOf(value);
  const under = (picks: (key: string) => boolean) =>
    together(fields.filter(({ key }) => picks(key)).map((field) => stanceOf(field.value, depth + 1)));
  const verdicts = fields.filter(({ key }) => isVerdictKey(key));
  if (verdicts.some(isUnsaid)) return "no";
  if (verdicts.length > 0) return under(isVerdictKey) ?? "yes";
  return under((key) => isStateKey(key) && key !== "success" && key !== "ok") ?? under((key) => REMARK_KEY.test(key));
}
