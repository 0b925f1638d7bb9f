import type { Bundle } from "./bundle.js";
import { type Location } from "./error.js";
import type { Gap } from "./gap.js";
import { type Identity } from "./identity.js";
export declare const FAILURE_CLASSES: readonly ["timeout", "transport", "provider", "tool_error", "policy_denial", "parse", "unknown"];
export type FailureClass = (typeof FAILURE_CLASSES)[number];
export declare const SIDE_EFFECTS: readonly ["not_started", "definitely_applied", "definitely_not_applied", "unknown"];
export type SideEffect = (typeof SIDE_EFFECTS)[number];
export declare const STEP_TYPES: readonly ["message", "tool_call", "approval", "handoff", "guardrail", "state"];
export type StepType = (typeof STEP_TYPES)[number];
/** What the `steps` form can say about a step and messages cannot. It wins over anything we infer. */
export interface Recorded {
    readonly id?: string;
    readonly args_hash?: string;
    readonly result_hash?: string;
    readonly approval_id?: string;
    readonly authorization?: "allowed" | "denied";
    readonly idempotency_key?: string;
    readonly side_effect?: SideEffect;
    readonly side_effect_id?: string;
    readonly retry_of?: string;
    /** Of an approval. */
    readonly status?: string;
    readonly tool?: string;
    readonly expires_at?: string;
    readonly error?: {
        readonly class?: FailureClass;
        readonly message?: string;
        readonly retryable?: boolean;
    };
}
/** Every step has the same fields, which keeps the loops over them fast. */
export interface Step {
    /** From 0, in the order of the record. */
    readonly index: number;
    readonly type: StepType;
    /** Positions in the trial's own order of events. A step precedes another when it ends before that one starts. */
    start: number;
    end: number;
    readonly role: "user" | "assistant" | undefined;
    readonly text: string | undefined;
    readonly tool: string | undefined;
    /** As recorded: JSON text, or a value. */
    readonly args: unknown;
    /** As recorded. Undefined when it was not. */
    result: unknown;
    /** The format's own word on whether the step succeeded. */
    ok: boolean | undefined;
    /** The format says that the tool raised no error, which is less than that it succeeded. */
    flaggedFine: boolean | undefined;
    /** Milliseconds since 1970. */
    timeMs: number | undefined;
    latencyMs: number | undefined;
    recorded: Recorded | undefined;
}
export declare function makeStep(index: number, type: StepType, position: number, fields: Partial<Step>): Step;
export interface Trajectory {
    /** Sorted by `start`. */
    readonly steps: readonly Step[];
    readonly gap?: Gap;
    /** Spans of no stated kind that no call accounts for. Only the config can tell a tool's from the application's. */
    readonly untyped?: readonly UntypedSpan[];
    /** Tools that the model's provider runs, and whose calls the record leaves out. */
    readonly unseenTools?: readonly string[];
    /** What its format, or the way that it was set up, left out altogether. */
    readonly unrecorded?: readonly Unrecorded[];
    /** The types of step, beyond messages and calls, that its format records whenever they happen. */
    readonly stepTypes?: readonly StepType[];
    /** Its format shows by itself what a sub-agent did, or that this is missing. Otherwise its calls are searched for signs. */
    readonly tracksSubAgents?: boolean;
    /** The text of its system prompts, which are no steps. */
    readonly instructions?: string;
    /** The user sent an image or a file, which the agent could read and rules cannot. */
    readonly hasAttachment?: boolean;
    /** The usage that its messages state. */
    readonly tokens?: number;
    readonly usage?: readonly Usage[];
}
/** Tokens as an API stated them. They are taken apart only when the config has prices. */
export interface Usage {
    /** Undefined when it is the trial's own model. */
    readonly model?: string;
    readonly counts: Readonly<Record<string, unknown>>;
}
export interface UntypedSpan {
    /** What its tool would be called. */
    readonly names: readonly string[];
    /** It was given values by name, as a tool is. */
    readonly hasArguments: boolean;
}
export type Unrecorded = "tool_calls" | "user" | "assistant";
/** The `args_hash` of a call whose tracer kept no arguments. */
export declare const ARGUMENTS_NOT_RECORDED = "not recorded";
export declare function withUnrecorded(trajectory: Trajectory, lacks: Partial<Record<Unrecorded, boolean>>): Trajectory;
/** The placeholder for a tag to which two overlays give different values. */
export declare const DISPUTED_TAG = "[omitted: overlays disagree]";
/**
 * A sign that a run's tracer records calls at all: some tool has a span, or some reply of the model asks for one.
 * For records, the sign is that one of them holds a call, or a call of a supervisor's agent.
 */
export type CallSign = "tool-span" | "reply-call" | "message-call" | "sub-agent-call";
export type Scores = Readonly<Record<string, number | boolean | null>>;
/** One attempt at a task. Absent means unknown, never zero or false. */
export interface Trial extends Identity {
    readonly source: Location;
    readonly taskVersion?: string;
    readonly tags: Readonly<Record<string, unknown>>;
    /** What the record states about its bundle. */
    readonly bundle?: Bundle;
    /** What an importer made of its format. A stated bundle, or a bundle file, overrides it. */
    readonly inferredBundle?: Bundle;
    readonly success: boolean | null;
    readonly trajectory: Trajectory | undefined;
    /** With no trajectory: how to have the messages read that its record seems to keep elsewhere. */
    readonly trajectoryAdvice?: string;
    /** The signs that this trial's own trace shows. */
    readonly callSigns?: readonly CallSign[];
    /**
     * A trace with no call in it means "no call was made" only if its tracer records calls, which the run's other
     * traces may show. This is the trajectory to use when the run has any of these signs.
     */
    readonly ifCallsTraced?: {
        readonly signs: readonly CallSign[];
        readonly trajectory: Trajectory | undefined;
    };
    readonly costUsd?: number;
    readonly durationMs?: number;
    readonly tokens?: number;
    /** What `tokens` is the sum of. */
    readonly usage?: readonly Usage[];
    readonly startedAtMs?: number;
    readonly scores?: Scores;
    /** The fault that the harness injected. */
    readonly fault?: string;
    /** The harness's own words on why the trial failed. They are not redacted. */
    readonly reason?: string;
    /** Its trace was exported before it ended: its root span has no end, or has not arrived. */
    readonly inFlight?: true;
    /** How its trace's last request to a model ended: the stated reasons, and whether the reply was kept and was empty. */
    readonly lastRequest?: {
        readonly finish: unknown;
        readonly isEmpty: boolean;
    };
    /** The detail `user` and the tag `session_id`, where they came from a tracer's conventions and not from the harness. */
    readonly inferredIds?: {
        readonly user?: string;
        readonly session_id?: string;
    };
    /** Further fields that expressions see under `trial`: state, stop reason, tenant, review. */
    readonly details?: Readonly<Record<string, unknown>>;
}
/** The trial as it is to be read in a run that shows these signs. */
export declare function givenSigns(trial: Trial, signs: ReadonlySet<CallSign>): Trial;
/** Evidence that could not be read. */
export interface Problem extends Location {
    readonly message: string;
    readonly action: string;
    /** The file is whole, but holds grades that were made in another way. */
    readonly stale?: true;
    /** The `import` section of the config can mend it. */
    readonly needsImport?: true;
}
export declare function describeProblem(problem: Problem): string;
/** What a result file says was to be run. */
export interface Plan {
    readonly suite: string | null;
    readonly trialsPerTask: number | undefined;
    readonly tasks: readonly {
        readonly id: string;
        readonly version?: string;
    }[];
}
/** A task is its suite plus its id. */
export declare function taskKey(suite: string | null, taskId: string): string;
export declare function taskOf(trial: Identity): string;
export declare function taskName({ suite, taskId }: {
    readonly suite: string | null;
    readonly taskId: string;
}): string;
