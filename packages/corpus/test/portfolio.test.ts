import { Batch, completeFacet, partialFacet, unavailableFacet } from "@pullscope/core";
import * as Schema from "effect/Schema";
import { describe, expect, it } from "vitest";
import { ENGINES } from "../../../test-support/engines.ts";
import { Overlap, Portfolio } from "../src/index.ts";
import { at, corpusOn, file, issue, pullRequest, putPortfolio, snapshot } from "./support.ts";

const CONFLICT = completeFacet({ mergeable: "conflicting", status: "dirty", base_sha: null });
const statusSync = (...pull_requests) => ({ tool: "github.sync_pull_request_status", arguments: { pull_requests } });
const closing = (ref) => completeFacet([{ ref, title: "Bug", state: "open" }]);
const overlap = async (corpus, candidate, pull_requests) => {
  const batch = await corpus.findOverlaps({ candidates: [candidate], pull_requests });
  return Schema.decodeUnknownSync(Batch(Overlap))(batch).items[0].value;
};

describe.each(ENGINES)("the portfolio on %s", (engine) => {
  const holding = async (...snapshots) => {
    const corpus = await corpusOn(engine);
    await putPortfolio(corpus, snapshots);
    return corpus;
  };

  it("is unknown, not empty, before the first sync", async () => {
    const corpus = await corpusOn(engine);
    const next_action = { tool: "github.sync_authored_pull_requests" };
    expect(await corpus.listPortfolio()).toMatchObject({ status: "partial", next_action });
    await corpus.putSnapshots([snapshot(1)]);
    expect(await overlap(corpus, "acme/app#1")).toMatchObject({ verdict: "unknown", missing: [{ next_action }] });
  });

  it("lists the most urgent first with its age, and drops what was merged", async () => {
    const corpus = await holding(snapshot(1), snapshot(2, { pr_merge_state: CONFLICT }), snapshot(3));
    await corpus.putSnapshots([snapshot(3, { details: { state: "merged", updated_at: at(2) }, observed_at: at(3) })]);
    const { status, pull_requests } = Schema.decodeUnknownSync(Portfolio)(
      await corpus.listPortfolio({ state: "open" }),
    );
    expect([status, ...pull_requests.map((row) => row.attention)]).toEqual([
      "complete",
      "conflicted",
      "awaiting_review",
    ]);
    expect(pull_requests[0].age_seconds).toBeGreaterThan(86_000);
    expect((await corpus.listPortfolio({ state: "all" })).pull_requests.at(-1).attention).toBe("merged");
  });

  it("takes no attention from an earlier head, or from checks that could not be read again", async () => {
    const corpus = await holding(snapshot(1, { pr_merge_state: CONFLICT }), snapshot(2));
    await corpus.putThreads({
      headers: [pullRequest(1, { head_sha: "head2", updated_at: at(2) })],
      observed_at: at(3),
    });
    await corpus.putSnapshots([
      snapshot(2, { pr_checks: unavailableFacet({ reason: "timeout", message: "Slow." }), observed_at: at(3) }),
    ]);
    const { pull_requests, next_action } = await corpus.listPortfolio();
    expect(pull_requests.map((row) => row.attention)).toEqual(["unknown", "unknown"]);
    expect(next_action).toEqual(statusSync("acme/app#1", "acme/app#2"));
  });

  it("matches paths through renames, within one repository, and never with itself", async () => {
    const corpus = await holding(
      snapshot(1, { paths: ["README.md", "old.ts"] }),
      snapshot(2, { pr_files: completeFacet([file("new.ts", "old.ts")]) }),
      snapshot(3, { details: { repository: "acme/lib" }, paths: ["README.md"] }),
    );
    expect(await overlap(corpus, "acme/app#1")).toMatchObject({
      verdict: "overlap",
      matches: [{ ref: "acme/app#2", evidence: [{ paths: ["old.ts"] }] }],
    });
    expect(await overlap(corpus, "acme/lib#3")).toMatchObject({ verdict: "no_overlap", matches: [] });
  });

  it("matches a linked issue across repositories", async () => {
    const pr_closing_issues = closing("acme/app#9");
    const corpus = await holding(
      snapshot(1, { pr_closing_issues }),
      snapshot(2, { details: { repository: "acme/lib" }, pr_closing_issues }),
    );
    expect((await overlap(corpus, "acme/app#1")).matches[0].evidence).toEqual([
      { kind: "linked_issues", issues: ["acme/app#9"] },
    ]);
  });

  it("is unknown when 3,000 of 3,200 files are listed, and still shows the evidence", async () => {
    const files = Array.from({ length: 3_000 }, (_, index) => file(`f${index}`));
    const pr_files = partialFacet(files, { reason: "capped", message: "3,000 of 3,200 files are listed." });
    const corpus = await holding(
      snapshot(1, { pr_files }),
      snapshot(2, { paths: ["f7"] }),
      snapshot(3, { paths: ["x"] }),
    );
    expect(await overlap(corpus, "acme/app#2")).toMatchObject({ verdict: "unknown", matches: [{ ref: "acme/app#1" }] });
    expect(await overlap(corpus, "acme/app#3")).toMatchObject({
      verdict: "unknown",
      missing: [{ facet: "pr_files", refs: ["acme/app#1"] }],
    });
    expect((await overlap(corpus, "acme/app#3", ["acme/app#2"])).verdict).toBe("no_overlap");
    expect((await overlap(corpus, "acme/app#3", ["acme/app#8"])).missing[0].next_action).toEqual(
      statusSync("acme/app#8"),
    );
  });

  it("holds an opportunity against folders, issues and similar text", async () => {
    const text = {
      title: "Parser crashes in parse_frontmatter on empty input",
      body: "TypeError: cannot read frontmatter of undefined",
    };
    const corpus = await holding(
      snapshot(1, { paths: ["src/a.ts"] }),
      snapshot(2, { pr_closing_issues: closing("acme/app#9") }),
      snapshot(3, { details: text }),
    );
    await corpus.putThreads({
      headers: [issue(9, text), ...Array.from({ length: 50 }, (_, n) => issue(10 + n))],
      observed_at: at(1),
    });
    const { id } = (await corpus.saveOpportunities([{ thread: "acme/app#9", paths: ["./src/"] }])).items[0].value;
    await corpus.refreshOpportunitySimilarity();
    const { matches } = await overlap(corpus, `opportunity:${id}`);
    expect(matches.map(({ evidence }) => evidence[0].kind)).toEqual(["changed_paths", "linked_issues", "similarity"]);
  });

  it("updates an opportunity that is saved again, and refuses bad ones alone", async () => {
    const corpus = await corpusOn(engine);
    const { items } = await corpus.saveOpportunities([
      { thread: "acme/app#9", paths: ["a"] },
      {},
      { title: "T", paths: ["a"] },
      { thread: "ACME/app#9", status: "doing" },
    ]);
    expect(items.map(({ status }) => status)).toEqual(["complete", "failed", "failed", "complete"]);
    expect(await corpus.listWork({ kind: "opportunity" })).toMatchObject({
      opportunities: [{ paths: ["a"], status: "doing" }],
    });
  });

  it("links a workspace once, shows the link as evidence, and removes it", async () => {
    const corpus = await holding(snapshot(1, { paths: ["a.ts"] }));
    const workspace = {
      id: "w",
      repository: "acme/app",
      path: "/w",
      managed: false,
      base_oid: null,
      heads: [],
      observed_at: at(1),
    };
    await corpus.putWorkspace({ ...workspace, changed_paths: null });
    expect((await overlap(corpus, "workspace:w")).verdict).toBe("unknown");
    await corpus.putWorkspace({ ...workspace, changed_paths: ["b.ts"] });
    expect((await corpus.getWorkspace("workspace:w")).value.changed_paths).toEqual(["b.ts"]);
    const link = { pull_request: "acme/app#1", workspace_id: "w" };
    const { items } = await corpus.linkPullRequests([link, link, { ...link, opportunity_id: "none" }]);
    expect(items.map((item) => item.reason ?? item.value.changed)).toEqual([true, false, "unknown_opportunity"]);
    expect((await corpus.listWork()).links).toMatchObject([link]);
    expect((await overlap(corpus, "workspace:w")).matches[0].evidence).toEqual([
      { kind: "explicit_link", work: ["workspace:w"] },
    ]);
    await corpus.linkPullRequests([{ ...link, remove: true }]);
    expect((await overlap(corpus, "workspace:w")).verdict).toBe("no_overlap");
  });
});
