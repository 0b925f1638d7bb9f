import type { Side } from "../model/drilldown.ts";
import type { Trial } from "./catalogue.ts";
import { hrefOf, type Route } from "./route.ts";
import { OUTCOME_LOOKS } from "./words.ts";

interface Props {
  readonly side: Side;
  /** Worst first, so that those left out are the passing ones. */
  readonly trials: readonly Trial[];
  readonly most: number;
  readonly current: Trial | undefined;
  readonly routeTo: (trial: Trial) => Route;
  /** In the list, marks are small, and Tab passes over them: the open task has them all again. */
  readonly small?: boolean;
  readonly isDimmed?: (trial: Trial) => boolean;
}

/** A link for each of a side's trials, with the sign of its outcome. */
export function Marks({ side, trials, most, current, routeTo, small, isDimmed }: Props) {
  const shown = trials.length > most ? trials.slice(0, most - 1) : trials;
  return (
    <span class={`marks of-${side}`}>
      {shown.map((trial) => {
        const { sign, tone } = OUTCOME_LOOKS[trial.outcome];
        const label = `${side === "baseline" ? "Baseline" : "Candidate"} trial ${trial.number}: ${trial.outcome}`;
        return (
          <a
            class={`mark ${tone}${isDimmed?.(trial) ? " dimmed" : ""}`}
            href={hrefOf(routeTo(trial))}
            title={label}
            aria-label={label}
            aria-current={trial === current || undefined}
            tabIndex={small ? -1 : undefined}
          >
            {small ? sign : `${sign} ${trial.number}`}
          </a>
        );
      })}
      {shown.length < trials.length && <span class="quiet">+{trials.length - shown.length}</span>}
      {trials.length === 0 && <span class="quiet">not run</span>}
    </span>
  );
}
