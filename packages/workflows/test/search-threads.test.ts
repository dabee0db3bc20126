import { expect, it } from "vitest";
import { times } from "../../../test-support/world.ts";
import { corpusWorld, dated } from "./corpus-world.ts";

it("pages partial matches within the budget, each once", async () => {
  const { repo, sync, run } = await corpusWorld();
  times(12, (index) => repo.addIssue({ title: `Socket leak ${"long ".repeat(45)}`, ...dated(index) }));
  await sync({ state: "all" });
  const pages = [];
  do {
    const cursor = pages.at(-1)?.next_cursor;
    const input = { query: "socket leak after failed upload", max_chars: 4_000, ...(cursor && { cursor }) };
    pages.push(await run("corpus.search_threads", input));
  } while (pages.at(-1).next_cursor);
  expect(pages.length).toBeGreaterThan(1);
  for (const page of pages) {
    expect(page).toMatchObject({ matches: [], total: 0 });
    expect(JSON.stringify(page).length).toBeLessThanOrEqual(4_000);
  }
  const refs = pages.flatMap((page) => page.partial_matches.map(({ ref }) => ref));
  expect([refs.length, new Set(refs).size]).toEqual([10, 10]);
});
