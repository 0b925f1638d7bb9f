import coerce from "semver/functions/coerce.js";
import satisfies from "semver/functions/satisfies.js";
import valid from "semver/functions/valid.js";
import validRange from "semver/ranges/valid.js";

/** "3", "v3.2" and "3.2.0" are versions. "gpt-4.1" is a name, though semver could find one in it. */
export function semanticVersion(version: string | undefined): string | undefined {
  if (version === undefined) return undefined;
  return (/^v?\d+(\.\d+)?$/.test(version) ? coerce(version)?.version : valid(version)) ?? undefined;
}

/** Whether a version is one of the wanted names, or in one of the wanted ranges. Undefined when that cannot be told. */
export function meets(version: string | undefined, wanted: readonly string[]): boolean | undefined {
  if (version === undefined) return undefined;
  if (wanted.includes(version)) return true;
  const ranges = wanted.filter((range) => validRange(range) !== null);
  const semantic = semanticVersion(version);
  if (semantic === undefined) return ranges.length > 0 ? undefined : false;
  return ranges.some((range) => satisfies(semantic, range, { includePrerelease: true }));
}
