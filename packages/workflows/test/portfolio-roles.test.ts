import { describe, expect, it } from "vitest";
import { times } from "../../../test-support/world.ts";
import { check, hour, isLog, LOGS, review, says, verdictWorld } from "./verdict-world.ts";

const deadRunner = () => check("unit", "FAILURE", { log: LOGS.deadRunner });
const refsOf = ({ pull_requests }) => pull_requests.map(({ ref }) => ref);

describe("logs", () => {
  it("are left out of a portfolio of 50, whose rows offer the call that reads them", async () => {
    const { github, add, run, syncStatus, portfolio } = await verdictWorld();
    times(50, () => add({ checks: [deadRunner()], comments: [says("stranger", "+1")] }));
    await run("github.sync_authored_pull_requests", {});
    await syncStatus();
    expect(github.requests.length).toBeLessThanOrEqual(4);
    const { pull_requests, next_action } = await portfolio();
    expect(pull_requests.map(({ unread_logs, failing_checks }) => [unread_logs, failing_checks])).toEqual(
      times(50, () => [["unit"], ["unit"]]),
    );
    await run(next_action.tool, next_action.arguments);
    expect((await portfolio()).pull_requests.filter(({ next_move }) => next_move === "maintainer")).toHaveLength(10);
  });

  it("are read once for a run, and again for the next", async () => {
    const { add, syncStatus, rowOf, requestsOf } = await verdictWorld();
    const pr = add({ checks: [deadRunner()] });
    const sync = async () => [(await requestsOf(syncStatus)).filter(isLog).length, (await rowOf(pr)).next_move];
    expect([await sync(), await sync()]).toEqual([
      [1, "maintainer"],
      [0, "maintainer"],
    ]);
    pr.addCheck(check("unit", "FAILURE", { log: LOGS.failedTest }));
    expect(await sync()).toEqual([1, "author"]);
  });

  it("are not read when a conflict decides", async () => {
    const { add, syncStatus, rowOf, requestsOf } = await verdictWorld();
    const pr = add({ checks: [deadRunner()], mergeable: "CONFLICTING" });
    expect((await requestsOf(syncStatus)).filter(isLog)).toEqual([]);
    expect(await rowOf(pr)).not.toHaveProperty("unread_logs");
  });

  it("stay unread after a passing failure", async () => {
    const { github, add, syncStatus, rowOf } = await verdictWorld();
    const pr = add({ checks: [deadRunner()] });
    const recover = github.fail({ kind: "reply", status: 503 }, { when: isLog });
    await syncStatus();
    expect(await rowOf(pr)).toMatchObject({ unread_logs: ["unit"] });
    recover();
    await syncStatus();
    expect(await rowOf(pr)).toMatchObject({ next_move: "maintainer" });
  });
});

it("takes no move from a conversation that a newer comment has outdated", async () => {
  const { add, run, syncStatus, rowOf } = await verdictWorld();
  const pr = add({ comments: [says("maintainer", "Please add a test.")] });
  await syncStatus();
  pr.addComment({ author: "viewer", body: "Added." });
  await run("github.sync_authored_pull_requests", {});
  const row = await rowOf(pr);
  expect(row).toMatchObject({ next_move: "unknown", unknowns: expect.arrayContaining(["who spoke or pushed last"]) });
  await run(row.next_action.tool, row.next_action.arguments);
  expect(await rowOf(pr)).toMatchObject({ next_move: "maintainer" });
});

it("stores why a comment is hidden", async () => {
  const { add, hydrate, thread } = await verdictWorld();
  const { ref } = add({ comments: [says("stranger", "Buy.", 1, { minimizedReason: "spam" }), says("ann", "Hi.", 2)] });
  await hydrate([ref]);
  const { value } = await thread(ref, { view: "full", facets: ["issue_comments"] });
  expect(JSON.stringify(value).match(/"hidden":"\w+"/g)).toEqual(['"hidden":"spam"']);
});

it("lists what changed since, though the forge gives the change no date", async () => {
  const { add, syncStatus, portfolio } = await verdictWorld();
  const [, commented, resolved] = [add(), add(), add({ threads: [{ comments: [says("reviewer", "Why?")] }] })];
  await syncStatus();
  const since = new Date().toISOString();
  expect(await portfolio({ since })).toMatchObject({ total: 0, unchanged: 3 });
  commented.addComment({ author: "stranger", body: "+1", createdAt: new Date(Date.now() + 1_000) });
  resolved.resolveThread(0);
  await syncStatus();
  expect(refsOf(await portfolio({ since })).sort()).toEqual([commented.ref, resolved.ref]);
});

describe("a reviewer's portfolio", () => {
  const role = "reviewer";
  const setUp = async () => {
    const world = await verdictWorld();
    const theirs = (input) => world.add({ author: "ann", ...input });
    return { ...world, theirs, refresh: () => world.pullscope.refreshPortfolio({ role }) };
  };
  const myReview = (more) => ({ reviews: [review("CHANGES_REQUESTED", "", 1, { author: "viewer", ...more })] });

  it("has what asks for my review or changed since it first, and nothing of my own", async () => {
    const { add, theirs, portfolio, refresh } = await setUp();
    add();
    const waiting = theirs(myReview());
    const needed = [
      theirs({ reviewRequests: ["viewer"] }),
      theirs(myReview({ commit: "a".repeat(40) })),
      theirs({ ...myReview(), comments: [says("ann", "It is needed for Windows.", 2)] }),
    ];
    theirs({ reviewRequests: ["bob"] });
    expect(await portfolio({ role })).toMatchObject({ status: "partial", next_action: { arguments: { role } } });
    await refresh();
    const { status, pull_requests } = await portfolio({ role });
    expect([status, pull_requests.at(-1)]).toMatchObject([
      "complete",
      { ref: waiting.ref, role, needs_you: false, next_move: "author" },
    ]);
    expect(pull_requests.flatMap(({ ref, needs_you }) => (needs_you ? ref : [])).sort()).toEqual(
      needed.map(({ ref }) => ref),
    );
  });

  it.each(["search", "status"])("loses a withdrawn request and a merged pull request after a %s", async (reading) => {
    const { theirs, portfolio, refresh, run, syncStatus } = await setUp();
    const [withdrawn, merged, kept] = times(3, () => theirs({ reviewRequests: ["viewer"] }));
    await refresh();
    withdrawn.update({ reviewRequests: [] });
    merged.merge();
    await (reading === "status" ? syncStatus() : run("github.sync_authored_pull_requests", { role }));
    expect(refsOf(await portfolio({ role }))).toEqual([kept.ref]);
  });

  it("joins the author's only when asked", async () => {
    const { add, theirs, portfolio, pullscope } = await setUp();
    const [own, asked] = [add(), theirs({ reviewRequests: ["viewer"], createdAt: hour(-1) })];
    await pullscope.refreshPortfolio({ role: "all" });
    expect(refsOf(await portfolio())).toEqual([own.ref]);
    expect(await portfolio({ role: "all" })).toMatchObject({
      status: "complete",
      pull_requests: [
        { ref: asked.ref, role },
        { ref: own.ref, role: "author" },
      ],
    });
    expect((await portfolio({ role, state: "merged" })).coverage).toMatchObject({ reason: "unsupported" });
  });
});

describe("another author's portfolio", () => {
  it.each([true, false])("gives advice that finds their pull requests (identity stored: %s)", async (known) => {
    const { add, run, portfolio, pullscope } = await verdictWorld();
    const theirs = add({ author: "ann", mergeable: "CONFLICTING" });
    if (known) await run("github.get_authenticated_identity", {});
    const empty = await portfolio({ author: "ann" });
    expect([empty.next_action, empty.coverage.message]).toEqual([
      undefined,
      expect.stringContaining("github.sync_threads"),
    ]);
    await run("github.sync_repository_metadata", { repositories: ["acme/widgets"] });
    const { data } = await pullscope.callFetchingMissing("corpus.list_pull_request_portfolio", { author: "ann" });
    expect(data.pull_requests).toMatchObject([{ ref: theirs.ref, attention: "conflicted" }]);
  });

  it("is refreshed through the synced repositories", async () => {
    const { add, sync, portfolio, pullscope } = await verdictWorld();
    await sync();
    const theirs = add({ author: "ann" });
    await pullscope.refreshPortfolio({ author: "ann" });
    expect((await portfolio({ author: "ann" })).pull_requests).toMatchObject([
      { ref: theirs.ref, next_move: "maintainer" },
    ]);
  });
});
