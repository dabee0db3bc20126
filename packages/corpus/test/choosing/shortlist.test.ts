import { join } from "node:path";
import { fileLayer } from "@pullscope/sqlite/node";
import { describe, expect, onTestFinished, test } from "vitest";
import { ENGINES } from "../../../../test-support/engines.ts";
import { temporaryFolder } from "../../../../test-support/world.ts";
import { openCorpus } from "../../src/index.ts";
import { at, listing, pullRequest } from "../support.ts";
import { daysAgo, putComments, putMetadata, quiet, rival, said, tracker } from "./tracker.ts";

const rank = (corpus, query = {}) => corpus.rankThreads({ repositories: ["acme/app"], ...query });
const numberOf = ({ ref }) => Number(ref.split("#")[1]);
const order = async (corpus, query) => (await rank(corpus, query)).candidates.map(numberOf);
const telling = ({ signals }) => signals.filter(({ code }) => code !== "updated_this_month");
const standing = (row) => [row.eligibility, ...telling(row).map(({ code }) => code)].join(" ");
const maintainer = (body, days = 5) => said("max", body, days, "MEMBER");
const closedFix = (number, fields = {}) =>
  rival(number, { state: "closed", closes: ["acme/app#1"], closed_at: daysAgo(200), comments_count: 0, ...fields });

const rowAfter = async (comments, fields = {}) => {
  const corpus = await tracker("sqljs", [quiet(1, fields)]);
  await putComments(corpus, quiet(1, fields), comments);
  return (await rank(corpus)).candidates[0];
};

describe("the maintainers' last word", () => {
  test("is on the row, without what it quotes, beside the labels and the start of the description", async () => {
    const comments = [maintainer("First."), maintainer("> Any news\n\nStart in the parser.", 4), said("ann", "Ta.")];
    expect(await rowAfter(comments, { labels: ["parser"], body: "### Problem\n\nIt drops tabs." })).toMatchObject({
      labels: ["parser"],
      excerpt: "It drops tabs.",
      last_maintainer_word: { author: "max", created_at: comments[1].created_at, text: "Start in the parser." },
    });
    expect((await rowAfter([said("ann", "Same here.")])).last_maintainer_word).toBeNull();
  });

  test.each([
    ["eligible maintainers_silent", [maintainer("Confirmed.", 1_500), said("ann", "Still happens.")]],
    ["eligible", [maintainer("Confirmed.", 1_500), maintainer("The cause is in the parser.")]],
    ["needs_coordination maintainer_doubt", [maintainer("I'm not sure this belongs in core."), said("ann", "Hm.")]],
    ["needs_coordination maintainer_doubt", [maintainer("PR welcome.", 9), maintainer("It is not worth the code.")]],
    ["eligible maintainer_invitation", [maintainer("Not sure we need it. Still, PR welcome.")]],
    ["needs_coordination maintainer_doubt", [maintainer("That is a false positive.", 9), maintainer("See the FAQ.")]],
    ["eligible maintainer_invitation", [maintainer("That is a false positive.", 9), maintainer("PR welcome.")]],
    ["eligible", [maintainer("I don't think that is intended behaviour."), said("ann", "It is user error.")]],
    ["eligible", [maintainer("Not sure why it should fail there.")]],
    ["eligible", [said("ann", "I doubt this is worth it.")]],
    ["needs_coordination maintainer_question", [maintainer("Does it still happen on 2.0?")]],
    ["eligible", [maintainer("Does it still happen on 2.0?"), said("ann", "Yes.")]],
  ])("gives %s (%#)", async (expected, comments) => {
    expect(standing(await rowAfter(comments))).toBe(expected);
  });
});

test.each([
  ["unaccepted_feature", { labels: ["enhancement"], author_association: "NONE" }],
  ["label_platform", { labels: ["OS: macOS"] }],
  ["hard_to_reproduce", { title: "Intermittent failure in the upload test" }],
  ["hard_to_reproduce", { body: "Seen in https://github.com/acme/app/actions/runs/42 today." }],
  ["hard_to_reproduce", { title: "The Flatpak ignores the theme" }],
  ["hard_to_reproduce", { body: "Steps to reproduce: leave it open for days. I can't trigger it reliably." }],
  ["hard_to_reproduce", { body: "It froze once.\n\n### Steps to reproduce\n\nUnknown" }],
  ["broad_scope", { title: "Consider removing the cache" }],
  ["broad_scope", { body: "This is a tracking issue for the work on the cache." }],
])("%s marks work that is hard to take (%#)", async (code, fields) => {
  expect(standing(await rowAfter([], fields))).toBe(`eligible ${code}`);
});

describe("earlier work", () => {
  const rowWith = async (fix, comments) => {
    const corpus = await tracker("sqljs", [quiet(1), fix]);
    if (comments) await putComments(corpus, fix, comments);
    return (await rank(corpus)).candidates[0];
  };

  test("a fix merged to another branch makes the issue probably fixed, and is named", async () => {
    const row = await rowWith(rival(7, { state: "merged", body: "Closes #1", closes: [], merged_at: daysAgo(3) }));
    expect(standing(row)).toBe("needs_coordination probably_fixed");
    expect(telling(row)[0].evidence).toContain("acme/app#7");
  });

  test.each([
    ["needs_coordination refused_pull_request", {}, [maintainer("This needs a deeper refactor.")], "deeper refactor"],
    ["needs_coordination refused_pull_request", { labels: ["wontfix"] }, undefined, "wontfix"],
    ["eligible abandoned_pull_request", {}, [maintainer("Inactive, so up for grabs.")], "up for grabs"],
    ["eligible abandoned_pull_request", {}, [maintainer("Tests?"), said("rival", "No time, sorry.")], "No time"],
    ["needs_coordination just_closed_pull_request", { closed_at: daysAgo(4) }, undefined, "acme/app#7"],
  ])("a closed fix gives %s (%#)", async (expected, fields, comments, evidence) => {
    const row = await rowWith(closedFix(7, fields), comments);
    expect(standing(row)).toBe(expected);
    expect(telling(row)[0].evidence).toContain(evidence);
  });

  test("an open pull request that only the discussion names holds the issue back", async () => {
    const corpus = await tracker("sqljs", [quiet(1), rival(7)]);
    await putComments(corpus, quiet(1), [maintainer("#7 should take care of it.")]);
    expect(standing((await rank(corpus)).candidates[0])).toBe("needs_coordination discussed_pull_request");
  });

  test("an issue that I have a pull request for comes after a free one", async () => {
    const mine = pullRequest(9, { title: "Alpha", closes: ["acme/app#4"] });
    expect(await order(await tracker("sqljs", [quiet(2), quiet(4, { labels: ["help wanted"] }), mine]))).toEqual([
      2, 4,
    ]);
  });
});

test("a page is provisional until the comments that could change it are read, those of closed fixes too", async () => {
  const [fine, fix] = [quiet(1, { labels: ["bug"], comments_count: 1 }), closedFix(7, { comments_count: 1 })];
  const corpus = await tracker("sqljs", [fine, quiet(2, { updated_at: daysAgo(100) }), fix]);
  expect(await rank(corpus, { limit: 1 })).toMatchObject({
    candidates: [{ ref: "acme/app#2", eligibility: "eligible" }],
    provisional: true,
    next_action: { arguments: { threads: ["acme/app#1", "acme/app#7"] } },
  });
  await putComments(corpus, fine, [said("ann", "Same here.")]);
  await putComments(corpus, fix, [said("rival", "No time, sorry.")]);
  expect(await rank(corpus, { limit: 1 })).toMatchObject({ candidates: [{ ref: "acme/app#1" }], provisional: false });
});

test("preferences leave issues out, and a date that is none is refused", async () => {
  const corpus = await tracker("sqljs", [
    quiet(1, { labels: ["LSP", "ui"], title: "Hover flickers", updated_at: daysAgo(1) }),
    quiet(2, { labels: ["lsp"], title: "Rename hangs", updated_at: daysAgo(2) }),
    quiet(3, { title: "Hover is slow", updated_at: daysAgo(20) }),
  ]);
  expect(await order(corpus, { labels: ["lsp"] })).toEqual([1, 2]);
  expect(await order(corpus, { labels: ["lsp", "UI"] })).toEqual([1]);
  expect(await order(corpus, { exclude_labels: ["Ui", "docs"] })).toEqual([2, 3]);
  expect(await order(corpus, { query: "hover" })).toEqual([1, 3]);
  expect(await rank(corpus, { query: "hover", updated_after: daysAgo(10) })).toMatchObject({ total: 1 });
  expect((await rank(corpus, { updated_after: "soon" })).repositories.items).toMatchObject([
    { status: "failed", message: expect.stringContaining("not a date") },
  ]);
});

test.each(ENGINES)("a later page sees what was written since the first, by anyone, on %s", async (engine) => {
  const path = join(temporaryFolder(), "corpus.db");
  const open = () => openCorpus({ storage: fileLayer({ path, engine }) });
  const [corpus, other] = [await open(), await open()];
  onTestFinished(() => corpus.close().then(other.close));
  await putMetadata(corpus);
  await corpus.putThreads({ headers: [1, 2, 3].map((number) => quiet(number)), observed_at: at(1) });
  for (const kind of ["issue", "pull_request"]) await corpus.putListing(listing({ kind }));
  expect(await order(corpus)).toEqual([3, 2, 1]);
  await putComments(corpus, quiet(3), [said("ann", "Can I take this?")]);
  expect(await order(corpus, { offset: 1 })).toEqual([1, 3]);
  await putComments(other, quiet(2), [maintainer("This is by design.")]);
  expect(await order(corpus, { offset: 1 })).toEqual([3, 2]);
});
