"""Writes reference.json, the values that the statistics are tested against.

Run it with SciPy and statsmodels: python tests/stats/reference.py
Where it can, it takes another route than the source does: a library, an enumeration, or a numerical root or derivative.
"""
import json
import random
from fractions import Fraction
from itertools import combinations
from math import comb, exp, log, sqrt
from pathlib import Path

import numpy as np
import scipy
import statsmodels
from scipy import integrate, optimize, stats
from statsmodels.stats.inter_rater import cohens_kappa
from statsmodels.stats.proportion import confint_proportions_2indep, proportion_confint

norm = stats.norm
Z95 = norm.ppf(0.95)
cases = []


def record(formula, *argument_lists):
    for args in argument_lists:
        cases.append({"formula": formula.__name__, "args": args, "expected": formula(*args)})


def root(f, low, high):
    return optimize.brentq(f, low, high, xtol=1e-15)


def clopperPearson(x, n, alpha):
    return dict(zip(["lower", "upper"], proportion_confint(x, n, 2 * alpha, "beta")))


def wilson(rate, n, z):
    return dict(zip(["lower", "upper"], proportion_confint(rate * n, n, 2 * norm.sf(z), "wilson")))


def nearestRank(n, q):
    """The least rank with at least the share q at or below it, in exact fractions."""
    return next(rank for rank in range(1, n + 1) if Fraction(rank, n) >= Fraction(str(q)))


def quantileRanks(n, q, alpha):
    """SciPy's interval on the quantile of the values 1 to n, which are their own ranks."""
    bounds = stats.quantile_test(np.arange(1.0, n + 1), p=q).confidence_interval(1 - 2 * alpha)
    return {side: None if np.isnan(rank) else int(rank) for side, rank in zip(["lower", "upper"], bounds)}


def cohensKappa(table):
    smoothed = cohens_kappa(np.array(table) + 0.5)
    return {"kappa": cohens_kappa(np.array(table)).kappa, "lower": max(-1, smoothed.kappa_low), "upper": min(1, smoothed.kappa_upp)}


# Paired rates. A task is [b, n, c, m]: the baseline has b good trials of n, and the candidate c of m.


def exactTest(tasks):
    """Counts, in whole numbers, the ways to deal each task's good trials to the two sides."""
    ways = np.array([1], dtype=object)
    for b, n, c, m in tasks:
        ways = np.convolve(ways, np.array([comb(m, x) * comb(n, b + c - x) if x <= b + c else 0 for x in range(m + 1)], dtype=object))
    seen = sum(c for _, _, c, _ in tasks)
    return {"drop": sum(ways[: seen + 1]) / sum(ways), "rise": sum(ways[seen:]) / sum(ways)}


def passAll(successes, trials, k):
    return np.mean([max(drawn) < successes for drawn in combinations(range(trials), k)])


def dealt(b, n, c, m):
    """The candidate's good trials, under every way to choose its trials from both sides'."""
    return [sum(at < b + c for at in chosen) for chosen in combinations(range(n + m), m)]


def passKDrop(tasks, k):
    drop = np.mean([passAll(b, n, k) - passAll(c, m, k) for b, n, c, m in tasks])
    variances = [np.var([passAll(b + c - x, n, k) - passAll(x, m, k) for x in dealt(b, n, c, m)]) for b, n, c, m in tasks]
    variance = sum(variances) / len(tasks) ** 2
    size = len(tasks) * stats.hmean([m / k for *_, m in tasks])
    return {"drop": drop, "variance": variance, "size": size, "p": norm.sf(drop, scale=sqrt(variance)) if variance else 1}


def rateDrop(tasks):
    variances = [stats.hypergeom.var(n + m, b + c, m) * (1 / n + 1 / m) ** 2 for b, n, c, m in tasks]
    return {
        "drop": np.mean([b / n - c / m for b, n, c, m in tasks]),
        "variance": sum(variances) / len(tasks) ** 2,
        "size": len(tasks) * stats.hmean([m for *_, m in tasks]),
    }


def halfWidth(spread, z):
    """The h that is z standard errors, where a drop of h adds h / size to the variance."""
    return root(lambda h: h - z * sqrt(spread["variance"] + h / spread["size"]), 1e-12, 100)


def detectableDrop(spread, alpha):
    return halfWidth(spread, norm.isf(alpha) + norm.ppf(0.8))


def trialsNeeded(tasks, target, alpha):
    pooled = sum(np.var([1] * (b + c) + [0] * (n + m - b - c), ddof=1) for b, n, c, m in tasks)
    spread = lambda trials: {"variance": 2 * pooled / trials / len(tasks) ** 2, "size": len(tasks) * trials}
    return next(trials for trials in range(1, 10_000) if detectableDrop(spread(trials), alpha) <= target)


def brokenTasks(tasks):
    chances = [np.mean([x == 0 and b + c == n for x in dealt(b, n, c, m)]) for b, n, c, m in tasks]
    count = sum(b == n and c == 0 for b, n, c, _ in tasks)
    return {"count": count, "p": stats.poisson_binom(chances).sf(count - 1)}


def driftVariance(tasks):
    """A task is [good, trials] for each run. The variance between runs is counted for one new run and for their mean."""
    good, trials = np.moveaxis(np.array(tasks), 2, 0)
    runs = good.shape[1]
    observed = np.var((good / trials).mean(axis=0), ddof=1)
    pooled = [np.var([1] * b + [0] * (n - b), ddof=1) for b, n in zip(good.sum(axis=1), trials.sum(axis=1))]
    expected = sum(pooled / trials.mean(axis=1)) / len(tasks) ** 2
    between = observed - expected
    return between + between / runs if stats.chi2.sf((runs - 1) * observed / expected, runs - 1) < 0.05 else 0


# Ratios. A task is [baseline, candidate], and each trial of those is [value, over].


def ratioShift(tasks, logarithmic):
    """The delta method, with the gradient taken by a complex step."""
    means = [np.mean([np.mean(task[side], axis=0) for task in tasks], axis=0) for side in (0, 1)]
    ratios = [value / over for value, over in means]
    logarithmic = bool(logarithmic and min(ratios) > 0)
    f = (lambda x: np.log(x[0] / x[1])) if logarithmic else (lambda x: x[0] / x[1])
    gradient = lambda at: np.array([f(at + 1e-20j * axis).imag / 1e-20 for axis in np.eye(2)])
    gradients = [gradient(mean if logarithmic else np.mean(means, axis=0)) for mean in means]
    scores = lambda task: np.concatenate([np.array(trials) @ slope for trials, slope in zip(task, gradients)])
    error = sqrt(sum(np.var(scores(task), ddof=1) / len(side) for task in tasks for side in task)) / len(tasks)
    p = norm.sf(f(means[1]) - f(means[0]), scale=error)
    return {"baseline": ratios[0], "candidate": ratios[1], "standardError": error, "logarithmic": logarithmic, "pIncrease": p}


# Canaries. Arms are [canary's bad events, its size, control's bad events, its size].


def anytimeZ(arms, margin, alpha):
    """Where the likelihood ratio, integrated over a normal prior of 4 margins' width, reaches the one-sided boundary."""
    prior = 4 * margin / sqrt(1 / arms[1] + 1 / arms[3])
    mixture = lambda z: integrate.quad(lambda mean: exp(mean * z - mean**2 / 2) * norm.pdf(mean, scale=prior), -30, 30, epsabs=1e-13, epsrel=1e-13)[0]
    return root(lambda z: mixture(z) - mixture(0) - 1 / (2 * alpha), 0, 12)


def testCanary(arms, margin, alpha, checks):
    interval = lambda level: confint_proportions_2indep(*arms, method="newcomb", alpha=2 * norm.sf(anytimeZ(arms, margin, level)))
    lower, upper = interval(alpha / checks)[0], interval(alpha)[1]
    worse = lower > 0 and arms[0] / arms[1] - arms[2] / arms[3] > margin
    decision = "rollback" if worse else "promote" if upper < margin else "hold"
    if min(arms[1], arms[3]) < 100:
        # A small arm is never promoted. It rolls back when exact one-sided bounds, shared among 100 sizes, are a margin apart.
        exact = lambda bad, size: proportion_confint(bad, size, alpha=2 * alpha / checks / 100, method="beta")
        decision = "rollback" if worse and exact(*arms[:2])[0] - exact(*arms[2:])[1] > margin else "hold"
    return {"decision": decision, "interval": [lower, upper]}


def trafficToDecide(arms, *levels):
    """By bisection, to the single observation."""
    holds = lambda more: testCanary([count * (1 + more / arms[1]) for count in arms], *levels)["decision"] == "hold"
    return round(optimize.bisect(lambda more: holds(more) - 0.5, 0, 50_000, xtol=0.5))


# The gate's estimates. A task is [baseline runs, candidate], and each trial is [value, over].


def counts(tasks, good):
    pooled = [(sum(runs, []), candidate) for runs, candidate in tasks]
    return [[int(x) for side in task for x in (sum(good(value) for value, _ in side), len(side))] for task in pooled]


def share(rows, spread, k):
    width = halfWidth(spread, Z95)
    return {
        "baseline": np.mean([passAll(b, n, k) for b, n, _, _ in rows]),
        "candidate": np.mean([passAll(c, m, k) for _, _, c, m in rows]),
        "interval": list(np.clip([-spread["drop"] - width, -spread["drop"] + width], -1, 1)),
    }


def estimate(aggregation, unit, tasks):
    kind = aggregation["kind"]
    if kind == "rate":
        rows = counts(tasks, bool)
        spread, p = rateDrop(rows), exactTest(rows)
        whole = [[[sum(value for value, _ in run), len(run)] for run in runs] for runs, _ in tasks if len(runs) > 2 and all(runs)]
        drift = driftVariance(whole) if whole else 0
        if drift:
            spread["variance"] += drift
            noise = norm(scale=sqrt(spread["variance"]))
            p = {"drop": max(p["drop"], noise.sf(spread["drop"])), "rise": max(p["rise"], noise.cdf(spread["drop"]))}
        return {**share(rows, spread, 1), "p": p, "drifts": bool(drift)}
    if kind == "pass^k":
        rows = [row for row in counts(tasks, bool) if min(row[1], row[3]) >= aggregation["k"]]
        spread = passKDrop(rows, aggregation["k"])
        rise = norm.cdf(spread["drop"], scale=sqrt(spread["variance"])) if spread["variance"] else 1
        return {**share(rows, spread, aggregation["k"]), "tasks": len(rows), "p": {"drop": spread["p"], "rise": rise}}
    pooled = [(sum(runs, []), candidate) for runs, candidate in tasks]
    if kind == "quantile":
        before, after = [sorted(value for task in pooled for value, _ in task[side]) for side in (0, 1)]
        at = lambda values, q: sorted(values)[nearestRank(len(values), q) - 1]
        tested = min(aggregation["q"], 0.95)
        cut = at(before + after, tested)
        high = exactTest(counts(tasks, lambda value: value > cut or value == max(before + after)))
        was, now = [stats.quantile_test(np.array(side, float), p=tested).confidence_interval(0.9) for side in (before, after)]
        interval = [None if np.isnan(gap) else gap for gap in (now.low - was.high, now.high - was.low)]
        return {"baseline": at(before, aggregation["q"]), "candidate": at(after, aggregation["q"]), "p": high, "interval": interval}
    terms = pooled if kind == "ratio" else [[[[value, 1] for value, _ in side] for side in task] for task in pooled]
    shift = ratioShift(terms, kind == "ratio" and unit != "rate")
    there, back = (log, exp) if shift["logarithmic"] else (float, float)
    scale = sum(len(candidate) for _, candidate in tasks) if kind == "sum" else 1
    bounds = norm.interval(0.9, there(shift["candidate"]), shift["standardError"])
    return {
        "baseline": shift["baseline"] * scale,
        "candidate": shift["candidate"] * scale,
        "p": {"drop": 1 - shift["pIncrease"], "rise": shift["pIncrease"]},
        "interval": [(back(bound) - shift["baseline"]) * scale for bound in bounds],
    }


draw = random.Random(7)
outcomes = lambda size, rate: [[int(draw.random() < rate), 1] for _ in range(size)]
amounts = lambda size, most, rate=0.7: [[draw.randint(1, most), int(draw.random() < rate)] for _ in range(size)]

UNEVEN = [[5, 5, 0, 3], [3, 5, 1, 3], [4, 5, 0, 3], [2, 2, 0, 4], [1, 2, 1, 4], [0, 3, 2, 2], [6, 6, 4, 4], [2, 4, 2, 3], [2, 3, 2, 4], [2, 4, 2, 4]]
ONE_TRIAL = [[1, 1, 0, 1]] * 11 + [[0, 1, 1, 1]] * 4 + [[1, 1, 1, 1]] * 6
MANY = [[3, 4, 2, 4]] * 70 + [[2, 4, 3, 4]] * 23 + [[1, 4, 2, 4]] * 9
COSTS = [[amounts(n, 20), amounts(m, 30, 0.6)] for n, m in [(4, 3), (2, 5), (6, 2), (3, 3), (5, 4)]]
CENTS = [[[[value / 1000, over] for value, over in side] for side in task] for task in COSTS]
FREE = [[[[0, over] for _, over in baseline], candidate] for baseline, candidate in COSTS]
ARMS = [[33, 240, 300, 2100], [70, 260, 290, 2000], [150, 1300, 1200, 9500], [0, 120, 2, 700], [5700, 40000, 5000, 40000], [60, 99, 9, 900]]
apart = lambda trials: [[[trials // 2 + gap, trials] for gap in (-4, 0, 4)]] * 3

record(clopperPearson, [0, 17, 0.05], [17, 17, 0.05], [1, 17, 0.05], [6, 43, 0.05], [188, 200, 0.01])
record(wilson, [0.85, 20, 1.96], [0.07, 300, 2.9], [1, 12, 1.5])
record(nearestRank, [20, 0.95], [21, 0.95], [100, 0.07], [7, 0.5], [9, 1], [9, 0])
record(quantileRanks, [4, 0.5, 0.05], [5, 0.5, 0.05], [58, 0.95, 0.05], [59, 0.95, 0.05], [333, 0.95, 0.05], [80, 0.5, 0.01])
record(cohensKappa, [[[52, 9], [2, 23]]], [[[12, 0], [0, 8]]], [[[0, 6], [5, 0]]], [[[3, 14], [8, 30]]])
record(passAll, [5, 7, 3], [3, 7, 3], [2, 7, 3], [4, 6, 1])
record(exactTest, [UNEVEN], [ONE_TRIAL], [MANY], [[[1, 1, 0, 1]] * 40])
record(rateDrop, [UNEVEN], [ONE_TRIAL])
record(passKDrop, [UNEVEN + UNEVEN[:2], 2], [[[3, 3, 3, 3]] * 2, 3])
record(brokenTasks, [UNEVEN + UNEVEN[:2]], [ONE_TRIAL], [[[2, 4, 2, 4]]])
record(halfWidth, [{"variance": 0.0007, "size": 180}, 1.7], [{"variance": 0, "size": 60}, 2.5])
record(detectableDrop, [{"variance": 0.0007, "size": 180}, 0.025])
record(trialsNeeded, [UNEVEN, 0.1, 0.025], [ONE_TRIAL, 0.05, 0.05], [MANY, 0.3, 0.05])
# The p-values of the first two are 0.07 and 0.04, on either side of the 5% level.
record(driftVariance, [apart(72)], [apart(60)], [[[[9, 9], [1, 8], [7, 8], [2, 7]], [[5, 6], [0, 6], [6, 6], [1, 4]]]])
record(ratioShift, [COSTS, True], [COSTS, False], [CENTS, True], [FREE, True], [[task[::-1] for task in FREE], True])
record(anytimeZ, [ARMS[0], 0.05, 0.05], [ARMS[2], 0.02, 0.01])
record(testCanary, *[[arms, 0.04, 0.05, 1] for arms in ARMS], [ARMS[1], 0.04, 0.05, 6], [[40, 100, 130, 1000], 0.04, 0.05, 1])
# The exact bounds of these small arms lie on either side of the margin.
record(testCanary, *[[[bad, 50, 90, 900], 0.04, 0.05, 1] for bad in (19, 20)])
record(trafficToDecide, [ARMS[0], 0.04, 0.05, 1], [[24, 110, 140, 1000], 0.04, 0.05, 4])

RATE, RATIO = {"kind": "rate"}, {"kind": "ratio"}
STEADY = [[[outcomes(3, 0.8), outcomes(2, 0.8)], outcomes(size, 0.6)] for size in (4, 3, 4, 2, 1, 4)]
drifting = lambda rate, *runs: [[[outcomes(6, level) for level in runs], outcomes(5, rate)] for _ in range(5)]
AMOUNTS = [[[amounts(3, 20), amounts(2, 20)], amounts(size, 28)] for size in (4, 2, 5, 3)]
timed = lambda most: [[[amounts(16, most)], amounts(17, most + most // 5)] for _ in range(4)]
record(
    estimate,
    [RATE, "rate", STEADY],
    [RATE, "rate", [[[outcomes(1, 1)], outcomes(1, 0)]]],
    [RATE, "rate", [[[outcomes(1, 0)], outcomes(1, 1)]]],
    [RATE, "rate", drifting(0.3, 0.95, 0.3, 0.7) + [[[outcomes(2, 1), [], outcomes(2, 0)], outcomes(2, 0.5)]]],
    [RATE, "rate", drifting(0.95, 0.9, 0.2, 0.6, 0.5)],
    [RATE, "rate", drifting(0.4, 0.95, 0.2)],
    [{"kind": "pass^k", "k": 2}, "rate", STEADY],
    [{"kind": "pass^k", "k": 2}, "rate", [[[outcomes(2, 1)], outcomes(2, 1)]]],
    [RATIO, "usd", AMOUNTS],
    [RATIO, "rate", AMOUNTS],
    [{"kind": "mean"}, "usd", AMOUNTS],
    [{"kind": "sum"}, "count", AMOUNTS],
    [{"kind": "quantile", "q": 0.5}, "ms", AMOUNTS],
    [{"kind": "quantile", "q": 0.95}, "ms", AMOUNTS],
    [{"kind": "quantile", "q": 1}, "ms", timed(900)],
    [{"kind": "quantile", "q": 0.95}, "ms", timed(5)],
    [RATE, "rate", [[[outcomes(1, rate) for rate in (1, 0, 1)], outcomes(1, 0.5)] for _ in range(7)]],
    [RATE, "rate", [[[outcomes(9, rate) for rate in (1, 0, 0.5)], outcomes(9, 0.3)]]],
    [{"kind": "quantile", "q": 0.95}, "ms", [[[[[value, 1] for value in range(12)]], [[value + 0.5, 1] for value in range(12)]]]],
)

made_with = f"SciPy {scipy.__version__}, statsmodels {statsmodels.__version__}"
lines = ",\n".join(json.dumps(case, separators=(",", ":"), allow_nan=False) for case in cases)
Path(__file__).with_suffix(".json").write_text(f'{{"made_with":"{made_with}","cases":[\n{lines}\n]}}\n')
