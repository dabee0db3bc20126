import { describe, expect, test } from "vitest";
import { claimsIn } from "../../src/competing/claims.ts";
import { policyOf } from "../../src/ranking/policy.ts";
import { settledIn } from "../../src/ranking/settled.ts";
import { by, daysAgo, putComments, quiet, rival, said, tracker } from "./tracker.ts";

const maintainer = (body) => by("max", body, 1, { author_association: "MEMBER" });
const states = (...remarks) => claimsIn(remarks, Date.now()).map(({ author, state }) => `${author} ${state}`);
const claim = by("ann", "I'll fix it.", 9);

test.each([
  ["Started on this today.", ["ann live"]],
  ["Started happening today.", []],
  ["I'll get to this on Monday.", ["ann live"]],
  ["I'll get back to you on Monday.", []],
  ["Been hacking on it since Monday.", ["ann possible"]],
  ["Been waiting for it since Monday.", []],
  ["My colleague is preparing a pull request.", ["ann possible"]],
  ["My colleague is seeing the same.", []],
  ["We'll send a patch.", ["ann possible"]],
  ["If they fix it, we'll backport it.", []],
  ["Draft is almost ready.", ["ann possible"]],
  ["The upload is almost done when it crashes.", []],
  ["Is this still available?", ["ann possible"]],
  ["Is it available in the nightly?", []],
  ["I'm working on the parser.", ["ann possible"]],
  ["I'm working on a large monorepo and hit this daily.", []],
])("the shape of %j gives %j", (body, expected) => expect(states(by("ann", body))).toEqual(expected));

test("a raised hand counts only as an answer to a call", () => {
  expect(states(maintainer("Any volunteers?"), by("ann", "Me!"))).toEqual(["ann possible"]);
  expect(states(maintainer("Who else sees the crash?"), by("ann", "Me!"))).toEqual([]);
});

describe("handovers", () => {
  test.each([
    ["@zed over to you", ["zed live"]],
    ["Thanks @bo, but @zed is already working on this.", ["zed live"]],
    ["@zed said they'd pick it up.", ["zed live"]],
    ["@zed can you take this one?", ["zed possible"]],
    ["@zed can you test this one?", []],
    ["@zed owns this now.", ["zed possible"]],
    ["@zed has the same problem.", []],
    ["This is reserved for the interns.", ["max possible"]],
    ["The name is reserved on Windows.", []],
    ["Handed to Copilot.", ["Copilot possible"]],
    ["Copilot users hit this most.", []],
    ["/helper fix this", ["helper possible"]],
    ["/helper summarize", []],
  ])("a maintainer's %j gives %j", (body, expected) => expect(states(maintainer(body))).toEqual(expected));

  test("a name that follows the yes is not its recipient", () => {
    expect(states(claim, maintainer("Go ahead. Ask @zed if you get stuck."))).toEqual(["ann live"]);
  });

  test("the holder or a maintainer can move the work, and sharing it moves nothing", () => {
    const moved = ["ann withdrawn", "zed live"];
    expect(states(claim, maintainer("No news from @ann, so handing this over to @zed."))).toEqual(moved);
    expect(states(claim, by("ann", "@zed it's yours."))).toEqual(moved);
    expect(states(claim, by("bo", "Reassigning to @zed."))).toEqual(["ann live", "zed possible"]);
    expect(states(claim, maintainer("@zed is working on this too."))).toEqual(["ann live", "zed live"]);
  });

  test("an agent speaks of itself by name, from any kind of account", () => {
    expect(states(by("jules", "Jules is on it.", 1, { is_bot: true }))).toEqual(["jules live"]);
    expect(states(by("openhands-agent", "OpenHands started fixing the issue!"))).toEqual(["openhands-agent live"]);
    expect(states(by("triage", "Triage is pending.", 1, { is_bot: true }))).toEqual([]);
  });
});

test.each([
  ["I'm not going to be able to do this.", "withdrawn"],
  ["I won't get around to it after all.", "withdrawn"],
  ["Not pursuing this further.", "withdrawn"],
  ["I can't handle this without a new dependency.", "live"],
  ["I won't fix it in the CLI, only in the library.", "live"],
  ["I can't reproduce it.", "live"],
])("after the holder's %j, the claim is %s", (body, state) => {
  expect(states(claim, by("ann", body))).toEqual([`ann ${state}`]);
});

test.each([
  ["Yes, still at it.", 2, "live"],
  ["Rebased, and the tests pass.", 2, "possible"],
  ["Rebased, and the tests pass.", 100, "expired"],
  ["This still happens.", 2, "expired"],
])("a lapsed holder's %j, %i days ago, leaves the claim %s", (body, days, state) => {
  expect(states(by("ann", "I'll fix it.", 300), by("ann", body, days))).toEqual([`ann ${state}`]);
});

describe("word that the fault is gone", () => {
  const settled = (...comments) => settledIn({ opening: by("rita", "It crashes."), comments }) !== undefined;

  test.each([
    ["Fixed on main by abc1234.", true],
    ["This should be resolved in 2.4.", true],
    ["Looks like a duplicate of #77.", true],
    ["This should be fixed in the walker.", false],
    ["This should be fixed.", false],
    ["This was not fixed by 2.4.", false],
    ["Fixed in 2.4, but only on Linux.", false],
  ])("%j: %s", (body, expected) => expect(settled(maintainer(body))).toBe(expected));

  test("it is the reporter's or a maintainer's to give, and anyone's to deny", () => {
    expect(settled(by("rita", "It no longer happens."))).toBe(true);
    expect(settled(by("bo", "It no longer happens."))).toBe(false);
    expect(settled(maintainer("Fixed in 2.4."), by("rita", "Thanks!"))).toBe(true);
    expect(settled(maintainer("Fixed in 2.4."), by("bo", "Still happens."))).toBe(false);
  });
});

test.each([
  ["contributing", "AI tools are welcome. They must not touch starter issues.", true],
  ["contributing", "## AI\n\nAI tools are welcome.\n\nStarter issues are off limits.", true],
  ["contributing", "## AI\n\nAI tools are welcome.\n\n## Style\n\nDo not use tabs.", false],
  ["contributing", "You may use A.I. for research, but never for code.", true],
  ["contributing", "AI-assisted PRs are allowed once a maintainer agrees.", true],
  ["contributing", "You are welcome to use Copilot or other AI tools in this project.", false],
  ["contributing", "We only accept human-authored contributions.", true],
  ["contributing", "Submit issues with the user agent string.", false],
  ["ai_policy", "Such tools are forbidden on starter issues.", true],
  ["agent_instructions", "You must not create pull requests here.", true],
  ["agent_instructions", "Do not open a pull request without running the tests.", false],
])("in %s, %j holds an issue back: %s", (kind, text, expected) => {
  expect(policyOf([{ kind, path: "GUIDE.md", text }]).some(({ code }) => code === "ai_mentioned")).toBe(expected);
});

describe("in a corpus", () => {
  const judged = async (pullRequests, comments = []) => {
    const corpus = await tracker("sqljs", [quiet(1), ...pullRequests]);
    await putComments(corpus, quiet(1), comments);
    return (await corpus.findCompetingWork(["acme/app#1"])).items[0].value;
  };
  const merged = (number, fields) => rival(number, { state: "merged", merged_at: daysAgo(5), closes: [], ...fields });

  test.each([
    ["Implements #1", true],
    ["Fix for #1", true],
    ["Partly implements #1", false],
  ])("a merged %j is probably the fix: %s", async (body, probably_fixed) => {
    expect((await judged([merged(2, { body })])).attempts).toMatchObject([{ probably_fixed }]);
  });

  test.each([
    ["Reverts acme/app#2", false],
    ["Reverts acme/app#9, which #2 made needless", true],
  ])("after %j, the fix stands: %s", async (body, probably_fixed) => {
    const { attempts } = await judged([merged(2, { body: "Fixes #1" }), merged(3, { title: "Revert a change", body })]);
    expect(attempts).toMatchObject([{ probably_fixed }]);
  });

  test("a standing claim shows its holder's last comment", async () => {
    const { findings } = await judged([], [said("ann", "I'll fix it.", 9), said("ann", "Life got in the way.", 2)]);
    expect(findings).toMatchObject([{ evidence: expect.stringContaining("Life got in the way.") }]);
  });
});
