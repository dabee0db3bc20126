import {
  type Actor,
  type ChangedFile,
  type Check,
  type Comment,
  GHOST,
  type PullRequestDetails,
  type Requirements,
  type Review,
  type ReviewRequest,
  type ReviewThread,
  threadName,
} from "@pullscope/core";
import { uniqueBy } from "../facets.ts";
import type * as Node from "../generated/operations.ts";
import type * as Shape from "../rest/shapes.ts";
import { NO_REQUIREMENTS, requiredCheck } from "./requirements.ts";
import {
  checkRunOutcome,
  fileChange,
  inRun,
  reviewState,
  runIdIn,
  startingAt,
  statusCheck,
  threadState,
} from "./states.ts";

// `?? null` also appears where a type allows no `undefined`: an older server's reply lacks the fields it does not know.

export const present = <A>(nodes: ReadonlyArray<A | null> | null | undefined): Array<A> =>
  (nodes ?? []).filter((node) => node !== null);

export const toActor = (person: Node.PersonFragment | null): Actor =>
  person ? { login: person.login, url: person.url ?? null, is_bot: person.__typename === "Bot" } : GHOST;

export const toDetails = (repository: Node.RepositoryNameFragment, pr: Node.DetailsFragment): PullRequestDetails => ({
  id: pr.id,
  ref: threadName({ repository: repository.nameWithOwner, number: pr.number }),
  repository: repository.nameWithOwner,
  repository_id: repository.id,
  number: pr.number,
  url: pr.url,
  title: pr.title,
  body: pr.body,
  state: threadState(pr.state),
  draft: pr.isDraft,
  author: toActor(pr.author),
  author_association: pr.authorAssociation ?? "NONE",
  labels: present(pr.labels?.nodes).map((label) => label.name),
  assignees: present(pr.assignees?.nodes).map((user) => user.login),
  created_at: pr.createdAt,
  updated_at: pr.updatedAt,
  closed_at: pr.closedAt ?? null,
  merged_at: pr.mergedAt ?? null,
  base_branch: pr.baseRefName,
  head_branch: pr.headRefName,
  head_sha: pr.headRefOid,
  head_repository: pr.headRepository?.nameWithOwner ?? null,
  additions: pr.additions,
  deletions: pr.deletions,
  changed_files: pr.changedFiles,
  comments_count: pr.commentCount?.totalCount ?? null,
});

const hiddenAs = ({
  isMinimized,
  minimizedReason,
}: Pick<Node.ReviewNodeFragment, "isMinimized" | "minimizedReason">) =>
  (isMinimized ?? minimizedReason) ? { hidden: minimizedReason?.toLowerCase().replaceAll("_", "-") || "hidden" } : {};

export const toComment = (comment: Omit<Node.ThreadCommentFragment, "state" | "diffHunk">): Comment => ({
  id: comment.id,
  author: toActor(comment.author),
  author_association: comment.authorAssociation,
  body: comment.body,
  created_at: comment.createdAt,
  updated_at: comment.updatedAt,
  url: comment.url ?? null,
  ...hiddenAs(comment),
});

export const toFile = (file: {
  path: string;
  changeType: string;
  additions: number;
  deletions: number;
}): ChangedFile => ({
  path: file.path,
  previous_path: null,
  change: fileChange(file.changeType),
  additions: file.additions,
  deletions: file.deletions,
});

export const toReviews = (review: Node.ReviewNodeFragment): Array<Review> => {
  const state = reviewState(review.state);
  if (state === undefined) return [];
  return [
    {
      id: review.id,
      author: toActor(review.author),
      state,
      body: review.body,
      submitted_at: review.submittedAt ?? review.createdAt,
      commit_sha: review.commit?.oid ?? null,
      can_push: review.authorCanPushToRepository ?? null,
      ...(review.reviewerAssociation && { author_association: review.reviewerAssociation }),
      ...hiddenAs(review),
      url: review.url ?? null,
    },
  ];
};

/** A null reviewer is a team that the token may not see. */
export const toReviewRequest = ({
  requestedReviewer: who,
  asCodeOwner,
}: Node.ReviewRequestNodeFragment): ReviewRequest =>
  who && "login" in who
    ? { kind: "user", name: who.login, url: who.url, as_code_owner: asCodeOwner ?? null }
    : { kind: "team", name: null, url: null, as_code_owner: asCodeOwner ?? null };

/** A thread that holds only the viewer's unsent drafts does not exist for anyone else. */
export const toThreads = (
  thread: Node.ThreadNodeFragment,
  comments: ReadonlyArray<Node.ThreadCommentFragment>,
): Array<ReviewThread> => {
  const sent = uniqueBy(comments, ({ id }) => id).filter(({ state }) => state !== "PENDING");
  if (sent.length === 0 && comments.length > 0) return [];
  const line = thread.subjectType === "FILE" ? null : (thread.line ?? thread.originalLine ?? null);
  return [
    {
      id: thread.id,
      resolved: thread.isResolved ?? null,
      outdated: thread.isOutdated,
      path: thread.path,
      line,
      ...startingAt(thread.line ? thread.startLine : thread.originalStartLine, line),
      diff_hunk: sent[0]?.diffHunk || null,
      comments: sent.map(toComment),
    },
  ];
};

type CheckExtras = { readonly isRequired?: boolean } & Partial<Node.AnnotationsFragment>;

/** A list that is cut short is dropped, and the REST look-up reads all of it. */
const toAnnotations = ({ annotations }: CheckExtras): Check["annotations"] =>
  !annotations?.nodes || annotations.pageInfo.hasNextPage || annotations.nodes.includes(null)
    ? null
    : present(annotations.nodes).map((annotation) => ({
        path: annotation.path,
        line: annotation.location?.start.line ?? null,
        level: annotation.annotationLevel?.toLowerCase() ?? "notice",
        message: annotation.message,
      }));

/** `databaseId` is typed with 32 bits and real ids have more, so a strict server nulls it. */
const jobIdIn = (url: string | null): number | null => Number(/\/job\/(\d{1,15})\b/.exec(url ?? "")?.[1]) || null;

export const toCheck = (node: Node.CheckNodeFragment & CheckExtras): Check =>
  node.__typename === "StatusContext"
    ? statusCheck({
        context: node.context,
        state: node.state,
        url: node.targetUrl ?? null,
        description: node.description ?? null,
        created_at: node.createdAt ?? null,
        required: node.isRequired ?? null,
      })
    : {
        kind: "check_run",
        id: node.databaseId ?? jobIdIn(node.detailsUrl),
        name: node.name,
        ...checkRunOutcome(node.status, node.conclusion, node.completedAt),
        details_url: node.detailsUrl ?? null,
        summary: node.title ?? null,
        app_id: node.checkSuite?.app?.databaseId ?? null,
        app_slug: node.checkSuite?.app?.slug ?? null,
        workflow: node.checkSuite?.workflowRun?.workflow?.name ?? null,
        event: node.checkSuite?.workflowRun?.event ?? null,
        required: node.isRequired ?? null,
        started_at: node.startedAt ?? null,
        completed_at: node.completedAt ?? null,
        annotations: toAnnotations(node),
        ...inRun(node.checkSuite?.workflowRun?.databaseId ?? runIdIn(node.detailsUrl)),
      };

/** In REST's spelling, so that one function reads rules from both. */
export const toRule = ({ type, parameters }: Node.RuleFragment): Shape.Rule => {
  const rule = { type: type.toLowerCase() };
  if (parameters?.__typename === "RequiredStatusChecksParameters") {
    const checks = parameters.requiredStatusChecks.map((it) => ({
      context: it.context,
      integration_id: it.integrationId,
    }));
    return { ...rule, parameters: { required_status_checks: checks } };
  }
  if (parameters?.__typename !== "PullRequestParameters") return rule;
  return {
    ...rule,
    parameters: {
      required_approving_review_count: parameters.requiredApprovingReviewCount,
      require_code_owner_review: parameters.requireCodeOwnerReview,
      require_last_push_approval: parameters.requireLastPushApproval,
      required_review_thread_resolution: parameters.requiredReviewThreadResolution,
      required_reviewers:
        parameters.requiredReviewers?.map((it) => ({ minimum_approvals: it.minimumApprovals })) ?? null,
    },
  };
};

type ClassicRule = NonNullable<NonNullable<Node.ClassicRuleFragment["baseRef"]>["refUpdateRule"]>;

export const toClassicRule = (rule: Partial<ClassicRule> | null | undefined): Requirements => {
  if (!rule) return NO_REQUIREMENTS;
  return {
    checks: present(rule.requiredStatusCheckContexts).map((name) => requiredCheck(name)),
    approvals: rule.requiredApprovingReviewCount === null ? 0 : (rule.requiredApprovingReviewCount ?? null),
    code_owner_review: rule.requiresCodeOwnerReviews ?? null,
    conversation_resolution: rule.requiresConversationResolution ?? null,
    other_rules: [
      ...(rule.requiresSignatures ? ["required_signatures"] : []),
      ...(rule.requiresLinearHistory ? ["required_linear_history"] : []),
    ],
  };
};
