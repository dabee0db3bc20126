import { assessPullRequest } from "@pullscope/core";
import { describe, expect, test } from "vitest";
import { listen } from "../../../test-support/loopback.ts";
import { times } from "../../../test-support/world.ts";
import { failure, GREEN, gaps, useFake } from "./support.ts";

const { github, client, sent } = await useFake();
const anonymous = () => client({ token: null });
const add = (pr = {}, repository = {}) =>
  github.addRepository("acme/widgets", repository).addPullRequest({ ...GREEN, ...pr });

describe("without GraphQL", () => {
  test.each(["token_required", "graphql_refused"])(
    "threads are rebuilt, their resolution unknown: %s",
    async (reason) => {
      const pr = add({
        threads: [
          { isResolved: true, comments: [{}, {}] },
          { isOutdated: true, originalLine: 42 },
        ],
      });
      github.fail("graphql_refused");
      const context = await (reason === "token_required" ? anonymous() : client()).pullRequestContext(pr.ref);
      expect(context.pr_review_threads).toMatchObject({
        status: "partial",
        reason,
        value: [
          { resolved: null, outdated: false, comments: [{}, {}] },
          { resolved: null, outdated: true, line: 42 },
        ],
      });
      expect(github.requests.filter((it) => it.api === "graphql")).toHaveLength(reason === "token_required" ? 0 : 1);
      expect(github.requests.filter((it) => it.api === "rest")).toHaveLength(11);
    },
  );

  test("both paths tell the same story", async () => {
    const pr = add(
      {
        labels: ["bug"],
        files: [
          { path: "a.ts", previousPath: "b.ts" },
          { path: "c.ts", changeType: "DELETED" },
        ],
        comments: [{ body: "Hello" }],
        reviews: [{ state: "CHANGES_REQUESTED" }, { author: "linter[bot]" }],
        reviewRequests: [{ team: "core" }],
        checks: [{ name: "build", conclusion: "TIMED_OUT" }],
        statuses: [{ context: "deploy", state: "PENDING" }],
      },
      { rulesets: [{ requiredChecks: ["build", "deploy", "e2e"] }], baseChecks: [{ name: "build" }] },
    );
    const story = (context) => ({
      details: context.details,
      facets: [
        context.pr_files,
        context.pr_merge_state,
        context.pr_requirements,
        context.issue_comments,
        context.pr_commits,
      ],
      base: context.base_checks.value.map(({ name, state }) => [name, state]),
      blockers: assessPullRequest(context).blockers,
      reviewers: assessPullRequest(context).reviewers.map(({ username, status }) => [username, status]),
    });
    expect(story(await anonymous().pullRequestContext(pr.ref))).toEqual(
      story(await client().pullRequestContext(pr.ref, { patches: "all" })),
    );
  });

  test("classic review settings are unknown on a protected branch, and absent on another", async () => {
    const repository = github.addRepository("acme/widgets");
    const { ref } = repository.addPullRequest(GREEN);
    const open = await anonymous().pullRequestContext(ref);
    expect(open.pr_requirements.value).toMatchObject({ approvals: 0, conversation_resolution: false });
    repository.update({ protection: { requiredChecks: ["build"], requiredApprovals: 1 } });
    const guarded = await anonymous().pullRequestContext(ref);
    expect(guarded.pr_requirements.value).toMatchObject({ checks: [{ name: "build" }], approvals: null });
  });

  test("a passing job does not hide another workflow's failing job of the same name", async () => {
    const checks = [
      { name: "test", workflow: "Linux", conclusion: "FAILURE" },
      { name: "test", workflow: "Windows" },
    ];
    const context = await anonymous().pullRequestContext(add({ checks }).ref);
    expect(
      assessPullRequest(context)
        .checks.optional.map(({ status }) => status)
        .sort(),
    ).toEqual(["failure", "success"]);
  });

  test("lists are paged, and a push between pages starts the reading again", async () => {
    const pr = add({ files: times(144, (i) => `f${i}`), reviews: times(101, () => ({})) });
    const before = pr.headSha;
    const checks = times(101, (i) => ({ name: `job-${i}` }));
    github.onRequest(
      (it) => it.path.endsWith("/files") && it.search.page && pr.headSha === before && pr.push({ checks }),
    );
    const context = await anonymous().pullRequestContext(pr.ref);
    expect(context.details.head_sha).toBe(pr.headSha);
    expect(context.pr_files.value).toHaveLength(144);
    expect(context.pr_reviews.value.submitted).toHaveLength(101);
    expect(context.pr_checks.value.reported).toHaveLength(101);
  });

  test("a renamed repository is followed", async () => {
    const repository = github.addRepository("acme/widgets");
    repository.addPullRequest(GREEN);
    repository.rename("acme/gadgets");
    expect((await anonymous().pullRequestContext("acme/widgets#1")).details.ref).toBe("acme/gadgets#1");
  });

  test("a plan without rulesets has none", async () => {
    const message = "Upgrade to GitHub Pro or make this repository public to enable this feature.";
    github.fail({ kind: "forbidden", message }, { when: (it) => it.path.includes("/rules/") });
    expect((await anonymous().pullRequestContext(add().ref)).pr_requirements.status).toBe("complete");
  });

  test("a Link that loops is reported, and one to another origin is not followed", async () => {
    const pr = add();
    const visits = [];
    const other = await listen((request, response) => response.end(String(visits.push(request.url))));
    const linking = (end, url) =>
      github.fail(
        { kind: "reply", status: 200, body: [], headers: { link: `<${url}>; rel="next"` } },
        { when: (it) => it.path.endsWith(end) },
      );
    github.fail("graphql_refused");
    linking("/reviews", `${github.url}/repos/acme/widgets/pulls/1/reviews?page=2`);
    linking("/pulls/1/comments", other.url);
    expect(gaps(await client().pullRequestContext(pr.ref))).toMatchObject({
      pr_reviews: "partial: cursor_loop",
      pr_review_threads: "partial: unconfigured_host",
    });
    expect(visits).toEqual([]);
  });
});

describe.each([undefined, null])("a branch's pull request (token: %s)", (token) => {
  const find = (query) => client({ token }).findPullRequestForBranch({ branch: "fix/typo", ...query });
  const world = () => {
    const upstream = github.addRepository("acme/widgets");
    github.addRepository("author/widgets", { parent: "acme/widgets" });
    return (owner, state = "OPEN") =>
      upstream.addPullRequest({ state, head: { branch: "fix/typo", fork: `${owner}/widgets` } }).ref;
  };

  test("is found upstream when the only remote is the fork, and is never a stranger's", async () => {
    const open = world();
    open("stranger");
    expect(await find({ repositories: ["author/widgets"], head: "author/widgets" })).toBeNull();
    const mine = open("author");
    expect(await find({ repositories: ["author/widgets"], head: "author/widgets" })).toBe(mine);
    expect(await find({ repositories: ["https://git.example/a/b", "gone/widgets", "author/widgets"] })).toBe(mine);
  });

  test("is the open one, or else the newest", async () => {
    const open = world();
    const query = { repositories: ["acme/widgets", "author/widgets"], head: "author/widgets" };
    open("author", "CLOSED");
    const newest = open("author", "MERGED");
    expect(await find(query)).toBe(newest);
    const current = open("author");
    open("author", "CLOSED");
    expect(await find(query)).toBe(current);
  });

  test("is not looked for on another host", async () => {
    expect((await failure(find({ repositories: ["git@git.example:a/b.git"] }))).reason).toBe("unconfigured_host");
    expect(sent()).toEqual([]);
  });
});

describe("logs and annotations", () => {
  const log = async (id, options) => {
    const chunks = [];
    for await (const chunk of client(options).jobLog("acme/widgets", id)) chunks.push(chunk);
    return Buffer.concat(chunks).toString();
  };
  const redirectTo = (location) => github.fail({ kind: "reply", status: 302, headers: { location } }, { times: 1 });

  test("annotations beyond the first are left for the look-up, which reads them all", async () => {
    const pr = add({ checks: [{ name: "lint", id: 7, annotations: times(120, (i) => ({ message: `m${i}` })) }] });
    expect((await client().pullRequestContext(pr.ref)).pr_checks.value.reported[0].annotations).toBeNull();
    expect(await client().checkAnnotations("acme/widgets", 7)).toHaveLength(120);
  });

  test("a log is streamed, and its link gets no token", async () => {
    add({ checks: [{ name: "build", id: 7, log: () => ["one\n", "two\n"] }] });
    expect(await log(7)).toBe("one\ntwo\n");
    expect(github.requests.map((it) => it.authorized)).toEqual([true, false]);
  });

  test("nor does a link to the API's own origin", async () => {
    redirectTo(`${github.url}/signed`);
    await failure(log(7));
    expect(github.requests.map((it) => it.authorized)).toEqual([true, false]);
  });

  test("says why there is no log", async () => {
    add({
      checks: [
        { name: "build", id: 7, logExpired: true },
        { name: "lint", id: 8, log: "text" },
      ],
    });
    expect((await failure(log(7))).reason).toBe("log_expired");
    expect((await failure(log(9))).reason).toBe("log_not_found");
    expect((await failure(log(8, { token: null }))).reason).toBe("log_forbidden");
  });

  test.each([
    [410, "log_expired"],
    [403, "log_forbidden"],
  ])("a %i from the storage host is %s", async (status, reason) => {
    redirectTo((await listen((_, response) => response.writeHead(status).end())).url);
    expect((await failure(log(7))).reason).toBe(reason);
  });

  test("a log that stalls times out, and its connection is closed", async () => {
    const closed = Promise.withResolvers();
    const storage = await listen((_, response) => response.on("close", closed.resolve).write("start"));
    redirectTo(storage.url);
    expect((await failure(log(7, { timeoutMs: 500 }))).reason).toBe("timeout");
    await closed.promise;
  });
});
