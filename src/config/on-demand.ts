import * as z from "zod";

/**
 * A schema that is built only for a config that uses it. Make it optional. A bare `z.lazy` would be built at once, since
 * the object around it asks each field whether it has a default.
 */
export function onDemand<T extends z.ZodType>(build: () => T) {
  return z.preprocess((value) => value, z.lazy(build));
}
