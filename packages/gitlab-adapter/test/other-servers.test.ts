import { expect, test } from "vitest";
import { GREEN, isGraphql, setUp } from "./support.ts";

/** Sends each true GraphQL reply as `rewrite` leaves it. */
const rewriteReplies = (fake, rewrite) =>
  fake.onRequest(async (request) => {
    if (!isGraphql(request) || request.headers["x-true-reply"]) return;
    const headers = { ...request.credentials, "x-true-reply": "1" };
    const body = await (await fetch(request.url, { method: "POST", headers, body: request.body })).json();
    const row = body.data?.project?.threads?.rows[0];
    if (row) rewrite(row, body);
    fake.fail({ kind: "reply", status: 200, body }, { when: (it) => it === request });
  });

test.each(["graphql", "rest"])("over %s, the files of a later push are not those of the head", async (api) => {
  const { fake, widgets, read } = await setUp({ api });
  const request = widgets.addMergeRequest({ files: [{ path: "old.ts" }] });
  const stop = fake.onRequest(({ path }) => {
    if (!path.endsWith("/diffs")) return;
    request.push();
    request.update({ files: [{ path: "new.ts" }] });
    stop();
  });
  const { context } = await read({ url: request.url });
  expect(context.pr_files).toMatchObject({ status: "partial", reason: "head_moved", retryable: true });
});

test.each(["assignees", "labels", "description", "draft", "sha"])(
  "an error in %s is not read as none",
  async (field) => {
    const { fake, read } = await setUp();
    rewriteReplies(fake, (row, body) => {
      row[field] = null;
      body.errors = [{ message: "Timeout", path: ["project", "threads", "rows", 0, field] }];
    });
    const given = { assignees: ["rita"], labels: ["bug"], draft: true };
    const { context } = await read({ ...given, description: "Why", sha: "a".repeat(40) });
    expect(context.details).toMatchObject({ ...given, body: "Why", head_sha: "a".repeat(40) });
  },
);

test("an objection is found where GraphQL gives no reviewer's state", async () => {
  const { fake, read } = await setUp();
  rewriteReplies(fake, (row) => {
    for (const user of row.review_states?.nodes ?? []) user.mergeRequestInteraction = null;
  });
  const { context } = await read({ reviewers: { reviewer: "requested_changes" } });
  expect(context.pr_reviews).toMatchObject({
    status: "complete",
    value: { submitted: [{ state: "CHANGES_REQUESTED" }] },
  });
});

test.each([
  ["ready", { pipeline: GREEN }],
  ["blocked", { pipeline: { jobs: [{ name: "test", status: "failed" }] } }],
  ["blocked", { pipeline: GREEN, conflicts: true }],
  ["blocked", {}],
])("with no list of merge checks, and no commits in GraphQL, it is still %s", async (expected, input) => {
  const { fake, read } = await setUp({ project: { pipelineMustSucceed: true } });
  rewriteReplies(fake, (row) => Object.assign(row, { mergeabilityChecks: null, mergeTrainCar: null, commits: null }));
  expect((await read(input)).readiness).toBe(expected);
  const sent = fake.requests.filter(({ headers }) => !headers["x-true-reply"]);
  if (expected === "ready") expect(sent.length).toBeLessThanOrEqual(5);
});

test("a query is split however the server words its complexity", async () => {
  const { fake, read } = await setUp();
  const body = { errors: [{ message: "Query complexity 300 is above the limit of 250" }] };
  fake.fail({ kind: "reply", status: 200, body }, { when: isGraphql, times: 1 });
  expect((await read({ pipeline: GREEN })).readiness).toBe("ready");
  expect(fake.requests.length).toBeLessThanOrEqual(5);
});

test("a job whose name is lost to an error is read from REST", async () => {
  const { fake, read } = await setUp();
  rewriteReplies(fake, (row, body) => {
    row.headPipeline.jobs.nodes[0].name = null;
    const path = ["project", "threads", "rows", 0, "headPipeline", "jobs", "nodes", 0, "name"];
    body.errors = [{ message: "Timeout", path }];
  });
  expect((await read({ pipeline: GREEN })).optional).toEqual({ build: "success", test: "success" });
});

test("a query that stalls is sent once, and REST answers", async () => {
  const { fake, read } = await setUp({ timeoutMs: 1_000 });
  fake.fail("stall", { when: isGraphql });
  const { context } = await read({ title: "Honour Retry-After" });
  expect(context.details.title).toBe("Honour Retry-After");
  expect(fake.requests.filter(isGraphql)).toHaveLength(1);
});
