import { LAYERS } from "../model/report.ts";
import * as all from "./all.ts";
import type { Metric, MetricFamily } from "./define.ts";

/** By layer, and within one the plain metrics before the families. */
export const FAMILIES: readonly MetricFamily[] = Object.values(all).sort(
  (a, b) =>
    LAYERS.indexOf(a.layer) - LAYERS.indexOf(b.layer) ||
    Number(a.pattern !== a.example[0]) - Number(b.pattern !== b.example[0]) ||
    (a.pattern < b.pattern ? -1 : 1),
);

export function findMetric(name: string): Metric | undefined {
  for (const family of FAMILIES) {
    const metric = family.resolve(name);
    if (metric) return metric;
  }
  return undefined;
}

export function metricNames(seen: Parameters<MetricFamily["members"]>[0]): string[] {
  return FAMILIES.flatMap((family) => family.members(seen));
}
