import {
  assessPullRequest,
  type CheckVerdict,
  type Comment,
  coverageOf,
  FacetCoverage,
  LinkedIssue,
  MergeBlocker,
  MergeQueueEntry,
  type PullRequestContext,
  type ReviewThread,
} from "@pullscope/core";
import * as Schema from "effect/Schema";

const { Array: List, Boolean: Flag, Finite: Count, Literals, NullOr, optionalKey, String: Text, Struct } = Schema;

/** Marks on a text that is spread over pages. */
const sliced = { resumed: optionalKey(Flag), cut: optionalKey(Flag) };

const remark = { author: Text, profile_url: NullOr(Text), timestamp: Text, body: Text, url: NullOr(Text), ...sliced };

const CheckData = Struct({
  name: Text,
  status: Literals(["success", "failure", "pending", "neutral", "expected", "unknown"]),
  details_url: NullOr(Text),
  conclusion: optionalKey(Text),
  workflow: optionalKey(Text),
  summary: optionalKey(Text),
});
export type CheckData = typeof CheckData.Type;

const Verdict = Literals(["APPROVED", "CHANGES_REQUESTED", "COMMENTED", "DISMISSED"]);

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

export const Coverage = Schema.StructWithRest(Struct({ observed_at: Text }), [
  Schema.Record(Text, Schema.Union([FacetCoverage, Text])),
]);

export const ContextData = Struct({
  pr_metadata: Struct({
    ref: Text,
    title: Text,
    description: Text,
    description_cut: optionalKey(Flag),
    created_at: Text,
    status: Literals(["open", "closed", "merged"]),
    source_branch: Text,
    target_branch: Text,
    pr_number: Count,
    pr_url: Text,
    author: Struct({ username: Text, profile_url: NullOr(Text) }),
    draft: Flag,
    head_sha: Text,
    additions: Count,
    deletions: Count,
    changed_files_count: Count,
  }),
  merge_readiness: Literals(["ready", "blocked", "unknown"]),
  merge_blockers: List(MergeBlocker),
  /** What `ready` would rest on and is not known. */
  merge_unknowns: List(Text),
  merge_queue: NullOr(MergeQueueEntry),
  /** True only when no check is required, none has reported and no workflow ran for the head commit. */
  no_ci: Flag,
  required_checks: List(CheckData),
  optional_checks: List(CheckData),
  reviewers_status: List(
    Struct({
      username: Text,
      profile_url: NullOr(Text),
      status: Literals([...Verdict.literals, "PENDING"]),
      previous_status: optionalKey(Verdict),
      on_older_commit: optionalKey(Flag),
    }),
  ),
  unresolved_review_threads: List(
    Struct({
      thread_id: Text,
      isResolved: NullOr(Flag),
      isOutdated: Flag,
      file: Text,
      line: NullOr(Count),
      diff_hunk: NullOr(Text),
      comments: List(Struct({ ...remark, file: Text, line: NullOr(Count) })),
    }),
  ),
  review_summaries: List(Struct({ ...remark, status: Verdict })),
  discussion: List(Struct(remark)),
  closing_issues: List(LinkedIssue),
  changed_files: List(Text),
  file_diffs_with_blockers: List(Struct({ filename: Text, diff: NullOr(Text), reason: optionalKey(Text), ...sliced })),
  coverage: Coverage,
  /** Entries left for later pages, by list. */
  omitted: Schema.Record(Text, Count),
  next_cursor: NullOr(Text),
  notice: optionalKey(Text),
});
export type ContextData = typeof ContextData.Type;

const HUNK_LINES = 12;
const MAX_HUNK_LENGTH = 1_000;

const checkData = ({ name, status, details_url, check }: CheckVerdict): CheckData => ({
  name,
  status,
  details_url,
  ...(check && check.conclusion !== status ? { conclusion: check.conclusion } : {}),
  ...(check?.workflow ? { workflow: check.workflow } : {}),
  ...(check?.summary && status !== "success" ? { summary: check.summary.slice(0, 300) } : {}),
});

const remarkOf = (comment: Pick<Comment, "author" | "body" | "url">, timestamp: string) => ({
  author: comment.author.login,
  profile_url: comment.author.url,
  timestamp,
  body: comment.body,
  url: comment.url,
});

/** A hunk ends at the line that was commented on, and can begin hundreds of lines above it. */
const hunkTail = (hunk: string): string => hunk.split("\n").slice(-HUNK_LINES).join("\n").slice(-MAX_HUNK_LENGTH);

const threadData = (thread: ReviewThread): ContextData["unresolved_review_threads"][number] => {
  const place = { file: thread.path, line: thread.line };
  return {
    thread_id: thread.id,
    isResolved: thread.resolved,
    isOutdated: thread.outdated,
    ...place,
    diff_hunk: thread.diff_hunk === null ? null : hunkTail(thread.diff_hunk),
    comments: thread.comments.map((comment) => ({ ...remarkOf(comment, comment.created_at), ...place })),
  };
};

const diffData = (context: PullRequestContext, filename: string): ContextData["file_diffs_with_blockers"][number] => {
  const files = context.pr_files.value ?? [];
  const file = files.find(({ path }) => path === filename) ?? files.find((f) => f.previous_path === filename);
  if (typeof file?.patch === "string") return { filename, diff: file.patch };
  const withoutDiff = (reason: string) => ({ filename, diff: null, reason });
  if (file?.patch === null) return withoutDiff("GitHub gives no patch: the file is binary, too large or only renamed.");
  const gap = file ? context.pr_patches : context.pr_files;
  if (gap.status !== "complete") return withoutDiff(gap.message);
  return withoutDiff(file ? "The patch could not be read." : "The pull request no longer changes this file.");
};

const CHECK_ORDER: ReadonlyArray<CheckData["status"]> = [
  "failure",
  "expected",
  "pending",
  "unknown",
  "neutral",
  "success",
];

const worstFirst = (checks: ReadonlyArray<CheckVerdict>) =>
  checks.toSorted((a, b) => CHECK_ORDER.indexOf(a.status) - CHECK_ORDER.indexOf(b.status)).map(checkData);

/** Every fact about a pull request, before any budget. */
export const contextData = (context: PullRequestContext): ContextData => {
  const { details } = context;
  const assessment = assessPullRequest(context);
  const threads = assessment.open_threads.toSorted((a, b) => a.path.localeCompare(b.path, "en"));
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
    required_checks: worstFirst(assessment.checks.required),
    optional_checks: worstFirst(assessment.checks.optional),
    reviewers_status: assessment.reviewers.map(({ review, ...reviewer }) => ({
      ...reviewer,
      ...(review?.commit_sha && review.commit_sha !== details.head_sha ? { on_older_commit: true } : {}),
    })),
    unresolved_review_threads: threads.map(threadData),
    review_summaries: (context.pr_reviews.value?.submitted ?? [])
      .filter((review) => review.body.trim() !== "")
      .map((review) => ({ ...remarkOf(review, review.submitted_at), status: review.state })),
    discussion: (context.issue_comments.value ?? []).map((comment) => remarkOf(comment, comment.created_at)),
    closing_issues: context.pr_closing_issues.value ?? [],
    changed_files: (context.pr_files.value ?? []).map((file) => file.path),
    file_diffs_with_blockers: [...new Set(threads.map((thread) => thread.path))].map((path) => diffData(context, path)),
    coverage: {
      observed_at: context.observed_at,
      pr_details: { status: "complete" },
      ...Object.fromEntries(COVERED_FACETS.map((facet) => [facet, coverageOf(context[facet])])),
    },
    omitted: {},
    next_cursor: null,
  };
};

/** The facets that are not complete. */
export const gapsOf = (coverage: typeof Coverage.Type): ReadonlyArray<FacetCoverage & { readonly facet: string }> =>
  Object.entries(coverage).flatMap(([facet, state]) =>
    typeof state === "string" || state.status === "complete" ? [] : [{ facet, ...state }],
  );
