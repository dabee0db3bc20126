import type { Context } from "../http/context.ts";
import type { Comment } from "../world/conversation.ts";
import type { PullRequest } from "../world/pull-request.ts";
import {
  lastOfEachAuthor,
  type Review,
  type ReviewRequest,
  type ReviewThread,
  standingVerdicts,
  visibleComments,
  visibleReviews,
} from "../world/reviews.ts";
import { sameName, WEB } from "../world/values.ts";
import { commitViewBySha } from "./commit.ts";
import { connection, type Page, paged } from "./connection.ts";
import { actorView, commentFields, type View } from "./view.ts";
import type { Views } from "./views.ts";

export const reviewerView = (
  { repository }: PullRequest,
  { user, team }: Pick<ReviewRequest, "user" | "team">,
): View | null =>
  team === undefined
    ? actorView(user)
    : {
        __typename: "Team",
        id: `T_${team}`,
        slug: team,
        name: team,
        combinedSlug: `${repository.owner}/${team}`,
        url: `${WEB}/orgs/${repository.owner}/teams/${team}`,
        organization: { login: repository.owner },
      };

export const reviewView = (views: Views, review: Review): View => ({
  __typename: "PullRequestReview",
  ...commentFields(review),
  id: review.id,
  url: `${review.pull.url}#pullrequestreview-${review.databaseId}`,
  state: review.state,
  submittedAt: review.state === "PENDING" ? null : review.createdAt,
  authorCanPushToRepository: review.canPush,
  commit: () => commitViewBySha(views, review.pull.repository, review.commit),
  pullRequest: () => views.thread(review.pull),
});

const placeFields = ({ input, path, line, originalLine }: ReviewThread): View => ({
  path,
  line,
  originalLine,
  startLine: input.isOutdated ? null : input.startLine,
  originalStartLine: input.startLine,
  subjectType: input.subjectType ?? "LINE",
});

const reviewCommentView = (views: Views, thread: ReviewThread, comment: Comment & { pending: boolean }): View => {
  const {
    pull,
    comments: [first],
  } = thread;
  return {
    __typename: "PullRequestReviewComment",
    ...commentFields(comment),
    ...placeFields(thread),
    id: `PRRC_${comment.databaseId}`,
    url: `${pull.url}#discussion_r${comment.databaseId}`,
    state: comment.pending ? "PENDING" : "SUBMITTED",
    diffHunk: thread.diffHunk,
    outdated: thread.input.isOutdated ?? false,
    commit: () => commitViewBySha(views, pull.repository, pull.headSha),
    originalCommit: () => commitViewBySha(views, pull.repository, thread.originalCommit),
    replyTo: () => (first && first !== comment ? reviewCommentView(views, thread, first) : null),
    pullRequest: () => views.thread(pull),
  };
};

export const reviewThreadView = (views: Views, thread: ReviewThread): View => {
  const { isResolved = false, isOutdated = false, resolvedBy = "reviewer", side = "RIGHT", startLine } = thread.input;
  return {
    __typename: "PullRequestReviewThread",
    ...placeFields(thread),
    id: thread.id,
    isResolved,
    isOutdated,
    isCollapsed: isResolved,
    resolvedBy: isResolved ? actorView(resolvedBy) : null,
    diffSide: side,
    startDiffSide: startLine ? side : null,
    comments: (page: Page, { viewer }: Context) =>
      connection(visibleComments(thread, viewer?.login), page, (comment) => reviewCommentView(views, thread, comment)),
    pullRequest: () => views.thread(thread.pull),
  };
};

export const reviewFields = (views: Views, pull: PullRequest): View => {
  const reviews = (list: Array<Review>, page: Page) => connection(list, page, (review) => reviewView(views, review));
  const hiddenFromLatest = ({ author }: Review) =>
    author === pull.author || pull.reviewRequests.some(({ user }) => sameName(user, author));
  return {
    reviews: (args: Page & { states?: Array<string>; author?: string }, { viewer }: Context) =>
      reviews(
        visibleReviews(pull, viewer?.login).filter(
          ({ state, author }) =>
            (args.states?.includes(state) ?? true) && (!args.author || sameName(author, args.author)),
        ),
        args,
      ),
    latestReviews: (page: Page) =>
      reviews(
        lastOfEachAuthor(visibleReviews(pull, undefined)).filter((review) => !hiddenFromLatest(review)),
        page,
      ),
    latestOpinionatedReviews: (args: Page & { writersOnly?: boolean }) =>
      reviews(
        standingVerdicts(pull).filter((review) => review.canPush || !args.writersOnly),
        args,
      ),
    reviewRequests: paged(
      () => pull.reviewRequests,
      (request) => ({
        __typename: "ReviewRequest",
        id: `RQ_${pull.databaseId}_${request.team ?? request.user}`,
        asCodeOwner: request.asCodeOwner,
        requestedReviewer: reviewerView(pull, request),
      }),
    ),
    reviewThreads: paged(
      () => pull.threads.filter((thread) => thread.comments.length > 0),
      (thread) => reviewThreadView(views, thread),
    ),
  };
};
