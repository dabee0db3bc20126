import { batchOf, completeItem } from "@pullscope/core";
import * as Result from "effect/Result";
import { expect, it } from "vitest";
import { seeded, seeds, times } from "../../../test-support/world.ts";
import { pageJobs } from "../src/kit/jobs/job-page.ts";
import { pageBatch } from "../src/kit/reply/batch-page.ts";
import { jsonCost } from "../src/kit/reply/budget.ts";
import { encodeCursor } from "../src/kit/reply/cursor.ts";
import { listPosition } from "../src/kit/reply/list-page.ts";
import { windowOf } from "../src/kit/reply/window.ts";

const SEEDS = seeds(1).flatMap((first) => times(40, (index) => first + index));
const max_chars = 4_000;
const size = (value) => JSON.stringify(value).length;
const prose = (random, most) => random.text(["word ", "\n", '"', "\\", "é", "漢", "😀", "\u0001"], most);

/** Like a thread. Each text is too large to be repeated, so the windows' texts must add up to the whole. */
const threadLike = (random, id) => {
  const text = (most) => "x".repeat(200) + prose(random, random.pick([10, most]));
  const comments = times(random.below(5), (index) => ({ id: index, body: text(3_000) }));
  return { id, body: text(6_000), facets: { status: "complete", comments } };
};
const textOf = ({ body = "", facets }) => body + (facets?.comments ?? []).map((one) => one.body ?? "").join("");

const allPages = (read) => {
  const pages = [];
  for (let cursor; pages.length === 0 || cursor !== undefined; cursor = pages.at(-1).next_cursor) {
    expect(pages.length).toBeLessThan(1_000);
    pages.push(Result.getOrThrow(read({ max_chars, ...(cursor && { cursor }) })));
  }
  return pages;
};

const expectEachOnce = (shown, whole) => {
  const values = shown.flatMap(({ value }) => value ?? []);
  expect(values.filter(({ resumed }) => !resumed).map(({ id }) => id)).toEqual(whole.map(({ value }) => value.id));
  expect(values.filter(({ truncated }) => !truncated)).toHaveLength(whole.length);
  expect(values.map(textOf).join("")).toBe(whole.map(({ value }) => textOf(value)).join(""));
};

const itemsOf = (random, count, prefix = "") =>
  times(count, (index) => completeItem(`acme/widgets#${index}`, threadLike(random, `${prefix}${index}`)));

it("cuts a value into windows that fit, split no character, and hold all of it", () => {
  for (const random of SEEDS.map(seeded)) {
    const [value, room] = [threadLike(random, 0), 1_000 + random.below(3_000)];
    let text = "";
    const pieces = [];
    for (let place = []; place !== null; ) {
      const window = windowOf(value, place, room, (part) => jsonCost(part, max_chars));
      expect(size(window.value)).toBeLessThanOrEqual(room);
      expect(textOf(window.value).isWellFormed()).toBe(true);
      pieces.push(...(window.value.facets?.comments ?? []));
      [text, place] = [text + textOf(window.value), window.next];
    }
    expect(text).toBe(textOf(value));
    for (const mark of ["resumed", "truncated"]) {
      expect(pieces.filter((piece) => !piece[mark]).map(({ id }) => id)).toEqual(
        value.facets.comments.map(({ id }) => id),
      );
    }
  }
});

it("pages a batch within the budget, with every key on each page and every value once", () => {
  for (const random of SEEDS.map(seeded)) {
    const items = itemsOf(random, 1 + random.below(12));
    const pages = allPages((paging) => pageBatch(batchOf(items), paging));
    for (const page of pages) {
      expect(size(page)).toBeLessThanOrEqual(max_chars);
      expect(page.items.map(({ key }) => key)).toEqual(items.map(({ key }) => key));
    }
    expectEachOnce(
      pages.flatMap((page) => page.items),
      items,
    );
  }
});

it("still takes strides where the stubs of 100 items alone exceed the budget", () => {
  const items = times(100, (id) => completeItem(`acme/widgets#${id}`, { id, body: "x".repeat(400) }));
  const pages = allPages((paging) => pageBatch(batchOf(items), paging));
  expect(pages.length).toBeLessThanOrEqual(25);
  for (const page of pages) expect(size(page)).toBeLessThanOrEqual(max_chars);
  expectEachOnce(
    pages.flatMap((page) => page.items),
    items,
  );
});

it("pages the results of several jobs within the budget, each item once", () => {
  for (const random of SEEDS.map(seeded)) {
    const jobs = times(1 + random.below(4), (index) => {
      const result = batchOf(itemsOf(random, random.below(6), `${index}.`));
      return {
        id: `job-${index}`,
        kind: "k",
        status: "succeeded",
        phase: "done",
        completed_items: 1,
        total_items: 1,
        result,
      };
    });
    const pages = allPages((paging) => pageJobs(batchOf(jobs.map((job) => completeItem(job.id, job))), paging));
    for (const page of pages) expect(size(page)).toBeLessThanOrEqual(max_chars);
    expectEachOnce(
      pages.flatMap((page) => page.items.flatMap(({ value }) => value?.result.items ?? [])),
      jobs.flatMap(({ result }) => result.items),
    );
  }
});

it("pages a list within the budget, each row once", () => {
  for (const random of SEEDS.map(seeded)) {
    const [rows, limit] = [times(random.below(60), () => prose(random, 400)), 1 + random.below(30)];
    const pages = allPages((paging) =>
      Result.map(listPosition({ ...paging, limit }), ({ offset, page }) =>
        page(rows.slice(offset, offset + limit), rows.length, (shown) => ({ shown })),
      ),
    );
    for (const page of pages) expect(size(page)).toBeLessThanOrEqual(max_chars);
    expect(pages.flatMap(({ shown }) => shown)).toEqual(rows);
  }
});

it("refuses a cursor that is mistyped or belongs to another call", () => {
  const random = seeded(7);
  const batch = batchOf(itemsOf(random, 10));
  const { next_cursor } = Result.getOrThrow(pageBatch(batchOf(batch.items.slice(1)), { max_chars }));
  const shapes = [null, [], {}, ["x", -1], ["x", 0.5, []], ["x", 0, [0]]].map(encodeCursor);
  for (const cursor of [next_cursor, next_cursor.slice(0, -3), ...shapes, ...times(50, () => prose(random, 20))]) {
    const paging = { max_chars, cursor };
    for (const result of [pageBatch(batch, paging), pageJobs(batchOf([]), paging), listPosition(paging)]) {
      expect(result.failure.reason).toBe("invalid_cursor");
    }
  }
});
