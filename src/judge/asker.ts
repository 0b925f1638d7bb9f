import pLimit from "p-limit";
import type { Ask } from "./ask-grader.ts";
import type { GraderRequest } from "../config/grader-prompt.ts";
import { type Answer, readChoice, unknown } from "./reply.ts";
import { entryOf } from "../model/collections.ts";
import { canonical, digestOf } from "../model/hash.ts";
import { AnswerCache } from "./cache.ts";
import { connect, type Endpoint } from "./client.ts";

/** After so many failures in a row the endpoint is taken to be down, so that a job does not wait out every retry. */
const MOST_FAILURES = 20;

export interface AskOptions extends Endpoint {
  readonly cacheFolder: string;
  readonly concurrency: number;
  readonly maxRequests: number;
  /** Ask again where the cached answer is unknown. */
  readonly retryUnknown: boolean;
  readonly onProgress?: (tally: Tally) => void;
}

/** Counts of questions. Equal ones are sent once. */
export interface Tally {
  asked: number;
  done: number;
  sent: number;
  cached: number;
  /** By reason, those that got no reply and that another run will send again. */
  readonly unanswered: Map<string, number>;
  /** What is wrong with the key, the model or the URL. */
  setupFault?: string;
}

/** Puts questions to the model within the limits, and pays for each answer once. */
export function createAsker(options: AskOptions): { ask: Ask; tally: Tally } {
  const complete = connect(options);
  const cache = new AnswerCache(options.cacheFolder);
  const limit = pLimit(options.concurrency);
  const answers = new Map<string, Promise<Answer>>();
  const tally: Tally = { asked: 0, done: 0, sent: 0, cached: 0, unanswered: new Map() };
  let failuresInARow = 0;

  function unanswered(why: string): Answer {
    const answer = unknown(why, "unanswered");
    tally.unanswered.set(answer.reason, (tally.unanswered.get(answer.reason) ?? 0) + 1);
    return answer;
  }

  async function obtain(digest: string, request: GraderRequest): Promise<Answer> {
    const kept = cache.get(digest);
    if (kept && !(options.retryUnknown && kept.score === null)) return (tally.cached++, kept);
    if (tally.setupFault !== undefined) return unanswered(tally.setupFault);
    if (failuresInARow >= MOST_FAILURES) return unanswered(`Not sent, after ${MOST_FAILURES} failures in a row.`);
    if (tally.sent >= options.maxRequests) return unanswered(`Not sent: --max-requests is ${options.maxRequests}.`);
    tally.sent++;
    const reply = await complete(request);
    if ("error" in reply) {
      if (reply.fault === "passing") failuresInARow++;
      if (reply.fault === "setup") tally.setupFault = unknown(reply.error).reason;
      return unanswered(reply.error);
    }
    failuresInARow = 0;
    // A refusal or a malformed reply was paid for too, and asking until it passes would be no test.
    const answer = readChoice(reply.choice);
    cache.set(digest, answer);
    return answer;
  }

  function answerTo(request: GraderRequest): Promise<Answer> {
    // Two servers may give one name to different models.
    const digest = digestOf(canonical([options.baseUrl, request]));
    return entryOf(answers, digest, () => obtain(digest, request));
  }

  const ask: Ask = (write) => {
    tally.asked++;
    return limit(async () => {
      const request = write();
      const answer = "messages" in request ? await answerTo(request) : request;
      tally.done++;
      options.onProgress?.(tally);
      return answer;
    });
  };
  return { ask, tally };
}
