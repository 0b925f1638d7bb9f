import { appended } from "../../model/collections.ts";
import { type Answer, type Approval, emptyTurn, type Request, type Turn } from "./turn.ts";

/** A call, and what is known so far of its approval. */
interface Case {
  /** Absent when the messages show only the approval. */
  readonly request?: Request;
  /** The turn that holds the call. Undefined while it has not run. */
  runsIn?: Turn;
  isAnswered?: boolean;
  approval?: Approval;
  approvalIn?: Turn;
}

/**
 * Rewrites turns so that they show what ran. A call that needs approval leaves the turn that asked for it, and follows
 * the approval instead; while it waits, or once it is denied, only the approval is left. Each has one approval, the latest.
 */
export function settleApprovals(turns: readonly Turn[]): Turn[] {
  const settler = new Settler();
  for (const turn of turns) settler.add(turn);
  return settler.turns;
}

class Settler {
  readonly turns: Turn[] = [];
  /** By call id, or by tool for a call with none. */
  readonly #byCall = new Map<string | undefined, Case>();
  readonly #byApproval = new Map<string | undefined, Case>();

  add(turn: Turn): void {
    const denials = turn.answers.filter(({ denied }) => denied);
    this.#decide(denials.map(({ id, tool }) => ({ status: "denied", callId: id, tool })));
    const answers = turn.answers.filter(({ denied }) => !denied);
    // A result shows that its call ran, whatever was decided.
    const answered = answers.flatMap((answer) => this.#caseOf(answer) ?? []);
    this.#run(answered);
    for (const one of answered) one.isAnswered = true;
    const own = { ...turn, answers, approvals: [] };
    this.turns.push(own);
    for (const request of turn.requests) this.#byCall.set(request.id ?? request.tool, { request, runsIn: own });
    this.#decide(turn.approvals, turn.timeMs);
  }

  #caseOf({ id, tool }: Pick<Answer, "id" | "tool">): Case | undefined {
    return this.#byCall.get(id ?? tool);
  }

  #decide(approvals: readonly Approval[], timeMs?: number): void {
    if (approvals.length === 0) return;
    const turn = emptyTurn("tool", timeMs);
    this.turns.push(turn);
    const cases = approvals.map((given) => {
      const found: Case = this.#caseOf({ id: given.callId, tool: given.tool }) ?? this.#byApproval.get(given.id) ?? {};
      const { request, runsIn, approval: earlier, approvalIn } = found;
      if (runsIn && !found.isAnswered) {
        runsIn.requests = runsIn.requests.filter((one) => one !== request);
        found.runsIn = undefined;
      }
      if (approvalIn) approvalIn.approvals = approvalIn.approvals.filter((one) => one !== earlier);
      const approval: Approval = {
        status: given.status,
        id: given.id ?? earlier?.id,
        callId: request?.id ?? given.callId ?? earlier?.callId,
        tool: request?.tool ?? given.tool ?? earlier?.tool,
        args: request?.args ?? given.args ?? earlier?.args,
      };
      turn.approvals = appended(turn.approvals, approval);
      if (approval.id !== undefined) this.#byApproval.set(approval.id, found);
      return Object.assign(found, { approval, approvalIn: turn });
    });
    this.#run(cases.filter(({ approval }) => approval.status === "approved"));
  }

  #run(cases: readonly Case[]): void {
    const turn = emptyTurn("assistant");
    for (const one of cases) {
      if (!one.request || one.runsIn) continue;
      one.request.approvalId = one.approval?.id;
      turn.requests = appended(turn.requests, one.request);
      one.runsIn = turn;
    }
    if (turn.requests.length > 0) this.turns.push(turn);
  }
}
