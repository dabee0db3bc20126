import { assessAttention, assessPullRequest } from "@pullscope/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { listen } from "../../../test-support/loopback.ts";
import { times } from "../../../test-support/world.ts";
import { GREEN, gaps, useFake } from "./support.ts";

const { github, client, sent } = await useFake();
const add = (pr = {}, repository = {}) =>
  github.addRepository("acme/widgets", repository).addPullRequest({ ...GREEN, ...pr });
const read = (pr, options) => client(options).pullRequestContext(pr.ref);
const blockers = (context) => assessPullRequest(context).blockers.map(({ kind }) => kind);
const refuse = (field, more) => github.fail({ kind: "field_error", field, ...more });

/** Options for a client whose GraphQL replies pass through `edit`. */
const edited = async (edit) => {
  const { url } = await listen(async (request, response) => {
    const body = Buffer.concat(await request.toArray());
    const headers = { authorization: request.headers.authorization, "content-type": "application/json" };
    const reply = await (await fetch(`${github.url}/graphql`, { method: "POST", headers, body })).json();
    edit(reply.data.repository.pullRequest, reply);
    response.end(JSON.stringify(reply));
  });
  return { env: { ...github.env, GITHUB_GRAPHQL_URL: url } };
};

describe("an extra that GitHub cannot give", () => {
  const RULES = { requiredChecks: ["build"], requiredApprovals: 1 };
  const REVIEWED = {
    statuses: [{ context: "deploy" }],
    reviews: [{ state: "APPROVED" }],
    reviewRequests: ["second"],
    threads: [{ isResolved: true }],
  };

  test.each([
    "CheckRun.isRequired",
    "CheckRun.checkSuite",
    "CheckRun.title",
    "CheckRun.detailsUrl",
    "StatusContext.isRequired",
    "StatusContext.description",
    "PullRequestReview.authorCanPushToRepository",
    "ReviewRequest.asCodeOwner",
    "PullRequestReviewThread.subjectType",
    "PullRequestReviewComment.diffHunk",
    "RefUpdateRule.requiresSignatures",
    "PullRequestParameters.requireLastPushApproval",
  ])("costs nothing else: %s", async (field) => {
    const pr = add(REVIEWED, { protection: RULES, rulesets: [RULES] });
    refuse(field);
    const context = await read(pr);
    expect(gaps(context)).toEqual({});
    expect(assessPullRequest(context)).toMatchObject({ readiness: "ready", checks: { required: [{ name: "build" }] } });
  });

  test("does not fail a page of issues", async () => {
    github.addRepository("acme/widgets").addIssue({});
    refuse("IssueDependenciesSummary.blockedBy");
    const { headers } = await client().threadPage("acme/widgets", { kind: "issue" });
    expect(headers).toMatchObject([{ open_blockers: null }]);
  });

  test("costs a batch one more request, not one for each item", async () => {
    const repository = github.addRepository("acme/widgets");
    const refs = times(20, () => repository.addPullRequest(GREEN).ref);
    refuse("PullRequest.viewerCanMergeAsAdmin");
    expect((await client().pullRequestSnapshots(refs)).status).toBe("complete");
    expect(sent()).toHaveLength(2);
  });

  test("is not asked for again of a server that has no value for it, even if the error has no path", async () => {
    const pr = add();
    const errors = [{ message: "Cannot return null for non-nullable field CheckRun.checkSuite" }];
    github.fail({ kind: "reply", status: 200, body: { errors } }, { when: (it) => it.query?.includes("checkSuite{") });
    const reader = client();
    await reader.pullRequestContext(pr.ref);
    expect(gaps(await reader.pullRequestContext(pr.ref))).toEqual({});
    expect(sent()).toHaveLength(3);
  });

  test.each(["TreeEntry.mode", "Blob.isTruncated", "Repository.contributingGuidelines"])(
    "leaves guidance whole: %s",
    async (field) => {
      github.addRepository("acme/widgets", { files: { "CONTRIBUTING.md": "Be kind." } });
      refuse(field);
      const { items } = await client().repositories(["acme/widgets"]);
      expect(items[0].value.guidance).toMatchObject({ status: "complete", value: [{ text: "Be kind." }] });
    },
  );
});

describe("rules", () => {
  const SOURCES = { protection: { requiredChecks: ["classic"] }, rulesets: [{ requiredChecks: ["ruleset"] }] };
  const names = (context) => context.pr_requirements.value.checks.map(({ name }) => name).sort();

  test.each(["Ref.rules", "Ref.refUpdateRule", "PullRequest.baseRef"])("REST stands in for %s", async (field) => {
    const pr = add({}, SOURCES);
    refuse(field);
    const context = await read(pr);
    expect([context.pr_requirements.status, names(context)]).toEqual(["complete", ["classic", "ruleset"]]);
    github.fail("forbidden", { when: (it) => it.api === "rest" });
    expect((await read(pr)).pr_requirements).toMatchObject({ reason: "forbidden" });
  });

  test("a rule without its parameters is not taken for one that demands nothing", async () => {
    const options = await edited((pr) => {
      for (const rule of pr.baseRef.rules.nodes) rule.parameters = null;
    });
    expect(names(await read(add({}, SOURCES), options))).toEqual(["classic", "ruleset"]);
  });

  test("a server that has rulesets in neither API has none", async () => {
    const body = { errors: [{ message: "Field 'rules' doesn't exist on type 'Ref'" }] };
    github.fail({ kind: "reply", status: 200, body }, { when: (it) => it.query?.includes("rules(") });
    github.fail({ kind: "reply", status: 404, body: {} }, { when: (it) => it.path.includes("/rules/") });
    expect(assessPullRequest(await read(add())).readiness).toBe("ready");
  });

  test("a required check that no rule names sends for the branch's protection", async () => {
    const protection = { requiredChecks: ["build", "e2e"], viewerCanBypass: true };
    const context = await read(add({ viewerCanMergeAsAdmin: false, draft: true }, { protection }));
    expect(names(context)).toEqual(["build", "e2e"]);
  });

  test("a rule of its own can require resolved threads", async () => {
    const pr = add({ threads: [{}] }, { rulesets: [{ otherRules: ["REQUIRED_REVIEW_THREAD_RESOLUTION"] }] });
    expect(blockers(await read(pr))).toEqual(["unresolved_threads"]);
  });

  test.each([
    [{ reviewDecision: null, mergeStateStatus: "CLEAN" }],
    [{ reviewDecision: "APPROVED", mergeStateStatus: "BLOCKED", reviews: [{ state: "APPROVED" }] }],
  ])("too few approvals block, whatever one of GitHub's summaries says: %j", async (input) => {
    expect(blockers(await read(add(input, { rulesets: [{ requiredApprovals: 2 }] })))).toEqual(["review_required"]);
  });
});

describe("checks", () => {
  const REQUIRED = { protection: { requiredChecks: ["build"] } };

  test("without ids, a queued re-run still replaces the green run", async () => {
    const build = { name: "build", detailsUrl: "https://ci.example/build" };
    const pr = add({ checks: [build, { ...build, status: "QUEUED", startedAt: null }] }, REQUIRED);
    refuse("CheckRun.databaseId");
    expect(blockers(await read(pr))).toEqual(["check_pending"]);
  });

  test.each(["CheckSuite.workflowRun", "CheckRun.checkSuite"])(
    "without %s, one workflow's pass does not hide another's failure",
    async (field) => {
      const checks = [
        { name: "build", workflow: "Linux", conclusion: "FAILURE" },
        { name: "build", workflow: "Windows" },
      ];
      const pr = add({ checks }, REQUIRED);
      refuse(field);
      expect(assessPullRequest(await read(pr)).checks.required).toMatchObject([{ status: "unknown" }]);
    },
  );

  test("a bot's green status does not hide held workflows", async () => {
    const workflowRuns = [{ name: "CI", conclusion: "ACTION_REQUIRED" }];
    const pr = add({ checks: [], statuses: [{ context: "cla" }], workflowRuns, mergeStateStatus: "UNSTABLE" });
    expect(blockers(await read(pr))).toEqual(["workflow_approval"]);
  });

  test("over REST, a workflow that has reported is not listed beside its jobs", async () => {
    const pr = add({ checks: [{ name: "lint", conclusion: "FAILURE" }] }, REQUIRED);
    expect(assessPullRequest(await read(pr, { token: null })).checks.optional).toMatchObject([{ name: "lint" }]);
  });
});

test("a team that the reader may not see leaves the reviews known", async () => {
  const pr = add({ reviews: [{ state: "CHANGES_REQUESTED" }], reviewRequests: [{ team: "core" }] });
  const body = { users: [], teams: [] };
  github.fail({ kind: "reply", status: 200, body }, { when: (it) => it.path.endsWith("/requested_reviewers") });
  const context = await read(pr);
  expect(context.pr_reviews.value.requests).toMatchObject([{ kind: "team", name: null }]);
  expect(assessAttention(context, Date.now()).attention).toBe("changes_requested");
});

test("files that GraphQL leaves out are read over REST", async () => {
  const options = await edited((pr) => Object.assign(pr, { files: null }));
  const { pr_files } = await read(add({ files: ["a.ts"] }), options);
  expect(pr_files).toMatchObject({ status: "complete", value: [{ path: "a.ts" }] });
});

test("a merge state that lags behind mergeability is asked for again", async () => {
  const pr = add({ mergeStateStatus: "UNKNOWN" });
  github.onRequest((it) => pr.update({ mergeStateStatus: it.operationName === "Mergeability" ? "CLEAN" : "UNKNOWN" }));
  expect((await read(pr)).pr_merge_state.value.status).toBe("clean");
  expect((await client().pullRequestSnapshots([pr.ref])).items[0].value.pr_merge_state.value.status).toBe("clean");
});

describe("GitHub's limits", () => {
  test("each query at full size stays under the node limit, and costs the documented points", async () => {
    const repository = github.addRepository("acme/widgets", { files: { "CONTRIBUTING.md": "Be kind." } });
    const refs = times(100, () => repository.addPullRequest(GREEN).ref);
    const facets = ["issue_comments", "issue_timeline", "pr_details", "pr_reviews", "pr_review_comments", "pr_files"];
    const reader = client();
    await reader.pullRequestContext(refs[0]);
    await reader.threadPage("acme/widgets", { kind: "issue" });
    await reader.threadPage("acme/widgets", { kind: "pull_request" });
    await reader.authoredPullRequests();
    await reader.searchRepositories({ query: "widgets", limit: 100 });
    await reader.pullRequestSnapshots(refs.slice(0, 25));
    await reader.threadHeaders(refs);
    await reader.threadFacets(refs.slice(0, 25), facets);
    await reader.repositories(times(50, () => "acme/widgets"));
    expect(github.requests.map((it) => [it.operationName, it.points])).toEqual([
      ["PullRequestContext", 3],
      ["IssuePage", 3],
      ["PullRequestPage", 4],
      ["AuthoredPage", 4],
      ["RepositorySearch", 3],
      ["PullRequestSnapshot", 41],
      ["ThreadHeader", 4],
      ["ThreadFacets", 28],
      ["RepositoryOverview", 2],
      ["RepositoryFiles", 1],
    ]);
  });

  test("a list whose full pages keep timing out is read in small ones, and now and then tried again", async () => {
    const repository = github.addRepository("acme/widgets");
    times(360, () => repository.addIssue({}));
    github.fail("timeout", { when: (it) => it.variables.page === 100 });
    const reader = client();
    let [after, count] = [null, 0];
    do {
      const page = await reader.threadPage("acme/widgets", { kind: "issue", after });
      [after, count] = [page.next, count + page.headers.length];
    } while (after);
    expect(count).toBe(360);
    expect(github.requests.filter((it) => it.fault)).toHaveLength(3);
  });

  test.each([
    [50, [1, 2]],
    [51, [1, 1, 1]],
  ])("the status of %i pull requests has queries in flight as %j, and keeps their order", async (count, concurrent) => {
    const repository = github.addRepository("acme/widgets");
    const refs = times(count, () => repository.addPullRequest(GREEN).ref);
    github.onRequest(async () => {
      if (count === 50) await expect.poll(() => github.requests.length).toBe(2);
    });
    const { items } = await client().pullRequestSnapshots(refs);
    expect(items.map(({ value }) => value.details.ref)).toEqual(refs);
    expect(github.requests.map((it) => it.concurrent)).toEqual(concurrent);
  });

  test("after a slow query, queries go one at a time", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
    const pr = add();
    const reader = client();
    github.onRequest(() => {
      if (github.requests.length === 1) vi.setSystemTime(Date.now() + 5_000);
      return new Promise((resolve) => setTimeout(resolve, 20));
    });
    await reader.pullRequestContext(pr.ref);
    await Promise.all(times(4, () => reader.pullRequestContext(pr.ref)));
    expect(github.requests.map((it) => it.concurrent)).toEqual([1, 1, 1, 1, 1]);
  });
});
