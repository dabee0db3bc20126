import {
  type MergeState,
  type PullRequestDetails,
  type Review,
  type Reviews,
  type ReviewThread,
  splitRepositoryPath,
  threadName,
} from "@pullscope/core";
import { uniqueBy } from "../facets.ts";
import * as Shape from "../rest/shapes.ts";
import { mergeStatus, pullState, reviewState, startingAt } from "./states.ts";

export const toDetails = (pull: Shape.Pull): PullRequestDetails => ({
  id: pull.node_id,
  ref: threadName({ repository: pull.base.repo.full_name, number: pull.number }),
  repository: pull.base.repo.full_name,
  repository_id: pull.base.repo.node_id,
  number: pull.number,
  url: pull.html_url,
  title: pull.title,
  body: pull.body ?? "",
  state: pullState(pull.state, pull.merged_at),
  draft: pull.draft ?? false,
  author: Shape.toActor(pull.user),
  author_association: pull.author_association ?? "NONE",
  labels: (pull.labels ?? []).map(({ name }) => name),
  assignees: (pull.assignees ?? []).map(({ login }) => login),
  created_at: pull.created_at,
  updated_at: pull.updated_at,
  closed_at: pull.closed_at ?? null,
  merged_at: pull.merged_at ?? null,
  base_branch: pull.base.ref,
  head_branch: pull.head.ref,
  head_sha: pull.head.sha,
  head_repository: pull.head.repo?.full_name ?? null,
  additions: pull.additions,
  deletions: pull.deletions,
  changed_files: pull.changed_files,
  comments_count: pull.comments ?? null,
});

export const toMergeState = (pull: Shape.Pull, base_sha: string | null): MergeState => ({
  mergeable: pull.mergeable === true ? "mergeable" : pull.mergeable === false ? "conflicting" : "unknown",
  status: mergeStatus(pull.mergeable_state),
  base_sha,
  ...(pull.auto_merge !== undefined && { auto_merge: pull.auto_merge !== null }),
});

export const toReviews = (pull: Shape.Pull, rows: ReadonlyArray<typeof Shape.Review.Type>): Reviews => ({
  decision: null,
  submitted: uniqueBy(rows, ({ id }) => id).flatMap((row): Array<Review> => {
    const state = reviewState(row.state);
    if (state === undefined || !row.submitted_at) return [];
    return [
      {
        id: row.node_id ?? String(row.id),
        author: Shape.toActor(row.user),
        state,
        body: row.body ?? "",
        submitted_at: row.submitted_at,
        commit_sha: row.commit_id ?? null,
        can_push: null,
        ...(row.author_association && { author_association: row.author_association }),
        url: row.html_url ?? null,
      },
    ];
  }),
  requests: [
    ...(pull.requested_reviewers ?? [])
      .map(Shape.toActor)
      .map(({ login, url }) => ({ kind: "user" as const, name: login, url, as_code_owner: null })),
    ...(pull.requested_teams ?? []).map(({ slug, html_url }) => ({
      kind: "team" as const,
      name: `${splitRepositoryPath(pull.base.repo.full_name).owner}/${slug}`,
      url: html_url ?? null,
      as_code_owner: null,
    })),
  ],
});

/** REST has no threads, only comments that name the one they answer. */
export const toThreads = (comments: ReadonlyArray<Shape.ReviewComment>): ReadonlyArray<ReviewThread> => {
  const rootOf = new Map<number, number>();
  const threads = new Map<number, [Shape.ReviewComment, ...Array<Shape.ReviewComment>]>();
  const inOrder = uniqueBy(comments, ({ id }) => id).sort((a, b) => a.created_at.localeCompare(b.created_at));
  for (const comment of inOrder) {
    const parent = comment.in_reply_to_id ?? comment.id;
    const root = rootOf.get(parent) ?? parent;
    rootOf.set(comment.id, root);
    const thread = threads.get(root);
    if (thread) thread.push(comment);
    else threads.set(root, [comment]);
  }
  return [...threads.values()].map((thread) => {
    const [first] = thread;
    const wholeFile = first.subject_type === "file";
    const line = wholeFile ? null : (first.line ?? first.original_line ?? null);
    return {
      id: Shape.toComment(first).id,
      resolved: null,
      outdated: !wholeFile && (first.line ?? null) === null,
      path: first.path,
      line,
      ...startingAt(first.line ? first.start_line : first.original_start_line, line),
      diff_hunk: first.diff_hunk || null,
      comments: thread.map(Shape.toComment),
    };
  });
};
