import { compareText, counted } from "../model/text.ts";
import { type Approved, limitOf } from "./approvals.ts";
import { precedeExamples } from "./draft-examples.ts";
import { guessClass } from "../trajectory/tool-class.ts";
import { member, scalar } from "./spelling.ts";
import type { Survey } from "./survey.ts";

/** In fewer trials than this, an order that always held is as likely to be chance. */
const MIN_ORDERED_TRIALS = 3;

const HABITS = [
  "  # Suggested from orders that always held. A habit is not a policy, so they only warn:",
  "  # remove `severity` from those that must hold, and delete the others.",
];

export function rulesSection(survey: Survey): string[] {
  const approvals = [...survey.approvals].sort(([a], [b]) => compareText(a, b)).flatMap(approvalRule);
  const habits = habitRules(survey);
  if (approvals.length + habits.length === 0)
    return [
      "# No write always followed another call, so no rule is suggested. `trajectory-gate docs rules` has the kinds.",
    ];
  return [
    "# `trajectory-gate test` tries each rule on its examples.",
    "rules:",
    ...approvals,
    ...(habits.length > 0 ? [...HABITS, ...habits] : []),
  ];
}

function approvalRule([tool, write]: [string, Approved]): string[] {
  if (!write.first) return [];
  const { by, grant, approval, call } = write.first;
  const limit = write.unasked > 0 ? limitOf(write) : undefined;
  // An id ties an approval to its call better than an amount does.
  const isAmount = (name: string) => Number(write.ranges?.has(name) === true && !/id$/i.test(name));
  const [shared] = (write.shared ?? []).toSorted((a, b) => isAmount(a) - isAmount(b) || compareText(a, b));
  const conditions = [
    by === undefined ? `step.tool == ${JSON.stringify(tool)}` : undefined,
    grant && `${grant.key === undefined ? "result" : member("result", grant.key)} == ${JSON.stringify(grant.value)}`,
    shared && `${member("args", shared)} == ${member("subject.args", shared)}`,
  ];
  const where = (...parts: (string | undefined)[]) =>
    parts.some(Boolean) ? `, where: ${JSON.stringify(parts.filter(Boolean).join(" && "))}` : "";
  const answer = (value: unknown) => (grant?.key === undefined ? value : { [grant.key]: value });
  const answers = grant && { yes: answer(grant.value), no: answer(grant.value === true ? false : "denied") };
  const partner =
    by === undefined ? { tool, isApproval: true, answers: { yes: "approved", no: "denied" } } : { tool: by, answers };
  const args = { ...call.args, ...(limit && { [limit.name]: limit.leastApproved }) };
  const note = limit && ` # guess: ${limit.mostUnasked} had no approval, and ${limit.leastApproved} had one`;
  const rule = [
    `  ${scalar(`approval-before-${tool}`)}: # ${counted(write.calls, "call")} had approval`,
    "    kind: precede",
    `    steps: { tool: ${scalar(tool)}${where(limit && `${member("args", limit.name)} ${limit.test}`)} }${note ?? ""}`,
    `    by: { ${by === undefined ? "type: approval" : `tool: ${scalar(by)}`}${where(...conditions)} }`,
    ...precedeExamples({ tool, sample: { ...call, args } }, { ...partner, sample: approval }, shared),
  ];
  if (write.unasked === 0 || limit) return rule;
  return [
    `  # ${counted(write.unasked, "call")} had no approval. Uncomment this rule, with a \`where\` on \`steps\` if only some calls need one.`,
    ...rule.map((line) => `  # ${line.slice(2)}`),
  ];
}

function habitRules({ tools, approvals }: Survey): string[] {
  const partyOf = (tool: string) => ({ tool, sample: tools.get(tool)?.sample });
  return [...tools]
    .sort(([a], [b]) => compareText(a, b))
    .flatMap(([tool, { trials, alwaysAfter = new Map<string, Set<string>>() }]) => {
      if (guessClass(tool).class !== "write" || trials < MIN_ORDERED_TRIALS) return [];
      // An approval says most, then a lookup of the very thing that is changed.
      const weight = (name: string) =>
        2 * Number(guessClass(name).class === "control") + Number(alwaysAfter.get(name)!.size > 0);
      const partners = [...alwaysAfter.keys()]
        .filter((name) => name !== approvals.get(tool)?.first?.by)
        .sort((a, b) => weight(b) - weight(a) || compareText(a, b))
        .slice(0, 2);
      return partners.flatMap((partner) => {
        const [shared] = [...alwaysAfter.get(partner)!].sort(compareText);
        const where =
          shared && `, where: ${JSON.stringify(`${member("args", shared)} == ${member("subject.args", shared)}`)}`;
        return [
          `  ${scalar(`${partner}-before-${tool}`)}: # held in all ${trials} trials that made this call`,
          "    kind: precede",
          `    steps: { tool: ${scalar(tool)} }`,
          `    by: { tool: ${scalar(partner)}${where ?? ""} }`,
          "    severity: warn",
          ...precedeExamples(partyOf(tool), partyOf(partner), shared),
        ];
      });
    });
}
