import { type Measures, MEASURES, type PendingGrade } from "../model/grade.ts";
import type { Location } from "../model/error.ts";
import { type GradePool, NO_MEASURES, withFixedShape } from "./packed-grade.ts";

type Field = Exclude<keyof PendingGrade, "source" | "measures">;

/** Grades as they pass between threads. A few long lists are several times quicker to clone than many small objects. */
export interface GradeColumns {
  /** A column whose values are all the same has only the first. */
  readonly fields: { readonly [Name in Field]-?: readonly PendingGrade[Name][] };
  /** Each grade's measures in turn, with NaN for null. */
  readonly measures: Float64Array;
}

export function toColumns(grades: readonly PendingGrade[]): GradeColumns {
  const fields: Record<string, unknown[]> = {};
  for (const name of Object.keys(grades[0] ?? {}) as (keyof PendingGrade)[]) {
    if (name === "source" || name === "measures") continue;
    const column = grades.map((grade) => grade[name]);
    fields[name] = column.every((value) => value === column[0]) ? [column[0]] : column;
  }
  const measures = new Float64Array(grades.length * MEASURES.length);
  MEASURES.forEach((name, column) => {
    grades.forEach((grade, row) => (measures[row * MEASURES.length + column] = grade.measures[name] ?? NaN));
  });
  return { fields: fields as unknown as GradeColumns["fields"], measures };
}

/** The grades again, one for each source. */
export function fromColumns(columns: GradeColumns, sources: readonly Location[], pool: GradePool): PendingGrade[] {
  const fields = Object.entries<readonly unknown[]>(columns.fields).map(
    ([name, column]) => [name, pool.shareAll(name as Field, column)] as const,
  );
  const varying = fields.filter(([, column]) => column.length > 1);
  const first = withFixedShape({
    source: null,
    measures: null,
    ...Object.fromEntries(fields.map(([name]) => [name, null])),
  });
  for (const [name, column] of fields) first[name] = column[0];
  return sources.map((source, row) => {
    const measures: Record<keyof Measures, number | null> = { ...NO_MEASURES };
    for (let column = 0; column < MEASURES.length; column++) {
      const value = columns.measures[row * MEASURES.length + column]!;
      // A whole number that comes out of the array as a float would be kept in a box of its own.
      if (!Number.isNaN(value)) measures[MEASURES[column]!] = (value | 0) === value ? value | 0 : value;
    }
    const grade = { ...first };
    grade.source = source;
    grade.measures = measures;
    for (const [name, column] of varying) grade[name] = column[row];
    return grade as unknown as PendingGrade;
  });
}
