import { completeFacet, partialFacet } from "@pullscope/core";
import * as Schema from "effect/Schema";
import { describe, expect, test } from "vitest";
import { ENGINES } from "../../../../test-support/engines.ts";
import { CompetingWork } from "../../src/index.ts";
import { at, corpusOn, file, listing, pullRequest } from "../support.ts";
import { putComments, putFiles, quiet, rival, said, tracker as unreadTracker } from "./tracker.ts";

/** With the empty conversations of its quiet issues read. */
const tracker = async (engine, headers, options) => {
  const corpus = await unreadTracker(engine, headers, options);
  const issues = headers.filter(({ kind, comments_count }) => kind === "issue" && comments_count === 0);
  await corpus.putFacets(
    issues.map((header) => ({ header, facets: { issue_comments: completeFacet([]) } })),
    at(1),
  );
  return corpus;
};

const check = async (corpus, target = "acme/app#1") => {
  const [item] = (await corpus.findCompetingWork([target])).items;
  return Schema.decodeUnknownSync(CompetingWork)(item.value, { onExcessProperty: "error" });
};
const outline = ({ verdict, findings }) => [verdict, ...findings.map(({ relation, ref }) => `${relation} ${ref}`)];

const resolutionOf = async (corpus) =>
  (await corpus.getThreads({ threads: ["acme/app#1"], view: "full" })).items[0].value.resolution ?? null;

const EVENT = { id: "E_1", at: at(0), actor: "bob" };
const related = (ref) => ({
  ref,
  kind: "pull_request",
  state: "open",
  title: "Fix it",
  author: "bob",
  merged_at: null,
});

const workspace = (changed_paths, fields = {}) => ({
  id: "w1",
  repository: "acme/app",
  path: "/src/app",
  managed: false,
  base_oid: null,
  heads: [],
  changed_paths,
  observed_at: at(1),
  ...fields,
});

describe.each(ENGINES)("competing work on %s", (engine) => {
  test("an open pull request that says it fixes the issue is competing work, not a resolution", async () => {
    const corpus = await tracker(engine, [quiet(1), rival(2, { body: "Fixes #1", closes: ["acme/app#1"] })]);
    expect(outline(await check(corpus))).toEqual(["competing", "closes acme/app#2"]);
    expect(await resolutionOf(corpus)).toBeNull();
  });

  test("an issue that a pull request closed, and that was then reopened, has no resolution and is free again", async () => {
    const fix = rival(2, { body: "Fixes #1", closes: ["acme/app#1"], state: "merged", merged_at: at(0) });
    const closed = quiet(1, { state: "closed", state_reason: "completed", closed_at: at(0) });
    const corpus = await tracker(engine, [closed, fix]);
    const by_pull_request = { ...related("acme/app#2"), state: "merged", merged_at: at(0) };
    const closing = {
      ...EVENT,
      type: "closed",
      state_reason: "completed",
      by_pull_request,
      by_commit: null,
      duplicate_of: null,
    };
    await corpus.putFacets([{ header: closed, facets: { issue_timeline: completeFacet([closing]) } }], at(2));
    expect(await resolutionOf(corpus)).not.toBeNull();
    expect((await check(corpus)).notes).toEqual(["acme/app#1 is closed."]);

    const header = quiet(1, { state_reason: "reopened", updated_at: at(5) });
    await corpus.putFacets([{ header, facets: { issue_comments: completeFacet([]) } }], at(6));
    expect(await resolutionOf(corpus)).toBeNull();
    expect(await check(corpus)).toMatchObject({ verdict: "none", findings: [], notes: [] });
  });

  test("without the open pull requests the verdict is unknown, with the call that cures it", async () => {
    const corpus = await tracker(engine, [quiet(1)], { kinds: ["issue"] });
    expect(await check(corpus)).toMatchObject({
      verdict: "unknown",
      missing: [
        {
          facet: "pull_requests",
          next_action: {
            tool: "github.sync_threads",
            arguments: { repositories: ["acme/app"], kind: "pull_request", state: "open" },
          },
        },
      ],
    });
    await corpus.putListing(listing({ kind: "pull_request", limit: 50 }));
    expect((await check(corpus)).verdict).toBe("unknown");
    await corpus.putListing(listing({ kind: "pull_request" }));
    expect(await check(corpus)).toMatchObject({ verdict: "none", missing: [], observed_at: at(1) });
  });

  test("comments that are unread or out of date keep the verdict unknown", async () => {
    const header = quiet(1, { comments_count: 1 });
    const corpus = await tracker(engine, [header]);
    const cure = { tool: "github.hydrate_threads", arguments: { threads: ["acme/app#1"], facets: ["issue_comments"] } };
    expect(await check(corpus)).toMatchObject({ verdict: "unknown", missing: [{ next_action: cure }] });
    await putComments(corpus, header, [said("ann", "Same here.")]);
    expect((await check(corpus)).verdict).toBe("none");
    await corpus.putThreads({ headers: [{ ...header, comments_count: 2, updated_at: at(5) }], observed_at: at(6) });
    expect(await check(corpus)).toMatchObject({
      verdict: "unknown",
      missing: [{ reason: "stale", next_action: cure }],
    });
  });

  test("a claim of last week is live, one of a year ago has expired, and a withdrawn one leaves the issue free", async () => {
    const corpus = await tracker(engine, [quiet(1), quiet(2), quiet(3)]);
    await putComments(corpus, quiet(1), [said("ann", "Can I take this?", 7)]);
    await putComments(corpus, quiet(2), [said("ann", "Can I take this?", 365)]);
    await putComments(corpus, quiet(3), [
      said("ann", "Can I take this?", 7),
      said("ann", "I'm no longer working on this."),
    ]);
    const { items } = await corpus.findCompetingWork(["acme/app#1", "acme/app#2", "acme/app#3"]);
    expect(items.map(({ value }) => value)).toMatchObject([
      { verdict: "competing", findings: [{ relation: "claimed", author: "ann" }], notes: [] },
      { verdict: "none", findings: [], notes: [expect.stringContaining("expired")] },
      { verdict: "none", findings: [], notes: [expect.stringContaining("withdrawn")] },
    ]);
  });

  test("an issue is not called free before its comments are read, even if its header counts none", async () => {
    const corpus = await unreadTracker(engine, [quiet(1)]);
    expect(await check(corpus)).toMatchObject({ verdict: "unknown", missing: [{ facet: "issue_comments" }] });
    await putComments(corpus, quiet(1), []);
    expect((await check(corpus)).verdict).toBe("none");
  });

  test("a mention is listed and is no competition", async () => {
    const corpus = await tracker(engine, [quiet(1), rival(2, { title: "Tidy up", body: "This does not fix #1." })]);
    expect(outline(await check(corpus))).toEqual(["none", "mentions acme/app#2"]);
  });

  test("the user's own work is mine, until someone else is on it too", async () => {
    const corpus = await tracker(engine, [quiet(1, { assignees: ["me"] }), pullRequest(2, { closes: ["acme/app#1"] })]);
    expect(outline(await check(corpus))).toEqual(["mine", "closes acme/app#2", "assigned acme/app#1"]);
    await corpus.putThreads({ headers: [rival(3, { closes: ["acme/app#1"] })], observed_at: at(2) });
    expect((await check(corpus)).verdict).toBe("competing");
  });

  test("a finding outranks missing coverage, and may come from another repository", async () => {
    const fix = rival(9, { repository: "acme/lib", closes: ["acme/app#1"] });
    const found = await check(await tracker(engine, [quiet(1), fix], { kinds: [] }));
    expect(outline(found)).toEqual(["competing", "closes acme/lib#9"]);
    expect(found.missing).toHaveLength(1);
  });

  test("a pull request that only the timeline shows is found", async () => {
    const corpus = await tracker(engine, [quiet(1)]);
    const event = { ...EVENT, type: "cross_referenced", source: related("other/fork#4"), will_close: true };
    await corpus.putFacets([{ header: quiet(1), facets: { issue_timeline: completeFacet([event]) } }], at(2));
    expect(outline(await check(corpus))).toEqual(["competing", "closes other/fork#4"]);
  });

  test("an unlinked pull request that plainly addresses an issue or an opportunity is similar", async () => {
    const title = "Scheduler deadlocks when flushQueue is called during shutdown";
    const corpus = await tracker(engine, [
      quiet(1, { title, body: "Calling flushQueue during shutdown deadlocks the scheduler." }),
      rival(2, {
        title: "Avoid scheduler deadlock in flushQueue during shutdown",
        body: "flushQueue took the lock twice.",
      }),
      rival(3, { title: "Translate the manual into Welsh" }),
      ...Array.from({ length: 20 }, (_, index) => quiet(10 + index)),
    ]);
    await corpus.saveOpportunities([{ id: "o1", repository: "acme/app", title }]);
    expect(outline(await check(corpus))).toEqual(["competing", "similar acme/app#2"]);
    expect(outline(await check(corpus, "opportunity:o1"))).toEqual(["competing", "similar acme/app#2"]);
  });

  test.each([
    ["Fix a bug in the parser", "Fix a bug in the docs"],
    ["Crash on startup", "Fix crash on resize"],
    ["Issue 2 of 3", "Pull request 2 of 3"],
  ])("in a small tracker, %s is not like %s", async (title, other) => {
    const corpus = await tracker(engine, [quiet(1, { title }), rival(2, { title: other })]);
    expect(outline(await check(corpus))).toEqual(["none"]);
  });

  test("an opportunity is checked by its issue and by the files in its folders", async () => {
    const corpus = await tracker(engine, [quiet(1, { assignees: ["ann"] }), rival(2), rival(3)]);
    await putFiles(corpus, rival(2), ["src/net/dns.ts"]);
    await putFiles(corpus, rival(3), ["src/network.ts"]);
    await corpus.saveOpportunities([{ id: "o1", thread: "acme/app#1", paths: ["src/net/"] }]);
    expect(outline(await check(corpus, "opportunity:o1"))).toEqual([
      "competing",
      "assigned acme/app#1",
      "same_files acme/app#2",
    ]);
  });

  test("a workspace competes by old and new paths, lock files aside, and is mine once linked", async () => {
    const corpus = await tracker(engine, [rival(2), rival(3)]);
    await putFiles(corpus, rival(2), [file("src/new.ts", "src/old.ts")]);
    await putFiles(corpus, rival(3), ["pnpm-lock.yaml"]);
    await corpus.putWorkspace(workspace(["src/old.ts", "pnpm-lock.yaml"]));
    expect(outline(await check(corpus, "workspace:w1"))).toEqual(["competing", "same_files acme/app#2"]);
    await corpus.linkPullRequests([{ pull_request: "acme/app#2", workspace_id: "w1" }]);
    expect((await check(corpus, "workspace:w1")).verdict).toBe("mine");
  });

  test("a workspace is unknown until every open pull request's files are read, and its calls name them all", async () => {
    const open = Array.from({ length: 130 }, (_, index) => rival(index + 1));
    const corpus = await tracker(engine, open);
    await corpus.putWorkspace(workspace(["src/a.ts"]));
    const { verdict, missing } = await check(corpus, "workspace:w1");
    expect(verdict).toBe("unknown");
    expect(missing.flatMap(({ next_action }) => next_action.arguments.threads)).toEqual(
      open.map(({ number }) => `acme/app#${number}`),
    );

    const read = (pr_files) => (header) => ({ header, facets: { pr_files } });
    await corpus.putFacets(open.slice(1).map(read(completeFacet([file("b.ts")]))), at(2));
    const capped = partialFacet([], { reason: "truncated", message: "GitHub lists 3,000 files.", retryable: false });
    await corpus.putFacets([read(capped)(open[0])], at(2));
    expect(await check(corpus, "workspace:w1")).toMatchObject({
      verdict: "unknown",
      missing: [{ reason: "truncated" }],
    });
    await putFiles(corpus, open[0], ["b.ts"]);
    expect((await check(corpus, "workspace:w1")).verdict).toBe("none");
  });

  test("a workspace with unknown changes, in a repository that was never synced, is unknown for both reasons", async () => {
    const corpus = await corpusOn(engine);
    await corpus.putWorkspace(workspace(null));
    const { verdict, missing } = await check(corpus, "workspace:w1");
    expect([verdict, ...missing.map(({ next_action }) => next_action.tool)]).toEqual([
      "unknown",
      "github.sync_threads",
      "workspace.prepare",
    ]);
  });

  test("a bad target fails only its own item", async () => {
    const corpus = await tracker(engine, [quiet(1), rival(2)]);
    const targets = ["nonsense", "acme/app#2", "acme/app#77", "workspace:no", "opportunity:no", " ACME/app#1 "];
    const { status, items } = await corpus.findCompetingWork(targets);
    expect(status).toBe("partial");
    expect(items.map((item) => item.key)).toEqual(targets);
    expect(items).toMatchObject([
      { status: "failed" },
      { status: "failed", reason: "not_an_issue" },
      { status: "unavailable", next_action: { tool: "github.hydrate_threads" } },
      { status: "unavailable", reason: "unknown_workspace" },
      { status: "unavailable", reason: "unknown_opportunity" },
      { status: "complete" },
    ]);
  });
});
