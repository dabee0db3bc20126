import { expect, it } from "vitest";
import { seeded, seeds, times } from "../../../test-support/world.ts";
import { check, hour, LOGS, review, running, says, UNIT, verdictWorld } from "./verdict-world.ts";

const PULL_REQUESTS = 60;
const PEOPLE = ["maintainer", "maintainer", "reviewer", "viewer", "viewer", "stranger", "helper[bot]", null];
const WORDS = [
  "Please add a test.",
  "Thanks, I'll look.",
  "Done.",
  "Will do.",
  "LGTM",
  "Hmm, the cache.",
  "No activity: this will be closed in 7 days.",
];
const RULES = [
  {},
  UNIT,
  { rulesets: [{ requiredChecks: ["unit", "lint"], strict: true, requiredApprovals: 1 }] },
  { protection: { requiredChecks: ["unit"], requireConversationResolution: true } },
  { rulesets: [{ mergeQueue: true, otherRules: ["REQUIRED_SIGNATURES"] }] },
];

const generator = ({ next, below, pick }) => {
  const some = (most, make) => times(below(most + 1), make);
  const seldom = (fields, share = 0.08) => (next() < share ? fields : {});
  const comment = () => says(pick(PEOPLE), pick(WORDS), 1 + below(20), seldom({ minimizedReason: "spam" }));
  const run = (name) => {
    const conclusion = pick([
      ...times(7, () => "SUCCESS"),
      "FAILURE",
      "FAILURE",
      "FAILURE",
      "CANCELLED",
      "TIMED_OUT",
      null,
    ]);
    const more = { runId: pick([10, 10, 11]), log: pick(Object.values(LOGS)), ...seldom({ logExpired: true }) };
    return conclusion ? check(name, conclusion, more) : running(name, more);
  };
  return {
    repository: () => ({
      ...pick(RULES),
      viewerPermission: pick(["READ", "WRITE"]),
      baseChecks: some(2, (n) => check(["unit", "lint"][n], pick(["SUCCESS", "FAILURE"]))),
    }),
    pullRequest: (number) => ({
      head: { branch: `topic-${number}` },
      authorAssociation: pick(["CONTRIBUTOR", "MEMBER"]),
      files: [pick(["a.ts", ".github/workflows/ci.yml"])],
      comments: some(3, comment).sort((a, b) => a.createdAt - b.createdAt),
      reviews: some(2, () =>
        review(
          pick(["APPROVED", "APPROVED", "COMMENTED", "CHANGES_REQUESTED", "DISMISSED"]),
          pick(["", ...WORDS]),
          1 + below(20),
          {
            author: pick(["reviewer", "maintainer", "helper[bot]"]),
            ...seldom({ commit: "a".repeat(40) }, 0.3),
          },
        ),
      ),
      checks: ["unit", "lint", "docs"].filter(() => next() < 0.85).map(run),
      ...seldom(
        { threads: times(2, () => ({ isResolved: next() < 0.4, comments: [comment(), ...some(2, comment)] })) },
        0.3,
      ),
      ...seldom(
        { labels: [pick(["waiting for author", "needs review", "do not merge"])], labelledAt: hour(below(20)) },
        0.2,
      ),
      ...seldom({ reviewRequests: ["reviewer"] }, 0.2),
      ...seldom({ statuses: [{ context: "deploy", state: pick(["FAILURE", "PENDING"]), createdAt: hour(0) }] }),
      ...seldom({ workflowRuns: [{ name: "Other", conclusion: pick(["STARTUP_FAILURE", "ACTION_REQUIRED", null]) }] }),
      ...seldom({ mergeable: pick(["CONFLICTING", "UNKNOWN"]) }),
      ...seldom({ behind: true }),
      ...seldom({ draft: true }, 0.04),
      ...seldom({ autoMerge: true }),
      ...seldom({ mergeQueue: { position: 1 } }),
      ...seldom({ removedFromQueue: { reason: pick(["failed_checks", "manual"]), at: hour(below(20)) } }),
      ...seldom({ base: { branch: `topic-${number - 1}` } }, 0.15),
    }),
  };
};

it.each(seeds(13))(
  "the analysis and the portfolio give one move and one step: seed %i",
  { timeout: 120_000 },
  async (seed) => {
    const generate = generator(seeded(seed));
    const { github, add, analyze, portfolio, syncStatus, run } = await verdictWorld();
    const pullRequests = times(PULL_REQUESTS / 5, (n) =>
      github.addRepository(`acme/r${n}`, generate.repository()),
    ).flatMap((repo) => times(5, (number) => add(generate.pullRequest(number), repo)));
    const analyses = new Map();
    for (const pr of pullRequests) analyses.set(pr.ref, await analyze(pr));
    const expectAgreement = (rows) => {
      const verdicts = (of) => rows.map((row) => [row.ref, of(row).next_move, of(row).next_step]);
      expect(verdicts((row) => row)).toEqual(verdicts(({ ref }) => analyses.get(ref)));
    };

    await syncStatus();
    const { pull_requests } = await portfolio();
    expectAgreement(pull_requests.filter(({ unread_logs }) => !unread_logs));

    const unread = pull_requests.filter(({ unread_logs }) => unread_logs);
    for (const { next_action } of unread) await run(next_action.tool, next_action.arguments);
    // A large sync reads no log, and must keep what those showed.
    await syncStatus();
    const settled = (await portfolio()).pull_requests;
    expectAgreement(settled);
    expect(settled.filter(({ unread_logs }) => unread_logs)).toEqual([]);

    expect([settled.length, unread.length > 0]).toEqual([PULL_REQUESTS, true]);
    expect(settled.map(({ next_move }) => next_move)).toEqual(expect.arrayContaining(["author", "maintainer", "ci"]));
  },
);
