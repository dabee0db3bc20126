import type { Context } from "../http/context.ts";
import { json, problem, type Reply, text } from "../http/reply.ts";
import { type ChangedFile, unifiedDiff } from "../world/changed-file.ts";
import type { Comment } from "../world/conversation.ts";
import { mergeable, mergeStateStatus } from "../world/merge-state.ts";
import type { PullRequest } from "../world/pull-request.ts";
import type { Repository } from "../world/repository.ts";
import { type Review, type ReviewThread, visibleComments, visibleReviews } from "../world/reviews.ts";
import { idOf, sha1, WEB } from "../world/values.ts";
import { listFilter } from "./issues.ts";
import { paginate, type Route } from "./route.ts";
import {
  commentShape,
  commitShape,
  conversationShape,
  linksUnder,
  repositoryShape,
  repositoryUrl,
  userShape,
} from "./shapes.ts";

const pullUrl = (context: Context, pull: PullRequest) =>
  `${repositoryUrl(context, pull.repository)}/pulls/${pull.number}`;

const requested = (context: Context, { reviewRequests, repository }: PullRequest) => ({
  users: reviewRequests.flatMap(({ user }) => (user === null ? [] : userShape(context, user))),
  teams: reviewRequests.flatMap(({ team }) => {
    if (team === undefined) return [];
    const url = `${context.api}/teams/${idOf(team)}`;
    const html_url = `${WEB}/orgs/${repository.owner}/teams/${team}`;
    const details = { description: null, permission: "pull", parent: null, type: "organization" };
    return {
      id: idOf(team),
      node_id: `T_${team}`,
      name: team,
      slug: team,
      url,
      html_url,
      ...details,
      ...linksUnder(url, "members repositories"),
    };
  }),
});

const sideShape = (context: Context, repository: Repository | null, ref: string, sha: string) => ({
  label: `${repository?.owner ?? "unknown"}:${ref}`,
  ref,
  sha,
  user: repository && userShape(context, repository.owner),
  repo: repository && repositoryShape(context, repository),
});

const listedPullShape = (context: Context, pull: PullRequest) => {
  const base = repositoryUrl(context, pull.repository);
  const url = pullUrl(context, pull);
  const { users, teams } = requested(context, pull);
  const links = {
    issue: `${base}/issues/${pull.number}`,
    comments: `${base}/issues/${pull.number}/comments`,
    commits: `${url}/commits`,
    review_comments: `${url}/comments`,
    review_comment: `${base}/pulls/comments{/number}`,
    statuses: `${base}/statuses/${pull.headSha}`,
    html: pull.url,
  };
  return {
    ...conversationShape(context, pull),
    id: pull.databaseId,
    url,
    diff_url: `${pull.url}.diff`,
    patch_url: `${pull.url}.patch`,
    ...Object.fromEntries(Object.entries(links).map(([name, href]) => [`${name}_url`, href])),
    _links: Object.fromEntries(Object.entries({ ...links, self: url }).map(([name, href]) => [name, { href }])),
    draft: pull.input.draft ?? false,
    merged_at: pull.mergeCommit?.committedAt ?? null,
    merge_commit_sha: pull.mergeCommit?.sha ?? null,
    auto_merge: pull.input.autoMerge
      ? {
          enabled_by: userShape(context, "maintainer"),
          merge_method: "squash",
          commit_title: pull.title,
          commit_message: "",
        }
      : null,
    requested_reviewers: users,
    requested_teams: teams,
    head: sideShape(context, pull.headRepository, pull.headBranch, pull.headSha),
    base: sideShape(context, pull.repository, pull.baseBranch, pull.baseSha),
  };
};

const reviewComments = (context: Context, pull: PullRequest) =>
  pull.threads.flatMap((thread) =>
    visibleComments(thread, context.viewer?.login).map((comment) => ({ thread, comment })),
  );

const pullShape = (context: Context, pull: PullRequest) => ({
  ...listedPullShape(context, pull),
  ...pull.size,
  changed_files: pull.files.length,
  commits: pull.commits.length,
  comments: pull.comments.length,
  review_comments: reviewComments(context, pull).length,
  merged: pull.state === "MERGED",
  merged_by: pull.mergeCommit && userShape(context, pull.mergedBy),
  mergeable: { MERGEABLE: true, CONFLICTING: false }[mergeable(pull)] ?? null,
  mergeable_state: mergeStateStatus(pull).toLowerCase(),
  maintainer_can_modify: pull.input.maintainerCanModify ?? pull.headRepository !== pull.repository,
});

const diffReply = (pull: PullRequest): Reply => {
  const diff = pull.files.map(unifiedDiff).join("");
  const excess =
    pull.files.length > 300 ? "files (300)" : diff.split("\n").length > 20_000 ? "lines (20000)" : undefined;
  if (!excess) return text(diff, 200, "application/vnd.github.diff");
  const errors = [{ resource: "PullRequest", field: "diff", code: "too_large" }];
  return problem(406, `Sorry, the diff exceeded the maximum number of ${excess}.`, { errors });
};

const fileShape = (context: Context, pull: PullRequest, file: ChangedFile) => {
  const path = encodeURIComponent(file.path);
  return {
    sha: sha1(file.path + file.patch),
    filename: file.path,
    previous_filename: file.previousPath,
    status: file.changeType === "DELETED" ? "removed" : file.changeType.toLowerCase(),
    additions: file.additions,
    deletions: file.deletions,
    changes: file.additions + file.deletions,
    patch: file.patch ?? undefined,
    blob_url: `${pull.repository.url}/blob/${pull.headSha}/${path}`,
    raw_url: `${pull.repository.url}/raw/${pull.headSha}/${path}`,
    contents_url: `${repositoryUrl(context, pull.repository)}/contents/${path}?ref=${pull.headSha}`,
  };
};

const pullLinks = (context: Context, pull: PullRequest, anchor: string, self?: string) => ({
  html_url: `${pull.url}#${anchor}`,
  pull_request_url: pullUrl(context, pull),
  _links: {
    html: { href: `${pull.url}#${anchor}` },
    pull_request: { href: pullUrl(context, pull) },
    self: self && { href: self },
  },
});

const reviewShape = (context: Context, review: Review) => {
  const { created_at, updated_at: _, ...fields } = commentShape(context, review);
  return {
    ...fields,
    ...pullLinks(context, review.pull, `pullrequestreview-${review.databaseId}`),
    node_id: review.id,
    state: review.state,
    commit_id: review.commit,
    submitted_at: review.state === "PENDING" ? undefined : created_at,
  };
};

const reviewCommentShape = (context: Context, thread: ReviewThread, comment: Comment) => {
  const {
    pull,
    input,
    comments: [first],
  } = thread;
  const url = `${repositoryUrl(context, pull.repository)}/pulls/comments/${comment.databaseId}`;
  return {
    ...commentShape(context, comment),
    ...pullLinks(context, pull, `discussion_r${comment.databaseId}`, url),
    url,
    node_id: `PRRC_${comment.databaseId}`,
    pull_request_review_id: null,
    in_reply_to_id: first === comment ? undefined : first?.databaseId,
    path: thread.path,
    diff_hunk: thread.diffHunk,
    commit_id: input.isOutdated ? thread.originalCommit : pull.headSha,
    original_commit_id: thread.originalCommit,
    line: thread.line,
    original_line: thread.originalLine,
    start_line: input.isOutdated ? null : (input.startLine ?? null),
    original_start_line: input.startLine ?? null,
    position: input.isOutdated ? null : 1,
    original_position: 1,
    side: input.side ?? "RIGHT",
    subject_type: (input.subjectType ?? "LINE").toLowerCase(),
  };
};

const onPull = (suffix: string, answer: (context: Context, pull: PullRequest) => Reply): Route => [
  new RegExp(`^/pulls/(\\d+)${suffix}$`),
  (context, repository, number) => {
    const pull = repository.threads.get(Number(number));
    if (repository.input.hasPullRequestsEnabled === false) return undefined;
    return pull?.kind === "PullRequest" ? answer(context, pull) : undefined;
  },
];

const listPulls = (context: Context, repository: Repository): Reply | undefined => {
  if (repository.input.hasPullRequestsEnabled === false) return undefined;
  const { head = "", base, sort = "created", direction = sort === "created" ? "desc" : "asc" } = context.request.search;
  // GitHub ignores a head that does not name its owner.
  const [headOwner, headBranch] = head.includes(":") ? head.split(":") : [];
  const filter = { ...listFilter(context), descending: direction === "desc", headOwner, headBranch, baseBranch: base };
  const pulls = repository.threads.list({ ...filter, kind: "PullRequest" });
  return paginate(context, pulls, (pull) => pull.kind === "PullRequest" && listedPullShape(context, pull));
};

export const PULL_ROUTES: Array<Route> = [
  [/^\/pulls$/, listPulls],
  onPull("", (context, pull) =>
    /\.(diff|patch)\b/.test(context.request.headers.accept ?? "") ? diffReply(pull) : json(pullShape(context, pull)),
  ),
  onPull("/files", (context, pull) => paginate(context, pull.listedFiles, (file) => fileShape(context, pull, file))),
  onPull("/commits", (context, pull) =>
    paginate(context, pull.listedCommits, (commit) => commitShape(context, commit)),
  ),
  onPull("/reviews", (context, pull) =>
    paginate(context, visibleReviews(pull, context.viewer?.login), (review) => reviewShape(context, review)),
  ),
  onPull("/comments", (context, pull) =>
    paginate(context, reviewComments(context, pull), ({ thread, comment }) =>
      reviewCommentShape(context, thread, comment),
    ),
  ),
  onPull("/requested_reviewers", (context, pull) => json(requested(context, pull))),
];
