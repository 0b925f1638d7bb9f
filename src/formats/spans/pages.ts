import { countOf, groupBy, isRecord } from "../../model/collections.ts";
import type { Location } from "../../model/error.ts";
import type { Fields } from "../define.ts";
import { fieldsOf, firstAmount } from "../loose.ts";

/** One response of an API that lists spans, or scores, a page at a time. */
export interface Page {
  readonly source: Location;
  /** What it lists. A page of scores does not end a list of spans. */
  readonly listing: string;
  readonly hasMore: boolean;
  /** From 1, where pages are numbered. */
  readonly number?: number;
  readonly count?: number;
  readonly traceIds: ReadonlySet<string>;
}

/** Undefined for a record that is no page. */
export function pageOf(record: Fields, listing: string, source: Location, traceIds: Set<string>): Page | undefined {
  const meta = fieldsOf(record.meta);
  const [number, count] = [firstAmount(meta.page), firstAmount(meta.totalPages ?? meta.total_pages)];
  if (number !== undefined && count !== undefined)
    return { source, listing: `${listing} ${count}`, hasMore: number < count, number, count, traceIds };
  const next =
    meta.cursor ?? fieldsOf(record.cursors).next ?? record.next_cursor ?? record.nextPageToken ?? record.has_more;
  const isPage = isRecord(record.meta ?? record.cursors) || next !== undefined || "next_cursor" in record;
  return isPage ? { source, listing, hasMore: Boolean(next), traceIds } : undefined;
}

/** The pages of lists that lack some of their pages. */
export function unfinished(pages: readonly Page[]): Page[] {
  return [...groupBy(pages, ({ listing }) => listing).values()].flatMap((same) =>
    same[0].count === undefined ? withoutLastPage(same) : withoutEveryNumber(same, same[0].count),
  );
}

/** Each of several lists of one length has every number once. */
function withoutEveryNumber(pages: readonly Page[], count: number): readonly Page[] {
  const sizes = Array.from(groupBy(pages, ({ number }) => number).values(), ({ length }) => length);
  return sizes.length >= count && sizes.every((size) => size === sizes[0]) ? [] : pages;
}

/** Nothing names the cursor that a page was fetched with. A list is of one trace, or else of the whole run. */
function withoutLastPage(pages: readonly Page[]): Page[] {
  const last = pages.filter(({ hasMore }) => !hasMore);
  if (last.length > 0 && pages.some(({ traceIds }) => traceIds.size > 1)) return [];
  const ended = new Set(last.flatMap(({ traceIds }) => [...traceIds]));
  const open = pages.filter(({ hasMore, traceIds }) => hasMore && ![...traceIds].some((id) => ended.has(id)));
  const lists = new Set(open.map(({ traceIds }) => [...traceIds][0]));
  return lists.size > countOf(last, ({ traceIds }) => traceIds.size === 0) ? open : [];
}
