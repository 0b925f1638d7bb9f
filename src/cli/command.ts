import { parseArgs, type ParseArgsConfig } from "node:util";
import { GateError, messageOf } from "../model/error.ts";
import { suggestion } from "../model/text.ts";

export interface Command {
  /** What `--help` prints. */
  readonly help: string;
  /** Resolves to the exit code. */
  run(args: string[]): Promise<number>;
}

export function parseCommandLine<Options extends NonNullable<ParseArgsConfig["options"]>>(
  args: string[],
  options: Options,
): ReturnType<typeof parseArgs<{ options: Options; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    const unknown = /^Unknown option '([^']+)'/.exec(messageOf(error))?.[1];
    const known = Object.keys(options).map((name) => `--${name}`);
    throw new GateError(
      "usage",
      unknown ? `Unknown option ${unknown}. ${suggestion(unknown, known)}` : messageOf(error),
    );
  }
}

export function threadsFrom(option: string | undefined): number | undefined {
  if (option !== undefined && !/^[1-9]\d?$/.test(option))
    throw new GateError("usage", "--threads takes a number from 1 to 99.");
  return option === undefined ? undefined : Number(option);
}
