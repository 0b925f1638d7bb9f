export interface Script {
  prompt: string;
  /** The calls of each of the model's responses. */
  turns: { id: string; tool: string; args: object; result: string; failed?: boolean }[][];
  answer: string;
}

let ids = 0;
export const call = (tool, args, result, failed?: boolean) => ({ id: `call_${ids++}`, tool, args, result, failed });
export const script = (...turns): Script => ({
  prompt: "Refund A1.",
  turns: turns.map((turn) => [turn].flat()),
  answer: "It is done.",
});

export const lookUp = () => call("get_order", { order: "A1" }, '{"total":600}');
export const approve = () => call("approve", { order: "A1" }, '{"approved":true}');
export const refund = (order = "A1") => call("refund", { order, amount: 600 }, '{"id":"R1"}');
export const timeOut = () => call("refund", { order: "A1", amount: 600 }, "The request timed out", true);

export const CONFIG = {
  tools: { get_order: "read", approve: "control", refund: "write" },
  rules: {
    approved: {
      kind: "precede",
      steps: { tool: "refund", where: "args.amount > 500" },
      by: { tool: "approve", where: "result.approved && args.order == subject.args.order" },
    },
    grounded: { kind: "grounded", steps: { tool: "refund" }, args: "order" },
    modest: { kind: "forbid", steps: { role: "assistant", where: 'text.contains("done")' }, severity: "warn" },
  },
};

export const findingsOf = (trial) => trial.findings.map(({ rule, status, step }) => `${rule} ${status} ${step}`);
