import { HYDRATED_FACETS } from "@pullscope/core";
import { describe, expect, test } from "vitest";
import { times } from "../../../test-support/world.ts";
import { gaps, outcomes, useFake } from "./support.ts";

const { github, client, sent } = await useFake({ rateLimits: { anonymous: 1_000 } });
const old = await useFake({ enterprise: "old" });

const comments = (count) => times(count, (n) => ({ body: `Comment ${n}` }));

const hundredThreads = () => {
  const repo = github.addRepository("acme/widgets");
  return times(
    100,
    (n) => (n % 2 ? repo.addIssue({ comments: comments(3) }) : repo.addPullRequest({ comments: comments(3) })).ref,
  );
};

const read = async (ref, facets, options = {}) =>
  (await client(options).threadFacets([ref], facets)).items[0].value.facets;

test("100 headers take one request, and their comments four", async () => {
  const refs = hundredThreads();
  const headers = await client().threadHeaders(refs);
  expect(headers.items.map(({ value }) => `${value.repository}#${value.number}`)).toEqual(refs);
  expect(sent()).toHaveLength(1);
  const { items } = await client().threadFacets(refs, ["issue_comments"]);
  expect(items.map(({ value }) => value.facets.issue_comments.value.length)).toEqual(times(100, () => 3));
  expect(Object.keys(items[0].value.facets)).toEqual(["issue_comments"]);
  expect(sent()).toHaveLength(5);
});

test("a batch that times out is halved", async () => {
  const refs = hundredThreads();
  github.fail({ kind: "timeout", aboveAliases: 50 });
  expect(outcomes(await client().threadHeaders(refs))).toEqual(times(100, () => "complete"));
  expect(github.requests.map((it) => it.status)).toEqual([502, 200, 200]);
});

describe.each([
  ["GraphQL", {}, "thread_not_found"],
  ["REST", { token: null }, "gone"],
])("over %s", (_api, options, departed) => {
  test("a departed issue is told from a missing repository, and spoils only itself", async () => {
    const repo = github.addRepository("acme/widgets");
    const refs = [repo.addIssue(), repo.addIssue(), repo.addIssue(), repo.addPullRequest()].map((it) => it.ref);
    repo.issue(2).delete();
    repo.issue(3).transfer(github.addRepository("acme/other"));
    repo.rename("acme/gadgets");
    const keys = [...refs, "acme/widgets#99", "acme/none#1", "https://github.example/a/b/issues/1", "?"];
    const expected = [
      "complete",
      departed,
      departed,
      "complete",
      "thread_not_found",
      "not_found",
      "unconfigured_host",
      "invalid_ref",
    ];
    const headers = await client(options).threadHeaders(keys);
    expect(outcomes(headers)).toEqual(expected);
    expect(headers.items[0].value.repository).toBe("acme/gadgets");
    expect(outcomes(await client(options).threadFacets(keys, HYDRATED_FACETS))).toEqual(expected);
  });

  test("every list is read to its end, nested ones too", async () => {
    const pr = github.addRepository("acme/widgets").addPullRequest({
      comments: comments(205),
      reviews: times(101, () => ({ state: "APPROVED" })),
      threads: [{ comments: comments(120) }, ...times(100, () => ({ isResolved: true }))],
      files: [...times(150, (n) => `src/${n}.ts`), { path: "new.ts", previousPath: "old.ts" }],
    });
    const facets = await read(pr.ref, HYDRATED_FACETS, options);
    expect(gaps(facets)).toEqual(options.token === null ? { pr_review_comments: "partial: token_required" } : {});
    expect(facets.issue_comments.value).toHaveLength(205);
    expect(facets.pr_reviews.value.submitted.filter((it) => it.state === "APPROVED")).toHaveLength(101);
    expect(facets.pr_review_comments.value.flatMap((it) => it.comments)).toHaveLength(220);
    expect(facets.pr_files.value).toHaveLength(151);
    expect(facets.pr_files.value.find((it) => it.path === "new.ts").previous_path).toBe("old.ts");
    expect(facets.pr_details.value).toMatchObject({ head_sha: pr.headSha, changed_files: 151 });
    expect(github.requests.flatMap((it) => it.unmodelled)).toEqual([]);
  });

  test("an issue has a timeline of any length, and no files", async () => {
    const repo = github.addRepository("acme/widgets");
    const issue = repo.addIssue();
    times(101, () => issue.mention(repo.addIssue().number));
    issue.close({ commit: "a".repeat(40) });
    const facets = await read(issue.ref, ["issue_timeline", "pr_files"], options);
    expect(gaps(facets)).toEqual({ pr_files: "unavailable: not_a_pull_request" });
    expect(facets.issue_timeline.value).toHaveLength(102);
    expect(facets.issue_timeline.value.at(-1)).toMatchObject({ type: "closed", by_commit: "a".repeat(40) });
  });
});

test("both APIs give the same header, apart from closing links", async () => {
  const repo = github.addRepository("acme/widgets");
  const shared = { labels: ["bug"], assignees: ["ada"], locked: true, author: "helper[bot]", comments: comments(2) };
  const refs = [
    repo.addIssue({ ...shared, state: "CLOSED" }).ref,
    repo.addPullRequest({ ...shared, state: "MERGED" }).ref,
  ];
  const headers = async (options) =>
    (await client(options).threadHeaders(refs)).items.map(({ value }) => ({ ...value, author: value.author.login }));
  const [issue, pull] = await headers({});
  expect(await headers({ token: null })).toEqual([issue, { ...pull, closes: null }]);
});

test("the timeline names the other thread, and says so when REST cannot", async () => {
  const repo = github.addRepository("acme/widgets");
  const [issue, original, pr] = [repo.addIssue(), repo.addIssue(), repo.addPullRequest({ state: "MERGED" })];
  issue.connect(pr.number);
  issue.close({ pullRequest: pr.number });
  issue.reopen();
  issue.close({ duplicateOf: original.number });
  expect((await read(issue.ref, ["issue_timeline"])).issue_timeline.value).toEqual(
    expect.arrayContaining(
      [
        { type: "connected", other: expect.objectContaining({ ref: pr.ref }) },
        { type: "closed", by_pull_request: expect.objectContaining({ ref: pr.ref, state: "merged" }) },
        { type: "reopened" },
        { type: "closed", state_reason: "duplicate", duplicate_of: original.ref },
        { type: "marked_duplicate", duplicate_of: original.ref },
      ].map((event) => expect.objectContaining(event)),
    ),
  );
  github.fail("graphql_refused");
  expect(gaps(await read(issue.ref, ["issue_timeline"]))).toEqual({ issue_timeline: "partial: graphql_refused" });
});

test("a refused facet is unavailable, and the others survive", async () => {
  const issue = github.addRepository("acme/widgets").addIssue({ comments: comments(101) });
  github.fail({ kind: "field_error", field: "Issue.timelineItems" });
  github.fail({ kind: "field_error", field: "Issue.issueDependenciesSummary" });
  const facets = await read(issue.ref, ["issue_comments", "issue_timeline"]);
  expect(gaps(facets)).toEqual({ issue_timeline: "unavailable: forbidden" });
  expect(facets.issue_comments.value).toHaveLength(101);
});

test("a later page that fails leaves the facet partial", async () => {
  const issue = github.addRepository("acme/widgets").addIssue({ comments: comments(101) });
  github.fail({ kind: "rate_limit", resetInSeconds: 600 }, { when: ({ variables }) => Boolean(variables.after) });
  expect(gaps(await read(issue.ref, ["issue_comments"]))).toEqual({ issue_comments: "partial: rate_limited" });
});

test("what an older Enterprise Server lacks is unknown", async () => {
  const repo = old.github.addRepository("acme/widgets");
  const [blocker, issue] = [repo.addIssue(), repo.addIssue({ blockedBy: [1] })];
  issue.close({ duplicateOf: blocker.number });
  const reader = old.client();
  const { header, facets } = (await reader.threadFacets([issue.ref], ["issue_timeline"])).items[0].value;
  expect(header.open_blockers).toBeNull();
  expect(facets.issue_timeline.value).toContainEqual(expect.objectContaining({ type: "closed", duplicate_of: null }));
  expect((await reader.repositories(["acme/widgets"])).items[0].value.repository.pull_requests_from).toBeNull();
  expect((await reader.diagnose()).limits).toEqual({ core: null, graphql: null, search: null });
});
