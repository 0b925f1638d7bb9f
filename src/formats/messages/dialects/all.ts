import type { Dialect } from "../parser.ts";
import { aiSdk } from "./ai-sdk.ts";
import { anthropic } from "./anthropic.ts";
import { bedrock } from "./bedrock.ts";
import { chat } from "./chat.ts";
import { gemini } from "./gemini.ts";
import { genAi } from "./gen-ai.ts";
import { langChain } from "./langchain.ts";
import { mastra } from "./mastra.ts";
import { pydanticAi } from "./pydantic-ai.ts";
import { responses } from "./responses.ts";

/** Tried in order. Chat is first as the commonest; Anthropic and Responses are last, since they match types by suffix. */
export const DIALECTS: readonly Dialect[] = [
  chat,
  langChain,
  pydanticAi,
  mastra,
  aiSdk,
  gemini,
  bedrock,
  genAi,
  anthropic,
  responses,
];
