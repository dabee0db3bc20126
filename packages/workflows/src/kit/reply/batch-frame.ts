import { type Batch, batchOf, clip, type Item, incompleteItem } from "@pullscope/core";
import type { Cost } from "./window.ts";

/** Room for the envelope, the cursor and the marks on a cut item. */
const OVERHEAD = 200;

/** About one compact thread. */
const LEAST_ROOM = 400;

export const overBudget = <A>(key: string, message: string): Item<A> =>
  incompleteItem(key, { status: "retryable", reason: "response_budget", message });

/** Only a value can be continued on a later page. An input of kilobytes, and a message that quotes it, are shortened. */
export const withShortTexts = <A>(item: Item<A>, room: number, cost: Cost): Item<A> => {
  let shown = item;
  const limit = item.value === undefined ? room : room - LEAST_ROOM;
  for (let most = 2_000; most > 200 && cost({ ...shown, value: null }) > limit; most = Math.floor(most / 2)) {
    const short = (text: string) => (text.length > most ? `${clip(text, most)}…` : text);
    shown = { ...item, key: short(item.key), ...(item.status !== "complete" && { message: short(item.message) }) };
  }
  return shown;
};

/** One page of a batch while it is being filled. */
export interface Frame<A> {
  roomFor(index: number): number;
  put(index: number, item: Item<A>): void;
  close(): Batch<A>;
}

const frameOf = <A>(total: number, stubs: ReadonlyArray<Item<A>>, budget: number, cost: Cost): Frame<A> => {
  const page = new Map(stubs.entries());
  let room = budget - OVERHEAD - cost(stubs);
  const roomFor = (index: number) => room + (page.has(index) ? cost(page.get(index)) : 0);
  return {
    roomFor,
    put: (index, item) => {
      room = roomFor(index) - cost(item);
      page.set(index, item);
    },
    close: () => {
      const items = [...page.values()];
      return items.length < total ? { status: "partial", items, omitted: total - items.length } : batchOf(items);
    },
  };
};

/**
 * Fills a page that starts at item `start`. Every input keeps a stub if the budget allows, with a message or else
 * without. Failing that, the page has only the items that it answers, and counts the others. `fill` gives where
 * the next page starts.
 */
export const fillFrame = <A, Next>(
  items: ReadonlyArray<{ readonly key: string }>,
  { start, budget, cost }: { readonly start: number; readonly budget: number; readonly cost: Cost },
  fill: (frame: Frame<A>) => Next,
): { readonly batch: Batch<A>; readonly next: Next } => {
  const filled = (frame: Frame<A>) => ({ next: fill(frame), batch: frame.close() });
  const worded = items.map(({ key }, index) => overBudget<A>(key, index < start ? "Given earlier." : "Ask again."));
  for (const stubs of [worded, items.map(({ key }) => overBudget<A>(key, ""))]) {
    const frame = frameOf(items.length, stubs, budget, cost);
    if (frame.roomFor(start) < LEAST_ROOM) continue;
    const page = filled(frame);
    if (cost(page.batch) <= budget - OVERHEAD / 2) return page;
  }
  return filled(frameOf<A>(items.length, [], budget, cost));
};
