import { expect, it } from "vitest";
import { isOnlyAPromise } from "../src/verdict/answers.ts";
import { readIntent } from "../src/verdict/intent.ts";

const wantsAnswer = (text) => ["request", "unclear"].includes(readIntent(text, "me").intent);

it.each([
  "Could you add a test for this?",
  "Thanks! Please split this into two pull requests.",
  "This breaks Windows.",
  "Looks good, but the changelog entry is missing.",
  "LGTM once the docs are updated.",
  "I'll merge this when you have rebased.",
  "I can reproduce the crash with this patch. It happens on the second run.",
  "I will not merge this without a benchmark.",
  "We can't take this as it is.",
  "Nice work. A test for the empty case would be great.",
  "Thanks for the patch, though I am not sure that the approach is right.",
  "Great, now the same for the Windows code path.",
  "Concept ACK. The locking is wrong.",
  "I agree with @bob, this needs a migration.",
  "@bob thanks for looking. @me can you address his points?",
  "Kannst du bitte einen Test hinzufügen",
  "テストを追加してください",
  "```suggestion\nreturn early\n```",
  "Looking at the diff, the retry loop never ends.",
  "Sorry for the delay, the new option has no docs.",
  "Hi, the build is broken on macOS.",
  "This crashes on an empty file. I'll look at the rest tomorrow.",
  "The code looks good. The example in the docs is wrong.",
  "LGTM. Please squash. Feel free to ping me afterwards.",
  "Great work, just add a test and I'll merge.",
  "Nice, one more test for the empty case and we're good to go.",
  "FYI this breaks the ARM build.",
  "For reference, could you link the issue?",
  "I pushed a commit, please check it.",
])("takes %j to want an answer", (text) => expect(wantsAnswer(text)).toBe(true));

it.each([
  "LGTM",
  "Thanks for the contribution!",
  "Thanks! I'll review this next week. I am travelling.",
  "Thanks, I'll take a look when I get a chance.",
  "I'll try to look at it, but it may take a while.",
  "Looks good to me, will merge once CI is green.",
  "LGTM. One optional nit: could you rename x? Feel free to ignore.",
  "@bob can you review this?",
  "Can you take a look, @bob?",
  "cc @acme/security",
  "/ok-to-test",
  "@bors r+",
  "Re-running the flaky job.",
  "The failure is unrelated, no action needed on your side.",
  "Assigned to @bob for review.",
  "Concept ACK",
  "Thanks! Let me know if you have any questions.",
  "For the record, the old parser did the same.",
  "This should be available in the next release.",
  "I rebased it for you.",
  "LGTM. This fixes the crash for me.",
  "👍",
  "",
])("takes %j to want none", (text) => expect(wantsAnswer(text)).toBe(false));

it.each([
  ["Will do!", true],
  ["Good point, I'll add one tomorrow.", true],
  ["Added the test. I'll watch CI.", false],
  ["I'll do that in a follow-up.", false],
  ["I don't think that is needed, because the caller checks it.", false],
  ["Done, let me know what you think.", false],
])("reads the author's %j as a promise: %s", (text, promise) => expect(isOnlyAPromise(text)).toBe(promise));
