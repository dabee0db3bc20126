import { expect, it } from "vitest";
import { startWorld } from "../../../test-support/world.ts";
import { connect } from "./support.ts";

const PULL_REQUESTS = {
  conflicted: [{ mergeable: "CONFLICTING" }, "author"],
  changes_requested: [{ reviews: [{ state: "CHANGES_REQUESTED" }] }, "author"],
  checks_failing: [{ checks: [{ name: "unit", conclusion: "FAILURE" }] }, "author"],
  review_threads_unresolved: [{ threads: [{}] }, "author"],
  behind_base: [{ behind: true }, "author"],
  draft: [{ draft: true }, "author"],
  checks_pending: [{ checks: [{ name: "unit", status: "IN_PROGRESS" }] }, "ci"],
  merge_queue: [{ mergeQueue: { position: 1 } }, "ci"],
  unknown: [{ mergeable: "UNKNOWN" }, "unknown"],
  approved: [{ reviews: [{ state: "APPROVED" }] }, "maintainer"],
  stale: [{ updatedAt: "2020-01-01T00:00:00Z" }, "maintainer"],
  awaiting_review: [{}, "maintainer"],
  merged: [{ state: "MERGED" }, "nobody"],
  closed_unmerged: [{ state: "CLOSED", updatedAt: "2020-01-01T00:00:00Z" }, "nobody"],
};

it("goes from identity to overlaps over stdio, reaching every attention state", async () => {
  const { github, env } = await startWorld();
  const repo = github.addRepository("acme/widgets", { rulesets: [{ requiredChecks: ["unit"], strict: true }] });
  const ordinary = { author: "viewer", checks: [{ name: "unit" }], updatedAt: new Date() };
  const refs = {};
  for (const [title, [input]] of Object.entries(PULL_REQUESTS)) {
    refs[title] = repo.addPullRequest({ ...ordinary, title, files: [`${title}.ts`], ...input }).ref;
  }
  repo.addPullRequest({ author: "someone-else" });
  const client = await connect(env);
  const call = async (name, input = {}) => (await client.callTool({ name, arguments: input })).structuredContent;

  expect((await call("github_get_authenticated_identity")).login).toBe("viewer");
  const { id } = await call("github_sync_authored_pull_requests", { state: "all" });
  expect((await call("jobs_get", { ids: [id], wait_ms: 50_000 })).items[0].value.total_items).toBe(14);
  const unread = await call("corpus_list_pull_request_portfolio");
  expect(new Set(unread.pull_requests.map(({ attention }) => attention))).toEqual(new Set(["draft", "unknown"]));

  expect((await call("github_sync_pull_request_status", { wait_ms: 50_000 })).status).toBe("succeeded");
  const { pull_requests } = await call("corpus_list_pull_request_portfolio", { state: "all" });
  expect(pull_requests.map(({ title, attention, next_move }) => [title, attention, next_move])).toEqual(
    Object.entries(PULL_REQUESTS).map(([state, [, move]]) => [state, state, move]),
  );

  const opportunities = [{ id: "idea", repository: "acme/widgets", paths: ["draft.ts"] }];
  await call("workflow_save_opportunities", { opportunities });
  const link = { pull_request: refs.approved, opportunity_id: "idea" };
  const linked = await call("workflow_link_pull_request", { links: [link, link] });
  expect(linked.items.map(({ value }) => value.changed)).toEqual([true, false]);
  const overlaps = async () =>
    (await call("corpus_find_portfolio_overlaps", { candidates: ["opportunity:idea", refs.stale] })).items.map(
      ({ value }) => [
        value.verdict,
        Object.fromEntries(value.matches.map(({ ref, evidence }) => [ref, evidence[0].kind])),
      ],
    );
  expect(await overlaps()).toEqual([
    ["overlap", { [refs.approved]: "explicit_link", [refs.draft]: "changed_paths" }],
    ["no_overlap", {}],
  ]);
  await call("workflow_link_pull_request", { links: [{ ...link, remove: true }] });
  expect((await overlaps())[0]).toEqual(["overlap", { [refs.draft]: "changed_paths" }]);
});
