import type { Step } from "../model/trial.ts";
import type { StepKind, Tool } from "./views.ts";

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
