import { describe, expect, test } from "vitest";
import { times } from "../../../test-support/world.ts";
import { GREEN, gaps, useFake } from "./support.ts";

const { github, client } = await useFake();
const struck = () => github.requests.filter((it) => it.fault).length;
const replyWith = (body, options) => github.fail({ kind: "reply", status: 200, body }, options);

const BATCHES = {
  snapshots: (reader, refs) => reader.pullRequestSnapshots(refs),
  headers: (reader, refs) => reader.threadHeaders(refs),
  facets: (reader, refs) => reader.threadFacets(refs, ["issue_comments"]),
  repositories: (reader, refs) => reader.repositories(refs.map((ref) => ref.split("#")[0])),
};

const LISTS = {
  threads: (reader, after) => reader.threadPage("acme/widgets", { kind: "pull_request", after }),
  authored: (reader, after) => reader.authoredPullRequests({ after }),
  search: (reader, after) => reader.searchRepositories({ query: "widgets", limit: 100, after }),
};

const addPulls = (count) => {
  const repository = github.addRepository("acme/widgets");
  return times(count, () => repository.addPullRequest(GREEN).ref);
};

const countRows = async (read) => {
  const reader = client();
  let [after, count] = [null, 0];
  do {
    const page = await read(reader, after);
    [after, count] = [page.next, count + (page.headers ?? page.repositories).length];
  } while (after);
  return count;
};

describe.each(["empty", "cut_json", "cut_connection", "validation", undefined])("too heavy, in the form %s", (form) => {
  test.each(Object.keys(BATCHES))("a batch of %s shrinks, and the next call starts small", async (name) => {
    const refs = addPulls(24);
    // A snapshot names its thread twice.
    github.fail({ kind: "timeout", aboveAliases: name === "snapshots" ? 20 : 10, form });
    const reader = client();
    expect((await BATCHES[name](reader, refs)).status).toBe("complete");
    expect((await BATCHES[name](reader, refs)).status).toBe("complete");
    expect(struck()).toBe(2);
  });

  test.each(Object.keys(LISTS))("pages of %s shrink once for the whole walk", async (name) => {
    if (name === "search") times(35, (n) => github.addRepository(`acme/widgets-${n}`));
    else {
      const repository = github.addRepository("acme/widgets");
      const { login } = await client().viewer();
      times(35, () => repository.addPullRequest({ author: login }));
    }
    github.fail({ kind: "timeout", abovePageSize: 10, form });
    expect(await countRows(LISTS[name])).toBe(35);
    expect(struck()).toBe(2);
  });
});

test.each([
  { type: "INTERNAL_SERVER_ERROR", message: "Something went wrong while executing your query." },
  { type: "TIMEOUT", message: "Timeout on validation of query" },
  { type: "RESOURCE_LIMITS_EXCEEDED", message: "Resource limits for this query exceeded." },
])("the error $type shrinks a page", async (error) => {
  addPulls(3);
  replyWith({ data: null, errors: [error] }, { when: (it) => it.variables.page > 10 });
  expect(await countRows(LISTS.threads)).toBe(3);
});

test("a field that went wrong in a large page is read in a small one", async () => {
  const [ref] = addPulls(1);
  const fault = { field: "PullRequest.reviewThreads", type: "INTERNAL", message: "Something went wrong." };
  github.fail({ kind: "field_error", ...fault }, { when: (it) => it.variables.page > 30 });
  expect(gaps(await client().pullRequestContext(ref))).toEqual({});
});

test("a page shrinks below ten when GitHub says that it is still too heavy", async () => {
  addPulls(7);
  github.fail({ kind: "timeout", abovePageSize: 4, form: "validation" });
  expect(await countRows(LISTS.threads)).toBe(7);
  expect(struck()).toBe(3);
});

test("batches grow back once the limit has gone", async () => {
  const refs = addPulls(24);
  const end = github.fail({ kind: "timeout", aboveAliases: 10, form: "empty" });
  const reader = client();
  await reader.threadHeaders(refs);
  end();
  for (let call = 0; call < 4; call++) await reader.threadHeaders(refs);
  github.requests.length = 0;
  await reader.threadHeaders(refs);
  expect(github.requests).toHaveLength(1);
});

test("an outage leaves no small size behind", async () => {
  const refs = addPulls(24);
  const end = github.fail("server_error");
  const reader = client();
  await reader.threadHeaders(refs);
  end();
  github.requests.length = 0;
  expect((await reader.threadHeaders(refs)).status).toBe("complete");
  expect(github.requests).toHaveLength(1);
});
