import {
  assessPullRequest,
  type Check,
  type Comment,
  coverageOf,
  type FacetCoverage,
  FORGE_NAMES,
  forgeOfName,
  type PullRequestContext,
  type ReviewThread,
} from "@pullscope/core";
import { checksWorstFirst } from "./check-data.ts";
import type { ContextData } from "./context-schema.ts";
import type { FailureEvidence } from "./failures.ts";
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

const HUNK_LINES = 12;
const MAX_HUNK_LENGTH = 1_000;

const markedIf = (isNew: boolean | undefined) => (isNew ? { new: true } : {});

const remarkOf = (comment: Pick<Comment, "author" | "body" | "url">, timestamp: string) => ({
  author: comment.author.login,
  profile_url: comment.author.url,
  timestamp,
  body: comment.body,
  url: comment.url,
});

const commentData = (comment: Comment, news: News | null) => ({
  ...remarkOf(comment, comment.created_at),
  ...markedIf(news?.comment(comment)),
});

/** A hunk ends at the line that was commented on, and can begin hundreds of lines above it. */
const hunkTail = (hunk: string): string => hunk.split("\n").slice(-HUNK_LINES).join("\n").slice(-MAX_HUNK_LENGTH);

const threadData = (thread: ReviewThread, news: News | null): ContextData["unresolved_review_threads"][number] => {
  const place = { file: thread.path, line: thread.line };
  return {
    thread_id: thread.id,
    isResolved: thread.resolved,
    isOutdated: thread.outdated,
    ...place,
    diff_hunk: thread.diff_hunk === null ? null : hunkTail(thread.diff_hunk),
    comments: thread.comments.map((comment) => ({ ...commentData(comment, news), ...place })),
    ...markedIf(thread.comments.some((comment) => news?.comment(comment))),
  };
};

const diffData = (context: PullRequestContext, filename: string): ContextData["file_diffs_with_blockers"][number] => {
  const files = context.pr_files.value ?? [];
  const file = files.find(({ path }) => path === filename) ?? files.find((f) => f.previous_path === filename);
  if (typeof file?.patch === "string") return { filename, diff: file.patch };
  const withoutDiff = (reason: string) => ({ filename, diff: null, reason });
  if (file?.patch === null)
    return withoutDiff(
      `${FORGE_NAMES[forgeOfName(context.details.repository)]} gives no patch: the file is binary, too large or only renamed.`,
    );
  const gap = file ? context.pr_patches : context.pr_files;
  if (gap.status !== "complete") return withoutDiff(gap.message);
  return withoutDiff(file ? "The patch could not be read." : "The pull request no longer changes this file.");
};

/** A log that is gone for good is a fact about its check. One that another call may get is a gap in this reply. */
const failureCoverage = (failures: ReadonlyMap<Check, FailureEvidence>): Record<string, FacetCoverage> => {
  const gap = [...failures.values()].flatMap((it) => [it.log.gap, it.annotations.gap]).find((it) => it?.retryable);
  return gap ? { failure_details: { status: "partial", reason: gap.reason, message: gap.message } } : {};
};

/** Every fact about a pull request, before any folding or budget. */
export const contextData = (
  context: PullRequestContext,
  failures: ReadonlyMap<Check, FailureEvidence>,
  news: News | null,
): ContextData => {
  const { details } = context;
  const assessment = assessPullRequest(context);
  // In git's order. A locale's takes milliseconds to load.
  const threads = assessment.open_threads.toSorted((a, b) => Number(a.path > b.path) - Number(a.path < b.path));
  const sources = { forge: forgeOfName(details.repository), base: context.base_checks, failures, news };
  const { required, optional } = assessment.checks;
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
    merge_readiness: assessment.readiness,
    merge_blockers: assessment.blockers,
    merge_unknowns: assessment.unknowns,
    merge_queue: context.pr_merge_queue.value ?? null,
    no_ci: assessment.checks.no_ci,
    required_checks: checksWorstFirst(required, sources),
    optional_checks: checksWorstFirst(optional, sources),
    reviewers_status: assessment.reviewers.map(({ review, ...reviewer }) => ({
      ...reviewer,
      ...(review?.commit_sha && review.commit_sha !== details.head_sha ? { on_older_commit: true } : {}),
      ...markedIf(review !== null && news?.time(review.submitted_at)),
    })),
    unresolved_review_threads: threads.map((thread) => threadData(thread, news)),
    review_summaries: (context.pr_reviews.value?.submitted ?? [])
      .filter((review) => review.body.trim() !== "")
      .map((review) => ({
        ...remarkOf(review, review.submitted_at),
        status: review.state,
        ...markedIf(news?.time(review.submitted_at)),
      })),
    discussion: (context.issue_comments.value ?? []).map((comment) => commentData(comment, news)),
    closing_issues: context.pr_closing_issues.value ?? [],
    changed_files: (context.pr_files.value ?? []).map((file) => file.path),
    file_diffs_with_blockers: [...new Set(threads.map((thread) => thread.path))].map((path) => diffData(context, path)),
    ...(news ? { commits: newCommits(context, news) } : {}),
    coverage: {
      observed_at: context.observed_at,
      pr_details: { status: "complete" },
      ...Object.fromEntries(COVERED_FACETS.map((facet) => [facet, coverageOf(context[facet])])),
      ...(anyFailed ? { base_checks: coverageOf(context.base_checks) } : {}),
      ...(news ? { pr_commits: coverageOf(context.pr_commits) } : {}),
      ...failureCoverage(failures),
    },
    omitted: {},
    next_cursor: null,
  };
};
