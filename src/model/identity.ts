/** What says which trial a record is of. Everything that matches, numbers or pairs trials goes by these functions. */
export interface Identity {
  readonly suite: string | null;
  /** Null when only `traceId` names the trial. */
  readonly taskId: string | null;
  readonly trial?: number | undefined;
  readonly traceId?: string | undefined;
}

/** A trace that names no task is a task of its own. */
export function taskIdOf({ taskId, traceId }: Identity): string {
  return taskId ?? traceId ?? "";
}

/** A hex trace id is the same id in either case, and with Python's `0x`. */
export function traceKey({ traceId }: Pick<Identity, "traceId">): string | undefined {
  return traceId?.replace(/^(?:0x)?([\da-f][\da-f-]{15,})$/i, (_, hex: string) => hex.toLowerCase());
}

/** Equal for two records of one trial. */
export function identityKey(identity: Identity): string {
  return JSON.stringify(traceKey(identity) ?? [identity.suite, identity.taskId, identity.trial ?? 0]);
}
