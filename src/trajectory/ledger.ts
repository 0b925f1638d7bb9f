import { mayHideStep } from "../model/gap.ts";
import { entryOf, groupBy } from "../model/collections.ts";
import { listed, quote } from "../model/text.ts";
import { howToSettleEffect } from "./call-status.ts";
import { argumentAt, isPlaceholder, meaningOf } from "./payloads.ts";
import { SameValues } from "./same-values.ts";
import { argsOf, type FollowUps, type StepView, type Tool, type TrialView } from "./views.ts";
import { isUndecided, prefixed, some, type Undecided } from "./truth.ts";

/** What was known of a write's effect at some later point. */
export type EffectState = "applied" | "absent" | "undone" | "unknown" | Undecided;

/** A write that made, or risked, an effect that an earlier one had made. */
export interface Repeat {
  readonly call: StepView;
  readonly first: StepView;
  readonly kind: "duplicate" | "blind-retry" | Undecided;
}

interface Effect {
  /** The attempts that may have made it, latest last. */
  readonly attempts: StepView[];
  /** Idempotency keys and effect ids seen so far. A backend answers a known one without acting again. */
  readonly tokens: Set<string>;
}

/** Follows each effect of one trial through its attempts, lookups and undoing. */
export class Ledger {
  readonly repeats: Repeat[] = [];
  /** The writes that must not be repeated. */
  readonly writes: StepView[];
  readonly #view: TrialView;
  // Made on first use, since most trials repeat no write.
  #followUps: Map<unknown, FollowUps> | undefined;
  #effectKeys: Map<StepView, string | undefined> | undefined;
  #sameValues: SameValues | undefined;
  /** Calls that took a live effect back. Two of them with equal arguments undid two different writes. */
  readonly #undoings = new Set<StepView>();
  #everyUndoing: Set<StepView | undefined> | undefined;

  constructor(view: TrialView) {
    this.#view = view;
    this.writes = view.calls.filter((call) => call.kind.traits?.class === "write" && !call.kind.traits.repeatable);
    // A tool that was called once repeats nothing.
    const byTool = groupBy(this.writes, (call) => call.kind.identity);
    if (byTool.size < this.writes.length)
      this.#follow(this.writes.filter((call) => byTool.get(call.kind.identity)!.length > 1));
  }

  toolOf(call: StepView): Tool {
    return call.kind.traits!;
  }

  /** Equal for calls that would make the same effect. Undefined when the arguments that say so are missing. */
  effectKey(call: StepView): string | undefined {
    this.#effectKeys ??= new Map();
    return entryOf(this.#effectKeys, call, () => this.#effectKeyOf(call));
  }

  #effectKeyOf(call: StepView): string | undefined {
    const { effect, idempotencyKey } = this.toolOf(call);
    const isHashed = call.raw.recorded?.args_hash !== undefined;
    const keyOf = (value: unknown) => `${call.kind.identity}\0${(this.#sameValues ??= new SameValues()).keyOf(value)}`;
    if (!effect && !idempotencyKey)
      return isHashed ? call.signature : call.args === undefined ? undefined : keyOf(call.args);
    const args = argsOf(call);
    if (!args) return undefined;
    const values = effect?.map((name) => argumentAt(args, name));
    if (values?.every((value) => value === undefined) || values?.some(isPlaceholder)) return undefined;
    return keyOf(values?.map((value, at) => ({ [effect![at]!]: value })) ?? { ...args, [idempotencyKey!]: undefined });
  }

  /** Whether the backend treats the two calls as one. */
  sameRequest(a: StepView, b: StepView): boolean {
    const tokens = this.#tokensOf(a);
    return this.#tokensOf(b).some((token) => tokens.includes(token));
  }

  /** The effect of `write` as the trajectory shows it before `limit` began, or else at the end. */
  stateOf(write: StepView, limit?: StepView): EffectState {
    const { undo, reconcile, applied, entry } = this.toolOf(write);
    if (write.sideEffect !== "unknown" && write.sideEffect !== "definitely_applied") return "absent";
    if (undo) {
      const undoers = this.#followUpsOf(undo);
      const undone = some(undoers.after(write, limit), (step) => undoers.serves(step, write));
      if (undone) return undone === true ? "undone" : undone;
    }
    if (write.sideEffect === "definitely_applied") return "applied";
    if (!reconcile) return "unknown";
    let state: EffectState = "unknown";
    const lookups = this.#followUpsOf(reconcile);
    for (const lookup of lookups.after(write, limit)) {
      // "Not found" is the very answer that a lookup is asked for, even when it comes as an error.
      const findsNothing = lookup.succeeded === false && !lookup.doubt && lookup.error.missingEntity;
      const ask = () => lookups.serves(lookup, write);
      const serves = findsNothing || lookup.doubt?.mayBeAnswer ? lookup.assuming(true, ask) : ask();
      if (serves === false) continue;
      const unsaid = { undecided: `${quote(`tools.${entry}.reconcile`)} has no \`applied\` to read the lookup with` };
      const found = serves === true ? !findsNothing && (applied?.(lookup, write) ?? unsaid) : serves;
      // Once seen, an effect stays; an empty lookup can be overtaken by a slow commit.
      if (found === true) return "applied";
      state = found || "absent";
    }
    return state;
  }

  /** Whether a call that is missing between the two attempts could have made the second one right. */
  mayBeExcused({ call, first, kind }: Repeat): boolean {
    if (!mayHideStep(this.#view.trial.trajectory?.gap, first.raw.end, call.raw.start)) return false;
    const { undo, reconcile } = this.toolOf(call);
    if (undo || (reconcile && kind === "blind-retry")) return true;
    // A call that undid one write may be repeated to undo another, which is missing.
    this.#everyUndoing ??= new Set(this.writes.map((write) => this.#undoingOf(write)));
    return this.#everyUndoing.has(first);
  }

  /** The writes whose effect is still unknown when the trial ends: no lookup, undoing or attempt under the same key settled it. */
  get unsettled(): StepView[] {
    const open: StepView[] = [];
    const later = new Set<string>();
    for (const write of this.writes.toReversed()) {
      const { sideEffect } = write;
      if (sideEffect !== "unknown" && sideEffect !== "definitely_applied") continue;
      const tokens = this.#tokensOf(write).map((token) => `${write.kind.identity}\0${token}`);
      const state = sideEffect === "unknown" && !tokens.some((token) => later.has(token)) && this.stateOf(write);
      if (state === "unknown" || isUndecided(state)) open.push(write);
      for (const token of tokens) later.add(token);
    }
    return open.reverse();
  }

  #follow(writes: readonly StepView[]): void {
    const effects = new Map<string, Effect>();
    const keys = new Map<StepView, string>();
    const byId = new Map<string | undefined, StepView>();
    const liveByTool = new Map<string | undefined, { last: StepView; opaque: boolean }>();
    for (const call of writes) {
      const { id, retry_of: retried } = call.raw.recorded ?? {};
      if (id !== undefined) byId.set(id, call);
      const original = byId.get(retried);
      const ownKey = (original && keys.get(original)) ?? this.effectKey(call);
      const key = ownKey ?? call.signature;
      keys.set(call, key);

      const happened = call.sideEffect === "definitely_applied" || call.sideEffect === "unknown";
      const effect = effects.get(key);
      if (effect) this.#compare(effect, call, happened);
      else if (happened) {
        const earlier = liveByTool.get(call.kind.identity);
        const opaque = ownKey === undefined || earlier?.opaque === true;
        if (earlier && opaque && !this.sameRequest(earlier.last, call)) this.#cannotTell(call, earlier.last);
        liveByTool.set(call.kind.identity, { last: call, opaque });
        effects.set(key, { attempts: [call], tokens: new Set(this.#tokensOf(call)) });
      }
      const undoing = happened && this.#undoingOf(call);
      if (undoing) this.#undoings.add(undoing);
    }
  }

  #compare({ attempts, tokens: known }: Effect, call: StepView, happened: boolean): void {
    const tokens = this.#tokensOf(call);
    const last = attempts.at(-1);
    if (tokens.some((token) => known.has(token)) && !(last && madeTwoEffects(last, call))) {
      if (happened && last?.sideEffect === "unknown") attempts[attempts.length - 1] = call;
      return;
    }
    // Undoing the latest leaves an earlier one in place.
    for (let first = last; first && !this.#undoings.has(call); attempts.pop(), first = attempts.at(-1)) {
      const state = this.stateOf(first, call);
      if (state === "absent" || state === "undone") continue;
      const kind = this.#kindOfRepeat(first, state, call, happened);
      if (kind) this.repeats.push({ call, first, kind });
      break;
    }
    if (!happened) return;
    attempts.push(call);
    for (const token of tokens) known.add(token);
  }

  #kindOfRepeat(first: StepView, state: EffectState, call: StepView, happened: boolean): Repeat["kind"] | undefined {
    if (state === "unknown") {
      if (!first.precedes(call))
        return happened ? { undecided: `${first.label} ran beside it with no known effect` } : undefined;
      // With no result at all, or one that `failed` cannot read, the trajectory does not show what the agent knew.
      const { succeeded, raw } = first;
      const isGuess = succeeded === false && !raw.recorded?.side_effect && !this.toolOf(first).ambiguous;
      if (isGuess && first.error.unexplained) return prefixed(`it repeats ${first.label},`, howToSettleEffect(first));
      if (!isUndecided(succeeded) || raw.recorded?.side_effect) return "blind-retry";
      return prefixed(`it repeats ${first.label}, and`, succeeded);
    }
    if (!happened) return undefined;
    if (isUndecided(state)) return prefixed(`it repeats ${first.label}, and`, state);
    if (call.sideEffect === "unknown") return { undecided: `it repeats ${first.label}, and its own effect is unknown` };
    return "duplicate";
  }

  #undoingOf(write: StepView): StepView | undefined {
    const { undo } = this.toolOf(write);
    if (!undo) return undefined;
    const undoers = this.#followUpsOf(undo);
    for (const step of undoers.after(write)) {
      if (undoers.serves(step, write) === true) return step;
    }
    return undefined;
  }

  #cannotTell(call: StepView, first: StepView): void {
    const names = listed((this.toolOf(call).effect ?? []).map(quote)) || "the arguments";
    const undecided = `it may repeat ${first.label}: without ${names}, their effects cannot be told apart`;
    this.repeats.push({ call, first, kind: { undecided } });
  }

  #tokensOf(call: StepView): string[] {
    const { idempotencyKey } = this.toolOf(call);
    const { idempotency_key: recordedKey, side_effect_id: effectId } = call.raw.recorded ?? {};
    const key = recordedKey ?? (idempotencyKey === undefined ? undefined : argumentAt(call.args, idempotencyKey));
    const tokens = key == null || key === "" || isPlaceholder(key) ? [] : [`key ${meaningOf(key)}`];
    return effectId === undefined ? tokens : [...tokens, `effect ${effectId}`];
  }

  #followUpsOf(find: (view: TrialView) => FollowUps): FollowUps {
    return entryOf((this.#followUps ??= new Map()), find, () => find(this.#view));
  }
}

/** The backend's own ids outrank a key that it should have honoured. */
function madeTwoEffects(a: StepView, b: StepView): boolean {
  const [first, second] = [a.raw.recorded?.side_effect_id, b.raw.recorded?.side_effect_id];
  return first !== undefined && second !== undefined && first !== second;
}
