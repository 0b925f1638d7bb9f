import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Status } from "../model/report.ts";
import { printable } from "../model/text.ts";
import { CODE_SPAN, spanText } from "../report/blocks.ts";
import type { Catalogue } from "./catalogue.ts";
import { hrefOf, type Route } from "./route.ts";
import { STATUS_SIGNS } from "./words.ts";

/** What the names in a sentence can lead to. */
export const Links = createContext<Catalogue | undefined>(undefined);

export function Link({ to, children }: { to: Route | undefined; children: ComponentChildren }) {
  return to ? <a href={hrefOf(to)}>{children}</a> : <>{children}</>;
}

export function Badge({ status, children }: { status: Status; children?: ComponentChildren }) {
  return (
    <span class={`badge ${status}`}>
      <span aria-hidden="true">{STATUS_SIGNS[status]}</span> {children ?? status}
    </span>
  );
}

/** One of our sentences. Unless it is `plain`, each rule, slice, task and trial that it names is a link. */
export function Prose({ text, plain }: { text: string; plain?: boolean }) {
  const catalogue = useContext(Links);
  const links = plain ? undefined : catalogue;
  const parts: ComponentChildren[] = [];
  let from = 0;
  for (const { 0: span, 2: inner, index } of text.matchAll(CODE_SPAN)) {
    const name = spanText(inner!);
    const [words = "", number] = /^ trial (\d+)/.exec(text.slice(index + span.length)) ?? [];
    const to =
      number === undefined
        ? (links?.filterRoute(span, "rule", "slice") ?? links?.taskRoute(name))
        : links?.taskRoute(name, Number(number));
    parts.push(
      printable(text.slice(from, index)),
      <Link to={to}>
        <code title={links?.task(name)?.name}>{name}</code>
        {words}
      </Link>,
    );
    from = index + span.length + words.length;
  }
  return <>{[...parts, printable(text.slice(from))]}</>;
}
