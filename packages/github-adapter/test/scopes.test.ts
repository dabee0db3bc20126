import { Kind, parse, visit } from "graphql";
import { expect, test } from "vitest";
import { times } from "../../../test-support/world.ts";
import * as operations from "../src/generated/operations.ts";
import { GREEN, gaps, useFake } from "./support.ts";

const { github, client, sent } = await useFake();

const add = () => {
  const protection = { requiredChecks: ["build"] };
  const repository = github.addRepository("acme/widgets", { protection, rulesets: [{ requiredApprovals: 1 }] });
  const closes = [repository.addIssue().number];
  const input = {
    ...GREEN,
    closes,
    files: ["a.ts"],
    threads: [{ isResolved: true }],
    reviews: [{ state: "APPROVED" }],
  };
  return times(2, () => repository.addPullRequest(input).ref);
};

const fieldsOf = (source) => {
  const names = new Set();
  visit(parse(source), { [Kind.FIELD]: ({ name }) => void names.add(name.value) });
  return names;
};

const withoutScopeFor = (field) => {
  const message = `Your token has not been granted the required scopes to execute this query. The '${field}' field requires one of the following scopes: ['read:org'], but your token has only been granted the: ['repo'] scopes.`;
  const body = { errors: [{ type: "INSUFFICIENT_SCOPES", message }] };
  const selects = new RegExp(`(?<![$\\w])${field}(?![\\w:])`);
  return github.fail({ kind: "reply", status: 200, body }, { when: ({ query }) => selects.test(query ?? "") });
};

const facetsOf = (context) => Object.entries(context).filter(([, facet]) => facet.status);

test.each([
  ["PullRequest.mergeQueueEntry", { pr_merge_queue: "unavailable: forbidden" }],
  ["PullRequest.closingIssuesReferences", { pr_closing_issues: "unavailable: forbidden" }],
  ["PullRequest.reviewDecision", { pr_reviews: "partial: forbidden" }],
  ["PullRequest.files", { pr_files: "unavailable: forbidden" }],
  ["PullRequest.viewerCanMergeAsAdmin", {}],
  ["Ref.rules", {}],
  ["Ref.refUpdateRule", {}],
  ["CheckSuite.workflowRun", {}],
])("no scope for %s costs at most its facet, alone or in a batch", async (field, expected) => {
  const refs = add();
  github.fail({ kind: "field_error", field, missingScope: "read:org" });
  expect(gaps(await client().pullRequestContext(refs[0]))).toEqual(expected);
  github.requests.length = 0;
  const { items } = await client().pullRequestSnapshots(refs);
  expect(items.map(({ value }) => gaps(value))).toEqual([expected, expected]);
  expect(sent().filter((name) => name === "PullRequestSnapshot")).toHaveLength(2);
});

test("what REST cannot make good names the scope", async () => {
  const [ref] = add();
  withoutScopeFor("isResolved");
  expect((await client().pullRequestContext(ref)).pr_review_threads.message).toContain("read:org");
});

test("whichever field lacks its scope, a pull request is read, and no list passes for empty", async () => {
  const [ref] = add();
  const reader = client();
  const filled = facetsOf(await reader.pullRequestContext(ref)).filter(([, { value }]) => value?.length > 0);
  for (const field of fieldsOf(operations.PullRequestContextOperation.source)) {
    const end = withoutScopeFor(field);
    const context = await reader.pullRequestContext(ref);
    const emptied = filled.filter(([name]) => context[name].status === "complete" && context[name].value.length === 0);
    expect([field, context.details.number, emptied]).toEqual([field, 2, []]);
    end();
  }
}, 60_000);

test.each([
  ["IssuePage", async (reader) => (await reader.threadPage("acme/widgets", { kind: "issue" })).headers.length, 1],
  [
    "PullRequestPage",
    async (reader) => (await reader.threadPage("acme/widgets", { kind: "pull_request" })).headers.length,
    2,
  ],
  ["RepositoryOverview", async (reader) => (await reader.repositories(["acme/widgets"])).status, "complete"],
  [
    "ThreadFacets",
    async (reader) => (await reader.threadFacets(["acme/widgets#1"], ["issue_timeline"])).status,
    "complete",
  ],
])(
  "whichever field of %s lacks its scope, the call succeeds",
  async (name, read, expected) => {
    add();
    const reader = client();
    for (const field of fieldsOf(Object.values(operations).find((it) => it.name === name).source)) {
      const end = withoutScopeFor(field);
      expect([field, await read(reader)]).toEqual([field, expected]);
      end();
    }
  },
  60_000,
);
