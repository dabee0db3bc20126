import { get } from "node:http";
import { expect, test } from "vitest";
import { times } from "../../../test-support/world.ts";
import { REPO, useGitHub } from "./client.ts";

const { github, widgets, request, rest, post, graphql, inRepository } = await useGitHub({
  rateLimits: { anonymous: 2 },
});

const VIEWER = "{ viewer { login } }";
const status = async (path, init?) => (await request(path, init)).status;

test("checks tokens, and hides a private repository from strangers", async () => {
  widgets({ private: true });
  expect(await status(`/api/v3${REPO}`)).toBe(200);
  expect(await status(REPO, { token: null })).toBe(404);
  expect(await status(REPO, { token: "wrong" })).toBe(401);
  expect(await status(REPO, { headers: { "x-github-api-version": "1999-01-01" } })).toBe(400);
  expect((await post(VIEWER, {}, { token: null })).status).toBe(401);
  expect(JSON.stringify(github.requests)).not.toContain(github.token);
});

test("answers a proxy client's absolute URL, if it has a User-Agent", async () => {
  widgets();
  const viaProxy = (headers) =>
    new Promise((resolve) =>
      get(github.url, { path: `${github.url}${REPO}`, headers }, (response) => resolve(response.resume().statusCode)),
    );
  expect(await viaProxy({ "user-agent": "test" })).toBe(200);
  expect(await viaProxy({})).toBe(403);
});

test("a 304 is free only with a token, and a spent budget gives 403", async () => {
  widgets();
  const revalidate = async (token) => {
    const etag = (await request(REPO, { token })).headers.get("etag");
    const response = await request(REPO, { token, headers: { "if-none-match": etag } });
    return [response.status, response.headers.get("x-ratelimit-used")];
  };
  expect(await revalidate(github.token)).toEqual([304, "1"]);
  expect(await revalidate(null)).toEqual([304, "2"]);
  expect(await rest(REPO, { token: null })).toMatchObject({
    status: "403",
    message: expect.stringMatching(/^API rate limit exceeded/),
  });
});

test.each([
  ["rate_limit", 403, 200, "API rate limit exceeded"],
  [{ kind: "secondary_rate_limit", status: 429 }, 429, 429, "secondary rate limit"],
  [{ kind: "secondary_rate_limit", status: 200 }, 403, 200, "secondary rate limit"],
  ["unauthorized", 401, 401, "Bad credentials"],
  ["forbidden", 403, 403, "Resource not accessible"],
  ["sso", 403, 200, '"saml_failure":true'],
  ["server_error", 502, 502, "<html>"],
  ["internal_error", 200, 502, "Something went wrong"],
  ["graphql_refused", 200, 403, "not available"],
])("fault %j gives %i in REST and %i in GraphQL", async (fault, restStatus, graphqlStatus, words) => {
  widgets();
  github.fail(fault);
  const response = await post('{ repository(owner: "acme", name: "widgets") { id } }');
  expect([await status(REPO), response.status]).toEqual([restStatus, graphqlStatus]);
  expect(await response.text()).toContain(words);
});

test.each(["reset", "cut_body", "stall"])("a %s breaks one request, and the next works", async (kind) => {
  widgets();
  github.fail(kind, { times: 1 });
  const giveUp = new AbortController();
  if (kind === "stall") github.onRequest(() => void setTimeout(() => giveUp.abort(), 20));
  await expect(rest(REPO, { signal: giveUp.signal })).rejects.toThrow();
  expect(await status(REPO)).toBe(200);
});

test("a fault strikes only the requests it matches, as often as asked", async () => {
  widgets();
  github.fail("server_error", { when: ({ path }) => path === REPO, times: 2 });
  expect(await status("/user")).toBe(200);
  expect((await Promise.all(times(3, () => status(REPO)))).sort()).toEqual([200, 502, 502]);
});

test("a field error nulls each refused node and keeps the rest", async () => {
  widgets().addPullRequest({ checks: [{ name: "build" }], statuses: [{ context: "deploy" }] });
  github.fail({ kind: "field_error", field: "CheckRun" }, { times: 1 });
  github.fail({ kind: "field_error", field: "PullRequest.files", type: "RESOURCE_LIMITS_EXCEEDED" }, { times: 1 });
  await graphql(VIEWER);
  const { data, errors } = await inRepository(
    "pullRequest(number: 1) { files(first: 1) { totalCount } statusCheckRollup { contexts(first: 5) { nodes { __typename } } } }",
  );
  expect(data.repository.pullRequest).toEqual({
    files: null,
    statusCheckRollup: { contexts: { nodes: [null, { __typename: "StatusContext" }] } },
  });
  expect(errors.map(({ type, path }) => [type, path.at(-1)])).toEqual([
    ["RESOURCE_LIMITS_EXCEEDED", "files"],
    ["FORBIDDEN", 0],
  ]);
});

test("a query times out only above the given number of aliases", async () => {
  github.fail({ kind: "timeout", aboveAliases: 2 });
  const batch = (size) =>
    post(`{ rateLimit { cost } ${times(size, (n) => `r${n}: repository(owner: "a", name: "b") { id }`).join(" ")} }`);
  expect([(await batch(2)).status, (await batch(3)).status]).toEqual([200, 502]);
});

test("a hook changes the world before the answer", async () => {
  const pr = widgets().addPullRequest();
  github.onRequest(async () => pr.update({ title: "Changed" }));
  expect((await rest(`${REPO}/pulls/1`)).title).toBe("Changed");
});

test("chaos repeats for a seed", async () => {
  const run = async (seed) => {
    github.reset();
    github.chaos({ seed, rate: 0.5 });
    for (let n = 0; n < 20; n++) await graphql(VIEWER).catch(() => {});
    return github.requests.map(({ fault }) => fault);
  };
  const faults = await run(1);
  expect(faults).toContain(undefined);
  expect(new Set(faults).size).toBeGreaterThan(3);
  expect(await run(1)).toEqual(faults);
  expect(await run(2)).not.toEqual(faults);
});
