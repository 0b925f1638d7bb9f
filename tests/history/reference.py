"""The expected values of formulas.test.ts, computed with NumPy and SciPy."""

import json

import numpy as np
from scipy import special, stats

RATES = np.sin(np.pi * (np.arange(40) + 0.5) / 80) ** 2
RECORDS = [[4] * 5, [4] * 5, [3, 4, 3, 2, 4], [2, 1, 2, 3, 2], [0, 0, 1, 0, 0], [4, 4, 4, 3, 4]]
ALL_WORSE, RELIABLE_WORSE = [3, 2, 1, 0, 0, 3], [2, 2, 3, 3, 1, 3]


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


def score(candidate, drift, on_reliable):
    def log_likelihood(rates):
        return sum(np.log((0.99 * w + 0.01 * prior) @ stats.binom.pmf(c, 4, rates)) for w, c in zip(beliefs, candidate))

    sizes = 1.6 ** np.arange(11)
    variance = 4 * means * (1 - means) / (1 + 4 / 21)
    weight = special.logit(means) - special.logit(0.9 * means)

    def root(harms, widening):
        return np.sqrt(2 * (max(map(log_likelihood, harms)) - log_likelihood(RATES)) / (1 + widening))

    logit = root([special.expit(special.logit(RATES) - 0.08 * s) for s in sizes], drift * variance.sum())
    sensitivity = (weight @ variance) ** 2 / (weight**2 @ variance)
    scaled = root([RATES * np.exp(-0.015 * s) for s in sizes], on_reliable * sensitivity)
    z = max(logit, min(scaled - 0.35, logit + 1.5))
    return [candidate, drift, on_reliable, z, stats.norm.sf(z / 1.18)]


def drift(weigh, usual):
    """Ten copies of RECORDS, with a line fitted through their five runs."""
    shares = np.array(RECORDS * 10) / 4
    rate = shares.mean(axis=1)
    spread, weight = rate * (1 - rate) * 20 / 19, weigh((20 * rate + 0.5) / 21)
    logits = weight @ (shares - rate[:, None]) / (weight @ spread)
    noise = weight**2 @ spread / 4 / (weight @ spread) ** 2
    squares = np.polyfit(np.arange(5), logits, 1, full=True)[1][0]
    sizes = 0.02 * 1.12 ** np.arange(40)
    total = noise + sizes**2
    posterior = sizes * stats.t.pdf(sizes / usual, 2) * stats.chi2.pdf(squares / total, 3) / total
    mean = np.average(np.log(total), weights=posterior)
    return np.exp(mean + 1.8 * np.average((np.log(total) - mean) ** 2, weights=posterior)) - noise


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
            "scores": [score(ALL_WORSE, 0, 0), score(ALL_WORSE, 0.04, 0.04), score(RELIABLE_WORSE, 0.04, 0.2)],
            "drift": [drift(np.ones_like, 0.035), drift(lambda m: special.logit(m) - special.logit(0.9 * m), 0.12)],
            "dead": 1 - (1 - beliefs[0] @ (1 - RATES) ** 4) ** 2,
            "dead under churn": 1 - (1 - (0.9 * beliefs[0] + 0.1 * prior) @ (1 - RATES) ** 4) ** 2,
            "scattered": allowance([(20, 2000, 6, 200)]),
            "steady": allowance([(40, 40, 4, 4), (0, 1960, 2, 196)]),
        }
    )
)
