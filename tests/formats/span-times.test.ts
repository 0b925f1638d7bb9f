import { expect, test } from "vitest";
import { milliseconds, nanoseconds } from "../../src/formats/spans/span.ts";

const MINUTE = BigInt(Date.UTC(2027, 0, 2, 10, 30)) * 1_000_000n;

test.each([
  ["2027-01-02T10:30:07.123456789Z", 7_123_456_789n],
  ["2027-01-02T10:30:59.1234567891", 59_123_456_789n],
  ["2027-01-02 12:30:07.5+02:00", 7_500_000_000n],
  ["2027-01-02T10:30:07.5-02:00", 7_207_500_000_000n],
  ["2027-01-02T10:30+00:00", 0n],
  ["2027-01-03", 48_600_000_000_000n],
  [String(MINUTE + 1n), 1n],
])("%s is read to the nanosecond", (text, after) => expect(nanoseconds(text)).toBe(MINUTE + after));

test.each(["", "2027-01-02T10:30:61Z", "2027-01-02T10:30:07:08", "2027-01-02T10:30:07 soon"])("%j is no time", (text) =>
  expect(nanoseconds(text, 1)).toBeUndefined(),
);

test("milliseconds keep their fraction, within a trace and since 1970", () =>
  expect([1_500_000n, -1_250_000n, MINUTE + 250_000n].map(milliseconds)).toEqual([
    1.5,
    -1.25,
    Date.UTC(2027, 0, 2, 10, 30) + 0.25,
  ]));
