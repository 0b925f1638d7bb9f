import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { align, firstDifference, forks, type Row } from "../diagnosis/align.ts";
import type { Side } from "../model/drilldown.ts";
import { counted } from "../model/text.ts";
import { partsOf, type Trial } from "./catalogue.ts";
import { useKeys } from "./keys.ts";
import type { Route } from "./route.ts";
import { StepView } from "./step.tsx";
import { OUTCOME_LOOKS } from "./words.ts";

/** The rows that stay in view before the first that matters. Fewer than `FEWEST_FOLDED` are not worth folding. */
const CONTEXT = 2;
const FEWEST_FOLDED = 4;

const FIRST_DIFFERENCES = {
  action: "First difference",
  success: "First difference: the same call fails on one side",
  result: "First difference: the same call, another result",
  words: "First difference: the same calls, other words",
};

interface Props extends Readonly<Record<Side, Trial | undefined>> {
  readonly route: Route;
  /** Puts a row in the address. */
  readonly focus: (step: string) => void;
}

/** A row in the address: the candidate's step, or else `b` and the baseline's. */
const idOf = ({ candidate, baseline }: Row) => (candidate ? `${candidate.step}` : `b${baseline!.step}`);

/** The steps of one trial, or of two that are aligned. It opens at the first finding or difference. */
export function Trajectory({ route, focus, ...trials }: Props) {
  const sides = (["baseline", "candidate"] as const).filter((side) => trials[side]?.shown);
  const [before, after] = [trials.baseline?.shown, trials.candidate?.shown];
  const rows = useMemo(() => align(before?.steps ?? [], after?.steps ?? []), [before, after]);
  const isPair = sides.length === 2;
  const first = isPair ? firstDifference(rows) : undefined;

  const findingsAt = (side: Side, row: Row) =>
    trials[side]!.shown!.findings.filter(({ step }) => step === row[side]?.step);
  const rowsWhere = (wanted: (row: Row, at: number) => unknown) =>
    rows.flatMap((row, at) => (wanted(row, at) ? at : []));
  const flagged = rowsWhere((row) => after && findingsAt("candidate", row).length > 0);
  const query = route.search?.trim().toLowerCase() ?? "";
  const found = rowsWhere(
    ({ candidate }) =>
      query.length > 2 && candidate && partsOf(candidate).some((part) => part.toLowerCase().includes(query)),
  );
  const stops = rowsWhere(
    (row, at) => at === first || (isPair && forks(row)) || flagged.includes(at) || found.includes(at),
  );
  const chosen = rows.findIndex((row) => idOf(row) === route.step);
  const current = chosen >= 0 ? chosen : (found[0] ?? flagged[0] ?? first);

  const [unfolded, setUnfolded] = useState(false);
  const lead = Math.min(stops[0] ?? 0, current ?? 0) - CONTEXT;
  const folded = unfolded || lead < FEWEST_FOLDED ? 0 : lead;

  const currentRow = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    // A first difference does not pull the reason for the failure out of view.
    if (chosen >= 0 || current !== first || flagged.includes(first!))
      currentRow.current?.scrollIntoView({ block: "nearest" });
  }, [current, chosen]);
  const jump = (to: number | undefined) => to !== undefined && focus(idOf(rows[to]!));
  const [next, previous] = [stops.find((at) => at > (current ?? -1)), stops.findLast((at) => at < (current ?? 0))];
  useKeys({ n: () => jump(next), p: () => jump(previous) });

  return (
    <div class={isPair ? "trajectory aligned" : "trajectory"}>
      <div class="columns">
        {sides.map((side) => (
          <h2 class={side}>
            {side === "baseline" ? "Baseline" : "Candidate"}, trial {trials[side]!.number}:{" "}
            <span class={OUTCOME_LOOKS[trials[side]!.outcome].tone}>{trials[side]!.outcome}</span>
          </h2>
        ))}
        {stops.length > 0 && (
          <span class="stepper">
            <button
              aria-label="Previous difference or finding"
              disabled={previous === undefined}
              onClick={() => jump(previous)}
            >
              ↑
            </button>
            <button aria-label="Next difference or finding" disabled={next === undefined} onClick={() => jump(next)}>
              ↓
            </button>
          </span>
        )}
      </div>
      {isPair && first === undefined && <p class="notice">The two trials have the same steps.</p>}
      {folded > 0 && (
        <button class="more" onClick={() => setUnfolded(true)}>
          Show {counted(folded, "earlier step")}
        </button>
      )}
      <ol>
        {rows.map(
          (row, at) =>
            at >= folded && (
              <li
                key={at}
                class={
                  isPair ? `row differs-${row.differs ?? "not"}${forks(row) || at === first ? " forks" : ""}` : "row"
                }
                aria-current={at === current ? "step" : undefined}
                ref={at === current ? currentRow : null}
              >
                {at === first && <strong class="fork">{FIRST_DIFFERENCES[row.differs!]}</strong>}
                {sides.map((side) => (
                  <StepView
                    side={side}
                    step={row[side]}
                    other={row[side === "baseline" ? "candidate" : "baseline"]}
                    findings={findingsAt(side, row)}
                    unfolded={found.includes(at) || (at === first && row.differs !== "action")}
                  />
                ))}
              </li>
            ),
        )}
      </ol>
    </div>
  );
}
