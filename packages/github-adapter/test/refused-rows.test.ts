import { expect, test } from "vitest";
import { times } from "../../../test-support/world.ts";
import { failure, useFake } from "./support.ts";

const { github, client, sent } = await useFake();
const refuse = (field, { id }, more) => github.fail({ kind: "field_error", field, id, ...more });

const walk = async (read) => {
  const pages = [await read(null)];
  while (pages.at(-1).next) pages.push(await read(pages.at(-1).next));
  return pages;
};

test("a search goes on past a refused row, and says why it is missing", async () => {
  refuse("Repository", times(25, (n) => github.addRepository(`acme/widgets-${n}`, { stars: 99 - n }))[7]);
  const pages = await walk((after) =>
    client().searchRepositories({ query: "widgets", sort: "stars", limit: 10, after }),
  );
  expect(pages.map((page) => page.repositories.length)).toEqual([9, 10, 5]);
  expect(pages.map((page) => page.gap)).toEqual([
    { reason: "forbidden", message: expect.any(String) },
    undefined,
    undefined,
  ]);
});

test.each([
  ["issue", "Issue", 2],
  ["issue", "Issue", 1],
  ["pull_request", "PullRequest", 2],
])("a list of kind %s goes on past a refused %s, in pages of %i", async (kind, type, size) => {
  const repository = github.addRepository("acme/widgets");
  const threads = times(5, () => (kind === "issue" ? repository.addIssue() : repository.addPullRequest()));
  refuse(type, threads[2]);
  const pages = await walk((after) => client().threadPage("acme/widgets", { kind, size, after }));
  expect(pages.flatMap((page) => page.headers.map(({ number }) => number)).sort()).toEqual([1, 2, 4, 5]);
  expect(pages.flatMap((page) => page.incomplete?.reason ?? [])).toEqual(["forbidden"]);
});

test("a row lost to a passing fault still fails its page, even beside a refused one", async () => {
  const repository = github.addRepository("acme/widgets");
  const issues = times(3, () => repository.addIssue());
  refuse("Issue", issues[2]);
  refuse("Issue", issues[0], { type: "INTERNAL", message: "Unavailable" });
  expect((await failure(client().threadPage("acme/widgets", { kind: "issue" }))).status).toBe("retryable");
});

test("with no token, a repository whose pull requests are switched off has none", async () => {
  github.addRepository("acme/widgets", { hasPullRequestsEnabled: false }).addIssue();
  const reader = client({ token: null });
  const pulls = await reader.threadPage("acme/widgets", { kind: "pull_request" });
  expect(pulls).toMatchObject({ headers: [], next: null, open_count: 0 });
  expect((await reader.threadPage("acme/widgets", { kind: "issue" })).headers).toHaveLength(1);
  expect(await reader.findPullRequestForBranch({ repositories: ["acme/widgets"], branch: "fix" })).toBeNull();
  expect(sent()).not.toContain("/pulls");
});

test("with no token, a repository whose issues are switched off still lists its pull requests", async () => {
  github.addRepository("acme/widgets", { hasIssuesEnabled: false }).addPullRequest();
  const read = (kind) => client({ token: null }).threadPage("acme/widgets", { kind });
  expect([(await read("issue")).open_count, (await read("pull_request")).headers.length]).toEqual([0, 1]);
});

test.each([
  ["ip_allow_list", /IP allow list does not include/],
  ["token_lifetime", /earlier expiry/],
])("the policy %s is named by every reader, and no scope is blamed", async (policy, cause) => {
  const { ref } = github.addRepository("acme/widgets").addPullRequest();
  github.fail({ kind: "forbidden", policy });
  const reader = client();
  const problems = [
    await failure(reader.pullRequestContext(ref)),
    await failure(reader.threadPage("acme/widgets", { kind: "issue" })),
    (await reader.pullRequestSnapshots([ref])).items[0],
    (await reader.threadHeaders([ref, ref])).items[1],
    (await reader.repositories(["acme/widgets"])).items[0],
    (await reader.searchRepositories({ query: "widgets", limit: 10 })).gap,
  ];
  for (const { message } of problems) {
    expect(message).toMatch(cause);
    expect(message).not.toMatch(/Give the token/);
  }
});
