import { isRecord } from "../../model/collections.ts";
import type { Location } from "../../model/error.ts";
import { snippet } from "../../redact/secrets.ts";
import { listed, nearest, quote } from "../../model/text.ts";
import type { Fields, Item } from "../define.ts";
import type { FieldMapping } from "../options.ts";
import { NeedsImport, problemFrom } from "../unreadable.ts";

/** A run may well have no fault or cost to record, but a mapping names these because the records have them. */
const ESSENTIAL = new Set(["success", "reward", "messages", "steps"]);
const MAX_NAMES = 200;

/** Finds the entries of `import.fields` that give no record of a run a value, as a mistyped one does. */
export class MappingAudit {
  readonly #paths: ReadonlySet<string>;
  #unmet: { readonly field: string; readonly entry?: string; readonly path: string }[];
  readonly #names = new Set<string>();
  #first: Location | undefined;

  constructor(mapping: FieldMapping) {
    this.#unmet = Object.entries(mapping).flatMap(([field, where]) =>
      typeof where === "string"
        ? [{ field, path: where }]
        : Object.entries(where ?? {}).map(([entry, path]) => ({ field, entry, path })),
    );
    this.#paths = new Set(this.#unmet.map(({ path }) => path.toLowerCase()));
  }

  /** A record as it was given, and the native one that was made of it. */
  note(given: Fields, native: Fields, at: Location): void {
    if (this.#unmet.length === 0) return;
    this.#first ??= at;
    this.#unmet = this.#unmet.filter(({ field, entry }) => {
      const value = native[field];
      return (entry === undefined ? value : isRecord(value) ? value[entry] : undefined) === undefined;
    });
    for (const [key, value] of Object.entries(given)) {
      for (const name of [key, ...Object.keys(isRecord(value) ? value : {}).map((inner) => `${key}.${inner}`)]) {
        if (this.#names.size < MAX_NAMES && !this.#paths.has(name.toLowerCase())) this.#names.add(name);
      }
    }
  }

  *problems(): Generator<Item> {
    if (!this.#first) return;
    const shown = (name: string) => quote(snippet(name, 60));
    for (const { field, entry, path } of this.#unmet) {
      const near = nearest(path, this.#names);
      // Short names are all within two edits of each other.
      const meant = near?.[0]?.toLowerCase() === path[0]!.toLowerCase() ? near : undefined;
      if (meant === undefined && !ESSENTIAL.has(field)) continue;
      const key = quote(`import.fields.${field}${entry === undefined ? "" : `.${entry}`}`);
      const others = this.#names.size > 0 ? ` The records also have ${listed([...this.#names].map(shown), 8)}.` : "";
      const action = `Correct or remove ${key} in the config.${meant === undefined ? others : ` Did you mean ${shown(meant)}?`}`;
      const cause = `has no ${shown(path)}, which ${key} names, and nor has any other record`;
      yield problemFrom(new NeedsImport(cause, action), this.#first);
    }
  }
}
