import * as Effect from "effect/Effect";
import { makeDeepWiki } from "./deepwiki.ts";
import type { DeepWikiConfig, DeepWikiQuery } from "./values.ts";

export interface DeepWikiClientOptions extends DeepWikiConfig {
  /** Aborting ends this client's running calls. */
  readonly signal?: AbortSignal;
}

/** The `DeepWiki` service for people who do not use Effect. A call rejects with a `DeepWikiError`. */
export const createDeepWikiClient = ({ signal, ...config }: DeepWikiClientOptions = {}) => {
  const deepWiki = makeDeepWiki(config);
  const run = <A, E>(effect: Effect.Effect<A, E>) => Effect.runPromise(effect, { signal });
  return {
    query: (query: DeepWikiQuery) => run(deepWiki.query(query)),
    structure: (repository: string) => run(deepWiki.structure(repository)),
    contents: (repository: string) => run(deepWiki.contents(repository)),
    question: (repositories: ReadonlyArray<string>, question: string) => run(deepWiki.question(repositories, question)),
  };
};

export type DeepWikiClient = ReturnType<typeof createDeepWikiClient>;
