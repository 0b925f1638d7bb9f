import { fieldsOf, firstText, linesOf, recordsOf } from "../loose.ts";

const USUAL_END = /^(user|agent)_stop$/;

/** Why tau2 gave a simulation no full reward: how it ended, and each check of `reward_info` that was not met. */
export function reasonOf(termination: string | undefined, rewardInfo: unknown): string | undefined {
  const info = fieldsOf(rewardInfo);
  const unmet = (checks: string, flag: string) => recordsOf(info[checks]).filter((check) => check[flag] === false);
  const call = (name: unknown, args: unknown) => `${firstText(name)}(${JSON.stringify(args ?? {})})`;
  return linesOf([
    termination && !USUAL_END.test(termination) && `The simulation ended with ${termination}.`,
    fieldsOf(info.db_check).db_match === false && "The database is not in the expected state.",
    ...unmet("action_checks", "action_match").map(({ action }) => {
      const { name, arguments: args, requestor } = fieldsOf(action);
      return `No call${requestor === "user" ? " by the user" : ""} matched the expected ${call(name, args)}.`;
    }),
    ...unmet("env_assertions", "met").map(({ env_assertion: assertion }) => {
      const { func_name: name, arguments: args } = fieldsOf(assertion);
      return `Not met: ${call(name, args)}.`;
    }),
    ...unmet("nl_assertions", "met").map((check) => `Not met: ${firstText(check.nl_assertion)}`),
    ...unmet("communicate_checks", "met").map((check) => `The user was not told: ${firstText(check.info)}`),
  ]);
}
