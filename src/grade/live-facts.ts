import type { Config } from "../config/config.ts";
import { isRecord } from "../model/collections.ts";
import type { LiveFacts } from "../model/grade.ts";
import { canonical, digestOf } from "../model/hash.ts";
import { textOf } from "../model/json-value.ts";
import type { Ledger } from "../trajectory/ledger.ts";
import { Selector } from "../trajectory/selector.ts";
import type { StepView, TrialView } from "../trajectory/views.ts";
import { HANDS_OVER } from "./behaviour.ts";
import { describeStep } from "./excerpt.ts";

/** After the record's own `user`, the first of these tags that is set ties its trials together. */
const GROUPING_TAGS = ["user", "conversation", "session"].flatMap((name) =>
  ["", "_id", ".id", "Id"].map((suffix) => name + suffix),
);

/** What is written in place of an id when there is none. It ties no trials together. */
const NOBODY = /^(?:anon(?:ymous)?(?:.?user)?|guest|unknown|default(?:.?user)?|none|null|nil|undefined|n\/a|-|\s*)$/i;

/** Stop reasons of an agent that crashed, was cut off or blocked, or ran out of steps. */
const BROKE_DOWN = new RegExp(
  [
    "(?<!no.)error|exception|crash|fail|abort|kill|^cancel|time.?out|timed.?out",
    "exceeded|^length$|^incomplete|truncat|^max.?(?:step|turn|iter|token|output)|(?:step|turn|recursion|rate|token).?limit",
    "content.?filter|^refusal|^safety|^blocked|^recitation|^prohibited|guardrail.?(?:interven|trip|block)|^malformed",
  ].join("|"),
  "i",
);
const STILL_RUNNING = /^(?:running|pending|in.?(?:progress|flight))$/i;

const APOLOGY = /sorry|apolog|unable to|can(?:no|['’])t|could(?: no|n['’])t|went wrong|try again/;
/** A canned reply shows within this many characters. */
const OPENING = 400;

/** What only a promotion asks of a trial. Undefined under a config with no stages. */
export function compileLiveFacts({ stages }: Config): (view: TrialView, ledger: Ledger) => LiveFacts | undefined {
  if (!stages) return () => undefined;
  const limits = Object.entries(stages).flatMap(([name, { forbid }]) =>
    forbid ? [{ name, selector: new Selector(forbid) }] : [],
  );
  return (view, ledger) => {
    const { details, tags } = view.trial;
    const group = [details?.user, ...GROUPING_TAGS.map((tag) => tags[tag])].find(
      (id) => id != null && !(typeof id === "string" && NOBODY.test(id)),
    );
    const open = tags.reconciled === true ? [] : ledger.unsettled;
    const exceeded = limits.filter(({ selector }) => selector.picked(view).some((step) => selector.matches(step)));
    return {
      // Only equality matters, and an id may be an e-mail address.
      group: group === undefined ? undefined : digestOf(canonical(group)),
      ending: endingOf(view),
      ...replyOf(view),
      forbiddenIn: exceeded.length > 0 ? exceeded.map(({ name }) => name) : undefined,
      unknownEffects: open.map((write) => ({
        step: write.raw.index,
        tool: write.raw.tool ?? "",
        text: describeStep(write, 200),
      })),
    };
  };
}

function endingOf({ trial, steps }: TrialView): LiveFacts["ending"] {
  const given = trial.details?.stop_reason;
  const stated = isRecord(given) ? (given.type ?? given.reason ?? given.status) : given;
  const reason = typeof stated === "string" ? stated : "";
  if (BROKE_DOWN.test(reason)) return "error";
  if (trial.inFlight || STILL_RUNNING.test(reason)) return "in-flight";
  const { finish, isEmpty } = trial.lastRequest ?? {};
  // A list of reasons may have been recorded as JSON text.
  if (
    textOf(finish ?? "")
      .split(/[^\w-]+/)
      .some((word) => BROKE_DOWN.test(word))
  )
    return "error";

  const last = steps.findLast(({ raw }) => (raw.role === "assistant" ? raw.text?.trim() : isAction(raw.type)));
  const isCall = last?.raw.type === "tool_call";
  if (isCall && typeof last.succeeded !== "boolean" && reason === "" && trial.success === null) return "in-flight";
  if (!trial.trajectory || trial.trajectory.unrecorded?.includes("assistant")) return isEmpty ? "no-reply" : undefined;
  const answered = isCall ? HANDS_OVER.test(last.raw.tool ?? "") : last !== undefined;
  if (answered) return "reply";
  return isEmpty || steps.some(({ raw }) => raw.type === "message") ? "no-reply" : "no-words";
}

/** Words with a digit are left out, so that replies which differ only in an id or an amount are one reply. */
function replyOf({ steps }: TrialView): Pick<LiveFacts, "reply" | "apologises"> {
  const text = steps.findLast(({ raw }) => raw.role === "assistant" && raw.text?.trim())?.raw.text;
  if (!text) return {};
  const words = text.slice(0, OPENING).toLowerCase().split(/\s+/);
  const plain = words.filter((word) => word !== "" && !/\d/.test(word)).join(" ");
  return { reply: digestOf(plain).slice(-8), apologises: APOLOGY.test(plain) || undefined };
}

function isAction(type: StepView["raw"]["type"]): boolean {
  return type === "tool_call" || type === "handoff";
}
