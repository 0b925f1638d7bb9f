// What a message says, whichever API or framework wrote it.

/** A call that a model asked for. */
export interface Request {
  readonly id: string | undefined;
  readonly tool: string;
  args: unknown;
  /** Why the framework could not make the call, when it could not. */
  error?: string;
  /** The approval that let it run. */
  approvalId?: string;
}

/** A tool's answer, and what ties it to its call. */
export interface Answer {
  readonly id: string | undefined;
  readonly tool?: string;
  readonly result: unknown;
  readonly failed?: boolean;
  readonly flaggedFine?: boolean;
  /** The framework wrote it in the tool's place, because approval was refused. */
  readonly denied?: boolean;
}

/** A request for approval of a call, or the decision on one. Either id may be all that names it. */
export interface Approval {
  readonly status: "pending" | "approved" | "denied";
  readonly id?: string;
  readonly callId?: string;
  readonly tool?: string;
  readonly args?: unknown;
}

/** One message. Its answers come first, then its text, then its calls, which are parallel, then its approvals. */
export interface Turn {
  readonly role: "user" | "assistant" | "tool";
  answers: readonly Answer[];
  text: string;
  requests: readonly Request[];
  approvals: readonly Approval[];
  /** The system prompt that came with it. */
  instructions: string;
  /** Why a call may be missing here. */
  gap: string | undefined;
  readonly timeMs: number | undefined;
  /** It stands for a prompt that was cut short, so what the user said is not known. */
  isCut?: true;
}

// Most lists of most turns stay empty, and share this one.
const NONE: readonly never[] = [];

export function emptyTurn(role: Turn["role"], timeMs?: number): Turn {
  return { role, answers: NONE, text: "", requests: NONE, approvals: NONE, instructions: "", gap: undefined, timeMs };
}

/** Ids are text or numbers, and an empty one is none. */
export function idOf(value: unknown): string | undefined {
  return typeof value === "string" ? value || undefined : typeof value === "number" ? String(value) : undefined;
}

/** The fields of an approval's step, as the `steps` form would record them. */
export function approvalRecord({ status, id, tool, args }: Approval) {
  return { type: "approval" as const, status, approval_id: id, tool, args };
}
