import { type AuthoredPage, type Gap, gapOfProblem, type PageRequest, splitRepositoryPath } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import type { Apis } from "../apis.ts";
import { endOf, readPage, type Step } from "../cursor.ts";
import type { GitHubError } from "../errors.ts";
import { AuthoredPageOperation } from "../generated/operations.ts";
import { errorsUnder, whyNull } from "../graphql/field-errors.ts";
import { sift } from "../graphql/rows.ts";
import { getPull } from "../pull-request/from-rest.ts";
import { ssoRequired } from "../refusals.ts";
import { SEARCH_CAP, searchPage } from "../rest/search.ts";
import { PULL_STATES, toHeader } from "../thread/graphql-headers.ts";
import { Issue, pullHeader, repositoryInLinks } from "../thread/rest-headers.ts";
import { asPerson, refusedAsApp, restViewer } from "./viewer.ts";

const subject = "your pull requests";

const CAPPED: Gap = {
  reason: "search_cap",
  message: `Without GraphQL, GitHub lists only the newest ${SEARCH_CAP} pull requests.`,
};

export const TIMED_OUT: Gap = {
  reason: "search_incomplete",
  message: "GitHub's search ran out of time, so some pull requests may be missing.",
  retryable: true,
};

/** Single sign-on drops rows from a list, and says so only in a header. */
export const ssoGap = (headers: Headers | undefined): Gap | null =>
  headers?.get("x-github-sso")?.startsWith("partial-results") ? gapOfProblem(ssoRequired()) : null;

const overGraphql = Effect.fnUntraced(function* (
  { graphql }: Apis,
  { state }: PageRequest,
  step: Step,
): Effect.fn.Return<AuthoredPage, GitHubError> {
  const variables = { states: PULL_STATES[state], page: step.size, after: step.from?.at ?? null };
  const answer = yield* Effect.mapError(
    graphql.requestPaged(AuthoredPageOperation, variables, { subject }),
    refusedAsApp,
  );
  const viewer = yield* asPerson(answer.data.viewer);
  const list = answer.data.viewer.pullRequests;
  if (!list.nodes) return yield* whyNull(answer.errors, subject);
  const { read: headers, lost } = sift(
    list.nodes.map((node, index) => {
      const errors = errorsUnder(answer.errors, "viewer", "pullRequests", "nodes", index);
      return node ? toHeader(node.repository, node, errors) : Result.fail(whyNull(errors, `one of ${subject}`));
    }),
  );
  return {
    viewer,
    headers,
    next: yield* step.next(yield* endOf(list)),
    incomplete: lost ? gapOfProblem(lost) : ssoGap(answer.headers),
  };
});

const overRest = Effect.fnUntraced(function* (
  { rest }: Apis,
  { state }: PageRequest,
  step: Step,
): Effect.fn.Return<AuthoredPage, GitHubError> {
  const viewer = yield* restViewer(rest);
  const q = `is:pr author:${viewer.login}${state === "all" ? "" : ` is:${state}`}`;
  const page = yield* searchPage(rest, "issues", { q, sort: "updated", order: "desc" }, Issue, step);
  // A search result has neither the head commit nor the repository's id.
  const rows = yield* Effect.forEach(
    page.items,
    (row) =>
      Effect.result(
        Effect.map(
          getPull(rest, { ...splitRepositoryPath(repositoryInLinks(row)), number: row.number, host: null }),
          pullHeader,
        ),
      ),
    { concurrency: 4 },
  );
  const { read: headers, lost } = sift(rows);
  if (lost?.status === "retryable") return yield* lost;
  const capped = page.next === null && page.total_count > SEARCH_CAP ? CAPPED : null;
  return {
    viewer,
    headers,
    next: page.next,
    incomplete: lost ? gapOfProblem(lost) : (ssoGap(page.headers) ?? (page.incomplete_results ? TIMED_OUT : capped)),
  };
});

export const readAuthoredPage = (apis: Apis, request: PageRequest) =>
  readPage(
    { ...request, list: `authored:${request.state}`, subject },
    (step) => overGraphql(apis, request, step),
    (step) => overRest(apis, request, step),
  );
