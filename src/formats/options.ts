/** Where another harness keeps what the native record calls by these names: a key, a dotted path or a column. */
export type FieldMapping = Readonly<Record<string, string | Readonly<Record<string, string>> | undefined>>;

/** Which rows to read, of a promptfoo file that holds several agents. */
export interface Selection {
  readonly provider?: string;
  readonly prompt?: string | number;
}

/** The config's `import` section, and the side that is being read. */
export interface ImportOptions extends Selection {
  readonly fields?: FieldMapping;
  readonly attributes?: FieldMapping;
  readonly task_id_from?: "file" | "folder";
  readonly scorer?: string;
  readonly pass_mark?: number;
  readonly allow_missing_spans?: boolean;
  readonly baseline?: Selection;
  readonly isBaseline?: boolean;
}
