import { join } from "node:path";
import { Batch, completeFacet, partialFacet, unavailableFacet } from "@pullscope/core";
import * as Schema from "effect/Schema";
import { describe, expect, it } from "vitest";
import { ENGINES } from "../../../test-support/engines.ts";
import { temporaryFolder } from "../../../test-support/world.ts";
import { openCorpus, StoredThread } from "../src/index.ts";
import { at, comment, corpusOn, issue, listing, snapshot } from "./support.ts";

const LIMITED = { reason: "rate_limited", message: "Wait.", retryable: true };
const put = (corpus, minute, ...headers) => corpus.putThreads({ headers, observed_at: at(minute) });
const get = async (corpus, ref, facets = []) => {
  const batch = await corpus.getThreads({ threads: [ref], view: "full", facets });
  return Schema.decodeUnknownSync(Batch(StoredThread))(batch).items[0];
};
const issuesCoverage = async (corpus) =>
  (await corpus.getCoverage(["acme/app"])).items[0].value.facets.find(({ facet }) => facet === "issues");

describe.each(ENGINES)("storage on %s", (engine) => {
  it("answers each ref in order, and a bad one spoils only its item", async () => {
    const corpus = await corpusOn(engine);
    await put(corpus, 1, issue(1));
    const threads = [
      "<https://github.com/ACME/app/issues/1>",
      "nonsense",
      "acme/app#2",
      "https://other.test/a/b/pull/1",
    ];
    const { items } = await corpus.getThreads({ threads });
    expect(items.map((item) => item.reason ?? item.value.ref)).toEqual([
      "acme/app#1",
      "invalid_ref",
      "not_stored",
      "unconfigured_host",
    ]);
    expect(items[2].next_action).toEqual({ tool: "github.sync_threads", arguments: { threads: ["acme/app#2"] } });
  });

  it("keeps a leading byte order mark, and does not count its thread as changed", async () => {
    const corpus = await corpusOn(engine);
    const marked = issue(1, { body: "\uFEFFPasted from a file" });
    await put(corpus, 1, marked);
    expect(await put(corpus, 2, marked)).toEqual({ stored: 1, changed: 0 });
    expect((await get(corpus, "acme/app#1")).value.body).toBe(marked.body);
  });

  it("counts what changed, and ignores older headers and those of unknown threads", async () => {
    const corpus = await corpusOn(engine);
    await put(corpus, 1, issue(1), issue(2));
    expect(await put(corpus, 3, issue(1), issue(2, { title: "New", updated_at: at(2) }))).toEqual({
      stored: 2,
      changed: 1,
    });
    const late = { headers: [issue(2)], only_if_stored: [issue(3)], observed_at: at(4) };
    expect(await corpus.putThreads(late)).toEqual({ stored: 1, changed: 0 });
    expect((await get(corpus, "acme/app#2")).value.title).toBe("New");
    expect(await corpus.openThreadsNotSeenSince("R_acme/app", "issue", at(4))).toEqual(["acme/app#1"]);
  });

  it("saves a page and its checkpoint together or not at all", async () => {
    const corpus = await corpusOn(engine);
    const page = (value, headers) =>
      corpus.putThreads({ headers, observed_at: at(1), checkpoint: { key: "k", value } });
    await page({ page: 1 }, [issue(1)]);
    await expect(page({ page: 2 }, [issue(2), issue(3, { title: null })])).rejects.toThrow();
    expect([await corpus.checkpoint("k"), await corpus.countOpen("R_acme/app", "issue")]).toEqual([{ page: 1 }, 1]);
    await corpus.clearCheckpoint("k");
    expect(await corpus.checkpoint("k")).toBeNull();
  });

  it("keeps one record of a renamed repository, under the new name", async () => {
    const corpus = await corpusOn(engine);
    await put(corpus, 1, issue(1));
    await put(corpus, 2, { ...issue(1), repository: "acme/next" });
    expect((await get(corpus, "acme/app#1")).value.ref).toBe("acme/next#1");
    expect(await corpus.countOpen("R_acme/app", "issue")).toBe(1);
  });

  it("stops counting a transferred or deleted issue as open", async () => {
    const corpus = await corpusOn(engine);
    await put(corpus, 1, issue(1), issue(2), issue(3));
    await put(corpus, 2, issue(9, { repository: "acme/lib", id: issue(1).id }));
    await corpus.markGone([{ ref: "acme/app#2" }], at(2));
    expect(await corpus.countOpen("R_acme/app", "issue")).toBe(1);
    expect(await get(corpus, "acme/app#1")).toMatchObject({
      reason: "transferred",
      message: expect.stringContaining("acme/lib#9"),
    });
    expect((await get(corpus, "acme/app#2")).reason).toBe("deleted");
  });

  it("replaces comments whole, but not by an older, partial or failed fetch", async () => {
    const corpus = await corpusOn(engine);
    const read = async (minute, issue_comments) => {
      await corpus.putFacets([{ header: issue(1), facets: { issue_comments } }], at(minute));
      return (await get(corpus, "acme/app#1", ["issue_comments"])).value.facets.issue_comments;
    };
    const three = await read(2, completeFacet(["a", "b", "c"].map((body) => comment(body))));
    expect(three).toMatchObject({ status: "complete", count: 3, observed_at: at(2) });
    expect(await read(1, completeFacet([]))).toEqual(three);
    expect(await read(3, partialFacet([comment("a")], LIMITED))).toEqual(three);
    expect(await read(4, unavailableFacet(LIMITED))).toEqual(three);
    expect(await read(5, completeFacet([]))).toMatchObject({ status: "complete", value: [] });
  });

  it("takes comments for out of date once the thread is updated", async () => {
    const corpus = await corpusOn(engine);
    await corpus.putFacets([{ header: issue(1), facets: { issue_comments: completeFacet([]) } }], at(1));
    const header = issue(1, { updated_at: at(2), comments_count: 0 });
    const [unchanged, uncounted] = [issue(1, { comments_count: 0 }), issue(1, { comments_count: null })];
    expect(await corpus.currentFacets([{ header: unchanged }, { header }, { header: uncounted }])).toEqual([
      { issue_comments: { count: 0 } },
      {},
      {},
    ]);
    await put(corpus, 3, header);
    expect((await get(corpus, "acme/app#1", ["issue_comments"])).next_action).toEqual({
      tool: "github.hydrate_threads",
      arguments: { threads: ["acme/app#1"], facets: ["issue_comments"] },
    });
  });

  it("keeps ids above 2^32 exact", async () => {
    const corpus = await corpusOn(engine);
    const run = { id: 2 ** 53 - 1, name: "CI", event: "push", state: "success", url: null };
    await corpus.putSnapshots([snapshot(1, { pr_checks: completeFacet({ reported: [], workflow_runs: [run] }) })]);
    expect((await get(corpus, "acme/app#1", ["pr_checks"])).value.facets.pr_checks.value.workflow_runs).toEqual([run]);
  });

  it("takes 40,000 threads in one write", { timeout: 90_000 }, async () => {
    const corpus = await corpusOn(engine);
    const headers = Array.from({ length: 40_000 }, (_, index) => issue(index + 1));
    await corpus.putThreads({ headers, observed_at: at(1) });
    expect(await corpus.countOpen("R_acme/app", "issue")).toBe(40_000);
  });

  it("shows a cut list as partial, and never lets a narrow sync downgrade a wide one", async () => {
    const corpus = await corpusOn(engine);
    await expect(corpus.putListing(listing())).rejects.toMatchObject({ reason: "unknown_repository" });
    await put(corpus, 1, issue(1));
    await corpus.putListing(listing({ limit: 150 }));
    expect(await issuesCoverage(corpus)).toMatchObject({
      status: "partial",
      next_action: { tool: "github.sync_threads" },
    });
    await corpus.putListing(listing({ state: "all", observed_at: at(2) }));
    await corpus.putListing(listing({ state: "all", limit: 5, observed_at: at(3) }));
    await corpus.putListing(listing({ updated_after: at(0), observed_at: at(4) }));
    expect(await issuesCoverage(corpus)).toMatchObject({ status: "complete", scope: "all issues", observed_at: at(2) });
  });

  it("does not add an open list and a closed one up to all, since a thread can pass between them", async () => {
    const corpus = await corpusOn(engine);
    await put(corpus, 1, issue(1));
    await corpus.putListing(listing({ state: "closed", observed_at: at(2) }));
    await corpus.putListing(listing({ state: "open", observed_at: at(3) }));
    expect(await issuesCoverage(corpus)).toMatchObject({ status: "complete", scope: "all open issues" });
  });

  it("keeps a repository's guidance, dated, when a later fetch of it fails", async () => {
    const corpus = await corpusOn(engine);
    const documents = [{ kind: "contributing", path: "CONTRIBUTING.md", text: "Welcome", truncated: false }];
    const repository = { id: "R_1", ref: "acme/app", stars: 1 };
    await corpus.putRepositories([{ repository, guidance: completeFacet(documents) }], at(1));
    await corpus.putRepositories(
      [{ repository: { ...repository, stars: 2 }, guidance: unavailableFacet(LIMITED) }],
      at(2),
    );
    expect((await corpus.getRepositories(["ACME/app", "acme/other"])).items).toMatchObject([
      { value: { stars: 2, observed_at: at(2), guidance: { documents, observed_at: at(1) } } },
      { next_action: { tool: "github.sync_repository_metadata" } },
    ]);
  });

  it("records a resolution only from a complete timeline, and supersedes it on a reopen", async () => {
    const corpus = await corpusOn(engine);
    const fix = {
      ref: "acme/app#2",
      kind: "pull_request",
      state: "merged",
      title: "Fix",
      author: "me",
      merged_at: at(1),
    };
    const closure = {
      id: "E1",
      type: "closed",
      at: at(1),
      actor: null,
      state_reason: null,
      by_commit: null,
      duplicate_of: null,
    };
    const fixed = { ...closure, by_pull_request: fix };
    const closedAt = async (minute, issue_timeline) => {
      const header = issue(1, { state: "closed", closed_at: at(minute), updated_at: at(minute) });
      await corpus.putFacets([{ header, facets: { issue_timeline } }], at(minute + 1));
      return (await get(corpus, "acme/app#1")).value.resolution;
    };
    expect(await closedAt(1, partialFacet([fixed], LIMITED))).toBeUndefined();
    expect(await closedAt(1, completeFacet([fixed]))).toMatchObject({
      kind: "fixed_by_pull_request",
      pull_request: "acme/app#2",
      version: 1,
      evidence: { event_ids: ["E1"], observed_at: at(2) },
    });
    await put(corpus, 4, issue(1, { updated_at: at(3) }));
    const { value } = await get(corpus, "acme/app#1");
    expect(value.resolution).toBeUndefined();
    expect(value.superseded_resolutions).toMatchObject([{ superseded: { by: "reopened" } }]);
    const refused = { ...closure, id: "E3", at: at(5), by_pull_request: null, state_reason: "not_planned" };
    const timeline = [fixed, { id: "E2", type: "reopened", at: at(3), actor: null }, refused];
    expect(await closedAt(5, completeFacet(timeline))).toMatchObject({ kind: "not_planned", version: 2 });
  });

  it("refuses another host's corpus", async () => {
    const path = join(temporaryFolder(), "corpus.db");
    await put(await corpusOn(engine, { path }), 1, issue(1));
    const other = await corpusOn(engine, { path, host: "git.example.com" });
    const refusal = { reason: "corpus_of_another_host", message: expect.stringContaining(path) };
    await expect(put(other, 2, issue(2))).rejects.toMatchObject(refusal);
    await expect(other.getThreads({ threads: ["acme/app#1"] })).rejects.toMatchObject(refusal);
  });
});

it("checks an embedder's threads one by one, and opens its own export", async () => {
  const corpus = await openCorpus();
  const threads = [{ ref: "acme/app#1", title: "Mine" }, { ref: "acme/app#2", title: "Bad", created_at: "soon" }, null];
  const { items } = await corpus.addThreads(threads, { complete: true });
  expect(items.map(({ status }) => status)).toEqual(["complete", "failed", "failed"]);
  expect(items[1].message).toContain("created_at");
  expect((await issuesCoverage(corpus)).status).toBe("partial");
  await corpus.addThreads([{ ref: "acme/app#1", title: "Edited" }], { complete: true });
  const copy = await openCorpus({ bytes: await corpus.export() });
  expect((await get(copy, "acme/app#1")).value.title).toBe("Edited");
  expect((await issuesCoverage(copy)).status).toBe("complete");
  await Promise.all([corpus.close(), copy.close()]);
});
