import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Answer } from "./reply.ts";
import { isRecord } from "../model/collections.ts";
import { GateError, messageOf } from "../model/error.ts";

/** A file for each answer, written as it comes, so that an interrupted run loses only what was in flight. */
export class AnswerCache {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = join(folder, "answers");
  }

  /** Fails now if answers could not be kept, before any is paid for. */
  create(): void {
    try {
      mkdirSync(this.#folder, { recursive: true });
      writeFileSync(join(this.#folder, ".gitignore"), "*\n");
    } catch (error) {
      const message = `the cache cannot be written (${messageOf(error)}). Name another folder with --cache.`;
      throw new GateError("usage", message, { file: dirname(this.#folder) });
    }
  }

  /** A file that is cut off or damaged is no answer. */
  get(digest: string): Answer | undefined {
    try {
      const answer: unknown = JSON.parse(readFileSync(this.#fileOf(digest), "utf8"));
      const { score, reason, steps } = isRecord(answer) ? answer : {};
      const whole =
        (score === null || typeof score === "boolean") && typeof reason === "string" && Array.isArray(steps);
      return whole ? { score, reason, steps } : undefined;
    } catch {
      return undefined;
    }
  }

  set(digest: string, answer: Answer): void {
    writeFileSync(this.#fileOf(digest), JSON.stringify(answer));
  }

  #fileOf(digest: string): string {
    return join(this.#folder, digest.replace(":", "-"));
  }
}
