import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { startWorld } from "../../../test-support/world.ts";
import { openPullscope } from "./support.ts";

const CRASH = {
  title: "Exporter crashes with ENOSPC when the thumbnail cache overflows",
  body: "Exporting a large album fills the thumbnail cache, and flushThumbnails throws ENOSPC.",
  author: "ann",
};
const recently = new Date(Date.now() - 86_400_000).toISOString();
const comment = (author, body, fields = {}) => ({ author, body, createdAt: recently, ...fields });

const issueWorld = async (issue = {}, { repository = {}, env: overrides = {} } = {}) => {
  const { github, env } = await startWorld();
  const repo = github.addRepository("acme/widgets", repository);
  const thread = repo.addIssue({ ...CRASH, ...issue });
  const pullscope = openPullscope({ env: { ...env, ...overrides } });
  const read = async (input = {}) => {
    const answer = await pullscope.call("issue_context", { url: thread.url, ...input });
    return { ...answer, text: answer.result.content[0].text };
  };
  const sync = () =>
    pullscope.call(
      "github.sync_threads",
      { repositories: ["acme/widgets"], state: "all", with_metadata: true },
      { untilDone: true },
    );
  return { github, repo, thread, home: env.PULLSCOPE_HOME, pullscope, read, sync };
};
const GUIDED = { files: { "CONTRIBUTING.md": "Leave starter issues to people rather than LLMs." } };
const unchecked = ({ not_checked }) => not_checked.map(({ facet }) => facet);

it("decides in four requests with no sync, leads with the decision, and writes nothing", async () => {
  const comments = [comment("max", "@zed this one is yours", { authorAssociation: "MEMBER" })];
  const { github, repo, home, read } = await issueWorld({ comments }, { repository: GUIDED });
  repo.addPullRequest({ author: "bo", body: "Fixes #1", closes: [1], state: "CLOSED" });
  const { data, text } = await read();
  expect(data).toMatchObject({
    eligibility: "needs_coordination",
    competing: { verdict: "competing", findings: [{ relation: "claimed", author: "zed" }] },
    attempts: [{ ref: "acme/widgets#2", state: "closed", closes: true }],
    policy: [{ code: "ai_mentioned" }],
    discussion: [{ author: "max", role: "maintainer" }],
    precedents: null,
  });
  expect(text.split("\n\n")[1]).toMatch(/^\*\*Eligibility: needs_coordination\.\*\* Someone is on it\./);
  expect(text).toContain("rather than LLMs");
  expect(text.length).toBeLessThan(2_000);
  expect(github.requests.length).toBeLessThanOrEqual(4);
  expect(existsSync(join(home, "corpus.db"))).toBe(false);
});

it("says that nobody is on it only after next_action has filled the corpus, and only while that is current", async () => {
  const { repo, pullscope, read } = await issueWorld();
  const first = await read();
  expect(first).toMatchObject({ outcome: "partial", data: { eligibility: "unknown" } });
  expect(first.text).not.toContain("Nobody");
  expect(unchecked(first.data)).toEqual(["pull_requests", "precedents"]);

  const { tool, arguments: input } = first.data.next_action;
  await pullscope.call(tool, input, { untilDone: true });
  expect(await read()).toMatchObject({
    outcome: "complete",
    data: { eligibility: "eligible", competing: { verdict: "none" }, next_action: null },
  });

  vi.setSystemTime(Date.now() + 2 * 86_400_000);
  onTestFinished(() => void vi.useRealTimers());
  expect((await read()).data).toMatchObject({ eligibility: "unknown", competing: { verdict: "unknown" } });
  vi.useRealTimers();

  repo.addPullRequest({ title: "Opened after the sync" });
  expect((await read()).data.not_checked[0]).toMatchObject({ facet: "pull_requests", reason: "stale" });
});

it("adds unlinked rivals and precedents from a corpus, and agrees with the offline tools", async () => {
  const { repo, pullscope, read, sync } = await issueWorld();
  for (let n = 0; n < 12; n++) repo.addIssue({ title: `Translate page ${n}`, body: `Wording of menu ${n}.` });
  const earlier = repo.addIssue({ ...CRASH, state: "CLOSED" });
  const rival = repo.addPullRequest({ ...CRASH, author: "bo" });
  await sync();
  const { data } = await read();
  expect(data.competing.findings).toMatchObject([{ ref: rival.ref, relation: "similar" }]);
  expect(data.precedents[0].ref).toBe(earlier.ref);
  const { candidates } = (await pullscope.call("corpus.rank_threads", { repositories: ["acme/widgets"] })).data;
  const ranked = candidates.find(({ ref }) => ref === data.issue.ref);
  const codes = ({ signals }) => signals.map(({ code }) => code).sort();
  expect([data.eligibility, codes(data)]).toEqual([ranked.eligibility, codes(ranked)]);
});

it("believes the forge over the corpus about a fix that has ended since the sync", async () => {
  const { repo, read, sync } = await issueWorld();
  const fix = repo.addPullRequest({ author: "bo", body: "Fixes #1", closes: [1] });
  await sync();
  expect((await read()).data).toMatchObject({ eligibility: "blocked", next_action: { arguments: { prUrl: fix.ref } } });
  fix.close();
  expect((await read()).data).toMatchObject({ competing: { verdict: "none" }, attempts: [{ state: "closed" }] });
});

it.each([
  ["with a token", {}],
  ["without one", { GITHUB_TOKEN: "", GH_TOKEN: "" }],
])("sees that a fix was merged to another branch, %s", async (_, env) => {
  const { repo, thread, read } = await issueWorld({}, { env });
  thread.mention(
    repo.addPullRequest({ author: "bo", body: "Closes #1", base: { branch: "develop" }, state: "MERGED" }).ref,
  );
  const { data, text } = await read();
  expect(data.attempts).toMatchObject([{ state: "merged", probably_fixed: true }]);
  expect(["needs_coordination", "blocked"]).toContain(data.eligibility);
  expect(text).toContain("It is probably fixed by acme/widgets#2.");
});

it.each(["Issue.comments", "Issue.timelineItems"])("gives no green light when %s fails", async (field) => {
  const { github, read, sync } = await issueWorld({ comments: [comment("bo", "Same here.")] });
  await sync();
  github.fail({ kind: "field_error", field, type: "SERVICE_UNAVAILABLE" });
  expect((await read()).data).toMatchObject({ eligibility: "unknown", competing: { verdict: "unknown" } });
});

it("answers although the corpus is unreadable", async () => {
  const { home, read } = await issueWorld();
  mkdirSync(home, { recursive: true });
  writeFileSync(join(home, "corpus.db"), "not a database ".repeat(100));
  expect((await read()).data.not_checked[0].message).toContain("the corpus could not be read");
});

it("blocks a closed issue, and points a pull request's link to the right tool", async () => {
  const { repo, read } = await issueWorld({ state: "CLOSED" });
  expect((await read()).text).toContain("**Eligibility: blocked.** It is closed.");
  const refused = await read({ url: repo.addPullRequest({}).url });
  expect([refused.outcome, refused.text]).toEqual(["error", expect.stringContaining("github_pr_context")]);
  expect((await read({ url: "acme/widgets#99" })).outcome).toBe("error");
});

it("puts people first, and folds a bot's bulk, which JSON still holds", async () => {
  const bulk = `Similar issues:\n${"- one more\n".repeat(500)}`;
  const { read } = await issueWorld({ comments: [comment("triage[bot]", bulk), comment("bo", "Same on Linux.")] });
  const { text } = await read();
  expect(text).toMatch(/Same on Linux[\s\S]*Similar issues[\s\S]*Folded: \d+ characters/);
  expect(text.length).toBeLessThan(2_500);
  expect(JSON.parse((await read({ format: "json" })).text).discussion[0]).toMatchObject({ role: "bot", body: bulk });
});

it.each(["markdown", "json"])("pages a long discussion as %s, within the budget and losing nothing", async (format) => {
  const comments = Array.from({ length: 30 }, (_, n) => comment(`u${n}`, `mark-${n}-end ${"word ".repeat(80)}`));
  const { read } = await issueWorld({ comments, body: `${"A long line.\n".repeat(600)}last-line` });
  let all = "";
  let cursor = null;
  do {
    const { text, data } = await read({ format, max_chars: 4_000, ...(cursor && { cursor }) });
    expect(text.length).toBeLessThanOrEqual(4_000);
    all += text;
    cursor = data.next_cursor;
  } while (cursor);
  expect(all.match(/mark-\d+-end/g)).toHaveLength(30);
  expect(all).toContain("last-line");
  expect((await read({ format, cursor: "nonsense" })).text).toContain("Invalid cursor");
});

it("pages a hundred labels within the budget, and gives them at once when they fit", async () => {
  const labels = Array.from({ length: 100 }, (_, n) => `a-rather-long-name-for-the-label-${n}`);
  const { read } = await issueWorld({ labels });
  const seen = new Set();
  let cursor = null;
  do {
    const { text, data } = await read({ format: "json", max_chars: 4_000, cursor });
    expect(text.length).toBeLessThanOrEqual(4_000);
    for (const label of JSON.parse(text).issue.labels) seen.add(label);
    cursor = data.next_cursor;
  } while (cursor);
  expect([...seen]).toEqual(labels);
  expect(JSON.parse((await read({ format: "json" })).text).issue.labels).toEqual(labels);
});
