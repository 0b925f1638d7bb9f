import type { PageData, Tile } from "../report/html/page-data.ts";
import { Blocks } from "./blocks.tsx";
import { HistogramView, TrendView } from "./charts.tsx";
import { IntervalPlots } from "./interval-plots.tsx";

/** The comment's story, with the main figures under its headline and the plots at its end. */
export function Summary({ story, tiles, plots, histograms, trends }: PageData) {
  return (
    <>
      <Blocks blocks={story.slice(0, 1)} />
      <dl class="tiles">
        {tiles.map((tile) => (
          <TileView {...tile} />
        ))}
      </dl>
      <Blocks blocks={story.slice(1).filter(({ kind }) => kind !== "footer")} />
      {plots.length > 0 && <IntervalPlots plots={plots} />}
      {trends.length > 0 && (
        <section>
          <h2>Past runs</h2>
          <div class="pair">
            {trends.map((trend) => (
              <TrendView {...trend} />
            ))}
          </div>
        </section>
      )}
      {histograms.length > 0 && (
        <section>
          <h2>Cost and time</h2>
          <div class="pair">
            {histograms.map((histogram) => (
              <HistogramView {...histogram} />
            ))}
          </div>
        </section>
      )}
      <Blocks blocks={story.filter(({ kind }) => kind === "footer")} />
    </>
  );
}

function TileView({ label, value, baseline }: Tile) {
  return (
    <div class="card">
      <dt>{label}</dt>
      <dd>
        <strong>{value}</strong>
        {baseline !== undefined && <span class="quiet">baseline {baseline}</span>}
      </dd>
    </div>
  );
}
