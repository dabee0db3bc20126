import { describe, expect, test } from "vitest";
import { times } from "../../../test-support/world.ts";
import { gaps, outcomes, useFake } from "./support.ts";

const { github, client } = await useFake({ rateLimits: { anonymous: 1_000 } });

const comments = times(105, (n) => ({ id: n + 1, body: `Comment ${n}` }));

const onceAt = (when, change) => {
  const stop = github.onRequest((request) => {
    if (!when(request)) return;
    stop();
    change();
  });
};

const isLaterPage = ({ variables, search }) => variables.after || search.page === "2";

describe.each([
  ["GraphQL", {}],
  ["REST", { token: null }],
])("over %s", (_api, options) => {
  test.each([
    [
      "deleted without moving updatedAt",
      (issue) => issue.update({ comments: comments.slice(1), updatedAt: issue.updatedAt }),
    ],
    ["edited", (issue) => issue.update({ comments: comments.with(0, { id: 1, body: "Edited" }) })],
  ])("comments are partial when one is %s between two pages", async (_change, change) => {
    const issue = github.addRepository("acme/widgets").addIssue({ comments });
    onceAt(isLaterPage, () => change(issue));
    const read = async () =>
      (await client(options).threadFacets([issue.ref], ["issue_comments"])).items[0].value.facets;
    expect((await read()).issue_comments).toMatchObject({ status: "partial", reason: "list_changed", retryable: true });
    expect((await read()).issue_comments.status).toBe("complete");
  });

  test("a pull request is read again when a check arrives between two pages", async () => {
    const checks = times(105, (n) => ({ name: `job ${n}`, workflow: n === 0 ? "First" : "Second" }));
    const pr = github.addRepository("acme/widgets").addPullRequest({ checks });
    onceAt(isLaterPage, () => pr.addCheck({ name: "late", workflow: "First", conclusion: "FAILURE" }));
    const { pr_checks } = (await client(options).pullRequestSnapshots([pr.ref])).items[0].value;
    expect(pr_checks.status).toBe("complete");
    expect(new Set(pr_checks.value.reported.map(({ name }) => name)).size).toBe(106);
  });
});

test("over REST, a repository renamed in mid-read does not make its issue look transferred", async () => {
  const repo = github.addRepository("acme/widgets");
  const { ref } = repo.addIssue();
  onceAt(
    ({ path }) => path.endsWith("/issues/1"),
    () => repo.rename("gadgets"),
  );
  const headers = await client({ token: null }).threadHeaders([ref]);
  expect(outcomes(headers)).toEqual(["complete"]);
  expect(headers.items[0].value.repository).toBe("acme/gadgets");
});

test("over REST, files of another commit are not complete when the head cannot be read again", async () => {
  const pr = github.addRepository("acme/widgets").addPullRequest();
  onceAt(
    ({ path }) => path.endsWith("/files"),
    () => {
      pr.push();
      github.fail("server_error", { when: ({ path }) => path.endsWith("/pulls/1") });
    },
  );
  const { items } = await client({ token: null }).pullRequestSnapshots([pr.ref]);
  expect(gaps(items[0].value).pr_files).toBe("partial: server_error");
});

test("a passing error that nulls the thread on a later page leaves its list retryable", async () => {
  const { ref } = github.addRepository("acme/widgets").addIssue({ comments });
  github.fail({ kind: "field_error", field: "Issue.title", type: "SERVICE_UNAVAILABLE" }, { when: isLaterPage });
  const { facets } = (await client().threadFacets([ref], ["issue_comments"])).items[0].value;
  expect(facets.issue_comments).toMatchObject({ status: "partial", reason: "server_error", retryable: true });
});

test("over REST, a review that came after the header was read is not stored under that header's commit", async () => {
  const pr = github.addRepository("acme/widgets").addPullRequest({ createdAt: "2026-01-01", updatedAt: "2026-01-01" });
  onceAt(
    ({ path }) => path.endsWith("/reviews"),
    () => {
      pr.push();
      pr.addReview({ state: "APPROVED" });
    },
  );
  const read = async () => (await client({ token: null }).threadFacets([pr.ref], ["pr_reviews"])).items[0].value.facets;
  expect((await read()).pr_reviews).toMatchObject({ status: "partial", reason: "list_changed", retryable: true });
  expect((await read()).pr_reviews.status).toBe("complete");
});
