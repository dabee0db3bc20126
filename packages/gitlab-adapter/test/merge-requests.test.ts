import { describe, expect, test } from "vitest";
import { GREEN, isGraphql, MEMBERS, setUp } from "./support.ts";

const STRICT = { pipelineMustSucceed: true, discussionsMustBeResolved: true };

describe.each(["graphql", "rest"])("over %s", (api) => {
  test("trap 1: no approval rule means no approvals, and none required", async () => {
    const { read } = await setUp({ api });
    const { context, verdict } = await read({ pipeline: GREEN });
    expect(context.pr_reviews.value).toEqual({ decision: null, submitted: [], requests: [] });
    expect(context.pr_requirements.value.approvals).toBe(0);
    expect(verdict).toMatchObject({ next_move: "maintainer", awaits_merge: false });
  });

  test.each(["detached", "merged_result"])(
    "trap 2: an older commit's %s pipeline says nothing of the head",
    async (kind) => {
      const { read, widgets } = await setUp({ api, project: STRICT });
      const request = widgets.addMergeRequest({ pipeline: { ...GREEN, kind } });
      request.push();
      const { context, readiness, verdict } = await read(request);
      expect(context.pr_checks.value.reported).toEqual([]);
      expect([readiness, verdict.next_step]).toEqual(["blocked", expect.stringContaining("pipeline for the head")]);
    },
  );

  test("trap 3: a merged-results pipeline counts, though it ran on another commit", async () => {
    const { read } = await setUp({ api, project: STRICT });
    const { readiness, required } = await read({ pipeline: { ...GREEN, kind: "merged_result" } });
    expect([readiness, required]).toEqual(["ready", { build: "success", test: "success" }]);
  });

  test("trap 4: the jobs of downstream pipelines are read, and block only through a trigger that waits", async () => {
    const { read } = await setUp({ api, project: STRICT });
    const failing = (name) => ({ jobs: [{ name, status: "failed" }] });
    const child = { jobs: [{ name: "test" }, { name: "deeper", status: "failed", downstream: failing("e2e") }] };
    const jobs = [
      { name: "test" },
      { name: "child", status: "failed", downstream: child },
      { name: "detached", downstream: failing("docs") },
    ];
    const { required, optional, verdict } = await read({ pipeline: { jobs } });
    expect(verdict.next_step).toContain("e2e");
    expect(required).toEqual({
      test: "success",
      "child / test": "success",
      child: "failure",
      deeper: "failure",
      e2e: "failure",
      detached: "success",
    });
    expect(optional).toEqual({ docs: "failure" });
  });

  test("trap 5: an optional manual job is neutral, and a gate is a maintainer's move", async () => {
    const { read } = await setUp({ api, project: STRICT });
    const withDeploy = (allowFailure) => ({
      pipeline: { jobs: [{ name: "test" }, { name: "deploy", status: "manual", allowFailure }] },
    });
    expect(await read(withDeploy(true))).toMatchObject({ readiness: "ready", optional: { deploy: "neutral" } });
    const gated = await read(withDeploy(false));
    expect(gated.verdict).toMatchObject({ next_move: "maintainer", next_step: expect.stringContaining("manual job") });
  });

  test("trap 6: a work item's link is the issue's", async () => {
    const { client, widgets } = await setUp({ api, version: "18.10.0" });
    const { url } = widgets.addIssue({ title: "Crash" });
    expect(url).toContain("/work_items/1");
    const { items } = await client.threadHeaders([url, url.replace("work_items", "issues")]);
    expect(items.map(({ value }) => value.title)).toEqual(["Crash", "Crash"]);
  });

  test("trap 8: a withheld diff is a changed file, and its patch comes from the raw diff", async () => {
    const { read } = await setUp({ api, version: "18.0.0" });
    const files = [
      { path: "big.ts", withheld: "too_large" },
      { path: "new.ts", oldPath: "old.ts", diff: "" },
    ];
    const { context } = await read({ files }, { patches: "all" });
    expect(context.pr_files.value).toMatchObject([
      { path: "big.ts", change: "modified", additions: 1, deletions: 1, patch: "@@ -1 +1 @@\n-old\n+new" },
      { path: "new.ts", change: "renamed", previous_path: "old.ts", patch: null },
    ]);
  });

  test.each([
    [{ draft: true }, "blocked", ["draft"]],
    [{ conflicts: true }, "blocked", ["conflict"]],
    [{ conflicts: true, computing: "checking" }, "unknown", []],
    [{ computing: "approvals_syncing" }, "unknown", []],
    [{ computing: "preparing" }, "unknown", []],
    [{ discussions: [{ notes: [{ body: "Why?" }] }] }, "blocked", ["unresolved_threads"]],
    [{ discussions: [{ notes: [{ body: "Why?" }], resolved: true }] }, "ready", []],
    [{ pipeline: { yamlErrors: "jobs config is invalid" } }, "blocked", ["check_failing"]],
    [{ pipeline: { jobs: [{ name: "test", status: "running" }] } }, "blocked", ["check_pending"]],
    [{ pipeline: { jobs: [{ name: "test", status: "skipped" }] } }, "blocked", ["other_rule"]],
    [{ pipeline: { jobs: [{ name: "a" }, { name: "b", status: "failed", allowFailure: true }] } }, "ready", []],
    [{ pipeline: { jobs: [{ name: "a", status: "failed", retried: true }, { name: "a" }] } }, "ready", []],
    [{ pipeline: { jobs: [{ name: "ci", status: "failed", externalUrl: null }] } }, "blocked", ["check_failing"]],
    ...[
      "merge_request_blocked",
      "jira_association_missing",
      "security_policy_violations",
      "status_checks_must_pass",
      "locked_paths",
      "locked_lfs_files",
      "merge_time",
      "title_regex",
    ].map((rule) => [{ failing: [rule] }, "blocked", ["other_rule"]]),
  ])("%j is %s", async (input, readiness, kinds) => {
    const { read } = await setUp({ api, project: STRICT });
    const found = await read({ pipeline: GREEN, ...input });
    expect(found).toMatchObject({ readiness, kinds });
    if (input.failing)
      expect(found.context.pr_merge_state.value.unmet_rules).toMatchObject([{ rule: input.failing[0] }]);
  });

  test("approvals, objections and roles come from the project, and their times from system notes", async () => {
    const { read, widgets } = await setUp({ api, project: { approvalsRequired: 2, inheritedMembers: { rita: 30 } } });
    const request = widgets.addMergeRequest({
      reviewers: { maintainer: "unreviewed" },
      notes: [{ author: "reporter", body: "Me too." }],
    });
    request.review("rita", "approved", "2026-01-02T03:04:05Z");
    request.review("reviewer", "requested_changes");
    const { context, kinds } = await read(request);
    expect(kinds).toEqual(["changes_requested", "review_required"]);
    expect(context.pr_reviews.value).toMatchObject({
      submitted: [
        { state: "APPROVED", can_push: true, submitted_at: "2026-01-02T03:04:05Z" },
        { state: "CHANGES_REQUESTED" },
      ],
      requests: [{ name: "maintainer" }],
    });
    expect(context.issue_comments.value).toMatchObject([{ body: "Me too.", author_association: "NONE" }]);
  });

  test("a runner's failure is infrastructure, a script's is not, and the base branch is compared", async () => {
    const { read, widgets } = await setUp({ api, project: STRICT });
    widgets.addPipeline({ jobs: [{ name: "lint", status: "failed" }] });
    const job = (name, failureReason) => ({ name, status: "failed", failureReason });
    const { verdict } = await read({
      pipeline: { jobs: [job("a", "runner_system_failure"), job("b", "script_failure"), job("lint")] },
    });
    expect(verdict.reasons.flatMap(({ cause }) => cause ?? []).sort()).toEqual(["base", "infrastructure", "unknown"]);
  });

  test("a fork's pipeline and logs are in the fork, and a moved project is followed", async () => {
    const { fake, client, widgets } = await setUp({ api });
    fake.addProject("ann/widgets", { forkOf: widgets.path });
    const pipeline = { jobs: [{ name: "test", status: "failed", trace: "boom" }] };
    const { url } = widgets.addMergeRequest({ sourceProject: "ann/widgets", pipeline });
    widgets.move("acme/gadgets");
    const { details, pr_checks } = await client.pullRequestContext(url);
    expect(details).toMatchObject({ ref: "gitlab.com/acme/gadgets!1", head_repository: "gitlab.com/ann/widgets" });
    expect(
      Buffer.concat(await Array.fromAsync(client.jobLog(pr_checks.value.reported[0].details_url))).toString(),
    ).toBe("boom");
  });

  test("a hidden pipeline is unknown, not absent", async () => {
    const { client, widgets } = await setUp({ api, token: false, project: { publicJobs: false } });
    const { items } = await client.pullRequestSnapshots([widgets.addMergeRequest({ pipeline: GREEN }).url]);
    expect(items[0].value.pr_checks.status).toBe("unavailable");
    expect(items[0].value.details.author_association).toBe("UNKNOWN");
  });

  test("long lists of jobs and threads are read to their end", async () => {
    const { read } = await setUp({ api });
    const many = (make) => Array.from({ length: 130 }, (_, index) => make(`n${index}`));
    const { context } = await read({
      discussions: many((body) => ({ notes: [{ body }] })),
      pipeline: { jobs: many((name) => ({ name })) },
    });
    expect([context.pr_review_threads.value.length, context.pr_checks.value.reported.length]).toEqual([130, 130]);
  });

  test("a train is a merge queue, and a target with an open merge request is a stack", async () => {
    const { read, widgets } = await setUp({ api, project: { premium: true } });
    const riding = await read({ pipeline: { kind: "train", jobs: [{ name: "test", status: "running" }] } });
    expect(riding.verdict.next_step).toContain("merge queue");
    widgets.addMergeRequest({ sourceBranch: "one", draft: true });
    widgets.addMergeRequest({ sourceBranch: "two", targetBranch: "one" });
    const { context } = await read({ targetBranch: "two" });
    expect(context.pr_activity.value.stack.map(({ state }) => state)).toEqual(["open", "draft"]);
  });
});

test.each([{ version: "17.1.0" }, { edition: "ce" }, { edition: "ce", version: "15.11.0" }])(
  "trap 7: %j gets a smaller query, which is remembered",
  async (server) => {
    const { read, fake } = await setUp({ ...server, project: STRICT });
    expect((await read({ pipeline: GREEN })).readiness).toBe("ready");
    fake.requests.length = 0;
    expect((await read({ pipeline: GREEN })).readiness).toBe("ready");
    expect(fake.requests.filter(isGraphql)).toHaveLength(1);
  },
);

test("a server that cannot list projects is asked for each, still by GraphQL", async () => {
  const { client, fake } = await setUp();
  const errors = [{ message: "Field 'projects' doesn't exist on type 'Query'" }];
  fake.fail({ kind: "reply", status: 200, body: { errors } }, { when: ({ body }) => body.includes(" projects(") });
  const refs = [..."abcde"].map((name) => fake.addProject(`group/${name}`, { members: MEMBERS }).addMergeRequest().url);
  for (const count of [6, 11]) {
    expect((await client.pullRequestSnapshots(refs)).status).toBe("complete");
    expect(fake.requests.map(isGraphql)).toEqual(Array(count).fill(true));
  }
});

test("a status that this version has never heard of is unknown", async () => {
  const { read } = await setUp({ api: "rest" });
  expect((await read({ failing: ["moon_phase"] })).readiness).toBe("unknown");
});

test("a field that fails is read from REST, and is never taken for empty", async () => {
  const { read, fake, widgets } = await setUp();
  const request = widgets.addMergeRequest({ pipeline: { jobs: [{ name: "test", status: "failed" }] } });
  await read(request);
  const { url, body } = fake.requests.find(isGraphql);
  const headers = { authorization: `Bearer ${fake.token}` };
  const { data } = await (await fetch(url, { method: "POST", body, headers })).json();
  data.project.threads.rows[0].headPipeline.jobs.nodes = [null];
  const errors = [
    { message: "Internal error", path: ["project", "threads", "rows", 0, "headPipeline", "jobs", "nodes", 0, "id"] },
  ];
  fake.fail({ kind: "reply", status: 200, body: { data, errors } }, { when: isGraphql, times: 1 });
  expect((await read(request)).optional).toEqual({ test: "failure" });
});

describe.each([true, false])("requests, with a token: %s", (token) => {
  const green = {
    pipeline: GREEN,
    reviewers: { reviewer: "approved" },
    notes: [{ body: "Good." }],
    description: "Closes #1",
  };

  test("a green merge request costs at most 5", async () => {
    const { read, fake } = await setUp({ token, project: STRICT });
    expect((await read(green)).readiness).toBe("ready");
    expect(fake.requests.length).toBeLessThanOrEqual(5);
  });

  test.each([5, 17, 50])("the status of 50 in %i projects costs at most 12", async (count) => {
    const { client, fake } = await setUp({ token });
    const projects = Array.from({ length: count }, (_, index) =>
      fake.addProject(`group/p${index}`, { members: MEMBERS }),
    );
    const refs = Array.from(
      { length: 50 },
      (_, index) => projects[index % count].addMergeRequest({ iid: index + 1, pipeline: GREEN }).url,
    );
    const { items } = await client.pullRequestSnapshots(refs);
    expect(items.map(({ value }) => value.details.url)).toEqual(refs);
    expect(fake.requests.length).toBeLessThanOrEqual(12);
  });

  test("the status of 50 costs at most 12", async () => {
    const { client, fake, widgets } = await setUp({ token, project: STRICT });
    widgets.addIssue();
    const red = {
      pipeline: {
        jobs: [
          { name: "test", status: "failed" },
          { name: "child", downstream: GREEN },
        ],
      },
    };
    const refs = Array.from({ length: 50 }, (_, index) => widgets.addMergeRequest([green, red, {}][index % 3]).url);
    const { items } = await client.pullRequestSnapshots(refs);
    const gaps = items.flatMap(({ value }) =>
      Object.values(value).filter(({ status }) => status && status !== "complete"),
    );
    expect(gaps).toEqual([]);
    expect(fake.requests.length).toBeLessThanOrEqual(12);
  });
});
