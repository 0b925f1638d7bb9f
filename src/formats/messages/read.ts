import { isRecord } from "../../model/collections.ts";
import { canonical } from "../../model/hash.ts";
import type { Fields } from "../define.ts";
import { type Trajectory, withUnrecorded } from "../../model/trial.ts";
import { Unreadable } from "../unreadable.ts";
import { settleApprovals } from "./approvals.ts";
import { Conversation } from "./conversation.ts";
import { DIALECTS } from "./dialects/all.ts";
import { nearestRecipe } from "./nearest-recipe.ts";
import { Parser } from "./parser.ts";

const SHAPES =
  "Record `messages` as a model's API or a framework gives them (see `trajectory-gate docs frameworks`), or write `steps`.";

/**
 * Tells the messages that only repeat the conversation from its start, as when each snapshot of a
 * graph's state is appended. Only a message with an id of its own is known to be a copy.
 */
function copyTest(first: unknown): (message: unknown) => boolean {
  if (!isRecord(first) || first.id == null) return () => false;
  const kept: Fields[] = [];
  let replayed = 0;
  return (message) => {
    if (!isRecord(message) || typeof message.id !== "string") return false;
    const repeats = (at: number) => kept[at]?.id === message.id && canonical(kept[at]) === canonical(message);
    replayed = repeats(replayed) ? replayed + 1 : repeats(0) ? 1 : 0;
    if (replayed > 0) return true;
    kept.push(message);
    return false;
  };
}

/** Reads a record's messages. A shape that we do not know is refused, since it may hide a call that a rule forbids. */
export function readMessages(messages: readonly unknown[]): Trajectory | undefined {
  const parser = new Parser(DIALECTS);
  const isCopy = copyTest(messages[0]);
  for (let index = 0; index < messages.length; index++) {
    if (isCopy(messages[index])) continue;
    parser.message((parser.current = messages[index]));
    if (parser.notUnderstood !== undefined)
      throw new Unreadable(`message ${index} ${parser.notUnderstood}`, nearestRecipe(messages) ?? SHAPES);
  }
  const conversation = new Conversation();
  const turns = parser.hasApprovals ? settleApprovals(parser.turns) : parser.turns;
  turns.forEach((turn) => conversation.add(turn));
  const spoken = conversation.finish(parser.tokens, parser.usages);
  const trajectory = spoken && parser.hasAttachment ? { ...spoken, hasAttachment: true } : spoken;
  if (!trajectory || !parser.lacksPrompt) return trajectory;
  return withUnrecorded(trajectory, { user: !trajectory.steps.some(({ role }) => role === "user") });
}
