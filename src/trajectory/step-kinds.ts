import type { Step, StepType } from "../model/trial.ts";
import type { Tool } from "./tool-table.ts";

/** What selectors pick by. All steps of one tool, role or type share one. */
export interface StepKind {
  /** Counts from 0, so that selectors can keep their answers in a list. */
  readonly id: number;
  readonly type: StepType;
  readonly role: Step["role"];
  readonly tool: string | undefined;
  readonly traits: Tool | undefined;
}

/** The kinds of step that one config has met. */
export class StepKinds {
  readonly #traitsOf: (tool: string) => Tool;
  readonly #calls = new Map<string, StepKind>();
  readonly #others = new Map<string, StepKind>();

  constructor(traitsOf: (tool: string) => Tool) {
    this.#traitsOf = traitsOf;
  }

  get tools(): string[] {
    return [...this.#calls.keys()];
  }

  of({ type, role, tool }: Step): StepKind {
    const kinds = tool === undefined ? this.#others : this.#calls;
    const key = tool ?? role ?? type;
    let kind = kinds.get(key);
    if (!kind) {
      kind = {
        id: this.#calls.size + this.#others.size,
        type,
        role,
        tool,
        traits: tool === undefined ? undefined : this.#traitsOf(tool),
      };
      kinds.set(key, kind);
    }
    return kind;
  }
}
