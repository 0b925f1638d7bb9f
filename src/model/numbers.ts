import type { MetricValue, Threshold, Unit } from "./report.ts";

function rounded(value: number, digits: number): string {
  return String(Math.abs(value) >= 10 ** digits ? Math.round(value) : Number(value.toPrecision(digits)));
}

/** `digits` grows where two rounded numbers would look the same and are not. */
export function formatValue(value: number | null, unit: Unit, digits = 3): string {
  if (value === null) return "unknown";
  if (unit === "rate") return `${Number((value * 100).toFixed(digits - 2))}%`;
  // Three figures of a change of a ten-thousandth of a cent would only be noise.
  if (unit === "usd")
    return `$${rounded(digits > 3 || Math.abs(value) >= 0.01 ? value : Number(value.toFixed(5)), digits)}`;
  if (unit === "ms")
    return Math.abs(value) >= 1000 ? `${rounded(value / 1000, digits)} s` : `${rounded(value, digits)} ms`;
  return rounded(value, digits);
}

/** The size of a change, without its sign. A rate's is in points. */
export function formatSize(change: number, unit: Unit): string {
  const text = formatValue(Math.abs(change), unit);
  return unit === "rate" ? text.replace("%", text === "1%" ? " point" : " points") : text;
}

export function formatChange(change: number, unit: Unit): string {
  const size = formatValue(Math.abs(change), unit).replace("%", "");
  return /[1-9]/.test(size) ? `${change < 0 ? "-" : "+"}${size}` : "0";
}

/** "42% (84/200)" for a rate that counts something, and the plain value otherwise. */
export function formatMetric({ value, numerator, denominator, unit }: MetricValue, digits?: number): string {
  const counts =
    unit === "rate" && value !== null && Number.isInteger(numerator) ? ` (${numerator}/${denominator})` : "";
  return formatValue(value, unit, digits) + counts;
}

export function formatLimit({ kind, value, relative }: Threshold, unit: Unit): string {
  if (relative) return formatValue(value, "rate");
  return kind === "min" || kind === "max" ? formatValue(value, unit, 6) : formatSize(value, unit);
}

export function formatP(p: number): string {
  return p < 0.0001 ? "p < 0.0001" : `p = ${Number(p.toPrecision(2))}`;
}
