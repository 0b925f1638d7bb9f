import { countFlips } from "../gate/graders/scores.ts";
import type { AskOptions, Tally } from "../judge/asker.ts";
import { countOf, groupBy } from "../model/collections.ts";
import { counted, printable, quote } from "../model/text.ts";
import { redactAll } from "../redact/outputs.ts";
import type { Judgings } from "../judge/score-trials.ts";
import { type Answer, causeOf } from "../judge/reply.ts";
import { describeFlips, WAYS_OUT } from "../report/wording/scoring-advice.ts";

const PROGRESS_MS = 5000;
const MOST_REASONS = 5;

export function say(line: string): void {
  process.stderr.write(`${printable(redactAll(line))}\n`);
}

/** A line now and then, which suits a log as well as a terminal. */
export function progressLines(): (tally: Tally) => void {
  let nextMs = Date.now() + PROGRESS_MS;
  return ({ done, asked, cached }) => {
    if (Date.now() < nextMs) return;
    nextMs = Date.now() + PROGRESS_MS;
    say(`Judged ${done} of ${counted(asked, "question")}, ${cached} from the cache…`);
  };
}

export function summarise({ answers }: Judgings, { sent, cached, tokens, unanswered }: Tally): void {
  for (const [grader, scored] of answers) {
    const count = (score: boolean | null) => countOf(scored, (answer) => answer.score === score);
    say(`${quote(grader)}: ${count(true)} passed, ${count(false)} failed, ${count(null)} unknown.`);
    const flips = describeFlips(countFlips(scored.map((answer) => answer.flips)));
    if (flips !== "") say(`${quote(grader)} flipped under probes: ${flips}.`);
  }
  say(`Sent ${counted(sent, "request")}, and took ${counted(cached, "answer")} from the cache.`);
  if (tokens.input > 0) say(`Used ${describeTokens(tokens)}.`);
  for (const [reason, count] of [...unanswered].slice(0, MOST_REASONS))
    say(`${counted(count, "question")} got no answer: ${quote(reason)}`);
  if (unanswered.size > 0) say("Those count as unknown. Mend the cause and run this again: only they will be sent.");
}

function describeTokens({ input, output, estimated }: Tally["tokens"]): string {
  return `${estimated ? "about " : ""}${counted(input + output, "token")}: ${input} in and ${output} out`;
}

/** What a dry run found. */
export function describePlan(
  { sent, cached, tokens }: Tally,
  caps: Pick<AskOptions, "maxRequests" | "maxTokens">,
): string {
  const cut = (cap: string) => `That is more than ${cap}, so some trials would be left unknown.\n`;
  return [
    `It would send ${counted(sent, "request")}, and take ${counted(cached, "answer")} from the cache.\n`,
    sent > 0 ? `It would use ${describeTokens(tokens)}, and more if the model reasons before it answers.\n` : "",
    sent > caps.maxRequests ? cut(`--max-requests ${caps.maxRequests}`) : "",
    tokens.input + tokens.output > caps.maxTokens ? cut(`--max-tokens ${caps.maxTokens}`) : "",
  ].join("");
}

/** A line for each cause of a grader's unknowns. Failed requests are left out: the summary counts them. */
export function explainUnknowns(grader: string, answers: readonly Answer[]): string[] {
  return [...groupBy(answers, causeOf)].flatMap(([cause, alike]) => {
    if (cause === undefined || cause === "unanswered") return [];
    const count = counted(alike.length, "trial is", "trials are");
    return `${quote(grader)}: ${count} unknown (${quote(alike[0].reason)}). ${WAYS_OUT[cause]}`;
  });
}
