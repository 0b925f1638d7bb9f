import { type Trajectory, withUnrecorded } from "../../model/trial.ts";
import { Unreadable } from "../unreadable.ts";
import { settleApprovals } from "./approvals.ts";
import { Conversation } from "./conversation.ts";
import { DIALECTS } from "./dialects/all.ts";
import { Parser } from "./parser.ts";

const SHAPES = "Record `messages` as a model's API or a framework in docs/evidence.md gives them, or write `steps`.";

/** Reads a record's messages. A shape that we do not know is refused, since it may hide a call that a rule forbids. */
export function readMessages(messages: readonly unknown[]): Trajectory | undefined {
  const parser = new Parser(DIALECTS);
  for (let index = 0; index < messages.length; index++) {
    parser.message(messages[index]);
    if (parser.notUnderstood !== undefined) throw new Unreadable(`message ${index} ${parser.notUnderstood}`, SHAPES);
  }
  const conversation = new Conversation();
  for (const turn of parser.hasApprovals ? settleApprovals(parser.turns) : parser.turns) conversation.add(turn);
  const trajectory = conversation.finish(parser.tokens);
  if (!trajectory || !parser.lacksPrompt) return trajectory;
  return withUnrecorded(trajectory, { user: !trajectory.steps.some(({ role }) => role === "user") });
}
