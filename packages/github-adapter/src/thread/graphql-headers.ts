import { type PageRequest, ThreadHeader, threadName } from "@pullscope/core";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { type GitHubError, malformed } from "../errors.ts";
import type * as Node from "../generated/operations.ts";
import { errorsUnder, type FieldError } from "../graphql/field-errors.ts";
import { present, toActor } from "../pull-request/graphql-nodes.ts";
import { threadState } from "../pull-request/states.ts";

export type HeaderNode = Node.IssueHeaderFragment | Node.PullHeaderFragment;

export const PULL_STATES: Record<PageRequest["state"], Array<Node.PullRequestState>> = {
  open: ["OPEN"],
  closed: ["CLOSED", "MERGED"],
  all: ["OPEN", "CLOSED", "MERGED"],
};

export const ISSUE_STATES: Record<PageRequest["state"], Array<Node.IssueState>> = {
  open: ["OPEN"],
  closed: ["CLOSED"],
  all: ["OPEN", "CLOSED"],
};

/** The parts of a header that have a way to say "unknown". */
export const OPTIONAL_FIELDS = ["commentCount", "closes"];

/** A header has no way to say that one of these is unknown, so an error in one fails it. */
const NULLABLE_ESSENTIALS = [
  "labels",
  "assignees",
  "author",
  "authorAssociation",
  "stateReason",
  "closedAt",
  "mergedAt",
];

const closesOf = ({ closes }: Node.PullHeaderFragment) =>
  !closes?.nodes || closes.pageInfo.hasNextPage || closes.nodes.includes(null)
    ? null
    : present(closes.nodes).map((issue) =>
        threadName({ repository: issue.repository.nameWithOwner, number: issue.number }),
      );

const fieldsOfKind = (node: HeaderNode) =>
  "issueState" in node
    ? {
        kind: "issue",
        state: threadState(node.issueState),
        state_reason: node.stateReason?.toLowerCase() ?? null,
        draft: false,
        merged_at: null,
        head_sha: null,
        closes: [],
        open_blockers: node.issueDependenciesSummary?.blockedBy ?? null,
      }
    : {
        kind: "pull_request",
        state: node.state && threadState(node.state),
        state_reason: null,
        draft: node.isDraft,
        merged_at: node.mergedAt ?? null,
        head_sha: node.headRefOid,
        closes: closesOf(node),
        open_blockers: null,
      };

const isHeader = Schema.is(ThreadHeader);

/** `errors` are relative to the node. */
export const toHeader = (
  repository: Node.RepositoryNameFragment,
  node: HeaderNode,
  errors: ReadonlyArray<FieldError>,
): Result.Result<ThreadHeader, GitHubError> => {
  const [spoiled] = NULLABLE_ESSENTIALS.flatMap((field) => errorsUnder(errors, field));
  if (spoiled) return Result.fail(spoiled.error);
  const header = {
    id: node.id,
    repository: repository.nameWithOwner,
    repository_id: repository.id,
    number: node.number,
    url: node.url,
    title: node.title,
    body: node.body,
    locked: node.locked,
    author: toActor(node.author),
    author_association: node.authorAssociation ?? "NONE",
    labels: present(node.labels?.nodes).map(({ name }) => name),
    assignees: present(node.assignees?.nodes).map(({ login }) => login),
    created_at: node.createdAt,
    updated_at: node.updatedAt,
    closed_at: node.closedAt ?? null,
    comments_count: node.commentCount?.totalCount ?? null,
    ...fieldsOfKind(node),
  };
  return isHeader(header)
    ? Result.succeed(header)
    : Result.fail(errors[0]?.error ?? malformed(`a thread of ${repository.nameWithOwner} lacks basic fields`));
};

/** The field of a thread that an error names, under both kinds, since a null thread does not say which it was. */
export const threadField = (error: FieldError, field: string | number | undefined) =>
  [error, { type: "Issue", field: String(field) }, { type: "PullRequest", field: String(field) }] as const;
