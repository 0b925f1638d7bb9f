/** A place in a file. Lines and columns count from 1. */
export interface Location {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
}

export function formatLocation({ file, line, column }: Location): string {
  return [file, line, column].filter((part) => part !== undefined).join(":");
}

/** The gate could not run because of its config or how it was called. The message says what to change. */
export class GateError extends Error {
  override readonly name = "GateError";
  readonly code: "config" | "usage";
  readonly location: Location | undefined;

  constructor(code: "config" | "usage", message: string, location?: Location) {
    super(location ? `${formatLocation(location)}: ${message}` : message);
    this.code = code;
    this.location = location;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function overwriteError(file: string): GateError {
  return new GateError("usage", "this is one of the inputs, and would be overwritten. Write to another file.", {
    file,
  });
}
