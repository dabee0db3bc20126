import { createHash } from "node:crypto";
import { gapOfProblem } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import type { Apis } from "../apis.ts";
import { endOf, readPage, type Step } from "../cursor.ts";
import { failed, type GitHubError } from "../errors.ts";
import { RepositorySearchOperation } from "../generated/operations.ts";
import { errorsUnder, whyNull } from "../graphql/field-errors.ts";
import { sift } from "../graphql/rows.ts";
import { SEARCH_CAP, searchPage } from "../rest/search.ts";
import { fromNode, fromRow, RestRepository } from "./metadata.ts";
import type { RepositorySearch, RepositorySearchPage } from "./search-types.ts";

const subject = "the repository search";

/** GraphQL takes the order as a qualifier. */
const sortedQuery = ({ query, sort, order = "desc" }: RepositorySearch) =>
  sort ? `${query} sort:${sort}-${order}` : query;

const overGraphql = Effect.fnUntraced(function* (
  { graphql }: Apis,
  search: RepositorySearch,
  step: Step,
): Effect.fn.Return<RepositorySearchPage, GitHubError> {
  const variables = { query: sortedQuery(search), page: step.from?.size ?? step.size, after: step.from?.at ?? null };
  const { data, errors, page } = yield* graphql.requestPaged(RepositorySearchOperation, variables, { subject });
  const { nodes, repositoryCount: total, pageInfo } = data.search;
  if (!nodes) return yield* whyNull(errors, subject);
  const { read: repositories, lost } = sift(
    nodes.map((node, index) => {
      const own = errorsUnder(errors, "search", "nodes", index);
      return node?.__typename === "Repository"
        ? fromNode(node, own)
        : Result.fail(whyNull(own, `a match of ${subject}`));
    }),
  );
  // GraphQL has no flag for a search that ran out of time. A page that is shorter than it must be shows one.
  const due = pageInfo.hasNextPage ? page : step.from ? 0 : Math.min(page, total, SEARCH_CAP);
  const incomplete = repositories.length < Math.max(nodes.length, due);
  return {
    repositories,
    total,
    incomplete,
    ...(lost && { gap: gapOfProblem(lost), withheld: nodes.length - repositories.length }),
    next: yield* step.next(yield* endOf(data.search)),
  };
});

const overRest = ({ rest }: Apis, { query, sort, order = "desc" }: RepositorySearch, step: Step) =>
  Effect.map(
    searchPage(rest, "repositories", { q: query, ...(sort && { sort, order }) }, RestRepository, step),
    (page): RepositorySearchPage => ({
      repositories: page.items.map(fromRow),
      total: page.total_count,
      incomplete: page.incomplete_results,
      next: page.next,
    }),
  );

export const searchRepositories = (
  apis: Apis,
  search: RepositorySearch,
): Effect.Effect<RepositorySearchPage, GitHubError> => {
  if (search.query.trim() === "") {
    return Effect.fail(
      failed("invalid_query", "Invalid query: it is empty. Give words, or a qualifier such as language:rust."),
    );
  }
  const list = `search:${createHash("sha256").update(sortedQuery(search)).digest("base64url").slice(0, 12)}`;
  return readPage(
    { list, subject, after: search.after, size: search.limit },
    (step) => overGraphql(apis, search, step),
    (step) => overRest(apis, search, step),
  );
};
