import { expect, test } from "vitest";
import { useFake } from "./support.ts";

const { github, client, sent } = await useFake({ tokens: { secret: { teams: ["core"] } } });

const addAll = () => {
  const repository = github.addRepository("acme/widgets");
  const [asked, reviewed] = [{ reviewRequests: ["viewer"] }, { reviews: [{ author: "viewer" }] }];
  const kinds = [
    asked,
    reviewed,
    { reviewRequests: [{ team: "core" }] },
    { ...asked, ...reviewed },
    reviewed,
    reviewed,
    { ...reviewed, author: "viewer" },
    { ...reviewed, state: "MERGED" },
    { reviewRequests: [{ team: "docs" }] },
    asked,
  ];
  for (const [index, kind] of kinds.entries()) repository.addPullRequest({ ...kind, updatedAt: `2026-01-1${index}` });
};

const walk = async (size) => {
  const numbers = [];
  let after = null;
  do {
    const page = await client().pullRequestsToReview({ size, after });
    expect(page.headers.length).toBeLessThanOrEqual(size);
    numbers.push(...page.headers.map(({ number }) => number));
    after = page.next;
  } while (after);
  return numbers;
};

test("one request lists what awaits your review or your team's, and what you reviewed", async () => {
  addAll();
  expect(await walk(100)).toEqual([10, 6, 5, 4, 3, 2, 1]);
  expect(sent()).toEqual(["ToReviewPage"]);
});

test.each([1, 2, 3])("pages of %i give each once, newest first, over either API", async (size) => {
  addAll();
  expect(await walk(size)).toEqual([10, 6, 5, 4, 3, 2, 1]);
  github.fail({ kind: "reply", status: 404, body: {} }, { when: (it) => it.api === "graphql" });
  expect(await walk(size)).toEqual([10, 6, 5, 4, 3, 2, 1]);
});
