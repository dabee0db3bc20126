import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { times } from "../../../test-support/world.ts";
import { nextLink, REPO, useGitHub } from "./client.ts";

const { github, widgets, request, rest, graphql, read, issue } = await useGitHub();

const day = (n) => new Date(Date.UTC(2024, 0, n + 1));
const numbers = (rows) => rows.map(({ number }) => number);

test("an edit between two pages skips no issue", async () => {
  const repo = widgets();
  times(5, (n) => repo.addIssue({ createdAt: day(n) }));
  const page = async (after) =>
    (
      await read(
        `issues(first: 3, after: ${after}, orderBy: { field: UPDATED_AT, direction: ASC }, filterBy: { since: "2024-01-02T00:00:00Z" }) { nodes { number } pageInfo { endCursor } }`,
      )
    ).issues;
  const first = await page(null);
  repo.issue(2).addComment();
  expect(numbers(first.nodes)).toEqual([2, 3, 4]);
  expect(numbers((await page(`"${first.pageInfo.endCursor}"`)).nodes)).toEqual([5, 2]);
});

test("a deep REST page is refused, while Link reaches everything or loops if told to", async () => {
  const repo = widgets({ issueList: { maxPage: 1 } });
  times(4, () => repo.addIssue());
  repo.addPullRequest();
  const follow = async () => {
    const seen = [];
    for (let url = `${REPO}/issues?per_page=2`; url && seen.length < 8; ) {
      const response = await request(url);
      seen.push(...numbers(await response.json()));
      url = nextLink(response);
    }
    return seen;
  };
  expect((await request(`${REPO}/issues?page=2`)).status).toBe(422);
  expect(await follow()).toEqual([5, 4, 3, 2, 1]);
  repo.update({ issueList: { repeatCursor: true } });
  expect(await follow()).toEqual([5, 4, 3, 2, 3, 2, 3, 2]);
});

test("the timeline tells who closed an issue, and that it was reopened", async () => {
  const repo = widgets();
  const bug = repo.addIssue();
  repo.addPullRequest({ closes: [bug.number] }).merge();
  bug.reopen();
  expect(
    await issue(
      bug,
      `stateReason open: closedByPullRequestsReferences(first: 5) { totalCount }
      all: closedByPullRequestsReferences(first: 5, includeClosedPrs: true) { totalCount }
      timelineItems(first: 9) { nodes { __typename ... on CrossReferencedEvent { willCloseTarget }
        ... on ClosedEvent { closer { ... on PullRequest { number } } } } }`,
    ),
  ).toMatchObject({
    stateReason: "REOPENED",
    open: { totalCount: 0 },
    all: { totalCount: 1 },
    timelineItems: { nodes: [{ willCloseTarget: true }, { closer: { number: 2 } }, { __typename: "ReopenedEvent" }] },
  });
});

test("an issue names its original and its blockers", async () => {
  const repo = widgets();
  const original = repo.addIssue();
  const copy = repo.addIssue({ blockedBy: [original.ref] });
  copy.close({ duplicateOf: original.number });
  expect(await issue(copy, "stateReason duplicateOf { number } blockedBy(first: 1) { nodes { number } }")).toEqual({
    stateReason: "DUPLICATE",
    duplicateOf: { number: 1 },
    blockedBy: { nodes: [{ number: 1 }] },
  });
});

test("moved things redirect, and deleted ones are gone", async () => {
  const repo = widgets();
  repo.addIssue().transfer("acme/other");
  repo.addIssue().delete();
  repo.rename("gadgets");
  expect((await request(REPO, { redirect: "manual" })).status).toBe(301);
  expect(await read("id nameWithOwner issues { totalCount }")).toEqual({
    id: repo.id,
    nameWithOwner: "acme/gadgets",
    issues: { totalCount: 0 },
  });
  expect((await rest(`${REPO}/issues/1`)).html_url).toBe("https://github.com/acme/other/issues/1");
  expect((await request(`${REPO}/issues/2`)).status).toBe(410);
});

test("guides, templates, blobs and trees come from the files", async () => {
  widgets({ files: { "docs/CONTRIBUTING.md": "Guide", ".github/pull_request_template.md": "Template" } });
  expect(
    await read(`contributingGuidelines { body } pullRequestTemplates { body } missing: object(expression: "HEAD:nope") { oid }
      blob: object(expression: "main:docs/CONTRIBUTING.md") { ... on Blob { text } }
      tree: object(expression: "HEAD:") { ... on Tree { entries { name } } }`),
  ).toEqual({
    contributingGuidelines: { body: "Guide" },
    pullRequestTemplates: [{ body: "Template" }],
    missing: null,
    blob: { text: "Guide" },
    tree: { entries: [{ name: ".github" }, { name: "docs" }] },
  });
});

test.each([
  ["language:go stars:>=10", ["acme/widgets"]],
  ["topic:cli stars:1..50 sort:stars-asc", ["other/tool", "acme/widgets"]],
  ["pushed:>2024-01-01", ["other/tool"]],
  ["pushed:<=2024-01-01T00:00:00Z", ["acme/widgets"]],
  ["-user:acme tool", ["other/tool"]],
])("both APIs find the repositories for %s", async (query, names) => {
  widgets({ stars: 10, languages: { Go: 5, C: 1 }, topics: ["cli"], pushedAt: day(0) });
  github.addRepository("other/tool", { stars: 3, languages: { Go: 1 }, topics: ["cli"], pushedAt: day(1) });
  const { data } = await graphql(
    "query($query: String!) { search(query: $query, type: REPOSITORY, first: 9) { nodes { ... on Repository { nameWithOwner } } } }",
    { query },
  );
  expect(data.search.nodes.map((node) => node.nameWithOwner)).toEqual(names);
  expect(
    (await rest(`/search/repositories?q=${encodeURIComponent(query)}`)).items.map((item) => item.full_name),
  ).toEqual(names);
});

test("search stops at 1,000 results, and the viewer's own list does not", async () => {
  const repo = widgets();
  times(1001, () => repo.addPullRequest({ author: "viewer" }));
  repo.addPullRequest();
  const search = "/search/issues?q=is:pr+author:@me&per_page=100";
  expect(await rest(`${search}&page=10`)).toMatchObject({ total_count: 1001, incomplete_results: false });
  expect((await request(`${search}&page=11`)).status).toBe(422);
  expect((await request("/search/issues?q=repo:acme/missing")).status).toBe(422);
  expect(
    (await graphql("{ viewer { pullRequests(states: OPEN) { totalCount } } }")).data.viewer.pullRequests.totalCount,
  ).toBe(1001);
  github.fail("incomplete_results");
  expect((await rest(search)).incomplete_results).toBe(true);
});

test("git clones a private repository only with a token", async () => {
  const cwd = mkdtempSync(join(tmpdir(), "fake-github-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1", GIT_TERMINAL_PROMPT: "0" };
  const git = (...args) => promisify(execFile)("git", args, { cwd, env });
  await git("init", "-b", "main", "origin");
  await git(
    "-C",
    "origin",
    "-c",
    "user.name=author",
    "-c",
    "user.email=author@example.com",
    "commit",
    "--allow-empty",
    "-m",
    "First",
  );
  widgets({ private: true, gitDirectory: join(cwd, "origin") });
  const url = `${github.url}/acme/widgets.git`;

  await expect(git("clone", url, "anonymous")).rejects.toThrow(/could not read Username/);
  await git("clone", "--filter=blob:none", url.replace("//", `//x-access-token:${github.token}@`), "copy");
  expect((await git("-C", "copy", "log", "--format=%s")).stdout).toBe("First\n");
});
