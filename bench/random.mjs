import beta from "@stdlib/stats-base-dists-beta-quantile";
import normal from "@stdlib/stats-base-dists-normal-quantile";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";

/** Seeded draws. */
export function seeded(seed) {
  const generator = xoroshiro128plus(seed);
  // The generator's first values follow its seed.
  generator.jump();
  const uniform = () => uniformFloat64(generator);
  return {
    uniform,
    int: (low, high) => low + Math.floor(uniform() * (high - low + 1)),
    pick: (items) => items[Math.floor(uniform() * items.length)],
    normal: () => normal(uniform(), 0, 1),
    beta: (a, b) => beta(uniform(), a, b),
  };
}
