import * as z from "zod";
import { isRecord } from "../../model/collections.ts";
import { yesOrNo } from "../../model/marks.ts";
import { quote } from "../../model/text.ts";
import type { Trial } from "../../model/trial.ts";
import { snippet } from "../../redact/secrets.ts";
import type { Fields } from "../define.ts";
import { Unreadable } from "../unreadable.ts";

const PENDING = new Set(["", "pending", "unreviewed", "none", "todo", "requested", "needs_review", "not_required"]);

function isStatus(status: unknown): boolean {
  const word = typeof status === "string" ? status.trim().toLowerCase().replace(/[ -]/g, "_") : undefined;
  return status == null || yesOrNo(status) !== undefined || (word !== undefined && PENDING.has(word));
}

/** An unknown status is refused: if it counted as pending, a misspelt rejection would stop nothing. */
export function reviewSchema() {
  return z
    .unknown()
    .refine((review) => isStatus(isRecord(review) ? review.status : review), "expected approved, rejected or pending")
    .describe("A person's review: approved, rejected or pending, alone or as {status}.");
}

/** Refuses a rejection among the fields that would be taken for tags or ignored, where it would stop nothing. */
export function refuseMisplacedRejection(trial: Trial, unread: Fields, action: string): void {
  if (trial.details?.review !== undefined) return;
  const isOverlay = !trial.trajectory && trial.success === null;
  const annotatesOneTrial = isOverlay && (trial.trial ?? trial.traceId) !== undefined;
  for (const [name, value] of Object.entries(unread)) {
    const rejects = typeof value === "string" && value.trim().toLowerCase() === "rejected";
    const isReview = /(^|[^a-z])review(ed)?$/i.test(name) && !/need|requir/i.test(name);
    if ((rejects && (annotatesOneTrial || isReview)) || (isReview && isOverlay && yesOrNo(value) === false))
      throw new Unreadable(
        `has ${quote(String(value))} under ${quote(snippet(name, 60))}, which is not read as a review`,
        action,
      );
  }
}
