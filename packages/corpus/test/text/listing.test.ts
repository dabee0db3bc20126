import { describe, expect, test } from "vitest";
import { ENGINES } from "../../../../test-support/engines.ts";
import { actor, at, corpusOn, issue, listing } from "../support.ts";

const numbersOf = (rows) => rows.map(({ ref }) => Number(ref.split("#")[1]));
const dated = (created_at, updated_at) => ({ created_at, updated_at, comments_count: 0 });

describe.each(ENGINES)("on %s", (engine) => {
  const tracker = async () => {
    const corpus = await corpusOn(engine);
    const headers = [
      issue(1, {
        title: "Socket leak",
        author_association: "MEMBER",
        ...dated("2025-01-01T00:00:00Z", "2025-09-01T00:00:00Z"),
      }),
      issue(2, {
        title: "Upload is slow",
        body: "A socket.",
        author_association: "NONE",
        ...dated("2025-02-01T00:00:00Z", "2025-03-01T00:00:00Z"),
      }),
      issue(3, {
        title: "Upload limits",
        author_association: "UNKNOWN",
        ...dated("2025-03-01T01:00:00+02:00", "2025-04-01T00:00:00Z"),
      }),
      issue(4, {
        title: "Bump a package",
        author: { ...actor("deps"), is_bot: true },
        ...dated("2025-02-28T23:30:00Z", "2025-03-02T00:00:00Z"),
      }),
    ];
    await corpus.putThreads({ headers, observed_at: at(1) });
    for (const kind of ["issue", "pull_request"]) await corpus.putListing(listing({ kind, state: "all" }));
    return {
      search: corpus.searchThreads,
      numbers: async (query) => numbersOf((await corpus.searchThreads(query)).matches),
    };
  };

  test("it lists, sorts and filters by instants, with or without words", async () => {
    const { search, numbers } = await tracker();
    expect(await numbers({})).toEqual([4, 3, 2, 1]);
    expect(await numbers({ sort: "updated" })).toEqual([1, 3, 4, 2]);
    expect(await numbers({ query: "socket" })).toEqual([1, 2]);
    expect(await numbers({ query: "socket", sort: "created" })).toEqual([2, 1]);
    expect(await numbers({ query: "socket", sort: "created", offset: 1 })).toEqual([1]);
    expect(await numbers({ created_after: "2025-02-01", created_before: "2025-03-01" })).toEqual([4, 3, 2]);
    expect(await numbers({ created_before: "2025-02-01" })).toEqual([1]);
    expect(await numbers({ query: "upload", updated_after: "2025-03-01T02:00+01:00" })).toEqual([3]);
    expect((await search({ updated_before: "2025-03-02" })).matches).toMatchObject([
      { created_at: "2025-02-01T00:00:00Z", updated_at: "2025-03-01T00:00:00Z" },
    ]);
  });

  test("an unknown role is no outsider's, and coverage says what was left out", async () => {
    const { search, numbers } = await tracker();
    const roles = ["maintainer", "contributor", "unknown", "bot"];
    expect(await Promise.all(roles.map((author_role) => numbers({ author_role })))).toEqual([[1], [2], [3], [4]]);
    expect((await search({ author_role: "contributor" })).coverage.items).toMatchObject([
      { status: "unavailable", message: expect.stringContaining("unknown for 1 ") },
    ]);
    expect((await search({ author_role: "contributor", created_before: "2025-02-02" })).coverage.status).toBe(
      "complete",
    );
  });

  test("partial matches pass the filters, and are offered only when nothing has every word", async () => {
    const { search } = await tracker();
    const query = "socket leak after failed upload";
    const found = await search({ query });
    expect(found).toMatchObject({ matches: [], total: 0 });
    expect(numbersOf(found.partial_matches)).toEqual([1, 2, 3]);
    expect(numbersOf((await search({ query, author_role: "unknown" })).partial_matches)).toEqual([3]);
    for (const whole of [{ query: "socket leak" }, { query: "socket leak", offset: 5 }, { query: "zebra yak" }]) {
      expect(await search(whole)).not.toHaveProperty("partial_matches");
    }
  });

  test.each([
    [{ created_after: "last week" }, /created_after is not a date/],
    [{ updated_before: "2025-02-30" }, /updated_before is not a date/],
    [{ created_after: "2025-02-01", created_before: "2025-01-01" }, /must be earlier/],
  ])("%j is refused", async (query, message) => {
    const { search } = await tracker();
    await expect(search(query)).rejects.toMatchObject({
      reason: "invalid_arguments",
      message: expect.stringMatching(message),
    });
  });
});
