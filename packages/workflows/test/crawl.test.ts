import { afterEach, describe, expect, it, vi } from "vitest";
import { seeded, startWorld, times } from "../../../test-support/world.ts";
import { queryFor, splitWindow, wholeWindow } from "../src/features/repository-search/search-windows.ts";
import { openPullscope } from "./support.ts";

const HOUR = 3_600_000;

afterEach(() => vi.useRealTimers());

const letPass = (ms) => vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + ms, shouldAdvanceTime: true });

const setUp = async (options) => {
  const { github, env } = await startWorld(options);
  const pullscope = openPullscope({ env });
  const add = async (definition) => (await pullscope.addSource(definition, HOUR)).data;
  const watch = (...repositories) => add({ kind: "repositories", repositories, state: "open" });
  const crawl = async (options) => (await pullscope.crawl(options)).data;
  /** Crawls until every source has finished its round, holding each crawl to its budget. */
  const converge = async (budget) => {
    for (let crawls = 1; crawls <= 40; crawls++) {
      const before = github.requests.length;
      const report = await crawl({ budget });
      expect(github.requests.length - before).toBe(report.requests);
      expect(report.requests).toBeLessThanOrEqual(budget);
      if (report.sources.every(({ finished_at }) => finished_at)) return { ...report, crawls };
      expect(report.status).toBe("partial");
    }
    throw new Error("The crawls never finished.");
  };
  const read = async (tool, input) => (await pullscope.call(tool, input)).data;
  return { github, pullscope, add, watch, crawl, converge, read };
};

describe("sources", () => {
  it("makes one source of two spellings, and removes all that are named or none", async () => {
    const { pullscope, watch } = await setUp();
    const first = await watch("acme/b", "acme/a");
    expect((await watch("https://github.com/ACME/a", "acme/b", "acme/b")).id).toBe(first.id);
    expect((await pullscope.removeSources([first.id, 9])).problem.message).toContain("no source 9");
    expect((await pullscope.listSources()).data).toHaveLength(1);
    await pullscope.removeSources([first.id]);
    expect((await pullscope.listSources()).data).toEqual([]);
  });

  it.each([
    [{ kind: "repositories", repositories: ["nonsense"], state: "open" }, HOUR],
    [{ kind: "repositories", repositories: [], state: "open" }, HOUR],
    [{ kind: "search", query: " " }, HOUR],
    [{ kind: "authored" }, 1_000],
  ])("refuses %j every %d ms", async (definition, interval) => {
    const { pullscope } = await setUp();
    expect((await pullscope.addSource(definition, interval)).outcome).toBe("error");
    expect((await pullscope.listSources()).data).toEqual([]);
  });
});

describe("crawl", () => {
  it("runs a source when it is due or forced, and otherwise sends nothing", async () => {
    const { github, watch, crawl, read } = await setUp();
    const repo = github.addRepository("acme/widgets");
    repo.addIssue({});
    await watch("acme/widgets");
    expect(await crawl()).toMatchObject({ status: "complete", jobs: [{ status: "succeeded" }] });
    const { ref } = repo.addIssue({});
    expect(await crawl()).toMatchObject({ status: "complete", requests: 0, jobs: [] });
    letPass(HOUR);
    expect((await crawl()).jobs).toHaveLength(1);
    expect((await read("corpus.get_threads", { threads: [ref] })).status).toBe("complete");
    expect((await crawl({ force: true })).jobs).toHaveLength(1);
  });

  it.each([2, 3])("finishes 28 repositories, %d requests at a time", async (budget) => {
    const { github, watch, converge, read } = await setUp();
    const repos = times(28, (n) => github.addRepository(`acme/r${n}`, { files: { "CONTRIBUTING.md": "Be kind." } }));
    times(210, () => repos[0].addIssue({}));
    const names = repos.map((repo) => repo.nameWithOwner);
    await watch(...names);
    expect(await converge(budget)).toMatchObject({ status: "complete", sources: [{ problem: null }] });
    const ranking = await read("corpus.rank_threads", { repositories: names, limit: 1 });
    expect(ranking).toMatchObject({ total: 210, repositories: { status: "complete" } });
  });

  it("finishes a portfolio whose list alone takes more than the budget", async () => {
    const { github, add, converge, read } = await setUp();
    const repo = github.addRepository("acme/widgets");
    // A renamed file costs a second request for its batch.
    const files = (n) => [n % 50 === 0 ? { path: "new.ts", previousPath: "old.ts" } : "a.ts"];
    times(105, (n) => repo.addPullRequest({ author: "viewer", files: files(n), checks: [{ name: "unit" }] }));
    await add({ kind: "authored" });
    expect((await converge(2)).status).toBe("complete");
    expect(await read("corpus.list_pull_request_portfolio", {})).toMatchObject({ status: "complete", total: 105 });
  });

  it("reports partial at the end of a round in which an earlier crawl lost an item", async () => {
    const { github, watch, converge } = await setUp();
    const repo = github.addRepository("acme/widgets");
    times(450, () => repo.addIssue({}));
    await watch("acme/gone", "acme/widgets");
    const report = await converge(3);
    expect(report).toMatchObject({ status: "partial", sources: [{ problem: expect.stringContaining("acme/gone") }] });
    expect(report.jobs[0].result.items.map(({ reason }) => reason)).toEqual([undefined, "failed_earlier"]);
  });

  it("goes on refreshing the neighbours of an item that keeps failing", async () => {
    const { github, watch, crawl, read } = await setUp();
    const [good] = ["acme/good", "acme/bad"].map((name) => github.addRepository(name));
    const isBad = ({ variables }) => /bad/.test(JSON.stringify(variables)) && !/good/.test(JSON.stringify(variables));
    github.fail({ kind: "field_error", field: "Query.repository", type: "SERVICE_UNAVAILABLE" }, { when: isBad });
    await watch("acme/good", "acme/bad");
    expect(await crawl()).toMatchObject({ status: "partial", sources: [{ in_progress: true }] });
    const { ref } = good.addIssue({});
    letPass(HOUR);
    await crawl();
    expect((await read("corpus.get_threads", { threads: [ref] })).status).toBe("complete");
  });

  it("waits for a spent rate limit to reset", async () => {
    const { github, watch, crawl } = await setUp();
    github.addRepository("acme/widgets");
    github.fail({ kind: "rate_limit", resetInSeconds: 600 });
    await watch("acme/widgets");
    const { status, sources } = await crawl();
    expect(status).toBe("partial");
    expect(Date.parse(sources[0].due_at) - Date.now()).toBeGreaterThan(500_000);
    expect((await crawl()).requests).toBe(0);
  });

  it("stores every match of a search with over 1,000", async () => {
    const { github, add, converge, read } = await setUp({ rateLimits: { search: 1_000 } });
    const createdAt = (n) => new Date(Date.UTC(2020, 0, 1) + n * 20 * HOUR);
    const names = times(
      1_100,
      (n) => github.addRepository(`acme/r${n}`, { topics: ["cli"], createdAt: createdAt(n) }).nameWithOwner,
    );
    await add({ kind: "search", query: "topic:cli" });
    const report = await converge(3);
    expect(report.jobs[0].result.items).toMatchObject([{ status: "complete", value: { repositories: 1_100 } }]);
    for (let start = 0; start < names.length; start += 100) {
      const repositories = names.slice(start, start + 100);
      const { items } = await read("corpus.get_repositories", { repositories, max_chars: 2_000_000 });
      expect(items.filter(({ value }) => !value)).toEqual([]);
    }
  });
});

describe("search windows", () => {
  it("cover their parent exactly, as numbers and as the query that GitHub reads", () => {
    const random = seeded(7);
    for (let round = 0; round < 100; round++) {
      let window = wholeWindow("", Date.UTC(2010, 0, 1) + random.below(6_000) * 24 * HOUR);
      while (window.from < window.to) {
        const pieces = splitWindow(window, 1_001 + random.below(10 ** random.below(6)));
        expect(pieces.length).toBeGreaterThan(1);
        expect([...pieces.map(({ from }) => from), window.to + 1]).toEqual([
          window.from,
          ...pieces.map(({ to }) => to + 1),
        ]);
        window = random.pick(pieces);
        expect(window.from).toBeLessThanOrEqual(window.to);
        expect(wholeWindow(queryFor("cli created:>2001-01-01", window), 0)).toEqual(window);
      }
      expect(splitWindow(window, 2_000)).toEqual([]);
    }
  });

  it.each([
    [">2020-03-01", "2020-03-02..2024-01-01"],
    [">=2020-03", "2020-03-01..2024-01-01"],
    ["<2020-03-01", "2007-10-01..2020-02-29"],
    ["2020", "2020-01-01..2020-12-31"],
    ["2020-01-05..*", "2020-01-05..2024-01-01"],
    ["2020-01-05T10:00:00..2020-01-05T14:00:00+02:00", "2020-01-05T10:00:00Z..2020-01-05T12:00:00Z"],
  ])("stay within created:%s", (range, expected) => {
    const query = `cli created:${range}`;
    expect(queryFor(query, wholeWindow(query, Date.UTC(2024, 0, 1)))).toBe(`cli created:${expected}`);
  });
});
