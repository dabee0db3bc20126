import {
  type Check,
  completeFacet,
  type Facet,
  formatThreadRef,
  type Gap,
  mapFacet,
  type PullRequestDetails,
  type PullRequestSnapshot,
  type ThreadRef,
  unavailableFacet,
} from "@pullscope/core";
import { gapOf } from "@pullscope/http";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { type GitHubError, notAPullRequest } from "../errors.ts";
import { gapIn, graphqlOnly, HEAD_MOVED, joinFacets, orUnavailable, uniqueBy, withGap } from "../facets.ts";
import { WITHHELD } from "../graphql/connection.ts";
import type { Rest } from "../rest/client.ts";
import * as Shape from "../rest/shapes.ts";
import { type ListedThread, readThreadList } from "../rest/thread-list.ts";
import { withCommitCap, withFileCap } from "./caps.ts";
import { type BranchRules, withWorkflowRuns } from "./look-ups.ts";
import { UNKNOWN_REQUIREMENTS, unite } from "./requirements.ts";
import { readRestChecks } from "./rest-checks.ts";
import { readRestFiles } from "./rest-files.ts";
import { toDetails, toMergeState, toReviews, toThreads } from "./rest-rows.ts";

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

export const listReviews = (thread: ListedThread) => readThreadList(thread, ["pulls", "reviews"], Shape.Review);

export const listReviewComments = (thread: ListedThread) =>
  readThreadList(thread, ["pulls", "comments"], Shape.ReviewComment);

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

export const snapshotFromRest = Effect.fnUntraced(function* (reading: RestReading) {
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
      rulesets: branches.rulesets(ref, details.base_branch),
    },
    { concurrency: "unbounded" },
  );

  const computing = details.state === "open" && toMergeState(pull, null).mergeable === "unknown";
  if (computing) yield* Effect.sleep(reading.mergeabilityDelayMs);
  const doubtful = read.files.suspect || details.changed_files > 100;
  const again = computing || doubtful ? yield* Effect.result(getPull(rest, ref)) : Result.succeed(pull);
  const latest = Result.getOrElse(again, () => pull);
  const unconfirmed = doubtful && Result.isFailure(again) ? gapOf(again.failure) : undefined;
  const moved = latest.head.sha !== pull.head.sha;

  const snapshot: PullRequestSnapshot = {
    details,
    observed_at,
    pr_merge_state: completeFacet(toMergeState(moved ? pull : latest, read.classic.value?.tip ?? null)),
    pr_requirements: joinFacets(read.classic, read.rulesets, (classic, rules = UNKNOWN_REQUIREMENTS) =>
      unite(classic?.requirements ?? UNKNOWN_REQUIREMENTS, rules),
    ),
    pr_checks: mapFacet(read.checks, (reported) => ({ reported, workflow_runs: null })),
    pr_reviews: mapFacet(read.reviews, (rows) => toReviews(pull, rows)),
    pr_review_threads: reviewThreadsOf(read.comments, read.reviews, closed),
    pr_files: moved
      ? unavailableFacet(HEAD_MOVED)
      : withFileCap(withGap(read.files.files, unconfirmed), details.changed_files),
    pr_merge_queue: unavailableFacet(graphqlOnly(closed, "the place in a merge queue")),
    pr_closing_issues: unavailableFacet(graphqlOnly(closed, "which issues a pull request closes")),
  };
  return { snapshot: yield* withWorkflowRuns(rest, ref, snapshot), commitCount: pull.commits };
});

const NOT_NEEDED: Gap = { reason: "not_needed", message: "Not read, since no check failed." };

/** Base checks cost two of an anonymous reader's 60 requests an hour, and matter only beside a failure. */
const readBaseChecks = (rest: Rest, ref: ThreadRef, snapshot: PullRequestSnapshot) => {
  const none = (gap: Gap): Effect.Effect<Facet<ReadonlyArray<Check>>> => Effect.succeed(unavailableFacet(gap));
  const tip = snapshot.pr_merge_state.value?.base_sha;
  if (!snapshot.pr_checks.value?.reported.some(({ state }) => state === "failure")) return none(NOT_NEEDED);
  return tip ? readRestChecks(rest, ref, tip) : none(gapIn(snapshot.pr_requirements) ?? WITHHELD);
};

export const contextFromRest = Effect.fnUntraced(function* (reading: RestReading) {
  const { rest, ref } = reading;
  const { snapshot, commitCount } = yield* snapshotFromRest(reading);
  const [comments, commits, base_checks] = yield* Effect.all(
    [
      readDiscussion(listed(reading, snapshot.details)),
      orUnavailable(rest.list(rest.route(ref, ["pulls", ref.number, "commits"]), Shape.Commit)),
      readBaseChecks(rest, ref, snapshot),
    ],
    { concurrency: "unbounded" },
  );
  const toCommit = ({ sha, commit }: typeof Shape.Commit.Type) => ({
    sha,
    headline: commit.message.split("\n", 1)[0] ?? "",
    committed_at: commit.committer?.date ?? snapshot.details.created_at,
  });
  return {
    ...snapshot,
    issue_comments: comments,
    pr_commits: withCommitCap(
      mapFacet(commits, (rows) => rows.map(toCommit)),
      commitCount,
    ),
    base_checks,
    pr_patches: mapFacet(snapshot.pr_files, () => null),
  };
});
