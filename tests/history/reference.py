"""The expected values of formulas.test.ts, computed with NumPy and SciPy."""

import json

import numpy as np
from scipy import special, stats

RATES = np.sin(np.pi * (np.arange(40) + 0.5) / 80) ** 2
RECORDS = [[4] * 5, [4] * 5, [3, 4, 3, 2, 4], [2, 1, 2, 3, 2], [0, 0, 1, 0, 0], [4, 4, 4, 3, 4]]
CANDIDATE = [3, 2, 1, 0, 0, 3]


def updated(weights, good, trials):
    weights = weights * stats.binom.pmf(good, trials, RATES)
    return weights / weights.sum()


prior = jeffreys = np.ones(40) / 40
for _ in range(4):
    prior = (2 * jeffreys + sum(updated(prior, sum(r), 20) for r in RECORDS)) / (len(RECORDS) + 2)

beliefs = []
for record in RECORDS:
    weights = prior
    for good in reversed(record):
        weights = updated(0.99 * weights + 0.01 * prior, good, 4)
    beliefs.append(weights)
means = np.array([weights @ RATES for weights in beliefs])


def log_likelihood(rates):
    return sum(np.log((0.99 * w + 0.01 * prior) @ stats.binom.pmf(c, 4, rates)) for w, c in zip(beliefs, CANDIDATE))


def score(drift):
    sizes = 1.6 ** np.arange(11)
    variance = 4 * means * (1 - means) / (1 + 4 / 21)
    weight = special.logit(means) - special.logit(0.9 * means)

    def root(harms, sensitivity):
        return np.sqrt(2 * (max(map(log_likelihood, harms)) - log_likelihood(RATES)) / (1 + drift * sensitivity))

    logit = root([special.expit(special.logit(RATES) - 0.08 * s) for s in sizes], variance.sum())
    scaled = root([RATES * np.exp(-0.015 * s) for s in sizes], (weight @ variance) ** 2 / (weight**2 @ variance))
    z = max(logit, min(scaled - 0.35, logit + 1.5))
    return [drift, z, stats.norm.sf(z / 1.2)]


def allowance(groups):
    """Each group is b of n past trials and c of m new ones."""
    chances = [1]
    for b, n, c, m in groups:
        chances = np.convolve(chances, stats.hypergeom.pmf(np.arange(m + 1), n + m, b + c, m))
    return max(x for x in range(len(chances)) if chances[x:].sum() > 0.025)


print(
    json.dumps(
        {
            "means": means.tolist(),
            "scores": [score(0), score(0.04)],
            "dead": 1 - (1 - beliefs[0] @ (1 - RATES) ** 4) ** 2,
            "scattered": allowance([(20, 2000, 6, 200)]),
            "steady": allowance([(40, 40, 4, 4), (0, 1960, 2, 196)]),
        }
    )
)
