import { expect, test } from "vitest";
import { times } from "../../../test-support/world.ts";
import { GREEN, gaps, useFake } from "./support.ts";

const { github, client, sent } = await useFake();
const addMany = (count, pr = {}, input = {}) => {
  const repository = github.addRepository("acme/widgets", input);
  return times(count, () => repository.addPullRequest({ ...GREEN, ...pr }));
};
const read = (prs, options) => client(options).pullRequestSnapshots(prs.map((pr) => pr.ref ?? pr));
const sizes = () =>
  github.requests.map((it) => Object.keys(it.variables).filter((name) => name.startsWith("number")).length);

test("50 pull requests cost 2 requests, and come back in input order", async () => {
  const prs = addMany(50, { threads: [{}] }, { protection: { requiredChecks: ["build"] } }).reverse();
  const batch = await read(prs);
  expect(sizes()).toEqual([25, 25]);
  expect(batch.items.map(({ value }) => value.details.ref)).toEqual(prs.map(({ ref }) => ref));
  expect(batch.items.map(({ value }) => gaps(value))).toEqual(times(50, () => ({})));
  expect(batch.items[49].value.pr_checks.value.reported).toMatchObject([{ required: true, annotations: null }]);
});

test("a bad item spoils only itself, and a repeat is read once", async () => {
  const [pr] = addMany(1);
  const issue = github.addRepository("acme/other").addIssue({});
  const refs = [
    "acme/widgets#9",
    pr.ref,
    "acme/none#1",
    issue.ref,
    "nonsense",
    "https://git.example/a/b/pull/1",
    pr.url,
  ];
  const { items } = await read(refs);
  expect(items.map((item) => item.reason ?? item.status)).toEqual([
    "not_found",
    "complete",
    "not_found",
    "not_a_pull_request",
    "invalid_ref",
    "unconfigured_host",
    "complete",
  ]);
  expect(items[0].message).toContain("acme/widgets#9");
  expect(sizes()).toEqual([4]);
});

test("a batch is halved on a lone timeout, and grows back", async () => {
  const prs = addMany(60);
  github.fail({ kind: "timeout", status: 504 }, { times: 1 });
  expect((await read(prs)).status).toBe("complete");
  expect(sizes()).toEqual([25, 12, 18, 25, 5]);
});

test("an item that is too heavy even alone gets smaller pages", async () => {
  const prs = addMany(2);
  const fault = { kind: "field_error", field: "PullRequest.files", type: "RESOURCE_LIMITS_EXCEEDED" };
  github.fail(fault, { when: (it) => it.variables.page === 100 });
  expect((await read(prs)).items.map(({ value }) => gaps(value))).toEqual([{}, {}]);
});

test("an outage ends the batch early", async () => {
  const prs = addMany(50);
  github.fail("server_error");
  const { items } = await read(prs);
  expect(items).toMatchObject(times(50, () => ({ status: "retryable", reason: "server_error" })));
  expect(sent()).toHaveLength(14);
});

test("a limit keeps what was read before it", async () => {
  const prs = addMany(60);
  github.fail({ kind: "rate_limit", resetInSeconds: 600 }, { when: (it) => it.variables.number0 === 26 });
  const { items } = await read(prs);
  expect(items.map(({ status }) => status)).toEqual(times(60, (i) => (i < 25 ? "complete" : "retryable")));
  expect(sent()).toHaveLength(2);
});

test("a branch's rules are looked up once", async () => {
  const prs = addMany(6, {}, { protection: { requiredChecks: ["build"], viewerCanBypass: true } });
  const { items } = await read(prs);
  expect(sent()).toEqual(["PullRequestSnapshot", "/branches/main"]);
  expect(items[5].value.pr_requirements.value.checks).toMatchObject([{ name: "build" }]);
});

test("mergeability is asked for again in one batch", async () => {
  const prs = addMany(3, { mergeable: "UNKNOWN" });
  github.onRequest((it) => it.operationName === "Mergeability" && prs[1].update({ mergeable: "MERGEABLE" }));
  const { items } = await read(prs);
  expect(items.map(({ value }) => value.pr_merge_state.value.mergeable)).toEqual(["unknown", "mergeable", "unknown"]);
  expect(sent()).toHaveLength(2);
});

test("a large item is paged, and an error that nulls items costs them one facet", async () => {
  const prs = addMany(2, { files: times(101, (i) => `f${i}`) });
  github.fail({ kind: "field_error", field: "PullRequest.reviewThreads" });
  const { items } = await read(prs);
  expect(items[1].value.pr_files.value).toHaveLength(101);
  expect(gaps(items[1].value)).toEqual({ pr_review_threads: "unavailable: forbidden" });
});

test("without a token, REST answers", async () => {
  const batch = await read(addMany(2), { token: null });
  expect(batch.items.map(({ value }) => value.pr_checks.value.reported.length)).toEqual([1, 1]);
  expect(sent().filter((path) => path === "/branches/main")).toHaveLength(1);
});
