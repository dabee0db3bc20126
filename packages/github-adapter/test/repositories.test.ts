import { describe, expect, test } from "vitest";
import { times } from "../../../test-support/world.ts";
import { failure, outcomes, useFake } from "./support.ts";

const { github, client, sent } = await useFake();

const FILES = {
  "README.md": "Not guidance",
  "AI-Policy.md": "Disclose generated code.",
  "AGENTS.md": "Run the tests.",
  ".github/pull_request_template.md": "## Why",
  "docs/Contributing.rst": "Open an issue first. Ünïcödé.",
  "docs/agents.md": "A page about the product",
};

const readOne = async (options) => (await client(options).repositories(["acme/widgets"])).items[0].value;

test("100 repositories with their guidance take four requests", async () => {
  const refs = times(100, (n) => github.addRepository(`acme/r${n}`, { files: FILES }).nameWithOwner);
  const { items } = await client().repositories(refs);
  expect(items.map(({ value }) => [value.repository.ref, value.guidance.value.length])).toEqual(
    refs.map((ref) => [ref, 4]),
  );
  expect(sent()).toHaveLength(4);
  expect(github.requests.flatMap((it) => it.unmodelled)).toEqual([]);
});

describe.each([
  ["GraphQL", {}],
  ["REST", { token: null }],
])("over %s", (_api, options) => {
  test("guidance is found in any usual place and spelling, after a rename", async () => {
    const input = { files: FILES, stars: 7, topics: ["cli"], pullRequestCreationPolicy: "COLLABORATORS_ONLY" };
    github.addRepository("acme/widgets", input).rename("acme/gadgets");
    const { repository, guidance } = await readOne(options);
    expect(repository).toMatchObject({
      ref: "acme/gadgets",
      stars: 7,
      topics: ["cli"],
      license: "MIT",
      pull_requests_from: "collaborators",
    });
    expect(guidance).toEqual({
      status: "complete",
      value: [
        ["ai_policy", "AI-Policy.md"],
        ["contributing", "docs/Contributing.rst"],
        ["pull_request_template", ".github/pull_request_template.md"],
        ["agent_instructions", "AGENTS.md"],
      ].map(([kind, path]) => ({ kind, path, text: FILES[path], truncated: false })),
    });
  });

  test("a folder of templates is read, and a long file is marked as cut", async () => {
    const files = { ".github/PULL_REQUEST_TEMPLATE/fix.md": "Fix", CONTRIBUTING: "x".repeat(100_001) };
    github.addRepository("acme/widgets", { files });
    expect((await readOne(options)).guidance.value).toMatchObject([
      { truncated: true },
      { kind: "pull_request_template", text: "Fix" },
    ]);
  });

  test("no guidance is a complete answer, and a missing repository spoils only itself", async () => {
    github.addRepository("acme/widgets");
    const batch = await client(options).repositories(["acme/none", "acme/widgets"]);
    expect(outcomes(batch)).toEqual(["not_found", "complete"]);
    expect(batch.items[1].value.guidance).toEqual({ status: "complete", value: [] });
  });

  test("guidance that cannot be read is not taken for none", async () => {
    github.addRepository("acme/widgets", { files: { "AI_POLICY.md": "No." } });
    const when = ({ operationName, path }) => operationName === "RepositoryFiles" || path.endsWith(".md");
    github.fail({ kind: "rate_limit", resetInSeconds: 600 }, { when });
    expect((await readOne(options)).guidance).toMatchObject({ status: "unavailable", reason: "rate_limited" });
  });

  test("a search is sorted and paged, and its cursor fits no other", async () => {
    times(3, (n) => github.addRepository(`acme/r${n}`, { stars: n, topics: ["cli"] }));
    const search = { query: "topic:cli", sort: "stars", limit: 2 };
    const first = await client(options).searchRepositories(search);
    expect(first).toMatchObject({ total: 3, incomplete: false, repositories: [{ stars: 2 }, { stars: 1 }] });
    const second = await client(options).searchRepositories({ ...search, after: first.next });
    expect(second).toMatchObject({ next: null, incomplete: false, repositories: [{ stars: 0 }] });
    expect(
      (await failure(client(options).searchRepositories({ ...search, query: "x", after: first.next }))).reason,
    ).toBe("invalid_cursor");
    expect((await failure(client(options).searchRepositories({ ...search, query: " " }))).reason).toBe("invalid_query");
  });

  test("a search that lost matches says so", async () => {
    times(2, (n) => github.addRepository(`acme/r${n}`, { topics: ["cli"] }));
    github.fail(options.token === null ? "incomplete_results" : { kind: "field_error", field: "Repository.url" });
    expect((await client(options).searchRepositories({ query: "topic:cli", limit: 5 })).incomplete).toBe(true);
  });
});

test("over REST, the owner's default guide stands in for a missing one", async () => {
  github.addRepository("acme/widgets");
  github.addRepository("acme/.github", { files: { "CONTRIBUTING.md": "Be kind." } });
  const contributing = { url: `${github.url}/repos/acme/.github/contents/CONTRIBUTING.md` };
  github.fail(
    { kind: "reply", status: 200, body: { files: { contributing } } },
    { when: ({ path }) => path.endsWith("/community/profile") },
  );
  expect((await readOne({ token: null })).guidance).toMatchObject({
    status: "complete",
    value: [{ kind: "contributing", text: "Be kind." }],
  });
});

test("a token that may not count issues or read files still gets the facts", async () => {
  github.addRepository("acme/widgets", { files: { "AI_POLICY.md": "No." } });
  github.fail({ kind: "field_error", field: "Repository.issues" });
  github.fail({ kind: "field_error", field: "Repository.object" });
  expect(await readOne({})).toMatchObject({
    repository: { open_issues: null, open_pull_requests: 0 },
    guidance: { status: "unavailable", reason: "forbidden" },
  });
});
