import { sumOf } from "../model/collections.ts";
import type { Side } from "../model/drilldown.ts";
import { formatValue } from "../model/numbers.ts";
import { counted } from "../model/text.ts";
import type { Histogram, Trend } from "../report/html/page-data.ts";

const percent = (share: number) => `${(100 * share).toFixed(2)}%`;

/** Both sides on one axis, each as shares of its own trials. */
export function HistogramView({ title, unit, top, counts }: Histogram) {
  const total = (side: Side) => sumOf(counts[side], (count) => count);
  const sides = (["baseline", "candidate"] as const).filter((side) => total(side) > 0);
  const tallest = Math.max(...sides.map((side) => Math.max(...counts[side]) / total(side)));
  const edge = (bin: number) => formatValue((top * bin) / counts.candidate.length, unit);
  return (
    <figure class="card">
      <figcaption>{title}</figcaption>
      <div class="bars" role="img" aria-label={`${title}: the share of trials from 0 to ${formatValue(top, unit)}`}>
        {counts.candidate.map((_, bin) => (
          <span title={`From ${edge(bin)}: ${sides.map((side) => `${counts[side][bin]} ${side}`).join(", ")}`}>
            {sides.map((side) => (
              <i class={side} style={{ height: percent(counts[side][bin]! / total(side) / tallest) }} />
            ))}
          </span>
        ))}
      </div>
      <div class="axis">
        <span>0</span>
        <span>{formatValue(top, unit)} and over</span>
      </div>
      <ul class="legend">
        {sides.map((side) => (
          <li>
            <i class={`key bar ${side}`} /> Share of the {side}'s {counted(total(side), "trial")}
          </li>
        ))}
      </ul>
    </figure>
  );
}

const ROLES = { past: "Earlier run", compared: "Sets the level to hold", candidate: "Candidate" };

/** A metric in each past run, oldest first, and last in the candidate. */
export function TrendView({ title, unit, points }: Trend) {
  const values = points.flatMap(({ value, interval = [] }) => (value === null ? [] : [value, ...interval]));
  const [low, high] = [unit === "rate" ? Math.min(...values) : 0, Math.max(...values)];
  const x = (at: number) => percent((at + 0.5) / points.length);
  const y = (value: number) => percent(0.94 - (0.88 * (value - low)) / (high - low || 1));
  const known = points.flatMap(({ value, ...point }, at) => (value === null ? [] : { ...point, value, at }));
  const described = known.map(({ run, value }) => `${run}: ${formatValue(value, unit)}`);
  return (
    <figure class="card trend">
      <figcaption>{title}</figcaption>
      <div class="scale" aria-hidden="true">
        <span>{formatValue(high, unit)}</span>
        <span>{formatValue(low, unit)}</span>
      </div>
      <svg role="img" aria-label={`${title}. ${described.join(", ")}`}>
        {known.slice(1).map(({ at, value }, before) => (
          <line x1={x(known[before]!.at)} y1={y(known[before]!.value)} x2={x(at)} y2={y(value)} />
        ))}
        {known.map(({ at, value, interval, role }, place) => (
          <g class={role}>
            <title>{described[place]}</title>
            {interval && <line class="noise" x1={x(at)} x2={x(at)} y1={y(interval[0])} y2={y(interval[1])} />}
            <circle cx={x(at)} cy={y(value)} r={role === "candidate" ? 5.5 : 4} />
          </g>
        ))}
      </svg>
      <div class="axis">
        <span>oldest of {points.length - 1}</span>
        <span>candidate</span>
      </div>
      <ul class="legend">
        {Object.entries(ROLES)
          .filter(([role]) => known.some((point) => point.role === role))
          .map(([role, words]) => (
            <li>
              <i class={`key dot ${role}`} /> {words}
            </li>
          ))}
        {unit === "rate" && (
          <li>
            <i class="key noise" /> 90% interval
          </li>
        )}
      </ul>
    </figure>
  );
}
