import { completeFacet } from "@pullscope/core";
import { describe, expect, test } from "vitest";
import { claimsIn } from "../../src/competing/claims.ts";
import { policyOf } from "../../src/ranking/policy.ts";
import { at } from "../support.ts";
import { daysAgo, putComments, quiet, rival, said, tracker } from "./tracker.ts";

const by = (author, body, { role = "NONE", days = 1, is_bot = false } = {}) => ({
  author,
  is_bot,
  author_association: role,
  body,
  created_at: daysAgo(days),
});
const maintainer = (body, role = "MEMBER") => by("max", body, { role });
const bot = (body) => by("helper", body, { is_bot: true });
const states = (...remarks) => claimsIn(remarks, Date.now()).map(({ author, state }) => `${author} ${state}`);

describe("work that is handed over", () => {
  test.each([
    "@zed this one is yours",
    "Go for it, @zed!",
    "Assigning to @zed.",
    "/assign @zed",
    "@zed is working on this.",
    "Thanks @zed. It's all yours.",
    "Reserved for @zed",
  ])("%j is zed's claim from a maintainer or an unknown role, and possible from an outsider", (body) => {
    expect(states(maintainer(body))).toEqual(["zed live"]);
    expect(states(maintainer(body, "UNKNOWN"))).toEqual(["zed live"]);
    expect(states(maintainer(body, "NONE"))).toEqual(["zed possible"]);
  });

  test("with no name, it goes to whoever spoke before", () => {
    expect(states(by("zed", "Is this still open?"), maintainer("Yes, go for it."))).toEqual(["zed live"]);
  });

  test.each(["@zed which version is this?", "@zed is this yours?", "cc @zed", "@zed go ahead and close it."])(
    "%j hands over nothing",
    (body) => expect(states(maintainer(body))).toEqual([]),
  );

  test("the holder can give it back", () => {
    expect(states(maintainer("@zed it's yours"), by("zed", "Sorry, I don't have time."))).toEqual(["zed withdrawn"]);
  });

  test("a release frees the issue only where the speaker is known to have the right", () => {
    const claim = by("ann", "I'll fix it.", { days: 9 });
    const release = "This is up for grabs again.";
    expect(states(claim, bot("Unassigning @ann after 14 days."))).toEqual(["ann withdrawn"]);
    expect(states(claim, maintainer(release, "UNKNOWN"))).toEqual(["ann possible"]);
    expect(states(claim, maintainer(release, "NONE"))).toEqual(["ann live"]);
  });
});

test.each([
  [maintainer("@copilot take this"), ["copilot live"]],
  [maintainer("@claude please implement the second option"), ["claude live"]],
  [bot("Copilot started work on behalf of max"), ["helper live"]],
  [bot("Claude Code is working…"), ["helper live"]],
  [bot("I'm on it!"), ["helper live"]],
  [bot("Assigned this issue to @zed."), ["zed live"]],
  [maintainer("@claude what does this function return?"), []],
  [bot("I will close this in 7 days. Comment `/assign` to work on it."), []],
  [bot("Thanks for the report! I'll summarize similar issues below."), []],
])("agents and bots: $body", (remark, expected) => expect(states(remark)).toEqual(expected));

test("a claim that was hidden as spam is none, and one hidden as off topic stands", () => {
  expect(states({ ...by("ann", "I'll fix it."), hidden: "spam" })).toEqual([]);
  expect(states({ ...by("ann", "I'll fix it."), hidden: "off_topic" })).toEqual(["ann live"]);
});

describe("a sentence that may be a claim", () => {
  test.each([
    "I'll wrangle the parser into shape over the weekend.",
    "Let me dig in.",
    "Looking into it",
    "Count me in.",
    "My branch is nearly there.",
    "Je regarde demain matin.",
    "我明天看一下",
  ])("%j is possible while it is recent", (body) => {
    expect(states(by("ann", body))).toEqual(["ann possible"]);
    expect(states(by("ann", body, { days: 120 }))).toEqual([]);
  });

  test.each([
    "I can reproduce this on Linux.",
    "Same here, +1",
    "Même problème ici, 設定画面",
    "Thanks, I tried the patch and it works.",
    "I'll test the nightly build.",
    "I'd like to see this too.",
    "Will close if nobody objects.",
    "Let me know if you need logs.",
  ])("%j is harmless", (body) => expect(states(by("ann", body))).toEqual([]));

  test("what a report's writer would like is no hint", () => {
    expect(states({ ...by("ann", "I'd like to sort by date."), opens_issue: true })).toEqual([]);
  });
});

describe("guidance on AI", () => {
  const rules = (text, kind = "contributing") => policyOf([{ kind, path: "CONTRIBUTING.md", text }]);

  test.each([
    "LLMs must not be used to fix issues labelled good first issue.",
    "Please leave the starter tasks to humans rather than Copilot.",
    "AI tools are welcome, except on security fixes.",
    "Machine-generated patches waste our time.",
    "Disclose any use of AI, and never use it for tests.",
    "See our AI policy.",
  ])("%j is quoted", (text) => {
    const holding = rules(text).filter(({ code }) => code === "ai_banned" || code === "ai_mentioned");
    expect(holding.map(({ evidence }) => evidence)).toEqual([`“${text}”`]);
  });

  test("a welcome under its heading, and an agent's own instructions, hold nothing back", () => {
    expect(rules("## AI tools\n\nAI tools are welcome. Maintain the tests.")).toEqual([]);
    expect(rules("This file guides Claude through the build.", "agent_instructions")).toEqual([]);
    expect(rules("AI agents must never open pull requests here.", "agent_instructions")).toHaveLength(1);
  });
});

describe("competing work", () => {
  const judged = async (headers, comments = [], events) => {
    const corpus = await tracker("sqljs", headers);
    await putComments(corpus, headers[0], comments);
    const header = { ...headers[0], comments_count: comments.length };
    if (events) await corpus.putFacets([{ header, facets: { issue_timeline: completeFacet(events) } }], at(3));
    return (await corpus.findCompetingWork(["acme/app#1"])).items[0].value;
  };
  const merged = (fields) => rival(2, { state: "merged", merged_at: daysAgo(5), closes: [], ...fields });

  test("a handover competes, in the holder's name and the maintainer's words", async () => {
    const { verdict, findings } = await judged([quiet(1)], [said("max", "@zed this one is yours", 2, "MEMBER")]);
    expect(verdict).toBe("competing");
    expect(findings).toMatchObject([{ author: "zed", evidence: expect.stringMatching(/^max wrote.*is yours/) }]);
  });

  test("a possible claim withholds none, unless it is my own", async () => {
    const unsure = await judged([quiet(1)], [said("ann", "Let me dig in.")]);
    expect(unsure).toMatchObject({ verdict: "unknown", notes: [expect.stringContaining("“Let me dig in.”")] });
    expect((await judged([quiet(1)], [said("me", "Let me dig in.")])).verdict).toBe("none");
  });

  test("an old claimant's last comment is in the notes", async () => {
    const last = "The cause is in libfoo, so see libfoo/libfoo#7.";
    const { verdict, notes } = await judged([quiet(1)], [said("ann", "I'll fix it.", 300), said("ann", last, 280)]);
    expect(verdict).toBe("none");
    expect(notes).toEqual([expect.stringContaining(last)]);
  });

  test("a fix merged to another branch makes it probably fixed", async () => {
    const { attempts, notes } = await judged([quiet(1), merged({ body: "Closes #1" })]);
    expect(attempts).toMatchObject([{ ref: "acme/app#2", state: "merged", probably_fixed: true }]);
    expect(notes).toEqual([expect.stringMatching(/acme\/app#2.*probably fixed/)]);
  });

  test.each([
    ["only refers to it", {}, "See #1"],
    ["says that it does not fix it", {}, "This does not fix #1"],
    ["was followed by a reopening", { state_reason: "reopened" }, "Closes #1"],
  ])("a merged pull request that %s does not", async (_, issue, body) => {
    expect((await judged([quiet(1, issue), merged({ body })])).attempts).toMatchObject([{ probably_fixed: false }]);
  });

  test("a fix that was closed unmerged is listed, even if only the timeline knows it", async () => {
    const closed = rival(2, { state: "closed", closed_at: daysAgo(7), closes: ["acme/app#1"] });
    const source = {
      ref: "acme/app#3",
      kind: "pull_request",
      state: "closed",
      title: "",
      author: "bo",
      merged_at: null,
    };
    const event = { id: "E", at: at(1), actor: "bo", type: "cross_referenced", source, will_close: true };
    const { verdict, attempts } = await judged([quiet(1), closed], [], [event]);
    expect(verdict).toBe("none");
    expect(attempts.map(({ ref, state }) => `${ref} ${state}`)).toEqual(["acme/app#3 closed", "acme/app#2 closed"]);
  });
});
