import { formatThreadRef, PullRequestDetails, type ThreadRef } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { type GitHubError, malformed } from "../errors.ts";
import type * as Node from "../generated/operations.ts";
import { errorsUnder, type FieldError } from "../graphql/field-errors.ts";
import type { Rest } from "../rest/client.ts";
import { getPull } from "./from-rest.ts";
import { toDetails } from "./graphql-nodes.ts";
import { toDetails as toRestDetails } from "./rest-rows.ts";

/** An error in one of these leaves a value that reads as "none", and details have no way to say "unknown". */
const FIELD_OF = {
  author: "author",
  author_association: "authorAssociation",
  labels: "labels",
  assignees: "assignees",
  closed_at: "closedAt",
  merged_at: "mergedAt",
} satisfies { [Name in keyof PullRequestDetails]?: keyof Node.DetailsFragment };

/** What GraphQL withholds is taken from REST, or else fails the reading. `errors` are relative to the pull request. */
export const readDetails = Effect.fnUntraced(function* (
  rest: Rest,
  ref: ThreadRef,
  { repository, pr }: { readonly repository: Node.RepositoryNameFragment; readonly pr: Node.DetailsFragment },
  errors: ReadonlyArray<FieldError>,
): Effect.fn.Return<PullRequestDetails, GitHubError> {
  const details = toDetails(repository, pr);
  if (!pr.state || !Schema.is(PullRequestDetails)(details)) {
    return yield* errors[0]?.error ?? malformed(`the reply for ${formatThreadRef(ref)} lacks basic fields`);
  }
  const spoiled = Object.entries(FIELD_OF).flatMap(([name, field]) =>
    errorsUnder(errors, field).map(({ error }) => ({ name, error })),
  );
  const [first] = spoiled;
  if (first === undefined) return details;
  const pull = yield* Effect.mapError(getPull(rest, ref), (error) =>
    error.status === "retryable" ? error : first.error,
  );
  const mended = Object.entries(toRestDetails(pull)).filter(([name]) => spoiled.some((it) => it.name === name));
  return { ...details, ...Object.fromEntries(mended) };
});
