/** One versioned part of an agent or of what measures it. Either field makes it known. */
export interface Component {
  readonly version?: string;
  readonly digest?: string;
}

/** What produced a trial: `model`, `prompt`, `tools`, `policy`, `grader` and any others, by name. */
export type Bundle = Readonly<Record<string, Component>>;
