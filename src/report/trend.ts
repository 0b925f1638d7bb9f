import type { CheckContext } from "../gate/context.ts";
import { countOf, sumOf } from "../model/collections.ts";
import { formatValue } from "../model/numbers.ts";
import type { HistoryReport, Report } from "../model/report.ts";
import { counted } from "../model/text.ts";
import { taskName } from "../model/trial.ts";

const MOST_TASKS = 1000;
const BARS = "▁▂▃▄▅▆▇█";
/** The bars span at least this much, so that noise does not look like a cliff. */
const LEAST_SPAN = 0.2;

const total = (counts: readonly number[]) => sumOf(counts, (count) => count);

/** The base branch's runs, on the tasks that the candidate has too. */
export function reportHistory({ memory, remembered, scored }: CheckContext): HistoryReport | undefined {
  if (!memory) return undefined;
  const records = [...memory.records];
  const runs = memory.runs.map(({ id, commit, at, cost, trials, outcomes }, age) => {
    const seen = records.filter(([, record]) => record.trials[age]! > 0);
    const rate = sumOf(seen, ([, record]) => record.good[age]! / record.trials[age]!) / seen.length;
    const valid = rate * total(outcomes);
    return {
      id,
      commit: commit ?? null,
      started_at: at ?? null,
      trials: total(trials),
      valid_success_rate: rate,
      cost_per_valid_success: cost !== null && valid > 0 ? cost / valid : null,
      compared: age < (remembered?.reference.runs ?? 0),
    };
  });
  const tasks = records
    .map(([task, record]) => {
      const trials = scored.tasks.get(task)!;
      return { trials, record, failing: countOf(trials, ({ verdict }) => verdict === "fail") / trials.length };
    })
    .sort((a, b) => b.failing - a.failing)
    .slice(0, MOST_TASKS)
    .map(({ trials, record }) => ({
      task: taskName(trials[0]),
      passed: record.good.toReversed(),
      trials: record.trials.toReversed(),
    }));
  return { runs: runs.reverse(), tasks };
}

/** One line on where the base branch has been, and where the candidate stands. */
export function trendLine({ history, slices }: Report): string | undefined {
  const rates = history?.runs.map((run) => run.valid_success_rate) ?? [];
  if (rates.length < 2) return undefined;
  const own = slices.all?.candidate.metrics.valid_success_rate?.value ?? null;
  const all = own === null ? rates : [...rates, own];
  const [low, high] = [Math.min(...all), Math.max(...all)];
  const span = Math.max(LEAST_SPAN, high - low);
  const barOf = (rate: number) => BARS[Math.round(((rate - (low + high - span) / 2) / span) * (BARS.length - 1))];
  const shown = (rate: number) => formatValue(rate, "rate");
  const past = `${rates.map(barOf).join("")} from ${shown(rates[0]!)} to ${shown(rates.at(-1)!)}`;
  return `Trend of valid success over ${counted(rates.length, "past run")}: ${past}${own === null ? "" : `; this run ${barOf(own)} ${shown(own)}`}.`;
}
