/** What says which trial a record is of. Everything that matches, numbers or pairs trials goes by these functions. */
export interface Identity {
    readonly suite: string | null;
    /** Null when only `traceId` names the trial. */
    readonly taskId: string | null;
    readonly trial?: number | undefined;
    readonly traceId?: string | undefined;
}
/** A trace that names no task is a task of its own. */
export declare function taskIdOf({ taskId, traceId }: Identity): string;
/** A hex trace id is the same id in either case, and with Python's `0x`. */
export declare function traceKey({ traceId }: Pick<Identity, "traceId">): string | undefined;
/** Equal for two records of one trial. */
export declare function identityKey(identity: Identity): string;
