import { describe, expect, test } from "vitest";
import { damaged } from "../../../test-support/cursors.ts";
import { seeded, seeds, times } from "../../../test-support/world.ts";
import { useFake } from "./support.ts";

const { github, client } = await useFake({ rateLimits: { anonymous: 1_000 } });

const APIS = { graphql: {}, rest: { env: { GITHUB_API_URL: github.url }, token: null } };

describe.each(seeds(1).flatMap((seed) => Object.keys(APIS).map((api) => [api, seed])))("%s, seed %i", (api, seed) => {
  const start = () => {
    const random = seeded(seed);
    const repo = github.addRepository("acme/widgets");
    const numbers = times(12 + random.below(20), () => repo.addIssue().number);
    const reader = client(APIS[api]);
    const page = (after) => reader.threadPage("acme/widgets", { kind: "issue", size: 1 + random.below(9), after });
    return { random, numbers, page };
  };

  test("cursors reach each issue once, though the page size changes", async () => {
    const { numbers, page } = start();
    const seen = [];
    let after = null;
    do {
      const { headers, next } = await page(after);
      seen.push(...headers.map(({ number }) => number));
      after = next;
    } while (after);
    expect(seen.toSorted((a, b) => a - b)).toEqual(numbers);
    expect(github.requests.at(-1).api).toBe(api);
  });

  test("a damaged cursor gives a page or a GitHubError, and asks only for a list of issues", async () => {
    const { random, page } = start();
    const { next } = await page(null);
    const errors = [];
    for (let round = 0; round < 40; round++) await page(damaged(next, random)).catch((error) => errors.push(error));
    expect(errors.filter((error) => error._tag !== "GitHubError")).toEqual([]);
    expect(errors.map(({ reason }) => reason)).toContain("invalid_cursor");
    expect(github.requests.filter(({ path }) => !/\/(graphql|issues|widgets)$/.test(path))).toEqual([]);
  });
});
