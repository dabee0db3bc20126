import type { FieldId } from "./documents.ts";
import type { RawError } from "./field-errors.ts";
import { unscopedField } from "./scopes.ts";

/**
 * Fields that cannot be null, so that an error in one takes its whole object with it, and that every reader can do
 * without. Each name means the same on every type that has it.
 */
const EXTRAS = [
  "asCodeOwner",
  "authorCanPushToRepository",
  "blockedBy",
  "checkSuite",
  "diffHunk",
  "hasPullRequestsEnabled",
  "isRequired",
  "isTruncated",
  "issueDependenciesSummary",
  "mode",
  "requireCodeOwnerReview",
  "requireLastPushApproval",
  "requiresCodeOwnerReviews",
  "requiresConversationResolution",
  "requiresSignatures",
  "subjectType",
  "viewerCanMergeAsAdmin",
  "willCloseTarget",
];

/** This error can come without a path. */
const nulledField = ({ message }: RawError) =>
  /^Cannot return null for non-nullable field \w+\.(\w+)/.exec(message ?? "")?.[1];

/** The extra that an error is about, if any. `valueless` tells a server that has no value from one that refuses. */
export const spoiledExtra = (error: RawError): (FieldId & { readonly valueless: boolean }) | undefined => {
  const nulled = nulledField(error);
  const field = nulled ?? unscopedField(error) ?? String(error.path?.at(-1));
  return EXTRAS.includes(field) ? { field, valueless: nulled !== undefined } : undefined;
};
