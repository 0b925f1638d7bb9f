// Frameworks write under the role `user` too. Their words must neither approve a call nor ground its arguments.

const INSERTED_BLOCK =
  /^[ \t]*<(system-reminder|task-notification|teammate-message|local-command-\w+|bash-std(?:out|err)|user-prompt-submit-hook|environment_(?:context|details))(?: [^>\n]{0,200})?>[^]*?(?:<\/\1>|$(?![^]))/gm;

/** How Claude Code's and Inspect's own messages begin. */
const FRAMEWORK_MESSAGE =
  /^(This session is being continued from a previous conversation|\w*Stop hook feedback:|Base directory for this skill:|\[Request interrupted by user|\s*Please proceed to the next step using your best judgement|The \S+ agent has completed its work\.$)/;

const RESULT_TAG = /^\s*<(tool_response|tool_result|function_results)>/;

/** What a person may have written, of a text that has the role `user`. */
export function personsWords(text: string): string {
  if (FRAMEWORK_MESSAGE.test(text)) return "";
  const left = text.includes("<") ? text.replace(INSERTED_BLOCK, "") : text;
  return left === text ? text : left.trim();
}

/** A model with no role for tools is sent their results as the user's text, in tags. */
export function resultInText(text: string): string | undefined {
  const opening = RESULT_TAG.exec(text);
  return opening ? text.slice(opening[0].length).replace(`</${opening[1]}>`, "").trim() : undefined;
}
