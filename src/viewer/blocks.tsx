import { useContext } from "preact/hooks";
import { printable } from "../model/text.ts";
import type { Block, Cell } from "../report/blocks.ts";
import { Badge, Link, Links, Prose } from "./prose.tsx";

const LINE_TONES: Readonly<Record<string, string>> = { ">": "offending", "-": "was", "+": "now" };

/** The report's blocks. A check shares a card with what follows it, up to its next step. */
export function Blocks({ blocks }: { blocks: readonly Block[] }) {
  const groups: [Block, ...Block[]][] = [];
  for (const block of blocks) {
    const open = groups.at(-1);
    const isOpen = open && (isCheck(open[0]) || open[0].kind === "table") && !isNextStep(open.at(-1)!);
    const joins = isOpen && (block.kind === "aside" || (isCheck(open[0]) && isNextStep(block)));
    if (joins) open.push(block);
    else groups.push([block]);
  }
  return groups.map((group) => {
    const [first] = group;
    const inside = group.map((block) => <BlockView block={block} />);
    if (isCheck(first)) return <section class={`card check ${first.status}`}>{inside}</section>;
    return first.kind === "table" ? <section class="card">{inside}</section> : inside;
  });
}

function isCheck(block: Block): block is Extract<Block, { kind: "paragraph" }> {
  return block.kind === "paragraph" && block.status !== undefined;
}

function isNextStep(block: Block): boolean {
  return block.kind === "paragraph" && block.isNextStep === true;
}

function BlockView({ block }: { block: Block }) {
  switch (block.kind) {
    case "headline":
      return (
        <h1 class={block.status}>
          <Prose text={block.text} />
        </h1>
      );
    case "footer":
      return (
        <footer>
          <Prose text={block.text} plain />
        </footer>
      );
    case "paragraph":
      return (
        <p class={isNextStep(block) ? "next" : undefined}>
          {block.status ? (
            <Badge status={block.status}>{block.lead?.replace(/:$/, "")}</Badge>
          ) : (
            block.lead && <strong>{block.lead}</strong>
          )}{" "}
          <Prose text={block.text} />
        </p>
      );
    case "list":
      return (
        <ul>
          {block.items.map((item) => (
            <li>
              <Prose text={item} />
            </li>
          ))}
        </ul>
      );
    case "code":
      return (
        <pre class="excerpt">
          {block.lines.map((line) => (
            <span class={LINE_TONES[line.charAt(0)]}>{`${printable(line)}\n`}</span>
          ))}
        </pre>
      );
    case "table":
      return <Table columns={block.columns} rows={block.rows} />;
    case "aside":
      return (
        <div class="aside">
          <Blocks blocks={block.blocks} />
        </div>
      );
    case "fold":
      return (
        <details class="fold" open={!block.reference}>
          <summary>{block.title}</summary>
          <Blocks blocks={block.blocks} />
        </details>
      );
  }
}

function Table({ columns, rows }: { columns: readonly string[]; rows: readonly (readonly Cell[])[] }) {
  return (
    <div class="scroll" tabIndex={0} role="group" aria-label={columns[0]?.replaceAll("`", "")}>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th scope="col">
                <Prose text={column} plain />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells) => (
            <tr>
              {cells.map((cell) => (
                <CellView cell={cell} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A cell that names a set of trials leads to them as a whole. */
function CellView({ cell }: { cell: Cell }) {
  const catalogue = useContext(Links);
  if (typeof cell !== "string") {
    return (
      <td>
        <Badge status={cell.status} />
      </td>
    );
  }
  const to = catalogue?.filterRoute(cell, "failure", "behaviour", "reason");
  return (
    <td class={cell.length > 28 ? "long" : undefined}>
      <Link to={to}>
        <Prose text={cell} plain={to !== undefined} />
      </Link>
    </td>
  );
}
