import type { GitHubError } from "../errors.ts";
import { placeholderOf } from "./documents.ts";
import type { FieldError, Path, RawError } from "./field-errors.ts";

// GitHub checks scopes before it runs a query, so one field that the token may not read costs the whole reply.

/**
 * Fields that are worth less than what only GraphQL tells, and whose readers turn an error into "unknown" or a look-up.
 * If the token lacks a scope for any other field, everything is read over REST.
 */
const DISPENSABLE = [
  "annotations",
  "app",
  "associatedPullRequests",
  "autoMergeRequest",
  "branchProtectionRule",
  "checkSuites",
  "closingIssuesReferences",
  "files",
  "mergeQueueEntry",
  "minimizedReason",
  "parents",
  "pullRequestCreationPolicy",
  "refUpdateRule",
  "requiredReviewers",
  "reviewDecision",
  "rules",
  "signature",
  "stack",
  "timelineItems",
  "viewerPermission",
  "workflowRun",
];

export const lacksScope = ({ type }: RawError): boolean => type === "INSUFFICIENT_SCOPES";

/** The error has no path, and names its field only in words. */
export const unscopedField = (error: RawError): string | undefined =>
  lacksScope(error) ? /['"`](\w+)['"`] field/.exec(error.message ?? "")?.[1] : undefined;

export const isDispensable = (field: string): boolean => DISPENSABLE.includes(field);

/** An error at each place that `withPlaceholders` marked, as if GitHub had refused the field there. */
export const errorsAtPlaceholders = (
  value: unknown,
  refusals: ReadonlyMap<string, GitHubError>,
  path: Path = [],
): Array<FieldError> => {
  if (refusals.size === 0 || typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => {
    const placeholder = placeholderOf(key);
    const error = placeholder && refusals.get(placeholder.field);
    return error
      ? [{ path: [...path, placeholder.responseKey], error }]
      : errorsAtPlaceholders(child, refusals, [...path, Array.isArray(value) ? Number(key) : key]);
  });
};
