import type * as Effect from "effect/Effect";
import type { DeepWikiError } from "./errors.ts";
import type { DeepWikiProse, DeepWikiQuery } from "./values.ts";

/** The methods of `DeepWiki`, for typing a function that is handed the service, or a stand-in. */
export interface DeepWikiService {
  /** The same query gives the same prose for some minutes, so a long text can be paged by offset. */
  readonly query: (query: DeepWikiQuery) => Effect.Effect<DeepWikiProse, DeepWikiError>;
}
