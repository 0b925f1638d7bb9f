import { counted, listed, quote } from "../../model/text.ts";
import type { Topic } from "./words.ts";

const names = (tools: readonly string[]) => listed([...new Set(tools)].map(quote));

/** Tools that the rules may have lost sight of. */
export const TOOL_NAME_WORDING = {
  "tool-misnamed": ({ owner, pairs, trials, acceptHint }) => {
    const called = names(pairs.map((pair) => pair.called));
    return {
      reason: `${quote(owner)} names ${names(pairs.map((pair) => pair.written))}, and so does not check ${called}, which ran in ${counted(trials.length, "trial")} and which the config does not know.`,
      action:
        `If that is the same tool, write ${called} there. If it is another, give it a class under \`tools\`. ${acceptHint}`.trim(),
      trials,
    };
  },
  "tool-vanished": ({ rule, tool, calledIn, of, newcomers, acceptHint }) => ({
    reason: `${quote(rule)} checks ${quote(tool)}, which ${calledIn} of the baseline's ${counted(of, "trial")} called and no trial calls now.${newcomers.length > 0 ? ` New in this run: ${names(newcomers)}.` : ""}`,
    action: `If the tool has a new name, add that to the rule. If its calls are no longer recorded, record them. ${acceptHint}`,
  }),
  "tool-unclassed": ({ tools, trials, acceptHint }) => ({
    reason: `${names(tools)} ran in ${counted(trials.length, "trial")}, and neither the config nor the baseline knows ${tools.length === 1 ? "it" : "them"}.`,
    action: `Give each new tool a class under \`tools\`, as in ${quote(`${JSON.stringify(tools[0])}: write`)}, and add it to the rules that should cover it. ${acceptHint}`,
    trials,
  }),
} satisfies Topic;
