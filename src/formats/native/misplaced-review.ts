import { isRecord } from "../../model/collections.ts";
import { yesOrNo } from "../../model/marks.ts";
import { snippet } from "../../redact/secrets.ts";
import { quote } from "../../model/text.ts";
import type { Trial } from "../../model/trial.ts";
import type { Fields } from "../define.ts";
import { Unreadable } from "../unreadable.ts";

/** Refuses a verdict among the fields that would be taken for tags or ignored, where a rejection would stop nothing. */
export function refuseMisplacedReview(trial: Trial, unread: Fields, action: string): void {
  if (trial.details?.review !== undefined) return;
  const isOverlay = !trial.trajectory && trial.success === null;
  const namesOneTrial = trial.trial !== undefined || trial.traceId !== undefined;
  for (const [name, value] of Object.entries(unread)) {
    if (typeof value !== "string" && typeof value !== "number" && typeof value !== "boolean") continue;
    const rejects = /^\s*reject(ed)?\s*$/i.test(String(value));
    const isVerdict = /rev(ie|ei|i|e)w/i.test(name.replace(/preview/gi, ""))
      ? rejects || (isOverlay && yesOrNo(value) === false && !/need|requir|count|reviews/i.test(name))
      : rejects && isOverlay && namesOneTrial;
    if (isVerdict)
      throw new Unreadable(
        `has ${quote(String(value))} under ${quote(snippet(name, 60))}, which is not read as a review`,
        action,
      );
  }
}

/** Any status that is not known counts as pending, which a misspelt or annotated rejection must not. */
export function refuseUnclearRejection(review: unknown): void {
  const status = isRecord(review) ? review.status : review;
  if (typeof status === "string" && /^\s*r[a-z]?j/i.test(status) && yesOrNo(status) === undefined)
    throw new Unreadable(`has the review ${quote(snippet(status, 40))}`, "Make its `review` just `rejected`.");
}
