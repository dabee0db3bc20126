import { readFileSync } from "node:fs";
import * as Schema from "effect/Schema";
import { describe, expect, test } from "vitest";
import { ENGINES } from "../../../../test-support/engines.ts";
import { Ranking } from "../../src/index.ts";
import { ELIGIBILITIES, SIGNAL_CODES, weightOf } from "../../src/ranking/signals.ts";
import { listing, pullRequest } from "../support.ts";
import { daysAgo, putComments, putMetadata, quiet, rival, said, tracker } from "./tracker.ts";

const rank = async (corpus, query = {}) =>
  Schema.decodeUnknownSync(Ranking)(await corpus.rankThreads({ repositories: ["acme/app"], ...query }), {
    onExcessProperty: "error",
  });
const numberOf = ({ ref }) => Number(ref.split("#")[1]);
const codesOf = ({ signals }) => signals.map(({ code }) => code);
/** By issue number: the eligibility, and every signal but the freshness that these issues share. */
const standings = ({ candidates }) =>
  Object.fromEntries(
    candidates.map((issue) => [
      numberOf(issue),
      [issue.eligibility, ...codesOf(issue).filter((code) => code !== "updated_this_month")].join(" "),
    ]),
  );

describe.each(ENGINES)("ranking on %s", (engine) => {
  test("eligibility comes before score, and a score is the sum of its signals", async () => {
    const inviting = ["good first issue", "help wanted", "size/S"];
    const corpus = await tracker(engine, [
      quiet(1, { labels: inviting, open_blockers: 1 }),
      quiet(2, { labels: inviting, comments_count: 4 }),
      quiet(3, { labels: inviting, assignees: ["ann"] }),
      quiet(4),
      quiet(5, { labels: ["bug"] }),
      quiet(6, { labels: inviting, state: "closed" }),
    ]);
    const { candidates, total } = await rank(corpus);
    expect(candidates.map((issue) => `${numberOf(issue)} ${issue.eligibility} ${issue.score}`)).toEqual([
      "5 eligible 15",
      "4 eligible 10",
      "3 needs_coordination 40",
      "2 unknown 65",
      "1 blocked 25",
    ]);
    expect(total).toBe(5);
  });

  test("the text, the conversation and linked pull requests each give their signal", async () => {
    const corpus = await tracker(engine, [
      quiet(1, { body: "Steps to reproduce:\n1. Run `app build --watch`\n2. Save any file" }),
      quiet(2, { title: "Tracking: the new renderer" }),
      ...[3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((number) => quiet(number)),
      rival(20, { title: "Alpha", closes: ["acme/app#7"] }),
      rival(21, { title: "Beta", closes: ["acme/app#8"], updated_at: daysAgo(200) }),
      pullRequest(22, { title: "Gamma", closes: ["acme/app#9"] }),
      rival(23, { title: "Delta", body: "Part of #10", state: "merged" }),
      rival(24, { title: "Epsilon", closes: ["acme/app#11"], state: "closed" }),
    ]);
    await putComments(corpus, quiet(3), [said("max", "PR welcome!", 5, "MEMBER")]);
    await putComments(corpus, quiet(4), [said("max", "Not accepting implementations for this.", 5, "OWNER")]);
    await putComments(corpus, quiet(5), [said("ann", "Can I take this?", 7)]);
    await putComments(corpus, quiet(6), [said("ann", "Can I take this?", 365)]);
    await putComments(corpus, quiet(12), [said("max", "PR welcome!", 1_000, "MEMBER")]);
    expect(standings(await rank(corpus))).toEqual({
      1: "eligible reproduction",
      2: "eligible broad_scope",
      3: "eligible maintainer_invitation",
      4: "blocked maintainer_refusal",
      5: "needs_coordination claimed",
      6: "eligible claim_expired",
      7: "blocked closing_pull_request",
      8: "needs_coordination stalled_pull_request",
      9: "eligible mine",
      10: "eligible merged_pull_request",
      11: "eligible abandoned_pull_request",
      12: "eligible old_invitation",
    });
  });

  test("what is missing is listed with its cure, and changes the eligibility but never the score", async () => {
    const header = quiet(1, { comments_count: 1, labels: ["help wanted"] });
    const corpus = await tracker(engine, [header], { metadata: false, kinds: ["issue"] });
    const [before] = (await rank(corpus)).candidates;
    expect(before.eligibility).toBe("unknown");
    expect(before.unknowns.map(({ facet, next_action }) => `${facet} ${next_action.tool}`)).toEqual([
      "pull_requests github.sync_threads",
      "metadata github.sync_repository_metadata",
      "issue_comments github.hydrate_threads",
    ]);
    await putMetadata(corpus);
    await corpus.putListing(listing({ kind: "pull_request" }));
    await putComments(corpus, header, [said("ann", "Same here.")]);
    const after = await rank(corpus);
    expect(after.candidates).toMatchObject([{ eligibility: "eligible", score: before.score, unknowns: [] }]);
    expect(after.repositories.status).toBe("complete");
    expect(after.next_action).toBeUndefined();
  });

  test("the next action reads a fine issue that only its unread comments keep off the page", async () => {
    const fine = quiet(3, { labels: ["good first issue"], comments_count: 2 });
    const corpus = await tracker(engine, [
      quiet(1),
      quiet(2),
      fine,
      quiet(4, { labels: ["stale"], comments_count: 2 }),
    ]);
    const { candidates, next_action } = await rank(corpus, { limit: 2 });
    expect(candidates.map(numberOf)).toEqual([2, 1]);
    expect(next_action.arguments).toEqual({ threads: ["acme/app#3"], facets: ["issue_comments"] });
  });

  test("a repository's settings and policy bear on its issues, and the policy is among its facts", async () => {
    const corpus = await tracker(engine, [quiet(1), quiet(2, { labels: ["help wanted"] })]);
    await putMetadata(corpus, { contributing: "We only accept pull requests for issues labelled help wanted." });
    expect(standings(await rank(corpus))).toEqual({
      1: "needs_coordination invitation_first",
      2: "eligible label_help_wanted",
    });
    await putMetadata(corpus, { contributing: "We do not accept AI-generated code." });
    expect(standings(await rank(corpus))[1]).toBe("needs_coordination ai_banned");
    expect((await corpus.getRepositories(["acme/app"])).items[0].value.policy).toEqual([
      { code: "ai_banned", path: "CONTRIBUTING.md", evidence: "“We do not accept AI-generated code.”" },
    ]);
    await putMetadata(corpus, { archived: true });
    expect(standings(await rank(corpus))[1]).toBe("blocked archived");
  });

  test("outsiders' merge rate counts only once the newest closed pull requests are stored", async () => {
    const finished = (from, count, fields) => Array.from({ length: count }, (_, index) => rival(from + index, fields));
    const corpus = await tracker(engine, [
      quiet(1),
      ...finished(10, 12, { state: "closed" }),
      ...finished(30, 40, { state: "merged", author_association: "MEMBER" }),
    ]);
    const before = await rank(corpus);
    expect(standings(before)).toEqual({ 1: "eligible" });
    expect(before.repositories.items[0].value.unknowns).toMatchObject([{ facet: "closed_pull_requests" }]);
    const limit = before.repositories.items[0].value.unknowns[0].next_action.arguments.limit_per_repository;
    expect(limit).toBe(1_000);
    await corpus.putListing(listing({ kind: "pull_request", state: "closed", limit: limit - 1 }));
    expect(standings(await rank(corpus))).toEqual({ 1: "eligible" });
    await corpus.putListing(listing({ kind: "pull_request", state: "closed", limit }));
    expect(standings(await rank(corpus))).toEqual({ 1: "eligible outsiders_rarely_merged" });
  });

  test("the next action fetches what the repository lacks before any comments", async () => {
    const corpus = await tracker(engine, [quiet(1, { comments_count: 2 })], { metadata: false });
    expect((await rank(corpus)).next_action.tool).toBe("github.sync_repository_metadata");
    await putMetadata(corpus);
    expect((await rank(corpus)).next_action.tool).toBe("github.hydrate_threads");
  });

  test("a release schedule is a project, and steps that are quoted in part say so", async () => {
    const body = `Steps to reproduce: ${"open the file again, ".repeat(9)}`;
    const corpus = await tracker(engine, [quiet(1, { title: "Release schedule for 2.0" }), quiet(2, { body })]);
    const ranking = await rank(corpus);
    expect(standings(ranking)[1]).toBe("eligible broad_scope");
    expect(ranking.candidates[0].signals.find(({ code }) => code === "reproduction").evidence).toMatch(/…”$/);
  });

  test("each repository has its own item, and one named twice is ranked once", async () => {
    const corpus = await tracker(engine, [quiet(1), quiet(1, { repository: "acme/lib" })]);
    const ranking = await rank(corpus, { repositories: ["acme/app", "ACME/App", "acme/lib", "acme/none", "?"] });
    expect(ranking.candidates.map(({ ref }) => ref)).toEqual(["acme/app#1", "acme/lib#1"]);
    expect(ranking.repositories.items).toMatchObject([
      { status: "complete" },
      { status: "complete" },
      { status: "unavailable", reason: "incomplete_coverage", next_action: { arguments: { kind: "both" } } },
      { status: "unavailable", reason: "not_stored", next_action: { tool: "github.sync_threads" } },
      { status: "failed" },
    ]);
  });

  test("where every issue resembles a pull request, those left uncompared are unknown", async () => {
    const text = {
      title: "Scheduler deadlocks in flushQueue",
      body: "Calling flushQueue at shutdown deadlocks the scheduler.",
    };
    const corpus = await tracker(engine, [
      ...Array.from({ length: 205 }, (_, index) => quiet(index + 1, text)),
      rival(300, text),
    ]);
    const { candidates } = await rank(corpus, { offset: 199, limit: 2 });
    expect(candidates).toMatchObject([
      { eligibility: "needs_coordination", unknowns: [] },
      { eligibility: "unknown", unknowns: [{ facet: "similar_pull_requests" }] },
    ]);
  });

  // Issues are read only as far as their place needs, so a wrong bound would show as disorder.
  test.each([true, false])("pages join into one ordered list (pull requests synced: %s)", async (synced) => {
    let seed = 7;
    const pick = (options) => {
      seed = (seed * 48_271) % 2_147_483_647;
      return options[seed % options.length];
    };
    const issues = Array.from({ length: 90 }, (_, index) =>
      quiet(index + 1, {
        labels: pick([[], [], ["bug"], ["good first issue"], ["wontfix"], ["needs design"]]),
        body: pick([
          "",
          "To reproduce:\nrun the build twice in a row",
          "PR welcome. I'll open a PR for this one myself.",
        ]),
        author_association: pick(["NONE", "MEMBER"]),
        created_at: daysAgo(pick([5, 900])),
        updated_at: daysAgo(pick([3, 100, 800])),
        comments_count: pick([0, 1, 1]),
      }),
    );
    const fixes = [3, 30, 60].map((number) =>
      rival(100 + number, { closes: [`acme/app#${number}`], updated_at: daysAgo(pick([1, 300])) }),
    );
    const corpus = await tracker(engine, [...issues, ...fixes], {
      kinds: synced ? ["issue", "pull_request"] : ["issue"],
    });
    for (const header of issues.filter(({ comments_count, number }) => comments_count && number % 2)) {
      await putComments(corpus, header, [
        said("max", pick(["PR welcome", "I'll fix it.", "This is by design."]), 4, "MEMBER"),
      ]);
    }
    const { candidates } = await rank(corpus, { limit: 100 });
    const place = ({ eligibility, score }) => ELIGIBILITIES.indexOf(eligibility) * 1_000 - score;
    expect(candidates).toHaveLength(90);
    expect(candidates.map(place)).toEqual(candidates.map(place).sort((a, b) => a - b));
    const pages = await Promise.all([0, 25, 50, 75, 100].map((offset) => rank(corpus, { limit: 25, offset })));
    expect(pages.flatMap((page) => page.candidates)).toEqual(candidates);
  });
});

test("the manual gives every signal with its weight", () => {
  const manual = readFileSync(new URL("../../../../docs/choosing-rules.md", import.meta.url), "utf8");
  const rows = [...manual.matchAll(/`(\w+)` (-?\d+)(?=[,.]| \|)/g)].map(([, code, weight]) => [code, Number(weight)]);
  expect(Object.fromEntries(rows)).toEqual(Object.fromEntries(SIGNAL_CODES.map((code) => [code, weightOf(code)])));
});
