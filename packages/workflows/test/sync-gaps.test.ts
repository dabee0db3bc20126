import { describe, expect, it } from "vitest";
import { times } from "../../../test-support/world.ts";
import { corpusWorld, REPO } from "./corpus-world.ts";

const HOUR = 3_600_000;
const withhold = (github, field, { id }) => github.fail({ kind: "field_error", field, id });

describe("a row that GitHub withholds every time", () => {
  it("leaves a gap that later syncs keep, at little cost, until the row can be read", async () => {
    const { github, repo, run, sync, openIssues, coverage, requestsOf } = await corpusWorld({ issues: 450 });
    const allow = withhold(github, "Issue", repo.issue(300));
    const gap = { status: "unavailable", value: { incomplete: [{ facet: "issues", status: "partial" }] } };
    expect(await sync({ state: "all" })).toMatchObject(gap);
    expect(await openIssues()).toBe(449);

    const again = await requestsOf(async () => expect(await sync({ state: "all" })).toMatchObject(gap));
    expect(again.length).toBeLessThanOrEqual(3);
    expect(await coverage("issues")).toMatchObject({ status: "partial" });
    expect(await coverage("issues")).not.toHaveProperty("next_action");
    expect((await coverage("pull_requests")).status).toBe("complete");
    const precedents = await run("corpus.find_precedents", { threads: [`${REPO}#1`] });
    expect(JSON.stringify(precedents)).not.toContain("github.sync_threads");

    allow();
    expect((await sync({ state: "all" })).status).toBe("complete");
    expect(await openIssues()).toBe(450);
    expect((await coverage("issues")).status).toBe("complete");
  });

  it("is not taken for deleted when it is stored", async () => {
    const { github, repo, sync, thread, openIssues } = await corpusWorld({ issues: 3 });
    await sync();
    withhold(github, "Issue", repo.issue(2));
    expect((await sync({ state: "all" })).status).toBe("unavailable");
    expect((await thread(`${REPO}#2`)).status).toBe("complete");
    expect(await openIssues()).toBe(3);
  });

  it("is named as the cause of a short page of a search", async () => {
    const { github, run } = await corpusWorld();
    const [first] = times(3, (n) => github.addRepository(`acme/r${n}`, { topics: ["cli"] }));
    withhold(github, "Repository", first);
    const page = await run("github.search_repositories", { topics: ["cli"] });
    expect(page).toMatchObject({ incomplete: true, gap: { reason: "forbidden" }, repositories: [{}, {}] });
  });

  it.each([
    [{ kind: "search", query: "topic:cli" }, "Repository", { repositories: 249 }],
    [{ kind: "repositories", repositories: [REPO], state: "open" }, "Issue", { threads: 249 }],
  ])("lets a crawl of %j read the later pages and end its round", async (source, field, value) => {
    const { github, repo, pullscope } = await corpusWorld();
    const rows = times(250, (n) =>
      field === "Issue" ? repo.addIssue({}) : github.addRepository(`acme/r${n}`, { topics: ["cli"] }),
    );
    withhold(github, field, rows[7]);
    await pullscope.addSource(source, HOUR);
    const { data } = await pullscope.crawl();
    expect(data).toMatchObject({ status: "partial", sources: [{ in_progress: false, problem: expect.any(String) }] });
    expect(data.jobs[0].result.items.at(-1)).toMatchObject({ status: "unavailable", value });
    expect((await pullscope.crawl()).data.requests).toBe(0);
  });
});

it("syncs the issues of a repository whose pull requests are switched off, without a token", async () => {
  const repository = { hasPullRequestsEnabled: false };
  const { sync, coverage } = await corpusWorld({ issues: 3, anonymous: true, repository });
  expect(await sync()).toMatchObject({ status: "complete", value: { threads: 3 } });
  expect((await coverage("pull_requests")).status).toBe("complete");
  expect((await sync({ kind: "issue" })).status).toBe("complete");
  expect((await sync({ state: "all" })).status).toBe("complete");
});

it("says that a pull request costs more than the budget, and finishes its neighbours", async () => {
  const { repo, pullscope } = await corpusWorld();
  const add = (files) =>
    repo.addPullRequest({ author: "viewer", files: times(files, (n) => `f${n}.ts`), checks: [{ name: "unit" }] });
  const [, costly] = [add(1), add(650), add(250), add(250)];
  await pullscope.addSource({ kind: "authored" }, HOUR);
  const items = new Map();
  let report;
  for (let crawls = 0; crawls < 6 && !report?.sources[0].finished_at; crawls++) {
    report = (await pullscope.crawl({ budget: 3 })).data;
    expect(report.requests).toBeLessThanOrEqual(3);
    for (const item of report.jobs[0].result.items) items.set(item.key, item.reason ?? item.status);
  }
  expect(report).toMatchObject({ status: "partial", sources: [{ in_progress: false }] });
  expect(report.sources[0].problem).toContain(`pullscope sync --status ${costly.ref}`);
  const ends = times(4, (n) => items.get(`status ${REPO}#${n + 1}`));
  expect(ends).toEqual(["complete", "over_budget", "complete", "complete"]);
});

describe("a stored open thread that the list leaves out, and whose own reading is refused", () => {
  const refuseLookUps = (github) =>
    github.fail(
      { kind: "forbidden", policy: "ip_allow_list" },
      { when: ({ operationName }) => /^ThreadHeader/.test(operationName) },
    );

  it("keeps the list partial until the forge says what became of it", async () => {
    const { github, repo, sync, openIssues, coverage } = await corpusWorld({ issues: 3 });
    await sync();
    repo.issue(2).delete();
    const allow = refuseLookUps(github);
    expect((await sync()).status).toBe("unavailable");
    expect(await coverage("issues")).toMatchObject({ status: "partial", reason: "forbidden" });

    allow();
    expect((await sync()).status).toBe("complete");
    expect(await openIssues()).toBe(2);
  });

  it("is no complete discovery of a portfolio either", async () => {
    const { github, repo, run } = await corpusWorld();
    const mine = repo.addPullRequest({ author: "viewer" });
    const listed = async () => (await run("github.sync_authored_pull_requests", {})).result.status;
    expect(await listed()).toBe("complete");
    mine.merge();
    const allow = refuseLookUps(github);
    expect(await listed()).toBe("partial");
    allow();
    expect(await listed()).toBe("complete");
  });
});
