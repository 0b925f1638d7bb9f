import { sumOf } from "../../model/collections.ts";
import type { Histogram, Plot, PlotRow, Side } from "../../model/drilldown.ts";
import { formatChange, formatValue } from "../../model/numbers.ts";
import { escapeXml } from "../xml.ts";
import { badge } from "./blocks.ts";

/** Each slice as a dot on its interval, with its limit as a bar. Built of boxes, so that it fits any width. */
export function plotHtml({ metric, unit, of, rows }: Plot): string {
  const format = (value: number | null) =>
    value === null ? "?" : of === "change" ? formatChange(value, unit) : formatValue(value, unit);
  const points = rows.flatMap((row) => [row.value, ...row.interval, row.limit]).filter((point) => point !== null);
  const anchors = of === "level" && unit === "rate" ? [0, 1] : [0];
  const [low, high] = [...points, ...anchors].reduce(
    ([a, b], point) => [Math.min(a, point), Math.max(b, point)],
    [Infinity, -Infinity],
  );
  const at = (value: number) => (3 + (94 * (value - low)) / (high - low || 1)).toFixed(2);

  const rowHtml = ({ slice, status, value, interval: [from, to], limit }: PlotRow) => {
    const [left, right] = [from === null ? "0" : at(from), to === null ? "100" : at(to)];
    const range = from === to ? "" : ` (${format(from)} to ${format(to)})`;
    return `<div class="row ${status}"><code>${escapeXml(slice)}</code>
<span class="track" aria-hidden="true">${of === "change" ? `<i class="zero" style="left:${at(0)}%"></i>` : ""}<i class="range" style="left:${left}%;right:${100 - Number(right)}%"></i>${limit === null ? "" : `<i class="limit" style="left:${at(limit)}%"></i>`}<i class="dot" style="left:${at(value)}%"></i></span>
<span>${format(value)}${range}${limit === null ? "" : `, limit ${format(limit)} ${badge(status)}`}</span></div>`;
  };
  const title = of === "change" ? `change from the baseline${unit === "rate" ? ", in points" : ""}` : "level";
  const axis = `<div class="row axis" aria-hidden="true"><span></span><span><span>${format(low)}</span><span>${format(high)}</span></span></div>`;
  return `<figure><figcaption><code>${escapeXml(metric)}</code>: ${title}</figcaption>${rows.map(rowHtml).join("\n")}${axis}</figure>`;
}

export function histogramHtml({ measure, unit, top, counts }: Histogram): string {
  const sides = (["baseline", "candidate"] as const).filter((side) => counts[side].some((count) => count > 0));
  const total = (side: Side) => sumOf(counts[side], (count) => count);
  const tallest = Math.max(...sides.map((side) => Math.max(...counts[side]) / total(side)));
  const series = sides.map((side) => {
    const bars = counts[side].map((count, bin) => {
      const from = formatValue((top * bin) / counts[side].length, unit);
      return `<i style="height:${((100 * count) / total(side) / tallest).toFixed(1)}%" title="${count} from ${from}"></i>`;
    });
    const label = `${side}, ${total(side)} trials`;
    return `<span class="quiet">${label}</span><div class="bars ${side}" role="img" aria-label="${measure} of the ${label}">${bars.join("")}</div>`;
  });
  const axis = `<div class="axis"><span><span>0</span><span>${formatValue(top, unit)} and over</span></span></div>`;
  return `<figure><figcaption><code>${measure}</code></figcaption>${series.join("")}${axis}</figure>`;
}
