import picomatch from "picomatch";
import type { Config } from "../config/config.ts";
import { tokenCountsOf } from "../formats/usage.ts";
import { entryOf } from "../model/collections.ts";
import type { Trial } from "../model/trial.ts";

type Prices = NonNullable<Config["prices"]>;

const PROVIDER = /^.*\//;
const SNAPSHOT_DATE = /[-@]\d{4}-?\d\d-?\d\d$/;

/** Gives a trial that recorded no cost the price of its tokens, if every one of them has a price. */
export function compilePricing(prices: Config["prices"]): (trial: Trial) => Trial {
  if (!prices) return (trial) => trial;
  const found = new Map<string, Prices[string] | undefined>();
  return (trial) => {
    if (trial.costUsd !== undefined || !trial.usage) return trial;
    const ownModel = (trial.bundle?.model ?? trial.inferredBundle?.model)?.version ?? "";
    let [millionths, tokens] = [0, 0];
    for (const { model = ownModel, counts: stated } of trial.usage) {
      const counts = tokenCountsOf(stated);
      if (!counts) return trial;
      const { input, output, cached, cacheWrite } = counts;
      if (input + output + cached + cacheWrite === 0) continue;
      const price = entryOf(found, model, () => priceOf(model, prices));
      if (!price) return trial;
      tokens += input + output + cached + cacheWrite;
      millionths += input * price.input + output * price.output;
      millionths += cached * (price.cached ?? price.input) + cacheWrite * (price.cache_write ?? price.input);
    }
    return tokens === 0 || tokens < (trial.tokens ?? 0) ? trial : { ...trial, costUsd: millionths / 1e6 };
  };
}

/** Its own name wins, then that name without provider or date, then the longest glob. */
function priceOf(model: string, prices: Prices): Prices[string] | undefined {
  const bare = model.replace(PROVIDER, "");
  const names = [model, bare, model.replace(SNAPSHOT_DATE, ""), bare.replace(SNAPSHOT_DATE, "")];
  const globs = Object.keys(prices).sort((a, b) => b.length - a.length);
  const key =
    names.find((name) => Object.hasOwn(prices, name)) ??
    globs.find((glob) => glob === "*" || names.some((name) => picomatch.isMatch(name, glob, { bash: true })));
  return key === undefined ? undefined : prices[key];
}
