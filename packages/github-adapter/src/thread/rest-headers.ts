import {
  formatThreadRef,
  splitRepositoryPath,
  type ThreadHeader,
  type ThreadKind,
  type ThreadRef,
  threadName,
} from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { Finite as Count, Boolean as Flag, Array as List, Struct, String as Text } from "effect/Schema";
import { type GitHubError, threadNotFound, unavailable } from "../errors.ts";
import { type RepositoryName, repositoryKey } from "../names.ts";
import { getPull } from "../pull-request/from-rest.ts";
import { pullState } from "../pull-request/states.ts";
import { getRepository } from "../repository/metadata.ts";
import type { Rest } from "../rest/client.ts";
import * as Shape from "../rest/shapes.ts";

const { maybe, User } = Shape;

export const Issue = Struct({
  node_id: Text,
  number: Count,
  html_url: Text,
  repository_url: maybe(Text),
  title: Text,
  body: maybe(Text),
  state: Text,
  state_reason: maybe(Text),
  locked: maybe(Flag),
  user: maybe(User),
  author_association: maybe(Text),
  labels: maybe(List(Schema.Union([Text, Struct({ name: Text })]))),
  assignees: maybe(List(User)),
  comments: maybe(Count),
  created_at: Text,
  updated_at: Text,
  closed_at: maybe(Text),
  pull_request: maybe(Struct({ merged_at: maybe(Text) })),
  issue_dependencies_summary: maybe(Struct({ blocked_by: maybe(Count) })),
});
export type Issue = typeof Issue.Type;

/** An issue names its repository only in links. */
export const repositoryInLinks = ({ repository_url, html_url }: Pick<Issue, "repository_url" | "html_url">): string =>
  /\/repos\/([^/]+\/[^/]+)$/.exec(repository_url ?? "")?.[1] ?? html_url.split("/").slice(-4, -2).join("/");

const sharedFields = (row: Issue | typeof Shape.ListedPull.Type) => ({
  id: row.node_id,
  number: row.number,
  url: row.html_url,
  title: row.title,
  body: row.body ?? "",
  locked: row.locked ?? false,
  author: Shape.toActor(row.user),
  author_association: row.author_association ?? "NONE",
  labels: (row.labels ?? []).map((label) => (typeof label === "string" ? label : label.name)),
  assignees: (row.assignees ?? []).map(({ login }) => login),
  created_at: row.created_at,
  updated_at: row.updated_at,
  closed_at: row.closed_at ?? null,
  comments_count: row.comments ?? null,
});

export const issueHeader = (repository: { readonly id: string; readonly ref: string }, issue: Issue): ThreadHeader => ({
  ...sharedFields(issue),
  repository: repository.ref,
  repository_id: repository.id,
  kind: "issue",
  state: issue.state === "open" ? "open" : "closed",
  state_reason: issue.state_reason ?? null,
  draft: false,
  merged_at: null,
  head_sha: null,
  closes: [],
  open_blockers: issue.issue_dependencies_summary?.blocked_by ?? null,
});

export const pullHeader = (pull: typeof Shape.ListedPull.Type): ThreadHeader => ({
  ...sharedFields(pull),
  repository: pull.base.repo.full_name,
  repository_id: pull.base.repo.node_id,
  kind: "pull_request",
  state: pullState(pull.state, pull.merged_at),
  state_reason: null,
  draft: pull.draft ?? false,
  merged_at: pull.merged_at ?? null,
  head_sha: pull.head.sha,
  closes: null,
  open_blockers: null,
});

export interface RestThread {
  readonly header: ThreadHeader;
  /** Null for an issue. */
  readonly pull: Shape.Pull | null;
}

/** Made anew for each call, so that its threads share the look-up of their repository and nothing goes stale. */
export const makeThreadLookUp = (rest: Rest) => {
  const repositories = new Map<string, ReturnType<typeof getRepository>>();
  const repositoryFor = (ref: RepositoryName) => {
    const key = repositoryKey(ref);
    const shared = repositories.get(key) ?? Effect.runSync(Effect.cached(getRepository(rest, ref)));
    repositories.set(key, shared);
    return shared;
  };
  const asThread = (pull: Shape.Pull): RestThread => ({ header: pullHeader(pull), pull });

  return Effect.fnUntraced(function* (ref: ThreadRef, likely?: ThreadKind): Effect.fn.Return<RestThread, GitHubError> {
    if (likely === "pull_request") {
      const pull = yield* Effect.result(getPull(rest, ref));
      if (Result.isSuccess(pull)) return asThread(pull.success);
      if (pull.failure.reason !== "not_found") return yield* pull.failure;
    }
    const { repository } = yield* repositoryFor(ref);
    const current = { ...ref, ...splitRepositoryPath(repository.ref) };
    const subject = formatThreadRef(ref);
    const issue = yield* Effect.mapError(
      rest.get({ ...rest.route(current, ["issues", ref.number]), subject }, Issue),
      (error) => (error.reason === "not_found" ? threadNotFound(subject) : error),
    );
    // GitHub redirects to where a transferred issue went, but also after a rename since the look-up. The id tells which.
    const sameName = repositoryInLinks(issue).toLowerCase() === repository.ref.toLowerCase();
    const home = sameName
      ? repository
      : (yield* repositoryFor(splitRepositoryPath(repositoryInLinks(issue)))).repository;
    if (home.id !== repository.id || issue.number !== ref.number) {
      const found = threadName({ repository: repositoryInLinks(issue), number: issue.number });
      return yield* unavailable("gone", `Not found: ${subject} was transferred. Ask for ${found} instead.`);
    }
    return issue.pull_request
      ? asThread(yield* getPull(rest, current))
      : { header: issueHeader(home, issue), pull: null };
  });
};
