import { isRecord } from "../../model/collections.ts";
import type { Fields } from "../define.ts";

const ROLLOUT_LINE = /^(session_meta|response_item|event_msg|turn_context)$/;
const STREAM_LINE = /^(thread\.started|turn\.(started|completed|failed)|item\.(started|updated|completed))$/;

export function isRolloutLine({ type, payload, ordinal }: Fields): boolean {
  return isRecord(payload) && typeof type === "string" && (typeof ordinal === "number" || ROLLOUT_LINE.test(type));
}

export function isStreamLine({ type }: Fields): boolean {
  return typeof type === "string" && STREAM_LINE.test(type);
}
