/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
import { render } from "preact";
import { useMemo } from "preact/hooks";
import type { PageData } from "../report/html/page-data.ts";
import { Browser } from "./browser.tsx";
import { Catalogue } from "./catalogue.ts";
import { Links } from "./prose.tsx";
import { hrefOf, useRoute } from "./route.ts";
import { Summary } from "./summary.tsx";
import { formatCount } from "./words.ts";

function Viewer({ data, catalogue }: { data: PageData; catalogue: Catalogue | undefined }) {
  const [route, go] = useRoute();
  const summary = useMemo(() => <Summary {...data} />, [data]);
  const browsing = catalogue !== undefined && route.view === "trials";
  return (
    <Links.Provider value={catalogue}>
      <header class="top">
        <span class="brand">trajectory-gate</span>
        {catalogue && (
          <nav aria-label="Views">
            <a href={hrefOf({})} aria-current={browsing ? undefined : "page"}>
              Summary
            </a>
            <a href={hrefOf({ view: "trials" })} aria-current={browsing ? "page" : undefined}>
              Trials <span class="count">{formatCount(catalogue.list.totals.trials)}</span>
            </a>
          </nav>
        )}
      </header>
      {/* The summary stays in the page, so that Back finds its folds and its place as they were. */}
      <main class="summary" inert={browsing}>
        {summary}
      </main>
      {browsing && <Browser catalogue={catalogue} route={route} go={go} />}
    </Links.Provider>
  );
}

const data = JSON.parse(document.getElementById("data")!.textContent) as PageData;
const catalogue = data.list?.tasks.length ? new Catalogue(data.list) : undefined;
render(<Viewer data={data} catalogue={catalogue} />, document.getElementById("viewer")!);
