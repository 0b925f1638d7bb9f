// A report may be the eval's results, the outcomes of its other results, or an unrelated run of unit tests.
// Only the rest of the run tells which, so nothing is made of it until all else has been read.
import { groupBy, unique } from "../../model/collections.ts";
import { quote } from "../../model/text.ts";
import type { Trial } from "../../model/trial.ts";
import { snippet } from "../../redact/secrets.ts";
import type { Fields, Item, Reader } from "../define.ts";
import { asNative } from "../native/mapping.ts";
import { readTrial } from "../native/record.ts";
import type { ImportOptions } from "../options.ts";
import { labelsOf } from "../spans/labels.ts";
import { problemFrom, RUN_AGAIN, Unreadable } from "../unreadable.ts";
import { casesOf, type TestCase } from "./cases.ts";
import { overlaysByName } from "./overlay.ts";

export function junitReader({ attributes }: ImportOptions): Reader {
  const reports = new Map<string, TestCase[]>();
  const unrelated = new Set<string>();

  function labelsIn({ properties }: TestCase): Fields {
    const typed = Object.entries(properties).map(([key, text]) => [
      key,
      /(^|\.)scores\./.test(key) ? scoreOf(text) : text,
    ]);
    const { trace_id } = properties;
    return { ...labelsOf(Object.fromEntries(typed), attributes), ...(trace_id && { trace_id }) };
  }
  const isLabelled = (one: TestCase) => ["task_id", "trace_id"].some((key) => key in labelsIn(one));

  function itemOf(one: TestCase, more: Partial<Trial> = {}): Item {
    const { source, classname, name, success, reason, durationMs } = one;
    try {
      const named = isLabelled(one) ? {} : { task_id: name, suite: classname };
      const stated = readTrial(asNative({ ...named, ...labelsIn(one) }), source);
      return {
        kind: "trial",
        trial: { ...stated, success: success && (stated.success ?? true), reason, durationMs, ...more },
      };
    } catch (error) {
      return problemFrom(error, source);
    }
  }

  return {
    async *file(source) {
      const cases = await casesOf(source);
      reports.set(source.name, cases);
      const nameless = cases.find(({ name }) => name === "");
      if (nameless) yield problemFrom(new Unreadable("has a test case with no name", RUN_AGAIN), nameless.source);
    },
    *settle(others): Generator<Item> {
      const all = [...reports.values()].flat();
      const labelled = new Set(all.filter(isLabelled));
      if (others.length === 0 && labelled.size === 0) {
        for (const [file, { length }] of reports)
          if (length === 0) yield problemFrom(new Unreadable("has no test cases", RUN_AGAIN), { file });
        yield* strangers(reports);
        for (const one of all) yield itemOf(one, { inferredBundle: {} });
        return;
      }
      for (const one of labelled) yield itemOf(one);
      const used = new Set([...labelled].map(({ source }) => source.file));
      const unlabelled = all.filter((one) => !labelled.has(one));
      yield* overlaysByName(unlabelled, labelled, others, itemOf, used);
      for (const file of reports.keys()) if (!used.has(file)) unrelated.add(file);
    },
    isWorkingFile: (file) => unrelated.has(file),
  };
}

function scoreOf(text: string): unknown {
  return /^(true|false)$/i.test(text)
    ? /^t/i.test(text)
    : text.trim() !== "" && Number.isFinite(Number(text))
      ? Number(text)
      : null;
}

/** The shards and repeats of one run of tests share a class, or a path that differs only in its numbers. */
function* strangers(reports: ReadonlyMap<string, readonly TestCase[]>): Generator<Item> {
  const marksOf = (file: string) => [
    file.replace(/\d+/g, ""),
    ...unique(reports.get(file)!.map((one) => `\0${one.classname}`)),
  ];
  const pairs = [...reports.keys()].flatMap((file) => marksOf(file).map((mark) => ({ file, mark })));
  const byMark = groupBy(pairs, ({ mark }) => mark);
  const related = new Set([...reports.keys()].slice(0, 1));
  for (const file of related) {
    for (const mark of marksOf(file)) {
      for (const other of byMark.get(mark) ?? []) related.add(other.file);
      byMark.delete(mark);
    }
  }
  const file = [...reports.keys()].find((name) => !related.has(name));
  if (file === undefined) return;
  const cause = `has other tests than ${quote(snippet([...related][0]!, 200))}, so one of them may hold unit tests`;
  const action = "Leave out any report that is not the eval's. If both are, give their tests the property `task_id`.";
  yield problemFrom(new Unreadable(cause, action), { file });
}
