import type { Caller } from "@pullscope/http";
import * as Schema from "effect/Schema";
import {
  blocked,
  failed,
  type GitHubError,
  invalidCursor,
  notFound,
  PolicyRefusal,
  primaryLimit,
  retryable,
  serverError,
} from "../errors.ts";
import { forbidden, isSecondaryLimit, secondaryLimit, ssoRequired } from "../refusals.ts";
import { maybe } from "../rest/shapes.ts";
import type { FieldId } from "./documents.ts";

export const RawErrors = Schema.Array(
  Schema.Struct({
    message: maybe(Schema.String),
    type: maybe(Schema.String),
    path: maybe(Schema.Array(Schema.Union([Schema.String, Schema.Finite]))),
    extensions: maybe(Schema.Record(Schema.String, Schema.Unknown)),
  }),
);
export type RawError = (typeof RawErrors.Type)[number];

export type Path = ReadonlyArray<string | number>;

/** An error that nulled one place in a reply. */
export interface FieldError {
  readonly path: Path;
  readonly error: GitHubError;
}

const TOO_HEAVY = ["RESOURCE_LIMITS_EXCEEDED", "MAX_NODE_LIMIT_EXCEEDED", "EXCESSIVE_PAGINATION"];

/** GitHub gives these errors various types, or none, so their wording is matched. */
const OUT_OF_TIME = /^Timeout\b|\btimed ?out\b|respond to your request in time/i;
const WENT_WRONG = /^Something went wrong/i;

export const toGitHubError = (raw: RawError, headers: Headers, subject: string, caller: Caller): GitHubError => {
  const said = raw.message ?? "";
  const type = raw.type ?? String(raw.extensions?.type ?? raw.extensions?.code ?? "");
  if (isSecondaryLimit(said)) return secondaryLimit(headers, caller);
  if (["RATE_LIMITED", "RATE_LIMIT", "graphql_rate_limit"].includes(type)) return primaryLimit(headers, caller);
  if (raw.extensions?.saml_failure || said.includes("SAML")) return ssoRequired();
  if (type === "NOT_FOUND" || said.startsWith("Could not resolve to")) return notFound(subject, true);
  if (/^Repository access blocked/i.test(said)) return blocked(subject);
  const refusal = forbidden(said, caller);
  if (type === "FORBIDDEN" || type === "INSUFFICIENT_SCOPES" || refusal instanceof PolicyRefusal) return refusal;
  if (type === "INVALID_CURSOR_ARGUMENTS") return invalidCursor();
  // With no path, "Something went wrong" is also what an outage says.
  if (TOO_HEAVY.includes(type) || OUT_OF_TIME.test(said) || (WENT_WRONG.test(said) && raw.path?.length)) {
    return retryable(
      "too_heavy",
      "Server error: GitHub found the query too heavy, even in small pages. Try again later.",
    );
  }
  if (["", "INTERNAL", "SERVICE_UNAVAILABLE"].includes(type) || WENT_WRONG.test(said))
    return serverError(`said "${caller.quote(said)}"`, caller);
  return failed("request_rejected", `Request rejected: GitHub said "${caller.quote(said)}". Check the input.`);
};

/** The field that an older server does not know, in GitHub's wording or that of the reference implementation. */
export const undefinedField = ({ message, extensions }: RawError): FieldId | undefined => {
  const { code, typeName, fieldName } = extensions ?? {};
  if (code === "undefinedField" && typeof typeName === "string" && typeof fieldName === "string") {
    return { type: typeName, field: fieldName };
  }
  const [, field, type] =
    /^(?:Cannot query field|Field) ["'](\w+)["'] (?:doesn't exist )?on type ["'](\w+)/.exec(message ?? "") ?? [];
  return field && type ? { type, field } : undefined;
};

/** Why a reply holds null where `subject` should be. */
export const whyNull = (errors: ReadonlyArray<FieldError>, subject: string, missing = notFound(subject, true)) =>
  errors.find(({ error }) => error.reason !== "not_found")?.error ??
  (errors.length > 0 ? missing : retryable("withheld", `GitHub left out ${subject}, and gave no reason. Try again.`));

/** The errors at or below `prefix`, with paths relative to it. One above it has nulled all of it. */
export const errorsUnder = (errors: ReadonlyArray<FieldError>, ...prefix: Path): Array<FieldError> =>
  errors
    .filter(({ path }) => path.slice(0, prefix.length).every((key, depth) => key === prefix[depth]))
    .map(({ path, error }) => ({ path: path.slice(prefix.length), error }));
