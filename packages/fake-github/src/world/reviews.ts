import type { Login, ReviewInput, ReviewRequestInput, ThreadInput } from "../inputs.ts";
import type { Comment } from "./conversation.ts";
import type { PullRequest } from "./pull-request.ts";
import { given, isBot, iso } from "./values.ts";

export interface Review extends Comment {
  kind: "Review";
  id: string;
  pull: PullRequest;
  state: string;
  canPush: boolean;
  commit: string | null;
}

export interface ReviewThread {
  kind: "ReviewThread";
  id: string;
  pull: PullRequest;
  input: ThreadInput;
  path: string;
  line: number | null;
  originalLine: number | null;
  diffHunk: string;
  originalCommit: string;
  comments: Array<Comment & { pending: boolean }>;
}

export interface ReviewRequest {
  user: Login;
  team: string | undefined;
  asCodeOwner: boolean;
  requestedAt: string;
}

export const makeReview = (pull: PullRequest, input: ReviewInput, at: string): Review => {
  const { world } = pull.repository;
  const role = isBot(input.author ?? null) ? "NONE" : input.author === pull.author ? undefined : "MEMBER";
  const authorAssociation = input.authorAssociation ?? role;
  const comment = pull.makeComment(
    { ...input, authorAssociation, body: input.body ?? "", createdAt: input.submittedAt },
    "reviewer",
    at,
  );
  return world.register<Review>({
    ...comment,
    kind: "Review",
    id: `PRR_${world.nextId()}`,
    pull,
    state: input.state ?? "COMMENTED",
    canPush: input.canPush ?? ["OWNER", "MEMBER", "COLLABORATOR"].includes(comment.authorAssociation),
    commit: given(input.commit, pull.headSha),
  });
};

export const makeThread = (pull: PullRequest, input: ThreadInput, at: string): ReviewThread => {
  const { world } = pull.repository;
  const onFile = input.subjectType === "FILE";
  const originalLine = onFile ? null : (input.originalLine ?? input.line ?? 1);
  return world.register<ReviewThread>({
    kind: "ReviewThread",
    id: `PRRT_${world.nextId()}`,
    pull,
    input,
    path: input.path ?? pull.files[0]?.path ?? "README.md",
    line: input.isOutdated ? null : given(input.line, originalLine),
    originalLine,
    diffHunk: input.diffHunk ?? (onFile ? "" : `@@ -${originalLine} +${originalLine} @@\n-old\n+new`),
    originalCommit: pull.headSha,
    comments: (input.comments ?? [{}]).map((comment) => ({
      ...pull.makeComment(comment, "reviewer", at),
      pending: comment.pending ?? false,
    })),
  });
};

export const makeReviewRequest = (input: ReviewRequestInput, at: string): ReviewRequest => {
  const request = typeof input === "string" ? { user: input } : input;
  return {
    user: request.user ?? null,
    team: request.team?.split("/").at(-1),
    asCodeOwner: request.asCodeOwner ?? false,
    requestedAt: iso(request.requestedAt ?? at),
  };
};

/** Drafts are visible to their author alone. */
export const visibleReviews = (pull: PullRequest, viewer: Login | undefined): Array<Review> =>
  pull.reviews.filter((review) => review.state !== "PENDING" || (viewer && review.author === viewer));

export const visibleComments = (thread: ReviewThread, viewer: Login | undefined): ReviewThread["comments"] =>
  thread.comments.filter((comment) => !comment.pending || (viewer && comment.author === viewer));

export const lastOfEachAuthor = (reviews: Array<Review>): Array<Review> => [
  ...new Map(reviews.map((review) => [review.author ?? review.id, review])).values(),
];

/** A comment never replaces a verdict, and a dismissal does not revive an older one. */
export const standingVerdicts = (pull: PullRequest): Array<Review> =>
  lastOfEachAuthor(pull.reviews.filter(({ state }) => state !== "COMMENTED" && state !== "PENDING")).filter(
    ({ state }) => state !== "DISMISSED",
  );
