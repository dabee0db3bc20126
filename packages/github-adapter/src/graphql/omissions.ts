import * as Effect from "effect/Effect";
import type { GitHubError } from "../errors.ts";
import type { Answer } from "./client.ts";
import type { FieldId } from "./documents.ts";
import type { FieldError } from "./field-errors.ts";

const MAX_OMISSIONS = 8;

/**
 * An error in a field that cannot be null takes the whole object with it. This asks again without each such field, which
 * `culprits` names, and keeps its error, so that the field reads as unknown and the rest survives.
 */
export const sparingTheRest = Effect.fnUntraced(function* <A extends Answer<unknown>>(
  first: A,
  culprits: (answer: A) => ReadonlyArray<readonly [FieldError, ...Array<FieldId>]>,
  ask: (omit: ReadonlyArray<FieldId>) => Effect.Effect<A, GitHubError>,
): Effect.fn.Return<A, GitHubError> {
  const lost: Array<FieldError> = [];
  const omit: Array<FieldId> = [];
  let answer = first;
  for (let round = 0; round < MAX_OMISSIONS; round++) {
    const fresh = culprits(answer).filter(([, id]) => !omit.some(({ field }) => field === id?.field));
    if (fresh.length === 0) break;
    for (const [error, ...ids] of fresh) {
      lost.push(error);
      omit.push(...ids);
    }
    answer = yield* ask(omit);
  }
  return { ...answer, errors: [...lost, ...answer.errors] };
});
