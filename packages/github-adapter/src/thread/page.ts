import {
  formatRepositoryRef,
  gapOfProblem,
  type RepositoryRef,
  splitRepositoryPath,
  type ThreadPage,
  type ThreadPageRequest,
} from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import type { Apis } from "../apis.ts";
import { endOf, linkOf, readPage, routeAt, type Step } from "../cursor.ts";
import { type GitHubError, invalidCursor } from "../errors.ts";
import * as Node from "../generated/operations.ts";
import type { Answer } from "../graphql/client.ts";
import type { FieldId } from "../graphql/documents.ts";
import { errorsUnder, whyNull } from "../graphql/field-errors.ts";
import { sparingTheRest } from "../graphql/omissions.ts";
import { sift } from "../graphql/rows.ts";
import { getRepository } from "../repository/metadata.ts";
import * as Shape from "../rest/shapes.ts";
import {
  type HeaderNode,
  ISSUE_STATES,
  OPTIONAL_FIELDS,
  PULL_STATES,
  threadField,
  toHeader,
} from "./graphql-headers.ts";
import { Issue, issueHeader, pullHeader } from "./rest-headers.ts";

type PageAnswer = Answer<Node.IssuePageQuery | Node.PullRequestPageQuery>;

/** A token may be allowed one kind of thread, and be refused the count of the other. */
const COUNTS = ["openIssues", "openPullRequests"];

const dispensableCulprits = ({ data: { repository }, errors }: PageAnswer) => [
  ...errors
    .filter(({ path }) => OPTIONAL_FIELDS.includes(String(path[4])) && !repository?.threads.nodes?.[Number(path[3])])
    .map((error) => threadField(error, error.path[4])),
  ...errors
    .filter(({ path }) => COUNTS.includes(String(path[1])) && !repository)
    .map((error) => [error, { type: "Repository", field: String(error.path[1]) }] as const),
];

const overGraphql = Effect.fnUntraced(function* (
  { graphql }: Apis,
  { owner, name }: RepositoryRef,
  { kind, state }: ThreadPageRequest,
  step: Step,
): Effect.fn.Return<ThreadPage, GitHubError> {
  const subject = formatRepositoryRef({ owner, name });
  const variables = { owner, name, page: step.size, after: step.from?.at ?? null };
  const ask = (omit: ReadonlyArray<FieldId>): Effect.Effect<PageAnswer, GitHubError> =>
    kind === "issue"
      ? graphql.requestPaged(Node.IssuePageOperation, { ...variables, states: ISSUE_STATES[state] }, { subject, omit })
      : graphql.requestPaged(
          Node.PullRequestPageOperation,
          { ...variables, states: PULL_STATES[state] },
          { subject, omit },
        );
  const { data, errors } = yield* sparingTheRest(yield* ask([]), dispensableCulprits, ask);
  const { repository } = data;
  if (!repository?.threads.nodes) return yield* whyNull(errors, subject);
  if (step.from && step.from.repository?.id !== repository.id) return yield* invalidCursor();

  const nodes: ReadonlyArray<HeaderNode | null> = repository.threads.nodes;
  const thread = `a thread of ${subject}`;
  const { read: headers, lost } = sift(
    nodes.map((node, index) => {
      const own = errorsUnder(errors, "repository", "threads", "nodes", index);
      // A row that cannot be read says nothing about its repository, so this is never `not_found`.
      return node ? toHeader(repository, node, own) : Result.fail(whyNull(own, thread, whyNull([], thread)));
    }),
  );
  // When every row is there and none can be read, a field is refused, and later pages would be as empty.
  const fieldRefused = headers.length === 0 && !step.from && !nodes.includes(null);
  if (lost && (lost.status === "retryable" || fieldRefused)) return yield* lost;
  const named = { id: repository.id, ref: repository.nameWithOwner };
  const [issues = null, pulls = null] = [repository.openIssues?.totalCount, repository.openPullRequests?.totalCount];
  const open_total = step.from?.repository?.open_total ?? (issues === null || pulls === null ? null : issues + pulls);
  return {
    repository: named,
    headers,
    next: yield* step.next(yield* endOf(repository.threads), { ...named, open_total }),
    ...(lost && { incomplete: gapOfProblem(lost) }),
    newest_update: repository.newest.nodes?.[0]?.updatedAt ?? null,
    oldest_update: headers.at(-1)?.updated_at ?? null,
    open_count: kind === "issue" ? issues : pulls,
    open_total,
  };
});

const overRest = Effect.fnUntraced(function* (
  { rest }: Apis,
  ref: RepositoryRef,
  { kind, state }: ThreadPageRequest,
  step: Step,
): Effect.fn.Return<ThreadPage, GitHubError> {
  const { open_total, switchedOff, ...repository } = step.from?.repository
    ? { ...step.from.repository, switchedOff: false }
    : yield* Effect.map(getRepository(rest, ref), ({ repository, open_total }) => ({
        id: repository.id,
        ref: repository.ref,
        switchedOff: kind === "issue" ? !repository.has_issues : repository.pull_requests_from === "nobody",
        open_total,
      }));
  const empty = {
    repository,
    headers: [],
    next: null,
    newest_update: null,
    oldest_update: null,
    open_count: null,
    open_total,
  };
  // The list of a kind that is switched off answers 404 or 410.
  if (switchedOff) return { ...empty, open_count: 0 };

  const search = { state, sort: "updated", direction: "desc", per_page: String(step.size) };
  const first = rest.route(splitRepositoryPath(repository.ref), [kind === "issue" ? "issues" : "pulls"], search);
  const route = yield* routeAt(first, step.from);
  const { rows, headers, next } = yield* kind === "issue"
    ? Effect.map(rest.page(route, Schema.Array(Issue)), ({ value, next }) => ({
        rows: value.map(({ updated_at }) => updated_at),
        headers: value.filter((row) => !row.pull_request).map((row) => issueHeader(repository, row)),
        next,
      }))
    : Effect.map(rest.page(route, Schema.Array(Shape.ListedPull)), ({ value, next }) => ({
        rows: value.map(({ updated_at }) => updated_at),
        headers: value.map(pullHeader),
        next,
      }));
  return {
    ...empty,
    headers,
    next: yield* step.next(yield* linkOf(route, next), { ...repository, open_total }),
    newest_update: state === "all" && !step.from ? (headers[0]?.updated_at ?? null) : null,
    oldest_update: rows.at(-1) ?? null,
  };
});

export const readThreadPage = (apis: Apis, ref: RepositoryRef, request: ThreadPageRequest) =>
  readPage(
    { ...request, list: `${request.kind}:${request.state}`, subject: formatRepositoryRef(ref) },
    (step) => overGraphql(apis, ref, request, step),
    (step) => overRest(apis, ref, request, step),
  );
