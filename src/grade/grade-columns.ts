import type { Location } from "../model/error.ts";
import type { PendingGrade } from "../model/grade.ts";
import type { GradePool } from "./packed-grade.ts";

type Field = Exclude<keyof PendingGrade, "source">;

/**
 * Grades as they pass between threads. A few long lists are several times quicker to clone than many small objects.
 * A column whose values are all the same has only the first.
 */
export type GradeColumns = Readonly<Record<string, readonly unknown[]>>;

export function toColumns(grades: readonly PendingGrade[]): GradeColumns {
  const columns: Record<string, unknown[]> = {};
  for (const name of Object.keys(grades[0] ?? {}) as (keyof PendingGrade)[]) {
    if (name === "source") continue;
    const column: unknown[] = [];
    for (const grade of grades) column.push(grade[name]);
    columns[name] = column.every((value) => value === column[0]) ? [column[0]] : column;
  }
  return columns;
}

/** The grades again, one for each source. */
export function fromColumns(columns: GradeColumns, sources: readonly Location[], pool: GradePool): PendingGrade[] {
  const fields = Object.entries(columns).map(([name, column]) => [name, pool.shareAll(name as Field, column)] as const);
  const varying = fields.filter(([, column]) => column.length > 1);
  const first = withFixedShape(["source", ...Object.keys(columns)]);
  for (const [name, column] of fields) first[name] = column[0];
  return sources.map((source, row) => {
    const grade = { ...first };
    grade.source = source;
    for (const [name, column] of varying) grade[name] = column[row];
    return grade as unknown as PendingGrade;
  });
}

/** V8 gives a parsed object, and each copy of it, a compact layout. One that is built key by key may become a hash table. */
function withFixedShape(names: readonly string[]): Record<string, unknown> {
  return JSON.parse(JSON.stringify(Object.fromEntries(names.map((name) => [name, null])))) as Record<string, unknown>;
}
