import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { writeFiles } from "../../../test-support/world.ts";
import { pullRequestWorld } from "./support.ts";

const CORPUS_RULES = ["competing_pull_request", "overlaps_own_work", "linked_issue_closed"];
const corpusFindings = (data) => data.findings.filter(({ code }) => CORPUS_RULES.includes(code));

/** The corpus holds issues 50 (open) and 51 (closed) and `others`. The analyzed pull request is opened after the sync. */
const analyzedAfterSync = async (others, pullRequest, { withFiles = true } = {}) => {
  const { repo, pullscope } = await pullRequestWorld({}, { author: "stranger" });
  repo.addIssue({ number: 50, title: "Totals ignore the discount" });
  repo.addIssue({ number: 51, state: "CLOSED" });
  const threads = others.map((other) => repo.addPullRequest(other).ref);
  const wait_ms = 20_000;
  await pullscope.call("github.sync_threads", { repositories: ["acme/widgets"], state: "all", wait_ms });
  if (withFiles) await pullscope.call("github.hydrate_threads", { threads, facets: ["pr_files"], wait_ms });
  const { ref } = repo.addPullRequest({ files: ["src/cart.ts"], checks: [{ name: "unit" }], ...pullRequest });
  return (await pullscope.call("analyze_pr", { prUrl: ref })).data;
};

it("finds a rival, the author's overlapping work and a closed issue, for a pull request that is not stored", async () => {
  const others = [
    { number: 60, author: "rival", closes: [50] },
    { number: 61, files: ["src/cart.ts", "src/tax.ts"] },
  ];
  const data = await analyzedAfterSync(others, { closes: [50], body: "Also fixes #51." });
  expect(corpusFindings(data)).toMatchObject([
    { code: "linked_issue_closed", evidence: expect.stringContaining("acme/widgets#51") },
    { code: "competing_pull_request", evidence: expect.stringContaining("#60 by rival also closes acme/widgets#50") },
    { code: "overlaps_own_work", evidence: expect.stringMatching(/#61 shares 1 file.*src\/cart\.ts\.$/) },
  ]);
});

it("is silent on mentions, closed rivals, strangers' files and the author's unrelated work", async () => {
  const others = [
    { author: "rival", closes: [50], state: "CLOSED" },
    { author: "rival", body: "See #50", files: ["src/cart.ts"] },
    { closes: [50], files: ["src/tax.ts"] },
  ];
  const data = await analyzedAfterSync(others, { closes: [50], body: "Fixes #50, in the way of #51." });
  expect([corpusFindings(data), data.coverage.corpus]).toEqual([[], { status: "complete" }]);
});

it("says that overlaps were not checked while the other work's files are unread", async () => {
  const data = await analyzedAfterSync([{ files: ["src/cart.ts"] }], { closes: [50] }, { withFiles: false });
  expect(data.not_checked.flatMap(({ rules }) => rules)).toContain("overlaps_own_work");
});

it("says what it did not check without a corpus, and creates none", async () => {
  const { env, pullscope, read } = await pullRequestWorld({}, { checks: [{ name: "unit" }] });
  const { text, outcome } = await read({}, "analyze_pr");
  await pullscope.close();
  expect(text).toMatch(/competing_pull_request.*overlaps_own_work.*No local corpus holds acme\/widgets/);
  expect([outcome, existsSync(env.PULLSCOPE_HOME)]).toEqual(["complete", false]);
});

it("gives the live findings when the corpus is broken", async () => {
  const { env, read } = await pullRequestWorld({}, { draft: true });
  writeFiles(env.PULLSCOPE_HOME, { "corpus.db": "not a database ".repeat(500) });
  const { data, text, outcome } = await read({}, "analyze_pr");
  expect([data.findings[0].code, data.coverage.corpus.reason, outcome]).toEqual([
    "draft",
    "corpus_unreadable",
    "partial",
  ]);
  expect(text).toContain(join(env.PULLSCOPE_HOME, "corpus.db"));
});

it.each(["#50", "acme/widgets#50", "https://github.com/acme/widgets/issues/50"])(
  "finds the rival for an unlinked issue that the description closes as %s",
  async (issue) => {
    const others = [{ number: 60, author: "rival", closes: [50] }];
    const data = await analyzedAfterSync(others, { closes: [], body: `Fixes ${issue}` });
    expect(corpusFindings(data)).toMatchObject([
      { code: "competing_pull_request", evidence: expect.stringContaining("#60 by rival also closes acme/widgets#50") },
    ]);
  },
);
