/** One versioned part of an agent or of what measures it. Either field makes it known. */
export interface Component {
  readonly version?: string;
  readonly digest?: string;
}

/** What produced a trial: `model`, `prompt`, `tools`, `policy`, `grader` and any others, by name. */
export type Bundle = Readonly<Record<string, Component>>;

/** Whether a component measures the agent, as `grader`, `grader.<name>` and `environment` do. The rest are the agent. */
export function isMeasuring(component: string): boolean {
  return /^(grader|environment)(\.|$)/.test(component);
}

/** Whether two records of a component cannot be the same thing. A field that only one of them has proves nothing. */
export function contradicts(a: Component, b: Component): boolean {
  const differ = (x?: string, y?: string) => x !== undefined && y !== undefined && x !== y;
  return differ(a.version, b.version) || differ(a.digest, b.digest);
}

/** Whether two records are known to be the same thing: they share a field and none differs. */
export function sameComponent(a: Component | undefined, b: Component | undefined): boolean {
  if (!a || !b) return a === b;
  const shareField = (a.version && b.version) || (a.digest && b.digest);
  return Boolean(shareField) && !contradicts(a, b);
}

/** The names of the components that differ, sorted. */
export function differingComponents(a: Bundle, b: Bundle): string[] {
  return Object.keys({ ...a, ...b })
    .filter((name) => !sameComponent(a[name], b[name]))
    .sort();
}

/** "3.1.0", "3.1.0 (9f2c41d0)" or "9f2c41d0". */
export function describeComponent(component: Component | null | undefined): string {
  const digest = component?.digest?.replace(/^sha256:([0-9a-f]{8})[0-9a-f]*$/, "$1");
  if (component?.version === undefined) return digest ?? "not recorded";
  return digest === undefined ? component.version : `${component.version} (${digest})`;
}

export const STANDARD_COMPONENTS = ["model", "prompt", "tools", "policy", "grader"];
