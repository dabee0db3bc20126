import { formatRepositoryRef, type Repository, type RepositoryReading, type RepositoryRef } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { type Apis, onOwnHost, orRest } from "../apis.ts";
import type { GitHubError } from "../errors.ts";
import { orMalformed } from "../facets.ts";
import * as Node from "../generated/operations.ts";
import { requestBatch } from "../graphql/batch.ts";
import type { Answer } from "../graphql/client.ts";
import type { FieldId } from "../graphql/documents.ts";
import { errorsUnder, whyNull } from "../graphql/field-errors.ts";
import { sparingTheRest } from "../graphql/omissions.ts";
import type { RepositoryName } from "../names.ts";
import { type Overview, REPOSITORY_BATCH_SIZE, readGuidance } from "./graphql-guidance.ts";
import { fromNode, getRepository } from "./metadata.ts";
import { readRestGuidance } from "./rest-guidance.ts";

type OverviewAnswer = Answer<Node.RepositoryOverviewQuery>;

interface Found {
  readonly repository: Repository;
  /** Absent over REST. */
  readonly overview?: Overview;
}

/** A token that may not read issues is refused their count. */
const fieldsThatNulledIt = ({ data, errors }: OverviewAnswer) =>
  errors
    .filter(({ path }) => !data.repository && typeof path[1] === "string")
    .map((error) => [error, { type: "Repository", field: String(error.path[1]) }] as const);

export const readRepositories = (apis: Apis, refs: ReadonlyArray<RepositoryRef>) =>
  onOwnHost(
    apis,
    refs,
    (ref) => ref,
    Effect.fnUntraced(function* (accepted) {
      const { graphql, rest } = apis;
      const operation = Node.RepositoryOverviewOperation;
      const ask = (item: RepositoryName, omit: ReadonlyArray<FieldId> = []) =>
        graphql.request(operation, item, { subject: formatRepositoryRef(item), omit });
      const overGraphql = Effect.fnUntraced(function* (
        item: RepositoryName,
        first: Result.Result<OverviewAnswer, GitHubError>,
      ) {
        const answer = yield* sparingTheRest(yield* Effect.fromResult(first), fieldsThatNulledIt, (omit) =>
          ask(item, omit),
        );
        const node = answer.data.repository;
        if (!node) return yield* whyNull(answer.errors, formatRepositoryRef(item));
        const errors = errorsUnder(answer.errors, "repository");
        return { repository: yield* Effect.fromResult(fromNode(node, errors)), overview: { node, errors } };
      });

      const items = accepted.map(({ owner, name }) => ({ owner, name }));
      const answers = yield* requestBatch(graphql, {
        operation,
        items,
        shared: {},
        size: REPOSITORY_BATCH_SIZE,
        alone: ask,
      });
      // All the facts come first, so that a budget which runs out costs only guidance.
      const found = yield* Effect.forEach(
        answers,
        ([item, answer]) =>
          orRest<Found>(overGraphql(item, answer), () => getRepository(rest, item)).pipe(
            orMalformed(formatRepositoryRef(item)),
            Effect.result,
          ),
        { concurrency: 4 },
      );
      const guidance = yield* readGuidance(
        graphql,
        found.flatMap((result) => Result.getOrUndefined(result)?.overview ?? []),
      );
      const finish = Effect.fnUntraced(function* (
        result: Result.Result<Found, GitHubError>,
      ): Effect.fn.Return<RepositoryReading, GitHubError> {
        const { repository, overview } = yield* Effect.fromResult(result);
        return {
          repository,
          guidance: (overview && guidance.get(overview)) ?? (yield* readRestGuidance(rest, repository)),
        };
      });
      return yield* Effect.forEach(found, (result) => Effect.result(finish(result)), { concurrency: 4 });
    }),
  );
