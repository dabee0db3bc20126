import { statedClosings } from "@pullscope/core";
import { describe, expect, test } from "vitest";
import { claimsIn } from "../../src/competing/claims.ts";
import { namedFiles } from "../../src/competing/paths.ts";
import { descriptionSignals } from "../../src/ranking/description.ts";
import { meaningOfLabel } from "../../src/ranking/labels.ts";
import { policyOf } from "../../src/ranking/policy.ts";
import { stanceIn } from "../../src/ranking/stance.ts";
import { hostsOf, repositoryRefOf } from "../../src/store/hosts.ts";

const hosts = hostsOf("github.com");
const closingSentence = (text, home, { repository_ref, number }) =>
  statedClosings(text, repositoryRefOf(hosts, home), hosts.parser).find(
    ({ name }) => name.toLowerCase() === `${repository_ref}#${number}`,
  )?.sentence;

const NOW = Date.parse("2026-06-01T00:00:00Z");
const remark = (body, { author = "ann", role = "NONE", days = 1, is_bot = false } = {}) => ({
  author,
  is_bot,
  author_association: role,
  body,
  created_at: new Date(NOW - days * 86_400_000).toISOString(),
});
const maintainer = (body) => remark(body, { author: "max", role: "MEMBER" });
const states = (...remarks) => claimsIn(remarks, NOW).map(({ author, state }) => `${author} ${state}`);

describe("claims", () => {
  test.each([
    "Can I take this?",
    "I'd like to work on this issue.",
    "I’m working on a fix.",
    "Working on a fix",
    "Could you assign this to me?",
    "Thanks, will open a PR tomorrow.",
    "I'll take it",
    "I'm on it",
    "/assign",
    "take",
    "@rustbot claim",
  ])("%j is a claim", (body) => expect(states(remark(body))).toEqual(["ann live"]));

  test.each([
    "Is anyone working on this?",
    "How can I fix this?",
    "I can fix it by passing --force.",
    "I'm not working on this.",
    "> I'll take this\n\nAny news?",
    "```\nI'll fix it\n```",
    "- [ ] I am willing to submit a PR",
    "Setting the variable, as shown above, will solve this problem.",
    "Steps:\ntake\nthe second branch",
  ])("%j is no claim", (body) => expect(states(remark(body))).toEqual([]));

  test("writing again renews a claim, unless it had lapsed by then", () => {
    expect(states(remark("I'll fix it.", { days: 120 }), remark("Nearly there.", { days: 50 }))).toEqual(["ann live"]);
    expect(states(remark("I'll fix it.", { days: 400 }), remark("Still broken."))).toEqual(["ann expired"]);
  });

  test("only the claimant or a maintainer can end a claim", () => {
    const claim = remark("I'll fix it.", { days: 9 });
    expect(states(claim, remark("I don't have time.", { author: "bob" }))).toEqual(["ann live"]);
    expect(states(claim, maintainer("Sure, feel free to take it."))).toEqual(["ann live"]);
    expect(states(claim, maintainer("This is up for grabs again."))).toEqual(["ann withdrawn"]);
    expect(states(claim, remark("Sorry, I don't have time.", { author: "ANN" }))).toEqual(["ann withdrawn"]);
  });
});

describe("a maintainer's stance", () => {
  const kindOf = (...comments) => stanceIn(remark("It fails."), comments)?.kind;

  test.each([
    ["PRs welcome!", "invitation"],
    ["I'd accept a patch for this.", "invitation"],
    ["This is working as intended.", "refusal"],
    ["That's expected behavior.", "refusal"],
    ["We won't accept a PR for this.", "refusal"],
    ["Please hold off until the rewrite lands.", "hold"],
    ["### Expected behavior\n\nNo crash.", undefined],
    ["Expected behavior\nNo crash.", undefined],
    ["The PRs aren't merged yet.", undefined],
    ["If so, this is out of scope.", undefined],
  ])("%j is %s", (body, kind) => expect(kindOf(maintainer(body))).toBe(kind));

  test("the last word of a maintainer counts, and an outsider's does not", () => {
    expect(kindOf(maintainer("This is out of scope."), maintainer("PR welcome."), remark("Not a bug."))).toBe(
      "invitation",
    );
  });

  test("what the opening text rules out does not refuse the issue", () => {
    expect(stanceIn(maintainer("PR welcome.\n\nWindows? That is out of scope."), [])?.kind).toBe("invitation");
  });
});

test.each([
  ["good first issue", "label_newcomer"],
  ["Good-First-Issue 🐣", "label_newcomer"],
  ["E-easy", "label_newcomer"],
  ["status: help wanted", "label_help_wanted"],
  ["up-for-grabs", "label_help_wanted"],
  ["won't fix", "label_rejected"],
  ["S-blocked", "label_blocked"],
  ["needs:repro", "label_needs_information"],
  ["has:repro", "label_reproduced"],
  ["needs-design", "label_needs_decision"],
  ["release-blocker", null],
  ["duplicate-detection", null],
])("the label %j means %s", (label, meaning) => expect(meaningOfLabel(label)).toBe(meaning));

test.each([
  ["We do not accept pull requests.", ["no_outside_contributions"]],
  ["This project is not accepting\nexternal contributions at this time.", ["no_outside_contributions"]],
  ["We do not accept pull requests without tests.", []],
  ["We do not accept AI-generated contributions.", ["ai_banned"]],
  ["Code written by an LLM will be rejected.", ["ai_banned"]],
  ["If you used AI, you must disclose it.", ["ai_disclosure"]],
  ["AI tools are welcome.", []],
  ["Please wait until you are assigned before starting work.", ["assignment_first"]],
  ["You do not need to be assigned before you start.", []],
  ["We only accept pull requests for issues labelled `help wanted`.", ["invitation_first"]],
  ["Open an issue before sending a large change.", ["issue_first"]],
])("the guidance %j asks %j", (text, codes) => {
  expect(policyOf([{ path: "CONTRIBUTING.md", text }]).map(({ code }) => code)).toEqual(codes);
});

test("an unfilled template is no reproduction", () => {
  const codes = (steps) =>
    descriptionSignals(
      "Crash",
      `### Steps to reproduce\n\n${steps}\n\n### Expected behavior\n\nIt does not crash at all.`,
    ).map(({ code }) => code);
  expect(codes("_No response_")).toEqual([]);
  expect(codes("1. Run `widget build --watch`\n2. Save a file")).toEqual(["reproduction"]);
});

test("no rule stalls on a body of 65,000 characters", () => {
  const units = [
    "a",
    " ",
    "\n",
    "I will ",
    "also ",
    "<!--",
    "`",
    '"',
    "[",
    "PR for ",
    "AI ",
    "a.b/",
    "fixes #",
    "repro ",
  ];
  for (const body of units.map((unit) => `fix not ${unit.repeat(65_000 / unit.length)}`)) {
    expect(states(remark(body))).not.toContain("ann live");
    expect(stanceIn(maintainer(body), [])).toBeUndefined();
    expect(policyOf([{ path: "README.md", text: body }]).filter(({ code }) => code !== "ai_mentioned")).toEqual([]);
    expect(closingSentence(body, "a/b", { repository_ref: "a/b", number: 1 })).toBeUndefined();
    expect(namedFiles(body, "a/b")).toEqual([]);
    expect(descriptionSignals("Crash", body).length).toBeLessThan(2);
  }
});
