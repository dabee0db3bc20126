import { describe, expect, test } from "vitest";
import { claimsIn } from "../../src/competing/claims.ts";
import { by } from "./tracker.ts";

const MEMBER = { author_association: "MEMBER" };
const stateOf = (...remarks) => claimsIn(remarks, Date.now(), "acme/app").find(({ author }) => author === "ann")?.state;

describe.each([
  [
    "an offer",
    [
      "I wouldn't mind tackling it.",
      "If you don't mind I'd like to take this.",
      "I'll put together a draft.",
      "I'll remove the flag and its tests.",
    ],
  ],
  [
    "asking leave",
    [
      "Would you consider a patch for the flag?",
      "Would a PR that drops it be welcome?",
      "Can I go for it?",
      "If I were to work on a patch, which branch?",
    ],
  ],
  [
    "a patch in mind",
    ["Which name is best, before I open a PR?", "I haven't sent the PR yet.", "Should I add a flag too?"],
  ],
  [
    "work with no subject",
    [
      "Off by one, sending a fix.",
      "Giving the parser a go.",
      "My slip, fixing now.",
      "Filing a pull request for it shortly.",
    ],
  ],
  [
    "work not yet sent",
    ["I took a crack at the lexer.", "I have it working in my fork.", "I came up with a prototype."],
  ],
  ["a command", ["#take", "/self-assign", "@triage-helper claim", "assign", "Kindly assign."]],
  [
    "another language",
    ["Me encargo yo.", "Posso pegar essa?", "Ich übernehme das.", "Беру в работу", "请分配给我", "対応します"],
  ],
])("%s", (_, bodies) => {
  test.each(bodies)("%j is a claim, and still one when it is old", (body) => {
    expect(stateOf(by("ann", body))).toBe("live");
    expect(stateOf(by("ann", body, 200))).toBe("expired");
  });
});

test.each([
  "I'll try the patch tonight.",
  "The dialog won't let me add a row.",
  "I thought I could fix it with a flag.",
  "I'm working on minimizing the crash.",
  "I don't mind either way.",
  "No puedo trabajar en esto.",
  "Thanks for finding and fixing it!",
])("%j is no claim", (body) => expect(stateOf(by("ann", body))).not.toBe("live"));

describe("a link to a branch", () => {
  test.each([
    ["live", "https://github.com/ann/app/tree/tabs"],
    ["live", "https://gitlab.com/ann/app/-/commit/0a1b2c"],
    ["live", "https://github.com/acme/app/compare/main...ann:tabs"],
    [undefined, "https://github.com/bob/app/tree/tabs"],
    [undefined, "https://github.com/ann/dotfiles/tree/main"],
    [undefined, "https://github.com/ann/app/tree/main/src/tabs.c#L4"],
  ])("is %s for %s", (state, url) => expect(stateOf(by("ann", `These changes keep the tabs: ${url}`))).toBe(state));

  test("is only possible when it is bare, or holds a reproduction", () => {
    const url = "https://github.com/ann/app/tree/tabs";
    expect(stateOf(by("ann", url))).toBe("possible");
    expect(stateOf(by("ann", `My repro is at ${url}`))).toBe("possible");
  });
});

describe("what surrounds a sentence settles it", () => {
  test("talk of the fault makes a promise only possible", () => {
    expect(stateOf(by("ann", "I'll do it tonight."))).toBe("live");
    expect(stateOf(by("ann", "I have no backtrace yet. I'll do it tonight."))).toBe("possible");
  });

  test("what one can change is an offer from a maintainer, or beside talk of a patch", () => {
    expect(stateOf(by("ann", "I can rename the flag.", 1, MEMBER))).toBe("live");
    expect(stateOf(by("ann", "The patch would be small. I can rename the flag."))).toBe("live");
  });

  test.each(["Sure!", "Will do.", "I'll do that."])("%j is a claim if it answers a request for a patch", (body) => {
    expect(stateOf(by("max", "Could you send a PR?", 1, MEMBER), by("ann", body))).toBe("live");
    expect(stateOf(by("max", "Could you send the log?", 1, MEMBER), by("ann", body))).not.toBe("live");
  });

  test("work that has been sent is left to its pull request", () => {
    expect(stateOf(by("ann", "I wrote a fix in #7."))).toBe("possible");
  });
});

test("no rule stalls on many sentences that each need the others", () => {
  const units = ["I can rename it. ", "ok.. and ", "would a PR ", "https://h.test/ann/app/tree/a", "if I were to add "];
  for (const unit of units) {
    const body = `${unit.repeat(590 / unit.length)}\n`.repeat(110);
    expect(stateOf(by("max", body), by("ann", body))).not.toBe("live");
  }
});
