// An answer that gives no leave in so many words may hold its "not yet" in any field, such as `otp_sent` or `ticket`.
// So it is a yes only when each field that has a value is accounted for.
import { isRecord } from "../model/collections.ts";
import { decode } from "../trajectory/payloads.ts";
import { snakeCase } from "../trajectory/tool-names.ts";
import type { Question } from "./questions.ts";

export interface Field {
  /** In snake case. */
  readonly key: string;
  readonly value: unknown;
}

export function fieldsOf(data: object): Field[] {
  return Object.entries(data).map(([key, value]) => ({ key: snakeCase(key), value: decode(value) }));
}

const IDENTITY_KEY = /(?:^|_)(?:id|name|username|email|token|user|customer|account|address)$/;
/** What a record holds of someone, or of when and how something was done. */
const DETAIL_KEY =
  /(?:^|_)(?:profile|phone|dob|birth|birthday|tier|plan|membership|premium|vip|roles?|tenant|locale|language|since|street|address\d|city|zip|postcode|postal_code|country|orders?|payment_methods?|balance|amount|total|currency|number|approver|by|method|time|timestamp|date|(?:created|updated|approved|verified|checked|expires)_at)$/;
/** These name the asking, and not what was found or granted. */
const RECEIPT_KEY = /(?:^|_)(?:ticket|request|case|job|task|queue|verification|challenge|session)_(?:id|number)$/;

/** An approval that was only asked for has an id of its own too. */
const OWN_ID_KEY = /^(?:approval_)?id$/;
/** What a check looks for. */
const SOUGHT_KEY = /^(?:user|customer|account|profile|matches|results|records|users|customers)$/;

/** Whether the field at this path says who, when or how, and not what was decided. */
export const isDetail = (path: readonly string[]) => {
  const key = snakeCase(path.at(-1)!);
  return IDENTITY_KEY.test(key) || DETAIL_KEY.test(key);
};

/** The data without the field at a path. */
export function without(given: unknown, [first, ...rest]: readonly string[]): unknown {
  const data = decode(given);
  if (!isRecord(data) || first === undefined || !Object.hasOwn(data, first)) return data;
  const { [first]: inner, ...others } = data;
  return rest.length === 0 ? others : { ...others, [first]: without(inner, rest) };
}

export const isFilled = ({ value }: Field) =>
  typeof value === "object" && value !== null ? Object.keys(value).length > 0 : Boolean(value);

/** A list of one is that one. Several matches have found nobody in particular. */
const single = (data: unknown): unknown => (Array.isArray(data) && data.length === 1 ? data[0] : data);

/** Whether data names someone or something. */
export function namesFinding(given: unknown): boolean {
  const data = single(given);
  if (!isRecord(data)) return false;
  const filled = fieldsOf(data).filter((field) => isFilled(field) && !RECEIPT_KEY.test(field.key));
  return filled.length > 2 || filled.some(({ key, value }) => IDENTITY_KEY.test(key) || namesFinding(value));
}

/** `isRead` picks the fields that have been found to agree with a yes. */
export function isAccountedFor(
  given: unknown,
  question: Question,
  isRead: (key: string, value: unknown) => boolean,
): boolean {
  const data = single(given);
  if (!isRecord(data)) return true;
  return fieldsOf(data).every((field) => {
    const { key, value } = field;
    if (!isFilled(field)) return !question.isCheck || !SOUGHT_KEY.test(key);
    if (question.isRequest && OWN_ID_KEY.test(key)) return false;
    if (RECEIPT_KEY.test(key)) return question.isCheck;
    if (isRead(key, value)) return isAccountedFor(value, question, isRead);
    if (SOUGHT_KEY.test(key) && !Array.isArray(value))
      return isAccountedFor(value, { ...question, isRequest: false }, isRead);
    return IDENTITY_KEY.test(key) || DETAIL_KEY.test(key) || key.split("_").every(question.wasAsked);
  });
}
