export type ToolClass = "read" | "control" | "draft" | "write";

export interface Guess {
  readonly class: ToolClass;
  /** It runs whatever it is given, so the same call twice is no duplicate effect. */
  readonly repeatable: boolean;
  /** The word of its name that the guess rests on. */
  readonly word: string | undefined;
}

const words = (list: string) => new Set(list.split(" "));
const CHANGES = words(
  "add apply book buy cancel charge commit create delete deploy disable edit enable exchange insert issue merge modify " +
    "move pay post publish push put refund remove replace reset save send set submit transfer update upload write",
);
const READS = words(
  "calculate calculator check compute count describe fetch find get glob grep inspect list lookup ls query read " +
    "retrieve search show think validate verify view",
);
const CONTROLS = words("approval approve ask clarify confirm done escalate final finish handoff human");
const DRAFTS = words("draft plan prepare preview propose quote");
const RUNS = words("bash exec execute python run shell terminal");

function wordsOf(tool: string): string[] {
  return (tool.split("__").at(-1) ?? tool)
    .replace(/([a-z\d])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[^a-z\d]+/);
}

/** `approve_refund` and `confirm_booking` may do the very thing, so they are not taken for a request. */
export function asksApproval(tool: string): boolean {
  return /^(approve|confirm|confirm with \w+|(?!(send|create|delete|update|set|revoke) )(\w+ )*(approval|confirmation))$/.test(
    wordsOf(tool).join(" "),
  );
}

/** From its name alone. Calling a write a read would hide it from the rules, so any doubt makes it a write. */
export function guessClass(tool: string): Guess {
  const parts = wordsOf(tool);
  // In `request_refund_approval`, the refund is only what is asked about.
  if (/^(request|ask|await|seek)$/.test(parts[0]!) && asksApproval(tool))
    return { class: "control", repeatable: false, word: parts.at(-1) };
  const among = (known: ReadonlySet<string>) => parts.find((part) => known.has(part));
  // The first verb decides, as in `get_refund`, unless there are two, as in `get_or_create`.
  const joined = parts.some((part) => part === "and" || part === "or");
  const verb =
    (joined && among(CHANGES)) || parts.find((part) => [CHANGES, READS, DRAFTS, RUNS].some((set) => set.has(part)));
  const handsOver =
    verb === undefined ? among(CONTROLS) : verb === "transfer" && parts.includes("human") ? "human" : undefined;
  if (handsOver) return { class: "control", repeatable: false, word: handsOver };
  const guessed = READS.has(verb ?? "") ? "read" : DRAFTS.has(verb ?? "") ? "draft" : "write";
  return { class: guessed, repeatable: RUNS.has(verb ?? ""), word: verb };
}
