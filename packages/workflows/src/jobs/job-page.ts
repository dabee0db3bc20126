import { type Batch, batchOf, completeItem, type Item, type Problem } from "@pullscope/core";
import { Job } from "@pullscope/jobs";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { overBudget, roomBeside } from "../reply/batch-page.ts";
import { jsonCost } from "../reply/budget.ts";
import { decodeCursor, encodeCursor, invalidCursor, Offset } from "../reply/cursor.ts";
import { allOrLargestFitting } from "../reply/fitting.ts";
import { marksOf, type Place, windowOf } from "../reply/window.ts";

/** `next_cursor` continues the result, on `jobs.get`. */
export const PagedJob = Schema.Struct({ ...Job.fields, next_cursor: Schema.optionalKey(Schema.String) });
export type PagedJob = typeof PagedJob.Type;

/** The job, the next item of its result, and the place in that item if it was cut. */
const Cursor = Schema.Tuple([Schema.String, Offset, Schema.Array(Offset)]);

type Position = readonly [offset: number, place: Place];

export const START: Position = [0, []];

/** Room for the envelope of a batch, with its cursor. */
const OVERHEAD = 160;

/** As much of a job's result as fits, and at least part of one item. The result's status still speaks for all of it. */
export const pageJob = (job: Job, [offset, place]: Position, maxChars: number, room = maxChars): PagedJob => {
  const { result } = job;
  if (result === undefined) return job;
  const cost = (value: unknown) => jsonCost(value, maxChars);
  const withItems = (items: ReadonlyArray<Item<unknown>>, next: Position): PagedJob => {
    const more = next[0] < result.items.length ? { next_cursor: encodeCursor([job.id, ...next]) } : {};
    return { ...job, result: { status: result.status, items, ...more }, ...more };
  };
  const rest = result.items.slice(offset);
  const withCount = (count: number) => withItems(rest.slice(0, count), [offset + count, []]);
  const fits = (count: number) => cost(withCount(count)) <= room;
  const count = place.length > 0 ? 0 : allOrLargestFitting(rest.length, fits);
  const [first] = rest;
  if (count > 0 || first?.value === undefined) return withCount(Math.max(1, count));

  const left = room - OVERHEAD - cost(withItems([{ ...first, value: null }], [offset, place]));
  const { value, next } = windowOf(first.value, place, left, cost);
  const cut = { ...first, value: { ...(value as object), ...marksOf(place, next) } };
  return withItems([cut], next ? [offset, next] : [offset + 1, []]);
};

/** Fits several jobs to one budget. Those before the cursor or past the budget come without their results. */
export const pageJobs = (
  { items }: Batch<Job>,
  { max_chars, cursor }: { readonly max_chars: number; readonly cursor?: string },
): Result.Result<Batch<PagedJob>, Problem> =>
  Result.gen(function* () {
    const cost = (value: unknown) => jsonCost(value, max_chars);
    const [id, ...position] = cursor === undefined ? [undefined, ...START] : yield* decodeCursor(Cursor, cursor);
    const start = id === undefined ? 0 : items.findIndex((item) => item.value?.id === id);
    if (start < 0) return yield* Result.fail(invalidCursor);

    const page = items.map(
      (item, index): Item<PagedJob> =>
        item.status === "complete" ? overBudget(item.key, index < start ? "Given earlier." : undefined) : item,
    );
    let room = roomBeside(OVERHEAD + cost(page), max_chars);
    for (const [index, { key, value: job }] of items.entries()) {
      if (index < start || job === undefined) continue;
      room += cost(page[index]);
      const paged = pageJob(job, job.id === id ? position : START, max_chars, room - cost(completeItem(key, null)));
      const item = completeItem(key, paged);
      // A cursor names its job by id, so it cannot point at the second of two mentions.
      const repeated = items.findIndex((other) => other.value?.id === job.id) < index;
      if (index > start && (cost(item) > room || paged.next_cursor !== undefined)) {
        if (!repeated) return { status: "partial", items: page, next_cursor: encodeCursor([job.id, ...START]) };
        room -= cost(page[index]);
        continue;
      }
      page[index] = item;
      room -= cost(item);
      if (paged.next_cursor !== undefined) return { ...batchOf(page), next_cursor: paged.next_cursor };
    }
    return batchOf(page);
  });
