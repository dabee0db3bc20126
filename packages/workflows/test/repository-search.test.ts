import { expect, it } from "vitest";
import { startWorld, times } from "../../../test-support/world.ts";
import { openPullscope } from "./support.ts";

it("spreads a repository that is over the budget across pages, and loses none of it", async () => {
  const { github, env } = await startWorld();
  const description = times(1_500, (n) => `"word" ${n}`).join(" ");
  github.addRepository("acme/widgets-large", { description, stars: 9 });
  github.addRepository("acme/widgets-small", { stars: 1 });
  const pullscope = openPullscope({ env });
  const rows = [];
  let cursor: string | undefined;
  do {
    const input = { query: "widgets", sort: "stars", max_chars: 4_000, cursor };
    const { data, result } = await pullscope.call("github.search_repositories", input);
    expect(result.content[0].text.length).toBeLessThanOrEqual(4_000);
    rows.push(...data.repositories);
    cursor = data.next_cursor;
  } while (cursor);
  expect([rows[0].truncated, rows.pop().ref]).toEqual([true, "acme/widgets-small"]);
  expect(rows.map((row) => row.description).join("")).toBe(description);
});

it("counts the matches that a rule withholds, on all pages, and blames no scope alone", async () => {
  const { github, env } = await startWorld();
  const repositories = times(120, (n) => github.addRepository(`acme/widgets-${n}`, { stars: 500 - n }));
  const message = "The enterprise's conditional access rule denies this request.";
  for (const n of [3, 8, 110])
    github.fail({ kind: "field_error", field: "Repository", id: repositories[n].id, message });
  const pullscope = openPullscope({ env });
  const { data } = await pullscope.call("github.search_repositories", { query: "widgets", sort: "stars" });
  expect(data).toMatchObject({ withheld: 2, gap: { message: expect.stringContaining("a rule of the owner's") } });

  await pullscope.addSource({ kind: "search", query: "widgets" }, 60_000);
  await pullscope.crawl({ budget: 100 });
  expect((await pullscope.listSources()).data[0].problem).toMatch(/^3 matching rows could not be read/);
});
