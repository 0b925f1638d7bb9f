/** A place in a file. Lines and columns count from 1. */
export interface Location {
    readonly file: string;
    readonly line?: number;
    readonly column?: number;
}
export declare function formatLocation({ file, line, column }: Location): string;
/** The gate could not run because of its config or how it was called. The message says what to change. */
export declare class GateError extends Error {
    readonly name = "GateError";
    readonly code: "config" | "usage";
    readonly location: Location | undefined;
    constructor(code: "config" | "usage", message: string, location?: Location);
}
export declare function messageOf(error: unknown): string;
export declare function overwriteError(file: string): GateError;
