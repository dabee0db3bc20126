import {
  type Check,
  completeFacet,
  type Facet,
  formatThreadRef,
  type Gap,
  gapOfProblem,
  mapFacet,
  type PullRequestDetails,
  type PullRequestSnapshot,
  type ThreadRef,
  unavailableFacet,
} from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { type GitHubError, notAPullRequest } from "../errors.ts";
import { gapIn, graphqlOnly, HEAD_MOVED, uniqueBy, withGap } from "../facets.ts";
import { WITHHELD } from "../graphql/connection.ts";
import type { Rest } from "../rest/client.ts";
import * as Shape from "../rest/shapes.ts";
import { type ListedThread, readThreadList } from "../rest/thread-list.ts";
import { withCommitCap, withFileCap } from "./caps.ts";
import type { BranchRules } from "./look-ups.ts";
import { listCommits, withRestActivity } from "./rest-activity.ts";
import { readRestChecks } from "./rest-checks.ts";
import { readRestFiles } from "./rest-files.ts";
import { toDetails, toMergeState, toReviews, toThreads } from "./rest-rows.ts";
import { withWaitTimers } from "./wait-timers.ts";
import { mayHideRuns, needsRuns, withWorkflowRuns } from "./workflow-runs.ts";

export interface RestReading {
  readonly rest: Rest;
  readonly branches: BranchRules;
  readonly ref: ThreadRef;
  /** Why GraphQL is not used. */
  readonly closed: GitHubError;
  readonly observed_at: string;
  readonly patches: boolean;
  readonly mergeabilityDelayMs: number;
}

export const getPull = (rest: Rest, ref: ThreadRef) =>
  rest.get({ ...rest.route(ref, ["pulls", ref.number]), subject: formatThreadRef(ref) }, Shape.Pull);

const explainMissing = Effect.fnUntraced(function* (rest: Rest, ref: ThreadRef, error: GitHubError) {
  if (error.reason !== "not_found") return yield* error;
  const issue = yield* Effect.result(rest.get(rest.route(ref, ["issues", ref.number]), Shape.Issue));
  return yield* Result.isSuccess(issue) && !issue.success.pull_request ? notAPullRequest(formatThreadRef(ref)) : error;
});

export const listReviews = (thread: ListedThread) =>
  readThreadList(thread, ["pulls", "reviews"], Shape.Review, (review) => review.submitted_at);

export const listReviewComments = (thread: ListedThread) =>
  readThreadList(thread, ["pulls", "comments"], Shape.ReviewComment, (comment) => comment.created_at);

export const readDiscussion = (thread: ListedThread) =>
  Effect.map(readThreadList(thread, ["issues", "comments"], Shape.IssueComment), (comments) =>
    mapFacet(comments, (rows) => uniqueBy(rows, ({ id }) => id).map(Shape.toComment)),
  );

const listed = ({ rest, ref }: RestReading, details: PullRequestDetails): ListedThread => ({
  rest,
  ref,
  seen: { ...details, kind: "pull_request" },
});

/** The reviews tell which comments are the viewer's unsent drafts. */
export const reviewThreadsOf = (
  comments: Facet<ReadonlyArray<Shape.ReviewComment>>,
  reviews: Facet<ReadonlyArray<typeof Shape.Review.Type>>,
  closed: GitHubError,
) => {
  const drafts = new Set(reviews.value?.filter(({ state }) => state === "PENDING").map(({ id }) => id));
  const threads = mapFacet(comments, (all) =>
    toThreads(all.filter((comment) => !drafts.has(comment.pull_request_review_id ?? Number.NaN))),
  );
  return withGap(threads, threads.value?.length ? graphqlOnly(closed, "whether a thread is resolved") : undefined);
};

const hasFailure = ({ pr_checks }: PullRequestSnapshot): boolean =>
  pr_checks.value?.reported.some(({ state }) => state === "failure") === true;

const readFacets = Effect.fnUntraced(function* (reading: RestReading) {
  const { rest, branches, ref, closed, observed_at, patches } = reading;
  const pull = yield* Effect.catch(getPull(rest, ref), (error) => explainMissing(rest, ref, error));
  const details = toDetails(pull);
  const read = yield* Effect.all(
    {
      files: readRestFiles(rest, ref, { head: details.head_sha, patches }),
      checks: readRestChecks(rest, ref, details.head_sha),
      reviews: listReviews(listed(reading, details)),
      comments: listReviewComments(listed(reading, details)),
      classic: branches.classic(ref, details.base_branch),
      requirements: branches.both(ref, details.base_branch),
    },
    { concurrency: "unbounded" },
  );

  const computing = details.state === "open" && toMergeState(pull, null).mergeable === "unknown";
  if (computing) yield* Effect.sleep(reading.mergeabilityDelayMs);
  const doubtful = read.files.suspect || details.changed_files > 100;
  const again = computing || doubtful ? yield* Effect.result(getPull(rest, ref)) : Result.succeed(pull);
  const latest = Result.getOrElse(again, () => pull);
  const unconfirmed = doubtful && Result.isFailure(again) ? gapOfProblem(again.failure) : undefined;
  const moved = latest.head.sha !== pull.head.sha;

  const snapshot: PullRequestSnapshot = {
    details,
    observed_at,
    pr_merge_state: completeFacet(toMergeState(moved ? pull : latest, read.classic.value?.tip ?? null)),
    pr_requirements: read.requirements,
    pr_checks: mapFacet(read.checks, (reported) => ({ reported, workflow_runs: null })),
    pr_reviews: mapFacet(read.reviews, (rows) => toReviews(pull, rows)),
    pr_review_threads: reviewThreadsOf(read.comments, read.reviews, closed),
    pr_files: moved
      ? unavailableFacet(HEAD_MOVED)
      : withFileCap(withGap(read.files.files, unconfirmed), details.changed_files),
    pr_merge_queue: unavailableFacet(graphqlOnly(closed, "the place in a merge queue")),
    pr_closing_issues: unavailableFacet(graphqlOnly(closed, "which issues a pull request closes")),
  };
  const essential = needsRuns(snapshot);
  const wantsRuns = essential || mayHideRuns(snapshot) || hasFailure(snapshot);
  const withRuns = wantsRuns ? yield* withWorkflowRuns(rest, ref, snapshot, essential) : snapshot;
  return { snapshot: yield* withWaitTimers(rest, ref, withRuns), pull };
});

const NOT_NEEDED: Gap = { reason: "not_needed", message: "Not read, since no check failed." };

/** Base checks cost two of an anonymous reader's 60 requests an hour, and matter only beside a failure. */
const readBaseChecks = (rest: Rest, ref: ThreadRef, snapshot: PullRequestSnapshot) => {
  const none = (gap: Gap): Effect.Effect<Facet<ReadonlyArray<Check>>> => Effect.succeed(unavailableFacet(gap));
  const tip = snapshot.pr_merge_state.value?.base_sha;
  if (!hasFailure(snapshot)) return none(NOT_NEEDED);
  return tip ? readRestChecks(rest, ref, tip) : none(gapIn(snapshot.pr_requirements) ?? WITHHELD);
};

export const snapshotFromRest = Effect.fnUntraced(function* (reading: RestReading) {
  const { snapshot, pull } = yield* readFacets(reading);
  const comments = pull.comments === 0 ? completeFacet([]) : yield* readDiscussion(listed(reading, snapshot.details));
  const active = yield* withRestActivity(reading, snapshot, pull, comments, undefined);
  return hasFailure(snapshot)
    ? { ...active, base_checks: yield* readBaseChecks(reading.rest, reading.ref, snapshot) }
    : active;
});

export const contextFromRest = Effect.fnUntraced(function* (reading: RestReading) {
  const { rest, ref } = reading;
  const { snapshot, pull } = yield* readFacets(reading);
  const [comments, commits, base_checks] = yield* Effect.all(
    [readDiscussion(listed(reading, snapshot.details)), listCommits(rest, ref), readBaseChecks(rest, ref, snapshot)],
    { concurrency: "unbounded" },
  );
  const toCommit = ({ sha, commit }: typeof Shape.Commit.Type) => ({
    sha,
    headline: commit.message.split("\n", 1)[0] ?? "",
    committed_at: commit.committer?.date ?? snapshot.details.created_at,
  });
  return {
    ...(yield* withRestActivity(reading, snapshot, pull, comments, commits)),
    issue_comments: comments,
    pr_commits: withCommitCap(
      mapFacet(commits, (rows) => rows.map(toCommit)),
      pull.commits,
    ),
    base_checks,
    pr_patches: mapFacet(snapshot.pr_files, () => null),
  };
});
