/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
import type { GridRow } from "../../model/drilldown.ts";

/** The page's script. It is embedded as its own source text, so it may use nothing from outside itself. */
export function client(): void {
  const PAGE = 100;
  const CELLS: Record<string, [string, string, string]> = {
    p: ["✓", "pass", "valid success"],
    c: ["!", "fail", "corrupt success"],
    f: ["✕", "miss", "failed"],
    i: ["?", "inconclusive", "inconclusive"],
  };
  const byId = <T extends HTMLElement>(id: string) => document.getElementById(id) as T;
  const rows = JSON.parse(byId("grid-data").textContent) as GridRow[];
  const search = byId<HTMLInputElement>("search");
  const failing = byId<HTMLInputElement>("failing");
  const trials = Array.from(document.querySelectorAll<HTMLDetailsElement>(".trial"), (element) => ({
    element,
    row: rows[Number(element.dataset.row)],
    text: element.textContent.toLowerCase(),
  }));
  let limit = PAGE;

  function make(tag: string, text: string, className = ""): HTMLElement {
    return Object.assign(document.createElement(tag), { textContent: text, className });
  }

  function cellsOf(letters: string): HTMLElement {
    const cell = make("td", "");
    for (const letter of letters) {
      const [sign, className, title] = CELLS[letter]!;
      cell.append(Object.assign(make("span", sign, `cell ${className}`), { title, role: "img", ariaLabel: title }));
    }
    return cell;
  }

  function rowOf(row: GridRow): HTMLElement {
    const trial = trials.find((other) => other.row === row)?.element;
    const name = make(trial ? "button" : "code", row.task);
    name.addEventListener("click", () => {
      if (!trial) return;
      Object.assign(trial, { hidden: false, open: true });
      trial.querySelector("summary")?.focus();
      trial.scrollIntoView();
    });
    const [line, head] = [make("tr", ""), make("td", "")];
    head.append(name);
    line.append(head, cellsOf(row.baseline), cellsOf(row.candidate));
    return line;
  }

  function update(): void {
    const query = search.value.trim().toLowerCase();
    const found = new Set<GridRow | undefined>();
    for (const { element, row, text } of trials) {
      element.hidden = !text.includes(query) || (failing.checked && element.dataset.verdict === "pass");
      if (!element.hidden) found.add(row);
    }
    const matching = rows.filter(
      (row) =>
        (row.task.toLowerCase().includes(query) || found.has(row)) && !(failing.checked && /^p+$/.test(row.candidate)),
    );
    byId("grid").replaceChildren(...matching.slice(0, limit).map(rowOf));
    byId("more").hidden = matching.length <= limit;
    const shown = trials.filter(({ element }) => !element.hidden).length;
    byId("count").textContent = `${matching.length} of ${rows.length} tasks, ${shown} of ${trials.length} trajectories`;
  }

  for (const control of [search, failing]) control.addEventListener("input", update);
  byId("more").addEventListener("click", () => {
    limit += 10 * PAGE;
    update();
  });
  update();
}
