import {
  formatRepositoryRef,
  formatThreadRef,
  splitRepositoryPath,
  type ThreadFacetsRequest,
  type ThreadReading,
  type ThreadRef,
} from "@pullscope/core";
import * as Effect from "effect/Effect";
import { type Apis, onOwnHost, orRest } from "../apis.ts";
import { type GitHubError, threadNotFound } from "../errors.ts";
import { orMalformed } from "../facets.ts";
import * as Node from "../generated/operations.ts";
import { requestBatch } from "../graphql/batch.ts";
import { type Answer, PAGE_SIZE } from "../graphql/client.ts";
import type { FieldId } from "../graphql/documents.ts";
import { errorsUnder, whyNull } from "../graphql/field-errors.ts";
import { sparingTheRest } from "../graphql/omissions.ts";
import { readWanted } from "./facet-readers.ts";
import { facetVariables, graphqlReaders } from "./graphql-facets.ts";
import { type HeaderNode, threadField, toHeader } from "./graphql-headers.ts";
import { restReaders } from "./rest-facets.ts";
import { makeThreadLookUp } from "./rest-headers.ts";

type ThreadAnswer<Thread> = Answer<{ repository: (Node.RepositoryNameFragment & { thread: Thread | null }) | null }> & {
  readonly page?: number;
};

const CONCURRENCY = { concurrency: 4 };

const fieldsThatNulledIt = ({ data, errors }: ThreadAnswer<unknown>) =>
  errors
    .filter(({ path }) => !data.repository?.thread && path[1] === "thread" && typeof path[2] === "string")
    .map((error) => threadField(error, error.path[2]));

const findThread = Effect.fnUntraced(function* <Thread extends HeaderNode>(
  ref: ThreadRef,
  first: ThreadAnswer<Thread>,
  ask: (omit: ReadonlyArray<FieldId>) => Effect.Effect<ThreadAnswer<Thread>, GitHubError>,
) {
  const answer = yield* sparingTheRest(first, fieldsThatNulledIt, ask);
  const { repository } = answer.data;
  const subject = formatThreadRef(ref);
  if (!repository) return yield* whyNull(answer.errors, formatRepositoryRef(ref));
  const { thread } = repository;
  if (!thread) return yield* whyNull(answer.errors, subject, threadNotFound(subject));
  const errors = errorsUnder(answer.errors, "repository", "thread");
  const header = yield* Effect.fromResult(toHeader(repository, thread, errors));
  return { repository, thread, errors, header, page: answer.page ?? PAGE_SIZE };
});

export const readHeaders = (apis: Apis, refs: ReadonlyArray<ThreadRef>) =>
  onOwnHost(
    apis,
    refs,
    (ref) => ref,
    Effect.fnUntraced(function* (accepted) {
      const { graphql, rest } = apis;
      const lookUp = makeThreadLookUp(rest);
      const items = accepted.map(({ owner, name, number }) => ({ owner, name, number }));
      const ask = (item: (typeof items)[number], omit: ReadonlyArray<FieldId> = []) =>
        graphql.request(Node.ThreadHeaderOperation, item, { subject: formatThreadRef(item), omit });
      const answers = yield* requestBatch(graphql, {
        operation: Node.ThreadHeaderOperation,
        items,
        shared: {},
        size: PAGE_SIZE,
        alone: ask,
      });
      return yield* Effect.forEach(
        answers,
        ([item, answer]) => {
          const ref = { ...item, host: null };
          const found = Effect.flatMap(Effect.fromResult(answer), (first) =>
            findThread(ref, first, (omit) => ask(item, omit)),
          );
          return orRest(
            Effect.map(found, ({ header }) => header),
            () => Effect.map(lookUp(ref), ({ header }) => header),
          ).pipe(orMalformed(formatThreadRef(ref)), Effect.result);
        },
        CONCURRENCY,
      );
    }),
  );

export const readFacets = (apis: Apis, requests: ReadonlyArray<ThreadFacetsRequest>) =>
  onOwnHost(
    apis,
    requests,
    ({ ref }) => ref,
    Effect.fnUntraced(function* (accepted) {
      const { graphql, rest } = apis;
      const lookUp = makeThreadLookUp(rest);
      const items = accepted.map(({ ref, facets }) => facetVariables(ref, facets));
      const shared = { page: PAGE_SIZE };
      const ask = (item: (typeof items)[number], omit: ReadonlyArray<FieldId> = []) =>
        graphql.requestPaged(
          Node.ThreadFacetsOperation,
          { ...item, ...shared },
          { subject: formatThreadRef(item), omit },
        );
      const answers = yield* requestBatch(graphql, {
        operation: Node.ThreadFacetsOperation,
        items,
        shared,
        alone: ask,
      });

      const overRest = Effect.fnUntraced(function* ({ ref, kind, facets }: ThreadFacetsRequest, closed: GitHubError) {
        const thread = yield* lookUp(ref, kind);
        const current = { ...ref, ...splitRepositoryPath(thread.header.repository) };
        return { header: thread.header, facets: yield* readWanted(restReaders(rest, current, thread, closed), facets) };
      });

      return yield* Effect.forEach(
        accepted.flatMap((request, index) =>
          answers.slice(index, index + 1).map((entry) => [request, ...entry] as const),
        ),
        ([request, item, answer]) => {
          const { ref, facets } = request;
          const overGraphql = Effect.gen(function* () {
            const found = yield* findThread(ref, yield* Effect.fromResult(answer), (omit) => ask(item, omit));
            return {
              header: found.header,
              facets: yield* readWanted(graphqlReaders(apis, ref, found, found.page), facets),
            };
          });
          return orRest<ThreadReading>(overGraphql, (closed) => overRest(request, closed)).pipe(
            orMalformed(formatThreadRef(ref)),
            Effect.result,
          );
        },
        CONCURRENCY,
      );
    }),
  );
