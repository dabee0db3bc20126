import { position, type SortKey, sortKey, type Thread, type ThreadFilter } from "../world/thread-index.ts";
import { Refusal, type View } from "./view.ts";

export interface Page {
  first?: number | null;
  last?: number | null;
  after?: string | null;
  before?: string | null;
}

interface Cursors<T> {
  of(item: T, index: number): SortKey;
  /** How many items come before the key, its own included if `inclusive`. */
  position(key: SortKey, inclusive: boolean): number;
}

export const encodeCursor = (key: SortKey): string =>
  Buffer.from(`cursor:${key[1]}:${JSON.stringify(key[0])}`).toString("base64url");

export const decodeCursor = (cursor: string): SortKey | undefined => {
  const [, id, text, count] = /^cursor:(\d+):(?:"(.*)"|(\d+))$/.exec(Buffer.from(cursor, "base64url").toString()) ?? [];
  return id === undefined ? undefined : [text ?? Number(count), Number(id)];
};

const byOffset: Cursors<unknown> = {
  of: (_, index) => ["", index],
  position: ([, index], inclusive) => index + (inclusive ? 1 : 0),
};

export const connection = <T>(
  items: Array<T>,
  page: Page,
  view: (item: T) => View | null,
  cursors: Cursors<T> = byOffset,
): View => {
  const locate = (cursor: string, inclusive: boolean) => {
    const key = decodeCursor(cursor);
    if (!key) throw new Refusal("INVALID_CURSOR_ARGUMENTS", `\`${cursor}\` does not appear to be a valid cursor.`);
    return Math.min(items.length, cursors.position(key, inclusive));
  };
  let start = page.after ? locate(page.after, true) : 0;
  let end = page.before ? locate(page.before, false) : items.length;
  if (page.last) start = Math.max(start, end - page.last);
  else end = Math.min(end, start + (page.first ?? 0));
  const slice = items.slice(start, end);
  const cursorAt = (offset: number) => {
    const item = slice[offset];
    return item === undefined ? null : encodeCursor(cursors.of(item, start + offset));
  };
  return {
    totalCount: items.length,
    nodes: () => slice.map((item) => view(item)),
    edges: () =>
      slice.map((item, offset) => {
        const node = view(item);
        return { ...(node?.edge ?? {}), node, cursor: cursorAt(offset) };
      }),
    pageInfo: () => ({
      hasNextPage: end < items.length,
      hasPreviousPage: start > 0,
      startCursor: cursorAt(0),
      endCursor: cursorAt(slice.length - 1),
    }),
  };
};

/** A connection field over a list that is read when the field is. */
export const paged =
  <T>(items: () => Array<T>, view: (item: T) => View | null) =>
  (page: Page): View =>
    connection(items(), page, view);

/** Cursors hold the sort key, so an edit between two pages shifts nothing. */
export const keysetCursors = (threads: Array<Thread>, filter: ThreadFilter): Cursors<Thread> => ({
  of: (thread) => sortKey(thread, filter.order),
  position: (key, inclusive) => position(threads, filter, key, inclusive),
});
