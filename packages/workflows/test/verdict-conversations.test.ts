import { describe, expect, it } from "vitest";
import { hour, review, says, verdictWorld } from "./verdict-world.ts";

const APPROVED = { reviews: [review("APPROVED")] };
const ASK = says("maintainer", "Please add a test.");
const FIRST = "a".repeat(40);
const PUSHED = { commits: [{ sha: FIRST, committedAt: hour(0) }, { committedAt: hour(2) }] };
const MERGED_BASE = { commits: [{ committedAt: hour(0) }, { committedAt: hour(2), merge: true }] };
const OBJECTS = { reviews: [review("CHANGES_REQUESTED", "Handle null.")] };
const OBJECTED = { ...PUSHED, reviews: [review("CHANGES_REQUESTED", "Handle null.", 1, { commit: FIRST })] };
const CAROL = says("carol", "Is it documented?", 2, { authorAssociation: "MEMBER" });
const me = (words) => says("viewer", words, 3);
const said = (...comments) => ({ comments });
const thread = (...comments) => ({ threads: [{ comments }] });
const label = (name) => ({ labels: [name], labelledAt: hour(1) });
const [OWED, REVIEW, MERGE] = [/^Author: .*add a test/, /^Maintainer: review/, /^Maintainer: merge it/];

/** Model-labelled. Each kind has states where its rule fires, and states where it must not. */
const KINDS = {
  "the author's reply": [
    ["to someone else", said(ASK, CAROL, me("@carol yes, in the README.")), OWED],
    ["to both", said(ASK, CAROL, me("@carol yes. @maintainer one exists.")), REVIEW],
    ["to a bot's thread", { ...OBJECTS, ...thread(says("helper[bot]", "Typo."), me("Fixed.")) }, /^Author/],
    ["as a command", { ...OBJECTS, ...said(me("@dependabot rebase")) }, /^Author/],
    ["as a command that hands it back", { ...OBJECTS, ...said(me("@rustbot ready")) }, REVIEW],
    ["as a nudge", said(ASK, me("Friendly ping")), OWED],
    ["as a nudge after a push", { ...OBJECTED, ...said(me("Friendly ping")) }, REVIEW],
    ["as a tool's post", said(ASK, me("* #2\n\nThis stack of pull requests is managed by a tool.")), OWED],
    ["as a nod in a thread", thread(says("reviewer", "Rename it."), me("👍")), /^Author/],
    ["as a nod after a push", { ...PUSHED, ...thread(says("reviewer", "Rename it."), me("👍")) }, /^Maintainer/],
  ],
  "the author's own word": [
    ["that it is not ready", said(me("Half is done. Not ready for review yet.")), /^Author: finish/],
    ["that a push outdates", { ...PUSHED, ...said(says("viewer", "Not ready yet.")) }, REVIEW],
    ["on something else", said(me("It fails when the socket opens but it is not ready yet.")), REVIEW],
    ["in a note on the code", thread(me("Moved here unchanged.")), REVIEW],
    ["in a question on the code", thread(me("Is this the right place?")), /^Maintainer: reply/],
    ["in the title", { title: "Draft: count the cart" }, /^Author: finish/],
  ],
  "a request": [
    ["by a reviewer who was asked", { reviewRequests: ["ann"], ...said({ ...ASK, author: "ann" }) }, OWED],
    ["by one who was not", said({ ...ASK, author: "ann" }), REVIEW],
    ["by automation", said({ ...ASK, body: `${ASK.body}\n\n_This is an automated message._` }), REVIEW],
    ["whose maker did the work", said(ASK, says("maintainer", "I pushed one myself.", 2)), REVIEW],
    ["whose maker will merge it afterwards", said(ASK, says("maintainer", "I'll merge it afterwards.", 2)), OWED],
  ],
  "a change request": [
    ["whose maker relents", { ...OBJECTED, ...said(says("reviewer", "LGTM now.", 3)) }, /^Maintainer: approve/],
    ["whose maker likes a part", { ...OBJECTS, ...said(says("reviewer", "The docs look good.", 3)) }, /^Author/],
  ],
  "an approved change": [
    ["that waits for another", { ...APPROVED, ...said(says("reviewer", "Waiting for #7.", 2)) }, /^Maintainer.*#7/],
    ["that waits for CI", { ...APPROVED, ...said(says("reviewer", "Will merge when CI is green.", 2)) }, MERGE],
    ["with a waived remark", { ...APPROVED, ...thread(says("reviewer", "Non-blocking: use a const.")) }, MERGE],
    ["unlike one that is not approved", thread(says("reviewer", "Non-blocking: use a const.")), /^Author/],
  ],
  "a label": [
    ["for a rebase, after a merge of the base", { ...MERGED_BASE, ...label("needs-rebase") }, REVIEW],
    ["for tests, after the same", { ...MERGED_BASE, ...label("needs-tests") }, /^Author/],
    ["for a missing signature", label("cla: no"), /^Author/],
    ["for one that was given", label("cla: yes"), REVIEW],
    ["for a changelog entry", label("needs: changelog"), /^Author/],
    ["that waives tests", label("no-tests-needed"), REVIEW],
  ],
};

describe.each(Object.entries(KINDS))("%s", (_, cases) => {
  it.each(cases)("%s", async (_, state, step) => {
    const { stepOf, add } = await verdictWorld();
    expect(await stepOf(add(state))).toMatch(step);
  });
});
