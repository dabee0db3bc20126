import { Repository } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { Finite as Count, Boolean as Flag, Array as List, Struct, String as Text } from "effect/Schema";
import { type GitHubError, malformed } from "../errors.ts";
import type * as Node from "../generated/operations.ts";
import { errorsUnder, type FieldError } from "../graphql/field-errors.ts";
import type { RepositoryName } from "../names.ts";
import { present } from "../pull-request/graphql-nodes.ts";
import type { Rest } from "../rest/client.ts";
import { maybe } from "../rest/shapes.ts";

const pullRequestsFrom = (enabled: boolean | null | undefined, policy: string | null | undefined) => {
  if (enabled === false) return "nobody";
  const word = policy?.toLowerCase();
  return word === "all" ? "anyone" : word === "collaborators_only" ? "collaborators" : null;
};

/** GitHub says `NOASSERTION` of a licence that it does not recognise. */
const spdx = (id: string | null | undefined) => (id && id !== "NOASSERTION" ? id : null);

/** `errors` are relative to the node. */
export const fromNode = (
  node: Node.MetadataFragment,
  errors: ReadonlyArray<FieldError>,
): Result.Result<Repository, GitHubError> => {
  const [spoiled] = errorsUnder(errors, "repositoryTopics");
  if (spoiled) return Result.fail(spoiled.error);
  const repository: Repository = {
    id: node.id,
    ref: node.nameWithOwner,
    url: node.url,
    description: node.description ?? null,
    default_branch: node.defaultBranchRef?.name ?? null,
    private: node.isPrivate,
    archived: node.isArchived,
    fork: node.isFork,
    stars: node.stargazerCount,
    forks: node.forkCount,
    language: node.primaryLanguage?.name ?? null,
    topics: present(node.repositoryTopics?.nodes).map(({ topic }) => topic.name),
    license: spdx(node.licenseInfo?.spdxId),
    has_issues: node.hasIssuesEnabled,
    pull_requests_from: pullRequestsFrom(node.hasPullRequestsEnabled, node.pullRequestCreationPolicy),
    open_issues: node.openIssues?.totalCount ?? null,
    open_pull_requests: node.openPullRequests?.totalCount ?? null,
    created_at: node.createdAt,
    pushed_at: node.pushedAt ?? null,
  };
  return Schema.is(Repository)(repository)
    ? Result.succeed(repository)
    : Result.fail(errors[0]?.error ?? malformed("a repository lacks basic fields"));
};

export const RestRepository = Struct({
  node_id: Text,
  full_name: Text,
  html_url: Text,
  description: maybe(Text),
  default_branch: maybe(Text),
  private: Flag,
  archived: maybe(Flag),
  fork: Flag,
  stargazers_count: Count,
  forks_count: Count,
  language: maybe(Text),
  topics: maybe(List(Text)),
  license: maybe(Struct({ spdx_id: maybe(Text) })),
  has_issues: maybe(Flag),
  has_pull_requests: maybe(Flag),
  pull_request_creation_policy: maybe(Text),
  open_issues_count: maybe(Count),
  created_at: Text,
  pushed_at: maybe(Text),
});

export const fromRow = (row: typeof RestRepository.Type): Repository => ({
  id: row.node_id,
  ref: row.full_name,
  url: row.html_url,
  description: row.description ?? null,
  default_branch: row.default_branch ?? null,
  private: row.private,
  archived: row.archived ?? false,
  fork: row.fork,
  stars: row.stargazers_count,
  forks: row.forks_count,
  language: row.language ?? null,
  topics: row.topics ?? [],
  license: spdx(row.license?.spdx_id),
  has_issues: row.has_issues ?? true,
  pull_requests_from: pullRequestsFrom(row.has_pull_requests, row.pull_request_creation_policy),
  open_issues: null,
  open_pull_requests: null,
  created_at: row.created_at,
  pushed_at: row.pushed_at ?? null,
});

export const getRepository = (rest: Rest, ref: RepositoryName) =>
  Effect.map(rest.get(rest.route(ref, []), RestRepository), (row) => ({
    repository: fromRow(row),
    open_total: row.open_issues_count ?? null,
  }));
