import pLimit from "p-limit";
import type { GraderRequest } from "../config/grader-prompt.ts";
import { entryOf } from "../model/collections.ts";
import { canonical, digestOf } from "../model/hash.ts";
import type { Ask } from "./ask-grader.ts";
import { AnswerCache } from "./cache.ts";
import { type Complete, connect, type Failure, type Patience } from "./client.ts";
import type { Endpoint } from "./endpoints.ts";
import { type Answer, readChoice, unknown } from "./reply.ts";
import { TokenBudget } from "./tokens.ts";

/** After so many failures in a row a model is taken to be down, so that a job does not wait out every retry. */
const MOST_FAILURES = 20;
/** So many traces refused for no clear reason, and none answered, show that the traces are not at fault. */
const MOST_REFUSALS = 3;

export interface AskOptions extends Patience {
  /** By grader. */
  readonly endpoints: ReadonlyMap<string, Endpoint>;
  readonly cacheFolder: string;
  readonly concurrency: number;
  readonly maxRequests: number;
  readonly maxTokens: number;
  /** Ask again where the cached answer is unknown. */
  readonly retryUnknown: boolean;
  /** Count what would be sent with no cap, and send and write nothing. */
  readonly dryRun: boolean;
  readonly onProgress?: (tally: Tally) => void;
}

/** Counts of questions. Equal ones are sent once. */
export interface Tally {
  asked: number;
  done: number;
  sent: number;
  cached: number;
  readonly tokens: TokenBudget;
  /** By reason, those that got no reply and that another run will send again. */
  readonly unanswered: Map<string, number>;
}

/** What is wrong with a grader's key, model, URL or parameters. */
export interface SetupFault {
  readonly grader: string;
  readonly error: string;
}

/** One grader's way to its model, and how that has gone. */
interface Line {
  readonly grader: string;
  readonly baseUrl: string | undefined;
  readonly complete: Complete;
  hasAnswer: boolean;
  failuresInARow: number;
  readonly unclearRefusals: string[];
}

/** A dry run takes every question to get a verdict, so that the probes which would follow are counted too. */
const SUPPOSED: Answer = { score: true, reason: "", steps: [] };

/** Puts questions to the models within the limits, and pays for each answer once. */
export class Asker {
  readonly tally: Tally;
  readonly #options: AskOptions;
  readonly #cache: AnswerCache;
  readonly #limit: ReturnType<typeof pLimit>;
  readonly #answers = new Map<string, Promise<Answer>>();
  readonly #lines: Line[] = [];
  #fault: SetupFault | undefined;

  constructor(options: AskOptions) {
    this.#options = options;
    this.#cache = new AnswerCache(options.cacheFolder);
    if (!options.dryRun) this.#cache.create();
    this.#limit = pLimit(options.concurrency);
    const tokens = new TokenBudget(options.dryRun ? Infinity : options.maxTokens);
    this.tally = { asked: 0, done: 0, sent: 0, cached: 0, tokens, unanswered: new Map() };
  }

  askFor(grader: string): Ask {
    const endpoint = this.#options.endpoints.get(grader)!;
    const complete = connect(endpoint, this.#options);
    const { baseUrl } = endpoint;
    const line: Line = { grader, baseUrl, complete, hasAnswer: false, failuresInARow: 0, unclearRefusals: [] };
    this.#lines.push(line);
    return (write) => {
      this.tally.asked++;
      return this.#limit(async () => {
        const request = this.#fault ? unknown(this.#fault.error, "unanswered") : write();
        const answer = "messages" in request ? await this.#answerTo(request, line) : request;
        this.tally.done++;
        this.#options.onProgress?.(this.tally);
        return answer;
      });
    };
  }

  /** Once all is asked: what stopped the run, or kept a grader from getting any answer. */
  setupFault(): SetupFault | undefined {
    const refused = this.#lines.find(({ hasAnswer, unclearRefusals }) => !hasAnswer && unclearRefusals.length > 0);
    return this.#fault ?? (refused && { grader: refused.grader, error: refused.unclearRefusals[0]! });
  }

  #answerTo(request: GraderRequest, line: Line): Promise<Answer> {
    // Two servers may give one name to different models.
    const digest = digestOf(canonical([line.baseUrl, request]));
    return entryOf(this.#answers, digest, () => this.#obtain(digest, request, line));
  }

  async #obtain(digest: string, request: GraderRequest, line: Line): Promise<Answer> {
    const { retryUnknown, dryRun, maxRequests, maxTokens } = this.#options;
    const { tally } = this;
    const kept = this.#cache.get(digest);
    if (kept && !(retryUnknown && kept.score === null)) {
      line.hasAnswer = true;
      tally.cached++;
      return kept;
    }
    if (line.failuresInARow >= MOST_FAILURES)
      return this.#unanswered(`Not sent, after ${MOST_FAILURES} failures in a row.`);
    if (!dryRun && tally.sent >= maxRequests) return this.#unanswered(`Not sent: --max-requests is ${maxRequests}.`);
    const settle = tally.tokens.reserve(request);
    if (!settle) return this.#unanswered(`Not sent: --max-tokens is ${maxTokens}.`);
    tally.sent++;
    if (dryRun) {
      settle({ usage: undefined });
      return SUPPOSED;
    }
    const reply = await line.complete(request);
    settle("error" in reply ? undefined : reply);
    if ("error" in reply) return this.#failed(reply, line);
    const answer = readChoice(reply.choice, request.messages[1]!.content);
    if (answer.cause === "unanswered") return this.#failed({ error: answer.reason, fault: "moment" }, line);
    line.failuresInARow = 0;
    line.hasAnswer = true;
    // A refusal or a malformed reply was paid for too, and asking until it passes would be no test.
    this.#cache.set(digest, answer);
    return answer;
  }

  #failed({ error, fault }: Failure, line: Line): Answer {
    const answer = this.#unanswered(error);
    if (fault !== "trace") line.failuresInARow++;
    if (fault === "unclear") line.unclearRefusals.push(answer.reason);
    if (fault === "setup" || (!line.hasAnswer && line.unclearRefusals.length >= MOST_REFUSALS))
      this.#fault ??= { grader: line.grader, error: answer.reason };
    return answer;
  }

  #unanswered(why: string): Answer {
    const answer = unknown(why, "unanswered");
    const { unanswered } = this.tally;
    unanswered.set(answer.reason, (unanswered.get(answer.reason) ?? 0) + 1);
    return answer;
  }
}
