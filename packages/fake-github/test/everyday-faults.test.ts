import { expect, test } from "vitest";
import { REPO, useGitHub } from "./client.ts";

const { github, widgets, request, post, graphql, inRepository, rest } = await useGitHub();

const list = (size) => `{ repository(owner: "acme", name: "widgets") { issues(first: ${size}) { nodes { number } } } }`;
const SEARCH = `{ search(query: "repo:acme/widgets", type: ISSUE, first: 5) { nodes { ... on Issue { number } } } }`;

test("a reply that stalls after its headers stays open until the client hangs up", async () => {
  widgets();
  github.fail({ kind: "stall", afterHeaders: true }, { times: 1 });
  const response = await request(REPO);
  expect([response.status, github.openReplies()]).toEqual([200, 1]);
  await response.body.cancel();
  await expect.poll(github.openReplies).toBe(0);

  github.fail({ kind: "stall", afterHeaders: true, ms: 5 });
  expect(await rest(REPO)).toMatchObject({ name: "widgets" });
});

test("a log download can stall after its headers", async () => {
  const pull = widgets().addPullRequest({ checks: [{ name: "build", conclusion: "FAILURE", log: "error: no" }] });
  const [{ id }] = (await rest(`${REPO}/commits/${pull.headSha}/check-runs`)).check_runs;
  github.fail({ kind: "stall", afterHeaders: true }, { when: ({ api }) => api === "logs" });
  const response = await request(`${REPO}/actions/jobs/${id}/logs`);
  expect([response.status, github.openReplies()]).toEqual([200, 1]);
  await response.body.cancel();
  await expect.poll(github.openReplies).toBe(0);
});

test.each([
  ["empty", /^$/],
  ["cut_json", /^\{"data":[^}]*$/],
  ["cut_connection", /^closed$/],
  ["validation", /Timeout on validation of query/],
])("a page that is too heavy gets a 200: %s", async (form, body) => {
  widgets().addIssue();
  github.fail({ kind: "timeout", abovePageSize: 10, form });
  const response = await post(list(11));
  expect(response.status).toBe(200);
  expect(await response.text().catch(() => "closed")).toMatch(body);
  expect((await graphql(list(10))).data.repository.issues.nodes).toEqual([{ number: 1 }]);
});

test("one row is refused in lists and searches, and its neighbours are served", async () => {
  const repository = widgets();
  const [, hidden] = [repository.addIssue(), repository.addIssue(), repository.addIssue()];
  github.fail({ kind: "field_error", field: "Issue", id: hidden.id });
  const { data, errors } = await graphql(list(5));
  expect(data.repository.issues.nodes).toEqual([{ number: 1 }, null, { number: 3 }]);
  expect(errors).toMatchObject([{ type: "FORBIDDEN", path: ["repository", "issues", "nodes", 1] }]);
  expect((await graphql(SEARCH)).errors).toMatchObject([{ type: "FORBIDDEN", path: ["search", "nodes", 1] }]);
});

test.each([
  ["ip_allow_list", /IP allow list/],
  ["token_lifetime", /token's lifetime/],
])("the %s policy refuses a token and lets an anonymous read through", async (policy, words) => {
  widgets().addIssue();
  github.fail({ kind: "forbidden", policy });
  const message = expect.stringMatching(words);
  expect(await rest(REPO)).toMatchObject({ status: "403", message });
  expect(await inRepository("name")).toMatchObject({
    data: { repository: null },
    errors: [{ type: "FORBIDDEN", message }],
  });
  expect((await graphql(SEARCH)).data.search.nodes).toEqual([null]);
  expect((await request(REPO, { token: null })).status).toBe(200);
});

test("a missing scope refuses the whole query that names the field", async () => {
  widgets();
  github.fail({ kind: "field_error", field: "Repository.description", missingScope: "read:project" });
  expect(await inRepository("name description")).toEqual({
    errors: [
      {
        type: "INSUFFICIENT_SCOPES",
        locations: [expect.anything()],
        message: expect.stringMatching(/'description' field.*read:project/),
      },
    ],
  });
  expect(await inRepository("name")).toEqual({ data: { repository: { name: "widgets" } } });
});

test("with pull requests switched off, only issues are served", async () => {
  const repository = widgets({ hasPullRequestsEnabled: false });
  repository.addIssue();
  repository.addPullRequest();
  expect((await request(`${REPO}/pulls`)).status).toBe(404);
  expect((await request(`${REPO}/pulls/2`)).status).toBe(404);
  expect(await rest(`${REPO}/issues`)).toMatchObject([{ number: 1 }]);
});
