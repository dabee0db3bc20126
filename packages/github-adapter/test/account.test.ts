import { describe, expect, test } from "vitest";
import { times } from "../../../test-support/world.ts";
import { failure, GREEN, outcomes, useFake } from "./support.ts";

const { github, client, sent } = await useFake({
  tokens: { person: { login: "ada", scopes: ["repo"] }, app: { login: null, scopes: null } },
});

test("identity, discovery and the full status of 50 pull requests in 10 repositories take four requests", async () => {
  for (const repo of times(10, (n) => github.addRepository(`acme/r${n}`))) {
    times(5, () => repo.addPullRequest({ ...GREEN, author: "ada" }));
    repo.addPullRequest({ author: "someone-else" });
  }
  const reader = client();
  expect((await reader.viewer()).login).toBe("ada");
  const { headers } = await reader.authoredPullRequests();
  const snapshots = await reader.pullRequestSnapshots(headers.map((it) => `${it.repository}#${it.number}`));
  expect(outcomes(snapshots)).toEqual(times(50, () => "complete"));
  expect(sent()).toHaveLength(4);
});

describe.each(["GraphQL", "REST"])("over %s", (api) => {
  const choose = () => api === "REST" && github.fail("graphql_refused");

  test("authored pull requests are paged, and closed includes merged", async () => {
    choose();
    const repo = github.addRepository("acme/widgets");
    for (const [day, state] of ["OPEN", "CLOSED", "MERGED"].entries()) {
      repo.addPullRequest({ author: "ada", state, updatedAt: `2026-01-0${day + 1}T00:00:00Z` });
    }
    const first = await client().authoredPullRequests({ state: "closed", size: 1 });
    const second = await client().authoredPullRequests({ state: "closed", size: 1, after: first.next });
    expect(first).toMatchObject({
      viewer: { login: "ada" },
      headers: [{ state: "merged", repository_id: repo.id }],
      incomplete: null,
    });
    expect(second).toMatchObject({ headers: [{ state: "closed" }], next: null });
  });

  test("a pull request that cannot be read marks the page incomplete", async () => {
    choose();
    github.addRepository("acme/widgets").addPullRequest({ author: "ada" });
    github.fail({ kind: "field_error", field: "PullRequest.title" });
    github.fail("forbidden", { when: ({ path }) => path.includes("/pulls/") });
    expect(await client().authoredPullRequests()).toMatchObject({ headers: [], incomplete: { reason: "forbidden" } });
  });

  test("an App has no identity", async () => {
    choose();
    expect((await failure(client({ token: "app" }).viewer())).reason).toBe("user_token_required");
    expect((await failure(client({ token: "app" }).authoredPullRequests())).reason).toBe("user_token_required");
  });
});

test("without a token, nothing is sent to ask who that is", async () => {
  expect((await failure(client({ token: null }).viewer())).reason).toBe("token_required");
  expect((await failure(client({ token: null }).authoredPullRequests())).reason).toBe("token_required");
  expect(sent()).toEqual([]);
});

test("a diagnosis tells a person, an App, no token and a bad token apart", async () => {
  expect(await client().diagnose()).toMatchObject({
    authenticated: true,
    login: "ada",
    scopes: ["repo"],
    limits: { graphql: { limit: 5_000 } },
  });
  expect(await client({ token: "app" }).diagnose()).toMatchObject({ authenticated: true, login: null, scopes: null });
  expect(await client({ token: null }).diagnose()).toMatchObject({
    authenticated: false,
    limits: { core: { limit: 60 } },
  });
  expect((await failure(client({ token: "wrong" }).diagnose())).reason).toBe("authentication_failed");
});
