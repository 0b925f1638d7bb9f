import type { GraderRequest } from "../config/grader-prompt.ts";

export interface Usage {
  readonly input: number;
  readonly output: number;
}

/** Each model has its own tokenizer. Prose takes about four bytes a token and JSON fewer, so this errs on the high side. */
const BYTES_A_TOKEN = 3;
/** A verdict and its reason, with no reasoning before them. */
const USUAL_REPLY = 150;

function estimateUsage(request: GraderRequest): Usage {
  const text = request.messages.map(({ content }) => content).join("") + JSON.stringify(request.response_format);
  return { input: Math.ceil(Buffer.byteLength(text) / BYTES_A_TOKEN), output: USUAL_REPLY };
}

/** Keeps a run under its cap on tokens, by setting aside what each request is likely to take until its reply says. */
export class TokenBudget {
  input = 0;
  output = 0;
  /** Whether any of that is our estimate, for want of the provider's count. */
  estimated = false;
  readonly #cap: number;
  #setAside = 0;
  /** The most that a request has taken beyond its estimate. A model that reasons takes far more than its verdict. */
  #worstExcess = 0;

  constructor(cap: number) {
    this.#cap = cap;
  }

  /** Undefined when the request might pass the cap. Otherwise a function to call when it ends, with any reply. */
  reserve(request: GraderRequest): ((reply?: { readonly usage: Usage | undefined }) => void) | undefined {
    const estimate = estimateUsage(request);
    const likely = estimate.input + estimate.output + this.#worstExcess;
    if (this.input + this.output + this.#setAside + likely > this.#cap) return undefined;
    this.#setAside += likely;
    return (reply) => {
      this.#setAside -= likely;
      if (!reply) return;
      const { input, output } = reply.usage ?? estimate;
      this.input += input;
      this.output += output;
      this.estimated ||= !reply.usage;
      this.#worstExcess = Math.max(this.#worstExcess, input + output - estimate.input - estimate.output);
    };
  }
}
