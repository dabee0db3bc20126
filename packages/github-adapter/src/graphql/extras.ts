import type { FieldId } from "./documents.ts";
import type { RawError } from "./field-errors.ts";
import { unscopedField } from "./scopes.ts";

/**
 * Fields that cannot be null, so that an error in one takes its whole object with it, and that every reader can do
 * without. Each name means the same on every type that has it; a field whose name does not is listed by its alias.
 */
const EXTRAS = [
  "asCodeOwner",
  "authorCanPushToRepository",
  "blockedBy",
  "checkSuite",
  "diffHunk",
  "events",
  "hasPullRequestsEnabled",
  "isMinimized",
  "isRequired",
  "isTruncated",
  "issueDependenciesSummary",
  "merges",
  "mode",
  "queueEvents",
  "requireCodeOwnerReview",
  "requireLastPushApproval",
  "requiresCodeOwnerReviews",
  "requiresConversationResolution",
  "requiresLinearHistory",
  "requiresSignatures",
  "reviewerAssociation",
  "subjectType",
  "viewerCanMergeAsAdmin",
  "viewerDidAuthor",
  "willCloseTarget",
];

/** This error can come without a path. */
const nulledField = ({ message }: RawError) =>
  /^Cannot return null for non-nullable field \w+\.(\w+)/.exec(message ?? "")?.[1];

/** The extra that an error is about, if any. `valueless` tells a server that has no value from one that refuses. */
export const spoiledExtra = (error: RawError): (FieldId & { readonly valueless: boolean }) | undefined => {
  const nulled = nulledField(error);
  // A server from before merge queues knows neither the types of their events nor their names in a filter.
  if (/MergeQueueEvent\b|_MERGE_QUEUE_EVENT\b/.test(error.message ?? ""))
    return { field: "queueEvents", valueless: true };
  const field = [nulled ?? unscopedField(error), error.path?.at(-1)].map(String).find((it) => EXTRAS.includes(it));
  return field === undefined ? undefined : { field, valueless: nulled !== undefined };
};
