import { makeErrors, type Wording } from "@pullscope/http";
import * as Schema from "effect/Schema";

/** Structurally a `Problem`. It holds no token, header or cause, so it is safe to print and to store. */
export class BitbucketError extends Schema.TaggedError<BitbucketError>()("BitbucketError", {
  status: Schema.Literals(["retryable", "unavailable", "failed"]),
  /** A stable code, such as `not_found`, `missing_scope` or `rate_limited`. Later versions may add to them. */
  reason: Schema.String,
  message: Schema.String,
  retry_after_ms: Schema.optionalKey(Schema.Finite),
}) {}

export const TOKEN_VARIABLE = "BITBUCKET_TOKEN";

export const WORDING: Wording<BitbucketError> = {
  name: "Bitbucket",
  addressVariable: "PULLSCOPE_BITBUCKET_API_URL",
  errorClass: BitbucketError,
};

export const httpErrors = makeErrors(WORDING);

export const failed = (reason: string, message: string) => new BitbucketError({ status: "failed", reason, message });

export const unavailable = (reason: string, message: string) =>
  new BitbucketError({ status: "unavailable", reason, message });
