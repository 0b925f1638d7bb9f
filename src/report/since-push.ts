import * as z from "zod";
import { unique } from "../model/collections.ts";
import { formatValue } from "../model/numbers.ts";
import { blocks, type Report } from "../model/report.ts";
import { listed, quote, shorten } from "../model/text.ts";

const MOST_NAMES = 12;

const pushSchema = z.object({
  sha: z.string(),
  verdict: z.enum(["pass", "fail", "inconclusive"]),
  rate: z.number().nullable(),
  blocking: z.array(z.string()),
  /** Whether `blocking` names them all. */
  whole: z.boolean(),
});

/** What a comment remembers: the result of its own commit, and of the one before it. */
const memorySchema = z.object({ version: z.literal(1), current: pushSchema, previous: pushSchema.optional() });
type PushSummary = z.output<typeof pushSchema>;

function summarise(report: Report, sha: string): PushSummary {
  const names = report.checks
    .filter(blocks)
    .map(({ name, slice }) => shorten(slice === null || slice === "all" ? name : `${name} on ${slice}`, 60));
  const blocking = unique(names);
  const rate = report.slices.all?.candidate.metrics.valid_success_rate?.value ?? null;
  return {
    sha,
    verdict: report.verdict,
    rate,
    blocking: blocking.slice(0, MOST_NAMES),
    whole: blocking.length <= MOST_NAMES,
  };
}

/** What changed since the push that the last comment was about, and what this comment should remember. */
export function sincePreviousPush(
  report: Report,
  sha: string,
  remembered: unknown,
): { news: string | undefined; memory: unknown } {
  const before = memorySchema.safeParse(remembered).data;
  // A re-run of one commit is still compared with the push before it.
  const previous = before?.current.sha === sha ? before.previous : before?.current;
  const current = summarise(report, sha);
  return { news: previous && describe(previous, current), memory: { version: 1, current, previous } };
}

function describe(before: PushSummary, now: PushSummary): string {
  const only = (a: PushSummary, b: PushSummary) =>
    b.whole ? a.blocking.filter((name) => !b.blocking.includes(name)).map(quote) : [];
  const [cleared, added] = [only(before, now), only(now, before)];
  const [from, to] = [before, now].map(({ rate }) => formatValue(rate, "rate"));
  const changes = [
    before.verdict === now.verdict
      ? `the verdict is still ${now.verdict}`
      : `the verdict went from ${before.verdict} to ${now.verdict}`,
    cleared.length > 0 && `no longer blocking: ${listed(cleared, 3)}`,
    added.length > 0 && `newly blocking: ${listed(added, 3)}`,
    from !== to && `valid success went from ${from} to ${to}`,
  ];
  return `Since the previous push (${quote(before.sha.slice(0, 7))}), ${changes.filter(Boolean).join("; ")}.`;
}
