/** One versioned part of an agent or of what measures it. Either field makes it known. */
export interface Component {
    readonly version?: string;
    readonly digest?: string;
}
/** What produced a trial: `model`, `prompt`, `tools`, `policy`, `grader` and any others, by name. */
export type Bundle = Readonly<Record<string, Component>>;
/** Whether a component measures the agent, as `grader`, `grader.<name>` and `environment` do. The rest are the agent. */
export declare function isMeasuring(component: string): boolean;
/** Whether two records of a component cannot be the same thing. A field that only one of them has proves nothing. */
export declare function contradicts(a: Component, b: Component): boolean;
/** Whether two records are known to be the same thing: they share a field and none differs. */
export declare function sameComponent(a: Component | undefined, b: Component | undefined): boolean;
/** The names of the components that differ, sorted. */
export declare function differingComponents(a: Bundle, b: Bundle): string[];
/** "3.1.0", "3.1.0 (9f2c41d0)" or "9f2c41d0". */
export declare function describeComponent(component: Component | null | undefined): string;
export declare const STANDARD_COMPONENTS: string[];
