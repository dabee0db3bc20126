import * as Effect from "effect/Effect";
import { makeDeepWiki } from "./deepwiki.ts";
import type { DeepWikiConfig, DeepWikiQuery } from "./values.ts";

/** What `createDeepWikiClient` takes. */
export interface DeepWikiClientOptions extends DeepWikiConfig {
  /** Aborting ends this client's running calls. */
  readonly signal?: AbortSignal;
}

/** The `DeepWiki` service for people who do not use Effect. A call rejects with a `DeepWikiError`. */
export const createDeepWikiClient = ({ signal, ...config }: DeepWikiClientOptions = {}) => {
  const deepWiki = makeDeepWiki(config);
  const query = (request: DeepWikiQuery) => Effect.runPromise(deepWiki.query(request), { signal });
  return {
    query,
    structure: (repository: string) => query({ action: "structure", repositories: [repository] }),
    contents: (repository: string) => query({ action: "contents", repositories: [repository] }),
    question: (repositories: ReadonlyArray<string>, question: string) =>
      query({ action: "question", repositories, question }),
  };
};

/** What `createDeepWikiClient` gives, for typing a function that is handed one. */
export type DeepWikiClient = ReturnType<typeof createDeepWikiClient>;
