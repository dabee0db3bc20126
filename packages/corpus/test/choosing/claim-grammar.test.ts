import { expect, test } from "vitest";
import { claimsIn } from "../../src/competing/claims.ts";

const DAY_MS = 86_400_000;
const stateOf = (body, days = 1) => {
  const created_at = new Date(Date.now() - days * DAY_MS).toISOString();
  return claimsIn([{ author: "ann", is_bot: false, author_association: "NONE", body, created_at }], Date.now())[0]
    ?.state;
};

const MOODS = [
  "I'll",
  "I plan to",
  "@max can I",
  "Happy to",
  "I could",
  "We would like to",
  "Let me",
  "If it helps I will",
];

test.each(["work on this", "take a stab at it", "pick this one up", "tackle the parser half"])(
  "to %s is a claim in every mood, and still one when it is old",
  (deed) => {
    expect(MOODS.filter((mood) => stateOf(`${mood} ${deed}.`) !== "live")).toEqual([]);
    // An old comment is read only if it passes the cheap filter.
    expect(MOODS.filter((mood) => stateOf(`${mood} ${deed}.`, 200) !== "expired")).toEqual([]);
  },
);

test.each([
  "test the nightly",
  "attach the logs",
  "add more details",
  "update my config",
  "open a new issue",
  "not fix this",
])("to %s is harmless in every mood", (deed) =>
  expect(MOODS.filter((mood) => stateOf(`${mood} ${deed}.`) !== undefined)).toEqual([]),
);

test.each([
  ["I'll rename the flag.", "live"],
  ["I can rename the flag if you prefer.", "live"],
  ["I can rename the flag.", "possible"],
  ["I want to rename a tab.", undefined],
  ["I'll reproduce it first and then send a patch.", "live"],
  ["I am drawing up a patch.", "live"],
  ["Found the cause, working on a fix.", "live"],
  ["I'll send a fix upstream.", "possible"],
  ["I'm working on a project that needs this.", undefined],
  ["I can remove the cache and it works again.", undefined],
  ["My solution was to downgrade.", undefined],
  ["Let me be clearer: it hangs.", undefined],
  ["I'd be grateful for any help. I will be waiting!", undefined],
])("%j is %s", (body, state) => expect(stateOf(body)).toBe(state));
