import { entryOf } from "../model/collections.ts";
import type { Step } from "../model/trial.ts";
import { resultReadingOf } from "./call-status.ts";
import { proxyingOf } from "./proxies.ts";
import { fitTo } from "./tool-names.ts";
import type { ToolTable } from "./tool-table.ts";
import type { StepKind } from "./views.ts";

/** The kinds of step that one config has met. */
export class StepKinds {
  /** The tools of the steps that it has been asked about. */
  tools = new Set<string>();
  /** By the id of a kind, the set that its tool was last added to. Adding it for every step would cost more. */
  readonly #notedIn: Set<string>[] = [];
  readonly #table: ToolTable;
  readonly #calls = new Map<string, StepKind>();
  readonly #others = new Map<string, StepKind>();
  readonly #fits = new Map<string, ReturnType<typeof fitTo>>();

  constructor(table: ToolTable) {
    this.#table = table;
  }

  of(step: Step): StepKind {
    const kinds = step.tool === undefined ? this.#others : this.#calls;
    const key = step.tool ?? step.role ?? step.type;
    let kind = kinds.get(key);
    if (!kind) kinds.set(key, (kind = this.#newKind(step)));
    if (step.tool !== undefined && this.#notedIn[kind.id] !== this.tools) this.#notedIn[kind.id] = this.tools.add(key);
    return kind;
  }

  #newKind({ type, role, tool }: Step): StepKind {
    const id = this.#calls.size + this.#others.size;
    if (tool === undefined) {
      const results = resultReadingOf("", false);
      return {
        id,
        type,
        role,
        tool,
        identity: tool,
        traits: undefined,
        proxying: undefined,
        results,
        isNamed: () => false,
      };
    }
    const { traits, identity, apartFrom } = this.#table(tool);
    const answers = new Map(apartFrom.map((name) => [name, false]));
    const fits = (pattern: string) => entryOf(this.#fits, pattern, () => fitTo(pattern))(tool) !== undefined;
    const isNamed = (pattern: string) => entryOf(answers, pattern, () => fits(pattern));
    const results = resultReadingOf(tool, traits.class === "read");
    return { id, type, role, tool, identity, traits, proxying: proxyingOf(tool), results, isNamed };
  }
}
