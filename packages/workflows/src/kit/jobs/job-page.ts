import { type Batch, completeItem, type Item, type Problem } from "@pullscope/core";
import { Job } from "@pullscope/jobs";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { type Frame, fillFrame, overBudget, withShortTexts } from "../reply/batch-frame.ts";
import { jsonCost } from "../reply/budget.ts";
import { decodeCursor, encodeCursor, invalidCursor, Offset } from "../reply/cursor.ts";
import { allOrLargestFitting } from "../reply/fitting.ts";
import { marksOf, type Place, windowOf } from "../reply/window.ts";

/** `next_cursor` continues the result, on `jobs.get`. */
export const PagedJob = Schema.Struct({ ...Job.fields, next_cursor: Schema.optionalKey(Schema.String) });
export type PagedJob = typeof PagedJob.Type;

/** The job, by its id or its index in the call, the next item of its result, and the place in that item if it was cut. */
const Cursor = Schema.Tuple([Schema.Union([Schema.String, Offset]), Offset, Schema.Array(Offset)]);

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
  if (count > 0 || rest[0] === undefined) return withCount(count);
  const first = withShortTexts(rest[0], Math.max(room - cost(withCount(0)), maxChars / 2), cost);
  if (first.value === undefined) return withItems([first], [offset + 1, []]);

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
    const indexOf = (wanted: string) => items.findIndex((item) => item.value?.id === wanted);
    const start = typeof id === "string" ? indexOf(id) : (id ?? 0);
    if (id !== undefined && items[start] === undefined) return yield* Result.fail(invalidCursor);

    const fill = (frame: Frame<PagedJob>): string | undefined => {
      for (const [index, whole] of items.entries()) {
        if (index < start) continue;
        const { key, value: job } = whole;
        const room = frame.roomFor(index);
        const from = index === start ? position : START;
        const paged = job && pageJob(job, from, max_chars, room - cost(completeItem(key, null)));
        let item: Item<PagedJob> = paged
          ? completeItem(key, paged)
          : withShortTexts<PagedJob>(whole, max_chars / 2, cost);
        const isCut = () => cost(item) > room || item.value?.next_cursor !== undefined;
        // A job's own cursor names it by id, so it cannot point at the second of two mentions.
        if (job && indexOf(job.id) < index && isCut()) item = overBudget(key, "Given earlier.");
        if (index > start && isCut()) return encodeCursor([index, ...START]);
        frame.put(index, item);
        if (item.value?.next_cursor !== undefined) return item.value.next_cursor;
      }
      return undefined;
    };
    const { batch, next } = fillFrame(items, { start, budget: max_chars, cost }, fill);
    return next === undefined ? batch : { ...batch, next_cursor: next };
  });
