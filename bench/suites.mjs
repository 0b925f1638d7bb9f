// Simulated suites, and runs of them made of real grades.

/** Eight overlapping slices: five of one tag, two of another, and the tenth of the tasks that a slice's harm falls on. */
export const tagsOf = (task) => ({ area: task % 5, risk: Math.floor(task / 5) % 2, rare: task % 11 === 0 });
export const SLICES = {
  area: { group_by: "tags.area" },
  risk: { group_by: "tags.risk" },
  rare: { where: "tags.rare" },
};

export const mean = (values) => values.reduce((a, b) => a + b) / values.length;
export const shifted = (chance, logits) => chance / (chance + (1 - chance) * Math.exp(-logits));

export const inProportion = (chances, points) => {
  const factor = Math.max(0, 1 - points / mean(chances));
  return chances.map((chance) => chance * factor);
};

/** Shifts every task by the same logits, so that the mean comes to `level`. */
export function atLevel(chances, level) {
  let [low, high] = [-20, 20];
  while (high - low > 1e-4) {
    const middle = (low + high) / 2;
    if (mean(chances.map((chance) => shifted(chance, middle))) > level) high = middle;
    else low = middle;
  }
  return chances.map((chance) => shifted(chance, low));
}

/** Makes trials and runs from real grades of each task's success and failure, with and without a broken rule. */
export function simulator(grading, tasks, random) {
  const graded = Array.from({ length: tasks }, (_, task) =>
    [false, true].map((breaks) =>
      [false, true].map((success) =>
        grading.grade({
          source: { file: "" },
          suite: null,
          taskId: String(1000 + task),
          tags: { ...tagsOf(task), breaks },
          success,
        }),
      ),
    ),
  );
  const trialOf = ({ chances, bundle, breaks = 0 }, task, trial) => {
    const grade =
      graded[task][Number(breaks > 0 && random.uniform() < breaks)][Number(random.uniform() < chances[task])];
    return { ...grade, trial, bundle: bundle ?? grade.bundle };
  };
  const runOf = (grades) => ({
    name: "run",
    grades,
    duplicates: [],
    problems: [],
    plans: [],
    files: [],
    ignored: [],
    tools: [],
  });
  const fullRun = (agent, trials) =>
    runOf(
      agent.chances.flatMap((_, task) => Array.from({ length: trials }, (__, trial) => trialOf(agent, task, trial))),
    );
  return { trialOf, runOf, fullRun };
}
