import { expect, test } from "vitest";
import { times } from "../../../test-support/world.ts";
import { startFakeGitHub } from "../src/index.ts";
import { useGitHub } from "./client.ts";

const tokens = { full: {}, narrow: { scopes: ["repo"] }, app: { login: null } };
const { github, widgets, post, graphql, inRepository, read, pull } = await useGitHub({ tokens });

const threadsOf = (count) => {
  const aliases = times(count, (n) => `p${n}: pullRequest(number: 1) { ...Threads }`).join(" ");
  return `{ rateLimit { cost nodeCount } repository(owner: "ACME", name: "Widgets") { ${aliases} } }
    fragment Threads on PullRequest { reviewThreads(first: 100) { nodes { comments(first: 100) { nodes { id } } } } }`;
};

test("charges points by GitHub's formula, and refuses more than 500,000 nodes", async () => {
  widgets().addPullRequest();
  expect((await graphql(threadsOf(1))).data.rateLimit).toEqual({ cost: 1, nodeCount: 10_100 });
  expect((await post(threadsOf(25))).headers.get("x-ratelimit-remaining")).toBe("4974");
  expect((await graphql(threadsOf(50))).errors[0].type).toBe("MAX_NODE_LIMIT_EXCEEDED");
  expect(github.requests.map(({ points }) => points)).toEqual([1, 25, 0]);
});

test.each([
  ["issues { nodes { id } }", "MISSING_PAGINATION_BOUNDARIES"],
  ["issues(first: 101) { nodes { id } }", "EXCESSIVE_PAGINATION"],
  ["issues(last: 0) { nodes { id } }", "INVALID_PAGINATION"],
  ['issues(first: 1, after: "nonsense") { nodes { id } }', "INVALID_CURSOR_ARGUMENTS"],
  ["issues { totalCount }", undefined],
  ["issues(first: 101) @skip(if: true) { nodes { id } }", undefined],
])("%s gives %s", async (selection, type) => {
  widgets();
  expect((await inRepository(selection)).errors?.[0].type).toBe(type);
});

test("a missing item is NOT_FOUND at its path, and its neighbour survives", async () => {
  widgets().addPullRequest();
  expect(await inRepository("a: pullRequest(number: 1) { number } b: pullRequest(number: 2) { number }")).toMatchObject(
    {
      data: { repository: { a: { number: 1 }, b: null } },
      errors: [{ type: "NOT_FOUND", path: ["repository", "b"] }],
    },
  );
});

test("refuses a field that the schema lacks, and any mutation", async () => {
  expect(await inRepository("stars")).toMatchObject({
    errors: [{ extensions: { code: "undefinedField", fieldName: "stars" } }],
  });
  expect(
    (await graphql('mutation { addStar(input: { starrableId: "x" }) { clientMutationId } }')).errors[0].message,
  ).toMatch(/only serves reads/);
});

test("names the fields that it does not model", async () => {
  widgets();
  await inRepository("name releases(first: 1) { totalCount }");
  expect(github.requests[0].unmodelled).toEqual(["Repository.releases"]);
});

test("a team's name needs read:org, and its type does not", async () => {
  const pr = widgets().addPullRequest({ reviewRequests: [{ team: "core" }] });
  const requests = (fields) => `reviewRequests(first: 1) { nodes { requestedReviewer { ${fields} } } }`;
  const narrow = (fields) => inRepository(`pullRequest(number: 1) { ${requests(fields)} }`, { token: "narrow" });
  expect(await narrow("... on Team { slug }")).toEqual({
    errors: [expect.objectContaining({ type: "INSUFFICIENT_SCOPES" })],
  });
  expect((await narrow("__typename")).errors).toBeUndefined();
  expect((await pull(pr, requests("... on Team { slug }"))).reviewRequests.nodes[0].requestedReviewer.slug).toBe(
    "core",
  );
});

test("an App has no viewerPermission", async () => {
  widgets({ viewerPermission: "WRITE" });
  expect(await read("viewerPermission")).toEqual({ viewerPermission: "WRITE" });
  expect((await inRepository("viewerPermission", { token: "app" })).data.repository.viewerPermission).toBeNull();
});

test("isRequired needs a pull request, and check ids exceed 32 bits", async () => {
  const pr = widgets({ protection: { requiredChecks: ["build"] } }).addPullRequest({
    checks: [{ name: "build" }, { name: "lint" }],
  });
  const checks = (args) =>
    `statusCheckRollup { contexts(first: 9) { nodes { ... on CheckRun { databaseId isRequired${args} } } } }`;
  const { nodes } = (await pull(pr, checks("(pullRequestNumber: 1)"))).statusCheckRollup.contexts;
  expect(nodes.map((node) => [node.isRequired, node.databaseId > 2 ** 32])).toEqual([
    [true, true],
    [false, true],
  ]);
  expect((await inRepository(`pullRequest(number: 1) { ${checks("")} }`)).errors[0].type).toBe("UNPROCESSABLE");
});

test("a thread's comments continue through node(id)", async () => {
  const pr = widgets().addPullRequest({ threads: [{ comments: times(101, (n) => ({ body: `${n}` })) }] });
  const [thread] = (
    await pull(pr, "reviewThreads(first: 1) { nodes { id comments(first: 100) { pageInfo { endCursor } } } }")
  ).reviewThreads.nodes;
  const { data } = await graphql(
    `query More($id: ID!, $after: String) { node(id: $id) { ... on PullRequestReviewThread {
      comments(first: 100, after: $after) { nodes { body } pageInfo { hasNextPage } } } } }`,
    { id: thread.id, after: thread.comments.pageInfo.endCursor },
  );
  expect(data.node.comments).toEqual({ nodes: [{ body: "100" }], pageInfo: { hasNextPage: false } });
  expect(github.requests[1]).toMatchObject({
    operationName: "More",
    variables: { id: thread.id },
    authorized: true,
    status: 200,
  });
});

test("an old Enterprise server lacks the newest fields and rate limits", async () => {
  const old = await startFakeGitHub({ enterprise: "old" });
  const query = '{ repository(owner: "a", name: "b") { issue(number: 1) { duplicateOf { id } } } }';
  const response = await fetch(`${old.url}/api/graphql`, {
    method: "POST",
    headers: { authorization: `token ${old.token}` },
    body: JSON.stringify({ query }),
  });
  const body = await response.json();
  await old.close();
  expect(old.env.GITHUB_API_URL).toBe(`${old.url}/api/v3`);
  expect(response.headers.has("x-ratelimit-limit")).toBe(false);
  expect(body).toEqual({
    errors: [expect.objectContaining({ message: "Field 'duplicateOf' doesn't exist on type 'Issue'" })],
  });
});
