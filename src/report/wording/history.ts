import type { FullReason } from "../../gate/adaptive/sampling.ts";
import { LEAST_RUNS } from "../../gate/memory.ts";
import type { PastRun } from "../../history/past-run.ts";
import { describeComponent, differingComponents } from "../../model/bundle.ts";
import { groupBy, unique } from "../../model/collections.ts";
import { formatSize, formatValue } from "../../model/numbers.ts";
import { MOST_ITEMS, type Spending, type TrialName } from "../../model/report.ts";
import { counted, listed, quote } from "../../model/text.ts";
import { taskName } from "../../model/trial.ts";
import { type FindingOfKind, itemsOf, type Topic } from "./words.ts";

const rate = (value: number) => formatValue(value, "rate");

function nameOfRun({ commit, id }: PastRun): string {
  return commit === undefined ? `run ${quote(id)}` : quote(commit.slice(0, 7));
}

/** A run, with what its bundle changed from the one before. */
function describeRun(run: PastRun, before: PastRun): string {
  const changes = run.suites.flatMap(({ suite, bundle }) => {
    const earlier = before.suites.find((other) => other.suite === suite)?.bundle ?? bundle;
    return differingComponents(earlier, bundle).map(
      (name) => `${quote(name)} became ${quote(describeComponent(bundle[name]))}`,
    );
  });
  return `${nameOfRun(run)}${changes.length > 0 ? `: ${listed(unique(changes))}` : ""}`;
}

const branchName = (name: string) => (/^[a-z]+$/.test(name) ? name : quote(name));
const sinceLine = ({ id }: PastRun) => quote(`history: { since: ${JSON.stringify(id)} }`);

function describeErosion({ erosion, before, changes, baselineName = "main" }: FindingOfKind<"erosion">) {
  const { runs, sustained, sustainedRuns, now, candidate } = erosion;
  const branch = branchName(baselineName);
  const [newest, oldest] = [runs[0]!, runs.at(-1)!];
  const over =
    runs.length === 1
      ? `at ${nameOfRun(newest)}`
      : `over ${counted(runs.length, "run")}, ${nameOfRun(oldest)} to ${nameOfRun(newest)}`;
  const lost = `erosion: ${branch} lost ${formatSize(sustained - now, "rate")} of valid success before this change`;
  return {
    reason: `${lost}, ${over}. It had sustained ${rate(sustained)} for ${counted(sustainedRuns, "run")}, and is at ${rate(now)}. This change is at ${rate(candidate)}${changes ? "" : ", and does not touch the agent, so it is not blocked"}.`,
    summary: `${lost}, from ${rate(sustained)} to ${rate(now)}, and this change does not win it back.`,
    alert: `${branch} has lost ${formatSize(sustained - now, "rate")} of valid success, through no fault of this change.`,
    action: `Fix or revert what lost the ground. To accept the new level and restart history there, add this line to the config, in place of any earlier \`history\`: ${sinceLine(newest)}`,
    items: runs.map((run, age) => describeRun(run, runs[age + 1] ?? before)).reverse(),
  };
}

type Fallen = FindingOfKind<"tasks-fallen" | "tasks-fallen-unconfirmed">;

function describeFallen({ tasks, baselineName = "main" }: Fallen) {
  const branch = branchName(baselineName);
  const names = tasks.map(({ task }) => task);
  const share = ({ good, trials }: Fallen["tasks"][number]["here"]) => `${good}/${trials}`;
  return {
    branch,
    fact: `${counted(tasks.length, "reliable task fails", "reliable tasks fail")} every trial`,
    names: listed(names.map(quote), 3),
    tasks: names,
    items: itemsOf(
      tasks,
      ({ task, before, lately, here }) =>
        `${quote(task)} (${share(before)} and then ${share(lately)} on ${branch}, ${share(here)} here)`,
    ),
  };
}

const WHY_FULL: Readonly<Record<FullReason, string>> = {
  asked: "it is the base branch's own, or a release",
  "little-history": `there is too little history, where it takes ${LEAST_RUNS} past runs of these tasks that were measured in the same way`,
  "level-moved": `the base branch's level has moved, and history has fewer than ${LEAST_RUNS} runs at the new one`,
  erosion: "the base branch has lost ground, and only a full run can show that this change wins it back",
  "trials-differ": "a task's trials differ in their faults or slices, so one cannot stand for the rest",
  deterministic: "`statistics.deterministic` allows for no noise",
};

function describeSpending({
  trials,
  budget,
  rounds,
  full,
  cost_usd: cost,
  saved_usd: saved,
  unseen_violation_rate: unseen,
}: Spending): string {
  const paid = cost === null ? "" : `, for ${formatValue(cost, "usd")}`;
  const dollars = saved ? ` and about ${formatValue(saved, "usd")}` : "";
  const saving = trials < budget ? `, which saved ${counted(budget - trials, "trial")}${dollars}` : "";
  const ran = full
    ? `a full run of ${counted(trials, "trial")}${paid}`
    : `${trials} of ${budget} trials in ${counted(rounds, "round")}${paid}${saving}`;
  return `spent ${ran}. So many trials could miss a violation as frequent as ${rate(unseen)} of trials.`;
}

const nameOfTask = ({ suite, task_id: taskId }: TrialName) => taskName({ suite, taskId });

const plain = (name: string) => JSON.stringify(name);

function theQuarantine({ entry: { owner, reason } }: FindingOfKind<"quarantined" | "quarantine-expired">): string {
  return `(${quote(owner)}: ${quote(reason)})`;
}

/** What the base branch's past runs show, which tasks are set aside, and which trials an adaptive run needs. */
export const HISTORY_WORDING = {
  erosion: describeErosion,
  "fall-unconfirmed": ({ fall: { run, sustained, now, candidate }, baselineName = "main" }) => ({
    reason: `the newest run of ${branchName(baselineName)} fell from ${rate(sustained)} to ${rate(now)} of valid success, which may have been an outage. At ${rate(candidate)}, this change is a regression if it was, and a partial repair if not.`,
    action: `Run the evals on ${branchName(baselineName)} again, and then the gate. If that level is intended, add this line to the config: ${sinceLine(run)}`,
  }),
  "tasks-fallen": (found) => {
    const { branch, fact, names, ...lists } = describeFallen(found);
    return {
      reason: `${fact}, but had already begun to fail on ${branch}, so this change is not blamed: ${names}.`,
      alert: `${fact}, and had already begun to fail on ${branch}.`,
      action: `Fix those tasks on ${branch}, or quarantine them. If ${branch} only had an outage, run its evals again, and then the gate.`,
      ...lists,
    };
  },
  "tasks-fallen-unconfirmed": (found) => {
    const { branch, fact, names, ...lists } = describeFallen(found);
    return {
      reason: `${fact}: ${names}. The newest run of ${branch} failed there too, but also on ${counted(found.recovered, "task")} that this change passes, so it may have had an outage. This change is a regression if it had, and a partial repair if not.`,
      action: `Run the evals on ${branch} again, and then the gate. If the loss is intended, quarantine those tasks.`,
      ...lists,
    };
  },

  quarantined: (found) => {
    const { entry, results, endsSoon } = found;
    const ran = results.length > 0 ? "" : " No such task ran.";
    return {
      reason: `${listed(entry.tasks.map(quote), 3)} ${entry.tasks.length > 1 ? "are" : "is"} in quarantine until ${entry.expires} ${theQuarantine(found)}, so only the rules apply.${ran}`,
      action: endsSoon ? "It ends soon. Fix the tasks, or have its owner renew it." : undefined,
      items: itemsOf(
        results,
        ({ task, passed, trials }) => `${quote(task)}: ${passed} of ${counted(trials, "trial")} passed`,
      ),
      tasks: results.map(({ task }) => task),
    };
  },
  "quarantine-expired": (found) => ({
    reason: `the quarantine of ${listed(found.entry.tasks.map(quote), 3)} ${theQuarantine(found)} expired on ${found.entry.expires}, so it counts again.`,
    action: "Remove it, or have its owner renew it.",
  }),
  "tasks-renamed": ({ renames }) => {
    const pairs = renames.slice(0, MOST_ITEMS).map(([old, now]) => `${plain(old)}: ${plain(now)}`);
    return {
      reason: `${counted(renames.length, "task")} may only have been renamed, such as ${quote(renames[0]![0])} to ${quote(renames[0]![1])}.`,
      action: `If so, keep the pairing and history by adding under \`evidence\`: ${quote(`renamed: { ${pairs.join(", ")} }`)}`,
    };
  },

  "trials-needed": ({ sampling: { next: all, optional = 0, fullReason, demands, budget }, spending, acceptHint }) => {
    const next = all.slice(0, all.length - optional);
    const tasks = [...groupBy(next, nameOfTask)];
    const older = unique(all.slice(next.length).map(nameOfTask));
    const ofOlder =
      older.length > 0
        ? ` That list also has ${listed(older.map(quote), 3)}, which only older runs have: have the harness skip a task that was removed, or set \`evidence.tasks\`.`
        : "";
    const checks = unique(
      demands.map(({ name, slice }) => `${quote(name)}${slice && slice !== "all" ? ` on ${quote(slice)}` : ""}`),
    );
    const why = fullReason
      ? ` This must be a full run: ${WHY_FULL[fullReason]}.`
      : checks.length > 0
        ? ` More trials are needed to settle ${listed(checks, 3)}.`
        : "";
    return {
      reason: `the verdict needs ${counted(next.length, "more trial")} of ${counted(tasks.length, "task")}, after ${spending.trials} of at most ${budget}.${why}`,
      action: `Run the trials that the JSON report lists under \`next\`, and check all the results together.${ofOlder} A full run is accepted too.${acceptHint ? ` Or were tasks removed on purpose? ${acceptHint}` : ""}`,
      items: itemsOf(
        tasks,
        ([task, trials]) =>
          `${quote(task)}: trial ${listed(
            trials.map(({ trial }) => String(trial)),
            8,
          )}`,
      ),
    };
  },
  "trials-spent": ({ spending }) => ({ reason: describeSpending(spending) }),
  "trials-stopped": ({ spending }) => ({
    reason: `${describeSpending(spending)} More trials could not make it pass, so the run ended and the thresholds were not tested.`,
  }),
  "trials-unplanned": ({ trials }) => ({
    reason: `the plan did not ask for ${counted(trials.length, "trial")}, so only the rules apply there.`,
    action: "Run only what `next` lists, with the same history and config as the gate.",
    trials,
  }),
} satisfies Topic;
