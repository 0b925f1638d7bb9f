import { formatChange, formatValue } from "../model/numbers.ts";
import { quote } from "../model/text.ts";
import type { Plot, PlotRow } from "../report/html/page-data.ts";
import { Badge, Prose } from "./prose.tsx";

/** Each slice as a dot on its interval, against its limit. They are built of boxes, so that they fit any width. */
export function IntervalPlots({ plots }: { plots: readonly Plot[] }) {
  return (
    <section>
      <h2>Slices against their limits</h2>
      <ul class="legend">
        <li>
          <i class="key dot" /> What this run measured
        </li>
        <li>
          <i class="key range" /> What noise allows: the 90% interval
        </li>
        <li>
          <i class="key beyond" /> Past the limit
        </li>
        <li>
          <i class="key zero" /> No change
        </li>
      </ul>
      <p class="quiet">
        A change whose line crosses the dashes may be noise. More tasks or more trials make a line shorter.
      </p>
      {plots.map((plot) => (
        <PlotView {...plot} />
      ))}
    </section>
  );
}

function PlotView({ metric, unit, of, rows }: Plot) {
  const format = (value: number | null) =>
    value === null ? "?" : of === "change" ? formatChange(value, unit) : formatValue(value, unit);
  const points = rows.flatMap((row) => [row.value, ...row.interval, row.limit]).filter((point) => point !== null);
  const anchors = of === "level" && unit === "rate" ? [0, 1] : [0];
  const [low, high] = [Math.min(...points, ...anchors), Math.max(...points, ...anchors)];
  const at = (value: number) => 3 + (94 * (value - low)) / (high - low || 1);
  const between = (left: number, right: number) => ({ left: `${left}%`, right: `${100 - right}%` });

  const rowView = ({ slice, status, value, interval: [from, to], limit, isCeiling }: PlotRow) => (
    <div class={`plot-row ${status}`}>
      <span>
        <Prose text={quote(slice)} />
      </span>
      <span class="track" aria-hidden="true">
        {limit !== null && (
          <i
            class={isCeiling ? "beyond above" : "beyond"}
            style={isCeiling ? between(at(limit), 100) : between(0, at(limit))}
          />
        )}
        {of === "change" && <i class="zero" style={{ left: `${at(0)}%` }} />}
        <i class="range" style={between(from === null ? 0 : at(from), to === null ? 100 : at(to))} />
        <i class="dot" style={{ left: `${at(value)}%` }} />
      </span>
      <span>
        <strong>{format(value)}</strong>
        <span class="quiet">
          {from !== to && ` (${format(from)} to ${format(to)})`}
          {limit !== null && `, limit ${format(limit)} `}
        </span>
        {limit !== null && <Badge status={status} />}
      </span>
    </div>
  );
  return (
    <figure class="card">
      <figcaption>
        <code>{metric}</code>
        {of === "change" && `: change from the baseline${unit === "rate" ? ", in points" : ""}`}
      </figcaption>
      {rows.map(rowView)}
      <div class="plot-row" aria-hidden="true">
        <span />
        <span class="axis">
          <span>{format(low)}</span>
          <span>{format(high)}</span>
        </span>
      </div>
    </figure>
  );
}
