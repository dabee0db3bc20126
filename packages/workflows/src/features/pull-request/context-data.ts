import {
  assessPullRequest,
  type Check,
  type Comment,
  clip,
  coverageOf,
  type FacetCoverage,
  MergeBlocker,
  type PullRequestContext,
  plural,
  type ReviewThread,
  type Role,
  rolesOn,
  type Speaker,
  type Verdict,
} from "@pullscope/core";
import type { FailureEvidence } from "../../kit/forges/failures.ts";
import { type CheckData, checksWorstFirst } from "./check-data.ts";
import type { ContextData } from "./context-schema.ts";
import { type DiffChoice, diffsData } from "./diffs.ts";
import { type News, newCommits } from "./since.ts";

const COVERED_FACETS = [
  "pr_merge_state",
  "pr_requirements",
  "pr_checks",
  "pr_reviews",
  "pr_review_threads",
  "pr_files",
  "pr_patches",
  "pr_merge_queue",
  "pr_closing_issues",
  "issue_comments",
] as const;

const MAX_SENTENCE_LENGTH = 600;
const HUNK_LINES = 12;
const MAX_HUNK_LENGTH = 1_000;

const markedIf = (isNew: boolean | undefined) => (isNew ? { new: true } : {});

interface Reading {
  readonly news: News | null;
  readonly roleOf: (speaker: Speaker) => Role;
}

const remarkOf = (
  comment: Speaker & Pick<Comment, "body" | "url" | "hidden">,
  timestamp: string,
  { roleOf }: Reading,
) => ({
  author: comment.author.login,
  profile_url: comment.author.url,
  role: roleOf(comment),
  ...(comment.hidden === undefined ? {} : { hidden: comment.hidden }),
  timestamp,
  body: comment.body,
  url: comment.url,
});

const commentData = (comment: Comment, reading: Reading) => ({
  ...remarkOf(comment, comment.created_at, reading),
  ...markedIf(reading.news?.comment(comment)),
});

/** A hunk ends at the line that was commented on, and can begin hundreds of lines above it. */
const hunkTail = (hunk: string): string => hunk.split("\n").slice(-HUNK_LINES).join("\n").slice(-MAX_HUNK_LENGTH);

const threadData = (thread: ReviewThread, reading: Reading): ContextData["unresolved_review_threads"][number] => {
  const { path, line, start_line } = thread;
  const place = { file: path, line, ...(start_line === undefined ? {} : { start_line }) };
  return {
    thread_id: thread.id,
    isResolved: thread.resolved,
    isOutdated: thread.outdated,
    ...place,
    diff_hunk: thread.diff_hunk === null ? null : hunkTail(thread.diff_hunk),
    comments: thread.comments.map((comment) => ({ ...commentData(comment, reading), ...place })),
    ...markedIf(thread.comments.some((comment) => reading.news?.comment(comment))),
  };
};

/** A log that is gone for good is a fact about its check. One that another call may get is a gap in this reply. */
const failureCoverage = (failures: ReadonlyMap<Check, FailureEvidence>): Record<string, FacetCoverage> => {
  const gap = [...failures.values()].flatMap((it) => [it.log.gap, it.annotations.gap]).find((it) => it?.retryable);
  return gap ? { failure_details: { status: "partial", reason: gap.reason, message: gap.message } } : {};
};

const SHOWN_ELSEWHERE: ReadonlyArray<string> = [
  ...MergeBlocker.fields.kind.literals,
  "stacked",
  "optional_check_failing",
  "optional_check_pending",
  "failure_also_on_base",
];

const LOG_PASSED_OVER = ["not_requested", "not_new", "log_limit", "time_limit"];

const notesOf = (
  { reasons, unread_logs }: Verdict,
  checks: ReadonlyArray<CheckData>,
): NonNullable<ContextData["notes"]> => {
  const unread = checks.filter(
    ({ name, log_reason = "" }) => LOG_PASSED_OVER.includes(log_reason) && unread_logs.some((it) => it.name === name),
  ).length;
  const caveat = `The next step was judged without ${plural(unread, "failed job's log")}, which may show another cause.`;
  return [
    ...reasons
      .filter(({ code }) => !SHOWN_ELSEWHERE.includes(code))
      .map(({ code, evidence, url }) => ({
        code,
        evidence: clip(evidence, MAX_SENTENCE_LENGTH),
        ...(url ? { url } : {}),
      })),
    ...(unread > 0 ? [{ code: "logs_unread", evidence: caveat }] : []),
  ];
};

/** Every fact about a pull request, before any folding or budget. */
export const contextData = (
  context: PullRequestContext,
  failures: ReadonlyMap<Check, FailureEvidence>,
  { news, verdict, ...choice }: DiffChoice & { readonly news: News | null; readonly verdict: Verdict },
): ContextData => {
  const { details, pr_activity } = context;
  const assessment = assessPullRequest(context);
  const reading = { news, roleOf: rolesOn(context) };
  // In git's order. A locale's takes milliseconds to load.
  const threads = assessment.open_threads.toSorted((a, b) => Number(a.path > b.path) - Number(a.path < b.path));
  const sources = { context, failures, news };
  const required = checksWorstFirst(assessment.checks.required, sources);
  const optional = checksWorstFirst(assessment.checks.optional, sources);
  const anyFailed = [...required, ...optional].some((check) => check.status === "failure");
  return {
    pr_metadata: {
      ref: details.ref,
      title: details.title,
      description: details.body,
      created_at: details.created_at,
      status: details.state,
      source_branch: details.head_branch,
      target_branch: details.base_branch,
      pr_number: details.number,
      pr_url: details.url,
      author: { username: details.author.login, profile_url: details.author.url },
      draft: details.draft,
      head_sha: details.head_sha,
      additions: details.additions,
      deletions: details.deletions,
      changed_files_count: details.changed_files,
    },
    next_move: verdict.next_move,
    next_step: clip(verdict.next_step, MAX_SENTENCE_LENGTH),
    notes: notesOf(verdict, [...required, ...optional]),
    merge_readiness: assessment.readiness,
    merge_blockers: assessment.blockers,
    merge_unknowns: assessment.unknowns,
    merge_queue: context.pr_merge_queue.value ?? null,
    ...(pr_activity?.value?.dequeued ? { merge_queue_removal: pr_activity.value.dequeued } : {}),
    stack: pr_activity?.value?.stack.length ? pr_activity.value.stack : null,
    no_ci: assessment.checks.no_ci,
    required_checks: required,
    optional_checks: optional,
    reviewers_status: assessment.reviewers.map(({ review, ...reviewer }) => ({
      ...reviewer,
      ...(review?.commit_sha && review.commit_sha !== details.head_sha ? { on_older_commit: true } : {}),
      ...markedIf(review !== null && news?.time(review.submitted_at)),
    })),
    unresolved_review_threads: threads.map((thread) => threadData(thread, reading)),
    review_summaries: (context.pr_reviews.value?.submitted ?? [])
      .filter((review) => review.body.trim() !== "")
      .map((review) => ({
        ...remarkOf(review, review.submitted_at, reading),
        status: review.state,
        ...markedIf(news?.time(review.submitted_at)),
      })),
    discussion: (context.issue_comments.value ?? []).map((comment) => commentData(comment, reading)),
    closing_issues: context.pr_closing_issues.value ?? [],
    changed_files: (context.pr_files.value ?? []).map((file) => file.path),
    ...diffsData(
      context,
      threads.map((thread) => thread.path),
      choice,
    ),
    ...(news ? { commits: newCommits(context, news) } : {}),
    coverage: {
      observed_at: context.observed_at,
      pr_details: { status: "complete" },
      ...Object.fromEntries(COVERED_FACETS.map((facet) => [facet, coverageOf(context[facet])])),
      ...(pr_activity ? { pr_activity: coverageOf(pr_activity) } : {}),
      ...(anyFailed ? { base_checks: coverageOf(context.base_checks) } : {}),
      ...(news ? { pr_commits: coverageOf(context.pr_commits) } : {}),
      ...failureCoverage(failures),
    },
    omitted: {},
    next_cursor: null,
  };
};
