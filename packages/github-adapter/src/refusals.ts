import { type Caller, isExhausted, type Reply, resetWaitMs, retryAfterMs } from "@pullscope/http";
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import {
  AppRefusal,
  blocked,
  failed,
  type GitHubError,
  httpErrors,
  notFound,
  PlanRefusal,
  PolicyRefusal,
  primaryLimit,
  retryable,
  unavailable,
} from "./errors.ts";

const ErrorBody = Schema.fromJsonString(
  Schema.Struct({
    message: Schema.optionalKey(Schema.String),
    errors: Schema.optionalKey(Schema.Unknown),
    block: Schema.optionalKey(Schema.Unknown),
  }),
);

/** If GitHub does not say how long to wait, the limiter chooses. */
export const secondaryLimit = (headers: Headers, caller: Caller): GitHubError => {
  const waitMs = retryAfterMs(headers, caller) ?? (isExhausted(headers) ? resetWaitMs(headers, caller) : undefined);
  return waitMs === undefined
    ? retryable("secondary_rate_limit", "Rate limit exceeded: GitHub's secondary rate limit asks for a pause.")
    : httpErrors.limitError("secondary_rate_limit", waitMs, caller);
};

export const isSecondaryLimit = (message: string): boolean => /secondary rate limit|abuse detection/i.test(message);

export const ssoRequired = (link?: string): GitHubError =>
  unavailable(
    "sso_required",
    "Access forbidden: the organization uses SAML single sign-on (SSO). Authorize the token for it " +
      `${link ? `at ${link}` : "in the token's settings on GitHub"}.`,
  );

const PUBLIC_NEEDS_NO_TOKEN = "A public repository can also be read with no token.";

/** GitHub gives all of these one status and one type, so only its words tell them apart. The first match counts. */
const POLICIES: ReadonlyArray<{ readonly words: RegExp; readonly cause: string; readonly remedy: string }> = [
  {
    words: /\bIP allow[ -]?list/i,
    cause: "Access forbidden: the owner's IP allow list does not include this machine's address",
    remedy: `Connect from an allowed network, such as its VPN, or ask an owner to add the address. ${PUBLIC_NEEDS_NO_TOKEN}`,
  },
  {
    words: /token['’]s lifetime/i,
    cause: "Access forbidden: the owner limits a token's lifetime, and this one lasts too long",
    remedy: `Regenerate it with an earlier expiry date. ${PUBLIC_NEEDS_NO_TOKEN}`,
  },
  {
    words: /forbids access via/i,
    cause: "Access forbidden: the owner does not accept this kind of token",
    remedy: "Use a kind that it accepts, such as the one from `gh auth login`.",
  },
  {
    words: /OAuth App access restrictions/i,
    cause:
      "Access forbidden: the organization restricts OAuth apps, and has not approved the one that issued this token",
    remedy: "Ask an owner to approve the app, or use a personal access token.",
  },
];

const scopesIn = (said: string) => /following scopes: \[([^\]]+)\]/.exec(said)?.[1]?.replaceAll("'", "");

const BLAMES_THE_TOKEN = /not accessible by|\bscopes?\b|permission|must have/i;

/** A refusal that does not speak of the token may be a rule that we do not know, which no scope would cure. */
const remedyWithToken = (said: string, caller: Caller, wanted?: string | null): string => {
  const lacking = caller.quote(wanted || scopesIn(said) || "repo, or read access");
  return BLAMES_THE_TOKEN.test(said)
    ? `Give the token the scope or permission that it lacks (${lacking}).`
    : `Either a rule of the owner's refuses this token, or it lacks a permission (${lacking}).`;
};

/** The cause and remedy of any refusal that is no rate limit: a 403, or a `FORBIDDEN` in GraphQL. */
export const forbidden = (said: string, caller: Caller, wanted?: string | null): GitHubError => {
  const quoted = caller.quote(said).replace(/\.$/, "");
  const policy = POLICIES.find(({ words }) => words.test(said));
  if (policy) {
    const message = `${policy.cause}. ${policy.remedy} GitHub said "${quoted}".`;
    return new PolicyRefusal({ status: "unavailable", reason: "forbidden", message });
  }
  if (/\bSAML\b/.test(said)) return ssoRequired();
  if (/Maximum number of login attempts/i.test(said)) {
    return failed(
      "authentication_failed",
      `Authentication failed: GitHub refuses every token for a while, after too many bad ones. Check ${caller.tokenVariable}, and try again later.`,
    );
  }
  const remedy = caller.authenticated
    ? remedyWithToken(said, caller, wanted)
    : `Set a token in ${caller.tokenVariable}.`;
  const message = `Access forbidden: ${quoted || "GitHub gave no reason"}. ${remedy}`;
  const denial = { status: "unavailable", reason: "forbidden", message } as const;
  if (/by integration/i.test(said)) return new AppRefusal(denial);
  return said.includes("Upgrade to GitHub") ? new PlanRefusal(denial) : unavailable("forbidden", message);
};

const refusal = ({ status, headers }: Reply, said: string, caller: Caller): GitHubError => {
  if (isSecondaryLimit(said)) return secondaryLimit(headers, caller);
  const wanted = headers.get("x-accepted-github-permissions") || headers.get("x-accepted-oauth-scopes");
  const denial = forbidden(said, caller, wanted);
  // A cause that the message names wins over the headers, which may also happen to show a spent rate limit.
  if (denial instanceof PolicyRefusal || denial.reason !== "forbidden") return denial;
  if (isExhausted(headers) || /rate limit/i.test(said)) return primaryLimit(headers, caller);
  if (status === 429 || headers.has("retry-after")) return secondaryLimit(headers, caller);
  return denial;
};

/** The error that a reply of status 400 or above stands for. */
export const errorOfReply = (reply: Reply, subject: string, caller: Caller): GitHubError => {
  const { status, headers } = reply;
  const body = Option.getOrUndefined(Schema.decodeUnknownOption(ErrorBody)(reply.text));
  const said = body?.message ?? (body?.errors === undefined ? "" : JSON.stringify(body.errors));
  // A 401 can carry zeroed rate-limit headers, so it is judged before them.
  if (status === 401) return httpErrors.ofStatus(reply, subject, caller);
  if (status === 451 || (status === 403 && body?.block)) return blocked(subject);
  const sso = headers.get("x-github-sso") ?? "";
  if ((status === 403 || status === 404) && (sso.startsWith("required") || said.includes("SAML"))) {
    const link = /url=(\S+)/.exec(sso)?.[1];
    return ssoRequired(link && caller.quote(link));
  }
  if (status === 403 || status === 429) return refusal(reply, said, caller);
  if (status === 404) return notFound(subject, caller.authenticated);
  return httpErrors.ofStatus(reply, subject, caller, said);
};
