import type { ThreadFacets } from "../../packages/core/src/index.ts";
import type { Tally } from "../tally.ts";
import type { Facts, Thread } from "../world/truth.ts";

type Entries = ReadonlyArray<unknown>;

const view = <Name extends keyof ThreadFacets>(
  ofTruth: (facts: Facts) => Entries,
  ofStored: (value: ThreadFacets[Name]) => Entries,
) => ({ ofTruth, ofStored });

const checkLines = (checks: ReadonlyArray<{ name: string; state: string }>) =>
  checks.map(({ name, state }) => `${name} ${state}`).sort();
const reviewLines = (reviews: ReadonlyArray<{ body: string; state: string }>) =>
  reviews.map(({ body, state }) => `${body} ${state}`);
const bodies = (comments: ReadonlyArray<{ body: string }>) => comments.map(({ body }) => body);

/** Each facet as a list of entries, in the truth and as the corpus gives it. */
export const FACET_VIEWS = {
  issue_comments: view<"issue_comments">(({ comments }) => bodies(comments), bodies),
  issue_timeline: view<"issue_timeline">(
    ({ endings }) => endings,
    (events) => events.map(({ type }) => type).filter((type) => type === "closed" || type === "reopened"),
  ),
  pr_details: view<"pr_details">(
    ({ title, state, draft, head }) => [title, state, draft, head],
    ({ title, state, draft, head_sha }) => [title, state, draft, head_sha],
  ),
  pr_files: view<"pr_files">(
    ({ files }) => files,
    (files) => files.map(({ path }) => path),
  ),
  pr_checks: view<"pr_checks">(
    ({ checks }) => checkLines(checks),
    ({ reported }) => checkLines(reported),
  ),
  pr_reviews: view<"pr_reviews">(
    ({ reviews }) => reviewLines(reviews),
    ({ submitted }) => reviewLines(submitted),
  ),
  pr_review_threads: view<"pr_review_threads">(
    ({ threads }) => threads.map(({ body, resolved }) => `${body} ${resolved}`),
    (threads) => threads.map(({ comments, resolved }) => `${comments[0]?.body} ${resolved}`),
  ),
  pr_merge_state: view<"pr_merge_state">(
    ({ conflicting }) => [conflicting],
    ({ mergeable }) => [mergeable === "conflicting"],
  ),
  pr_closing_issues: view<"pr_closing_issues">(
    ({ closes }) => closes,
    (issues) => issues.map(({ ref }) => Number(ref.split("#")[1])),
  ),
};

export const same = (a: Entries, b: Entries): boolean => JSON.stringify(a) === JSON.stringify(b);

const difference = (given: Entries, truth: Entries = []) =>
  given.length > 10
    ? `it lacks [${truth.filter((it) => !given.includes(it))}] and adds [${given.filter((it) => !truth.includes(it))}]`
    : `it is ${JSON.stringify(given)}, not ${JSON.stringify(truth)}`;

/** REST follows a transfer, so a read that straddles one gives the same issue at its new place. */
const sinceWherever = (thread: Thread | undefined, time: number): Array<Facts> =>
  thread ? [...thread.since(time), ...sinceWherever(thread.movedTo, time)] : [];

/** The facet must be what was true at one moment since `time`, and at the commit that it names, if it names one. */
export const judgeFacet = (
  tally: Tally,
  thread: Thread,
  { name, entries, time, head }: { name: string; entries: Entries; time: number; head?: string | undefined },
  ofTruth: (facts: Facts) => Entries,
): void => {
  const moments = sinceWherever(thread, time).filter(
    (facts) => facts.state !== "absent" && facts.head === (head ?? facts.head),
  );
  const truths = moments.map(ofTruth);
  tally.judge(
    entries.length > 100 ? "facet of several pages" : "facet",
    truths.some((truth) => same(truth, entries)),
    () => `${name} of ${thread.ref} is complete, but ${difference(entries, truths[0])} (${truths.length} moments)`,
  );
};
