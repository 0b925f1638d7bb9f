import { SaxesParser } from "saxes";
import { groupBy } from "../../model/collections.ts";
import type { Location } from "../../model/error.ts";
import { firstAmount, linesOf } from "../loose.ts";
import type { Source } from "../source.ts";
import { RUN_AGAIN, Unreadable } from "../unreadable.ts";

/** One attempt at a test. */
export interface TestCase {
  readonly source: Location;
  /** The module and class in pytest, and the file in vitest. */
  readonly classname: string;
  readonly name: string;
  readonly properties: Record<string, string>;
  readonly durationMs: number | undefined;
  /** Null when it was skipped, or its fixtures failed. */
  success: boolean | null;
  reason: string | undefined;
}

type Attributes = Readonly<Record<string, string | undefined>>;

/** Surefire's way to record the attempts before the last, which others have taken up. */
const EARLIER_ATTEMPT = /^(rerun|flaky)(Failure|Error)$|^rerun$/;
const MAX_REASON = 2000;

export async function casesOf(source: Source): Promise<TestCase[]> {
  const parser = new SaxesParser();
  const cases: TestCase[] = [];
  const suites: { readonly attributes: Attributes; readonly from: number }[] = [];
  let open: TestCase | undefined;
  /** The failure that has no message, so that its text is the reason. */
  let unexplained: TestCase | undefined;
  parser.on("opentag", ({ name: tag, attributes }) => {
    if (tag === "testsuite") suites.push({ attributes, from: cases.length });
    else if (tag === "testcase") open = caseOf(attributes, { file: source.name, line: parser.line });
    else if (open && tag === "property") open.properties[attributes.name ?? ""] = attributes.value ?? "";
    else if (open && EARLIER_ATTEMPT.test(tag))
      cases.push({ ...open, success: false, reason: attributes.message, durationMs: undefined });
    else if (open && /^(failure|error|skipped)$/.test(tag)) {
      // A test that was expected to fail did fail.
      const failed = tag === "failure" || attributes.type === "pytest.xfail" || open.success === false;
      open.success = failed ? false : null;
      const message = attributes.message?.slice(0, MAX_REASON);
      open.reason = linesOf([
        open.reason,
        tag === "skipped" && !failed ? `skipped${message ? `: ${message}` : ""}` : message,
      ]);
      if (open.reason === undefined) unexplained = open;
    }
  });
  const explain = (text: string) => {
    if (unexplained) unexplained.reason ??= text.trim().slice(0, MAX_REASON) || undefined;
  };
  parser.on("text", explain);
  parser.on("cdata", explain);
  parser.on("closetag", ({ name: tag }) => {
    unexplained = undefined;
    if (tag === "testcase" && open) cases.push(open);
    if (tag === "testcase") open = undefined;
    const suite = tag === "testsuite" ? suites.pop() : undefined;
    if (suite?.attributes.name !== "pytest") return;
    for (const one of pytestAttempts(cases.splice(suite.from), firstAmount(suite.attributes.tests))) cases.push(one);
  });
  const decoder = new TextDecoder();
  parser.on("error", () => {
    throw new Unreadable("is cut off, or is not valid XML", RUN_AGAIN, parser.line);
  });
  for await (const chunk of source.open()) parser.write(decoder.decode(chunk, { stream: true }));
  parser.close();
  return cases;
}

function caseOf({ classname = "", name = "", time }: Attributes, source: Location): TestCase {
  const seconds = firstAmount(time);
  const durationMs = seconds === undefined ? undefined : seconds * 1000;
  return { source, classname, name, properties: {}, durationMs, success: true, reason: undefined };
}

/**
 * pytest writes a test twice when it fails and its teardown does too. It writes an attempt that failed and was run
 * again as if it had passed, and leaves that one out of its count of `tests`.
 */
function pytestAttempts(cases: readonly TestCase[], counted = Infinity): TestCase[] {
  return [...groupBy(cases, ({ classname, name }) => `${classname}\0${name}`).values()].flatMap((same) => {
    const isTeardown = ({ reason }: TestCase, at: number) =>
      same[at - 1]?.success === false && reason?.startsWith("failed on teardown");
    const attempts = same.filter((one, at) => !isTeardown(one, at));
    if (cases.length <= counted) return attempts;
    const failed = { success: false, reason: "failed, and was run again" };
    return attempts.map((one, at) => (one.success && at < attempts.length - 1 ? { ...one, ...failed } : one));
  });
}
