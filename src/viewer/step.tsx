import { useState } from "preact/hooks";
import { findingText, type ShownStep, type Side } from "../model/drilldown.ts";
import type { Finding } from "../model/report.ts";
import { counted, printable, shorten } from "../model/text.ts";
import { Payload } from "./payload.tsx";
import { Link, Prose } from "./prose.tsx";
import type { Route } from "./route.ts";
import { readable } from "./words.ts";

/** A result up to this long is simply shown. A longer one is folded, unless it matters. */
const SHORT_RESULT = 100;
/** Arguments up to this long stay on one line, unless the call has a finding. */
const SHORT_ARGUMENTS = 52;

interface Props {
  readonly side: Side;
  readonly step: ShownStep | undefined;
  /** The step that it is aligned with. */
  readonly other: ShownStep | undefined;
  readonly findings: readonly Finding[];
  readonly unfolded: boolean;
}

/** One side of a row: a message, a call with its result, or nothing. */
export function StepView({ side, step, other, findings, unfolded }: Props) {
  if (!step) return <div class={`cell empty ${side}`} />;
  const isMessage = step.type === "message";
  const tone = findings[0] ? ` flagged ${findings[0].status}` : "";
  return (
    <div class={`cell ${side}`} data-side={side}>
      {step.skipped && <p class="notice">{counted(step.skipped, "step")} left out</p>}
      <article class={isMessage ? `step message ${step.name}${tone}` : `step call${tone}`}>
        <header>
          <span class="number">{step.step}</span>
          <strong>{printable(step.name)}</strong>
          {step.marks.map(({ text, warns }) => (
            <span class={warns ? "tag warn" : "tag"}>{text}</span>
          ))}
          {step.cut && <span class="tag">shortened</span>}
        </header>
        {isMessage ? (
          <p>{readable(step.text)}</p>
        ) : (
          step.text !== "{}" && (
            <Payload
              text={step.text}
              other={other?.text}
              oneLine={findings.length === 0 && step.text.length <= SHORT_ARGUMENTS}
            />
          )
        )}
        {step.result !== undefined && (
          <Result step={step} other={other?.result} unfolded={unfolded || findings.length > 0} />
        )}
        {findings.map((finding) => (
          <FindingView finding={finding} />
        ))}
      </article>
    </div>
  );
}

function Result({ step, other, unfolded }: { step: ShownStep; other: string | undefined; unfolded: boolean }) {
  const { result = "", failed } = step;
  const [toggled, setOpen] = useState<boolean>();
  const open = toggled ?? unfolded;
  const classes = failed ? "result failed" : "result";
  if (result.length <= SHORT_RESULT) return <pre class={classes}>{readable(result)}</pre>;
  return (
    <details class={classes} open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{open ? "Result" : printable(shorten(result, 200))}</summary>
      {open && <Payload text={result} other={other} />}
    </details>
  );
}

/** With the trial's `route`, it leads to its step. */
export function FindingView({ finding, route }: { finding: Finding; route?: Route }) {
  return (
    <p class={`finding ${finding.status}`}>
      <Prose text={findingText(finding)} plain />{" "}
      {route && finding.step !== null && (
        <Link to={{ ...route, step: String(finding.step) }}>Go to step {finding.step}</Link>
      )}
    </p>
  );
}
