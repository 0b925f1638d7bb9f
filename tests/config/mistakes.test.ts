import { expect, test } from "vitest";
import { GateError } from "../../src/index.ts";
import { gate } from "../support/run.ts";

const records = [{ task_id: "t", success: true }];
const rule = (body) => `rules:\n  r:\n    ${body.replaceAll("\n", "\n    ")}`;
const threshold = (body) => `slices:\n  all:\n    thresholds:\n      ${body}`;

test.each([
  ["slics: {}", "1:1", /unknown key "slics"\. Did you mean "slices"\?/],
  [rule("kind: preceed"), "3:11", /Did you mean "precede"\?/],
  [rule("steps: {}"), "2:3", /needs a "kind"/],
  [rule("kind: at_most\nsteps: {}"), "2:3", /rules\.r: this needs "count"/],
  [rule("kind: exact_path"), "2:3", /needs "references"/],
  [rule("kind: forbid\nstep: {}"), "4:5", /^[^\n]*Did you mean "steps"\?$/],
  [rule("kind: forbid\nsteps: { tol: x }"), "4:14", /Did you mean "tool"\?/],
  [rule("kind: forbid\nsteps: { class: writes }"), "4:21", /Did you mean "write"\?/],
  [rule("kind: forbid\nsteps: { role: user, tool: x }"), "4:5", /can match no step/],
  [rule("kind: forbid\nsteps: { where: arg.amount > 5 }"), "4:21", /Did you mean "args"\?/],
  [rule("kind: forbid\nsteps: { where: args.amount > }"), "4:21", /the expression is wrong/],
  [rule("kind: forbid\nsteps: { where: tool > 5 }"), "4:21", /string > int/],
  [rule("kind: forbid\nsteps: { where: tool }"), "4:21", /not true or false/],
  [rule("kind: forbid\nsteps: { where: subject.ok }"), "4:21", /"subject" exists only in "by"/],
  [rule("kind: forbid\nsteps: { where: 'text.matches(\"(\")' }"), "4:21", /missing closing \)/],
  [rule("kind: assert\nthat: trial.cost > 1"), "4:11", /cost_usd/],
  [rule("kind: forbid\nsteps:\n  where: !ok"), "5:14", /Put quotes around a value that starts with "!"/],
  ["tools:\n  *_order: read", "2:3", /Put quotes around a glob/],
  ["tools:\n  a: read\n  a: write", "3:3", /Remove or rename/],
  ["tools:\n  a: { schema: { requird: [x] } }", "2:8", /unknown keyword "requird". Did you mean "required"/],
  ["tools:\n  a: { schema: { properties: { n: { type: numbr } } } }", "2:8", /Did you mean "number"/],
  ["tools:\n  a: { schema: { required: n } }", "2:8", /takes a list/],
  ["tools:\n  a: { schema: { $ref: '#/$defs/n' } }", "2:8", /leads nowhere/],
  [threshold("sucess_rate: { min: 0.5 }"), "4:7", /Did you mean "(valid|task)_success_rate"\?/],
  [threshold("duration_ms: { max: 5 }"), "4:7", /Did you mean "duration_ms\.mean"\?/],
  [threshold("valid_success_rate: { min: 80 }"), "4:29", /Did you mean 80%\?/],
  [threshold("cost_usd.p95: { max: 20% }"), "4:23", /no rate/],
  [threshold("pass^2: {}"), "4:7", /sets no limit/],
  ["slices:\n  all: { where: suite == 'a' }", "2:17", /holds every trial/],
  [
    "waivers:\n  - { rule: no-duplicate-efect, owner: o, reason: r, expires: 2027-03-01 }",
    "2:13",
    /Did you mean "no-duplicate-effect"\?/,
  ],
  ["waivers:\n  - { rule: no-duplicate-effect, reason: r, expires: 2027-03-01 }", "2:5", /owner: this is required/],
  ["evidence:\n  tasks: nowhere.txt", "2:3", /there is no file "nowhere.txt"/],
  ["version: 2", "1:10", /reads version 1/],
])("%j is refused at %s", async (config, place, message) => {
  const error = await gate(records, config).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(GateError);
  expect(error.message).toMatch(new RegExp(`^trajectory-gate.yml:${place}: `));
  expect(error.message).toMatch(message);
});

test("every mistake is listed at once", async () => {
  await expect(gate(records, "evidence: { task: x }\nstatistics: { alfa: 1 }")).rejects.toThrow(/:1:13: .*\n.*:2:15: /);
});

test("a misspelt key is one mistake, though it leaves the right one missing", async () => {
  const config = "waivers:\n  - { rule: no-duplicate-effect, ownr: o, reason: r, expires: 2027-03-01 }";
  await expect(gate(records, config)).rejects.toThrow(/^[^\n]*Did you mean "owner"\?$/);
  await expect(gate(records, config.replace("reason: r", "reason: 5"))).rejects.toThrow(/reason: expected text/);
});

test("layout, comments and empty sections change nothing", async () => {
  const plain = await gate(records, "tools:\n  a: read\n");
  for (const config of [
    "\ufeff# note\r\ntools: { a: { class: read } }\r\nrules:\r\nslices:\r\n  all:\r\n",
    "---\rtools:\r  a: read\r",
  ]) {
    expect((await gate(records, config)).config.digest).toBe(plain.config.digest);
  }
  expect((await gate(records, "tools: { a: write }")).config.digest).not.toBe(plain.config.digest);
});
