/** The keys that give each framework away, and what to save of it. Those that wrap another's shapes come first. */
const RECIPES = [
  ["Mastra", "mastra", "rememberedMessages dbMessages resourceId", "`result.messages`"],
  // Its steps have a `callId`, as the items of the Agents SDK do.
  ["the AI SDK", "ai-sdk", "toolCallId finishReason totalUsage", "`result.steps`"],
  [
    "the OpenAI Agents SDK",
    "openai-agents-sdk",
    "rawItem raw_item generatedItems new_items callId",
    "`result.history`, or `result.to_input_list()`",
  ],
  ["Pydantic AI", "pydantic-ai", "part_kind", "`result.all_messages_json()`, parsed,"],
  ["LangGraph", "langgraph", "lc additional_kwargs response_metadata", "the state's `messages`"],
  ["Google ADK", "google-adk", "invocationId invocation_id functionCall", "the session's events"],
  ["Bedrock", "bedrock", "toolUse toolUseId stopReason", "the messages that you send, and the last reply,"],
] as const;

/** For each of those keys, its recipe's place in the list. */
const PLACES = new Map(RECIPES.flatMap(([, , marks], at) => marks.split(" ").map((mark) => [mark, at] as const)));

const MOST_OBJECTS = 500;

/** Advice for a value that was not understood, if it has the marks of a framework. */
export function nearestRecipe(value: unknown): string | undefined {
  let first: number = RECIPES.length;
  const pending = typeof value === "object" ? [value] : [];
  for (const holder of pending) {
    for (const key in holder) {
      first = Math.min(first, PLACES.get(key) ?? first);
      const inner: unknown = holder[key as keyof object];
      if (typeof inner === "object" && pending.length < MOST_OBJECTS) pending.push(inner);
    }
  }
  if (first === RECIPES.length) return undefined;
  const [name, section, , what] = RECIPES[first]!;
  return `This looks like ${name}: save ${what} as the record's \`messages\` (see \`trajectory-gate docs frameworks#${section}\`).`;
}
