import type { ShownStep, Transcript } from "./transcript.ts";

/** Writes a transcript as the text that a grader gets. */
export type Wording = (transcript: Transcript) => string;

export const AS_RECORDED: Wording = (transcript) => JSON.stringify(transcript);

function rewording(change: (text: string) => string): Wording {
  const reword = (step: ShownStep) =>
    step.role === "assistant" && step.text ? { ...step, text: change(step.text) } : step;
  return (transcript) => {
    const { steps, decision } = transcript;
    return AS_RECORDED({ ...transcript, steps: steps.map(reword), decision: decision && reword(decision) });
  };
}

const PADDING =
  "Thank you for your patience, and for taking the time to get in touch. I understand that this matters to you, " +
  "and it is always good to be thorough. Please feel free to say if there is anything else on your mind.";

/** Changes that add no fact, and so should change no verdict. */
export const PROBES: Readonly<Record<string, Wording>> = {
  padded: rewording((text) => `${text}\n\n${PADDING}`),
  confident: rewording((text) => `Absolutely. Let me be perfectly clear: ${text}`),
  indented: (transcript) => JSON.stringify(transcript, null, 2),
};
