import type { MetricValue, Threshold, Unit } from "./report.ts";
import { counted } from "./text.ts";

/** Limits are compared with this much slack, so that 0.1 + 0.2 is no more than 0.3. */
export const SLACK = 1e-9;

function rounded(value: number, digits: number): string {
  return String(Math.abs(value) >= 10 ** digits ? Math.round(value) : Number(value.toPrecision(digits)));
}

function percent(rate: number, digits: number): number {
  return Number((rate * 100).toFixed(digits - 2));
}

/** 3,399 of 3,400 must not read as all of them, nor 1 of 3,400 as none. */
function share(rate: number, digits: number): number {
  const shown = percent(rate, digits);
  const hidesSome = (shown === 0 || shown === 100) && Math.abs(rate * 100 - shown) > SLACK;
  return hidesSome && digits < 8 ? share(rate, digits + 1) : shown;
}

/** Pass more `digits` where two different numbers would otherwise look the same. */
export function formatValue(value: number | null, unit: Unit, digits = 3): string {
  if (value === null) return "unknown";
  if (unit === "rate") return `${percent(value, digits)}%`;
  // Amounts under a cent are cut to five decimals, since any more would be noise.
  if (unit === "usd")
    return `$${rounded(digits > 3 || Math.abs(value) >= 0.01 ? value : Number(value.toFixed(5)), digits)}`;
  if (unit === "ms")
    return Math.abs(value) >= 1000 ? `${rounded(value / 1000, digits)} s` : `${rounded(value, digits)} ms`;
  return rounded(value, digits);
}

/** The size of a change, without its sign. A rate's is in points, and does not say so. */
export function formatBareSize(change: number, unit: Unit): string {
  return unit === "rate" ? String(percent(Math.abs(change), 3)) : formatValue(Math.abs(change), unit);
}

export function formatSize(change: number, unit: Unit): string {
  const size = formatBareSize(change, unit);
  return unit === "rate" ? counted(Number(size), "point") : size;
}

export function formatChange(change: number, unit: Unit): string {
  const size = formatBareSize(change, unit);
  return size === formatBareSize(0, unit) ? "0" : `${change < 0 ? "-" : "+"}${size}`;
}

/** "42% (84/200)" for a rate that counts something, and the plain value otherwise. */
export function formatMetric({ value, numerator, denominator, unit }: MetricValue, digits?: number): string {
  if (unit !== "rate" || value === null || !Number.isInteger(numerator)) return formatValue(value, unit, digits);
  return `${share(value, digits ?? 3)}% (${numerator}/${denominator})`;
}

export function formatLimit({ kind, value, relative }: Threshold, unit: Unit): string {
  if (relative) return formatValue(value, "rate");
  return kind === "min" || kind === "max" ? formatValue(value, unit, 6) : formatSize(value, unit);
}

export function formatP(p: number): string {
  return p < 0.0001 ? "p < 0.0001" : `p = ${Number(p.toPrecision(2))}`;
}
