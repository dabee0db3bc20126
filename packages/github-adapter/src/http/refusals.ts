import { clip, singleLine } from "@pullscope/core";
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import { blocked, failed, type GitHubError, notFound, PolicyRefusal, retryable, unavailable } from "../errors.ts";

export interface Reply {
  readonly url: URL;
  readonly status: number;
  readonly headers: Headers;
  readonly text: string;
}

/** What an error's wording needs to know about the caller, who is never named by token. */
export interface Caller {
  readonly authenticated: boolean;
  readonly tokenVariable: string;
  /** Makes a server's words safe to repeat. */
  readonly quote: (text: string) => string;
}

export const callerOf = (token: string | null, tokenVariable: string): Caller => ({
  authenticated: token !== null,
  tokenVariable,
  quote: (text) => clip(singleLine((token ? text.replaceAll(token, "[token]") : text).slice(0, 1_000)), 300),
});

const DEFAULT_WAIT_MS = 60_000;
const LONGEST_WAIT_MS = 24 * 60 * 60_000;

const ErrorBody = Schema.fromJsonString(
  Schema.Struct({
    message: Schema.optionalKey(Schema.String),
    errors: Schema.optionalKey(Schema.Unknown),
    block: Schema.optionalKey(Schema.Unknown),
  }),
);

export const retryAfterMs = (headers: Headers): number | undefined => {
  const value = headers.get("retry-after");
  if (!value) return undefined;
  const wait = /^[\d.]+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.min(Math.max(wait, 0), LONGEST_WAIT_MS);
};

/** Never less than a second, in case this machine's clock is ahead of GitHub's. */
const resetWaitMs = (headers: Headers): number | undefined => {
  const reset = Number(headers.get("x-ratelimit-reset"));
  return reset > 0 ? Math.min(Math.max(reset * 1000 - Date.now(), 1000), LONGEST_WAIT_MS) : undefined;
};

export const isExhausted = (headers: Headers): boolean => headers.get("x-ratelimit-remaining") === "0";

export const describeWait = (waitMs: number): string => {
  const time = new Date(Math.round((Date.now() + waitMs) / 1000) * 1000).toISOString().replace(".000", "");
  return `${time} (in ${waitMs < 120_000 ? `${Math.ceil(waitMs / 1000)} s` : `${Math.ceil(waitMs / 60_000)} min`})`;
};

export const limitError = (reason: "rate_limited" | "secondary_rate_limit", waitMs: number, caller: Caller) => {
  const cause =
    reason === "rate_limited"
      ? `GitHub's budget is spent, and resets at ${describeWait(waitMs)}`
      : `GitHub's secondary rate limit asks for a pause until ${describeWait(waitMs)}`;
  const remedy = caller.authenticated
    ? `Try again then, or set a token with a budget of its own, such as a GitHub App's, in ${caller.tokenVariable}.`
    : `Set a token in ${caller.tokenVariable} (or GITHUB_TOKEN) to raise the limit from 60 to 5,000 requests an hour.`;
  return retryable(reason, `Rate limit exceeded: ${cause}. ${remedy}`, waitMs);
};

export const primaryLimit = (headers: Headers, caller: Caller): GitHubError =>
  limitError("rate_limited", retryAfterMs(headers) ?? resetWaitMs(headers) ?? DEFAULT_WAIT_MS, caller);

/** With no word on how long, the limiter chooses the wait. */
export const secondaryLimit = (headers: Headers, caller: Caller): GitHubError => {
  const waitMs = retryAfterMs(headers) ?? (isExhausted(headers) ? resetWaitMs(headers) : undefined);
  return waitMs === undefined
    ? retryable("secondary_rate_limit", "Rate limit exceeded: GitHub's secondary rate limit asks for a pause.")
    : limitError("secondary_rate_limit", waitMs, caller);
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
    cause: "the owner's IP allow list does not include this machine's address",
    remedy: `Connect from an allowed network, such as its VPN, or ask an owner to add the address. ${PUBLIC_NEEDS_NO_TOKEN}`,
  },
  {
    words: /token['’]s lifetime/i,
    cause: "the owner limits a token's lifetime, and this one lasts too long",
    remedy: `Regenerate it with an earlier expiry date. ${PUBLIC_NEEDS_NO_TOKEN}`,
  },
  {
    words: /forbids access via/i,
    cause: "the owner does not accept this kind of token",
    remedy: "Use a kind that it accepts, such as the one from `gh auth login`.",
  },
  {
    words: /OAuth App access restrictions/i,
    cause: "the organization restricts OAuth apps, and has not approved the one that issued this token",
    remedy: "Ask an owner to approve the app, or use a personal access token.",
  },
];

const scopesIn = (said: string) => /following scopes: \[([^\]]+)\]/.exec(said)?.[1]?.replaceAll("'", "");

/** The cause and remedy of any refusal that is no rate limit: a 403, or a `FORBIDDEN` in GraphQL. */
export const forbidden = (said: string, caller: Caller, wanted?: string | null): GitHubError => {
  const quoted = caller.quote(said).replace(/\.$/, "");
  const policy = POLICIES.find(({ words }) => words.test(said));
  if (policy) {
    const message = `Access forbidden: ${policy.cause}. ${policy.remedy} GitHub said "${quoted}".`;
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
    ? `Give the token the scope or permission that it lacks (${caller.quote(wanted || scopesIn(said) || "repo, or read access")}).`
    : `Set a token in ${caller.tokenVariable}.`;
  return unavailable("forbidden", `Access forbidden: ${quoted || "GitHub gave no reason"}. ${remedy}`);
};

export const serverError = (what: string, waitMs?: number): GitHubError =>
  retryable(
    "server_error",
    `Server error: GitHub ${what}. Try again ${waitMs ? `at ${describeWait(waitMs)}` : "shortly"}.`,
    waitMs,
  );

const refusal = ({ status, headers }: Reply, said: string, caller: Caller): GitHubError => {
  if (isSecondaryLimit(said)) return secondaryLimit(headers, caller);
  const wanted = headers.get("x-accepted-github-permissions") || headers.get("x-accepted-oauth-scopes");
  const denial = forbidden(said, caller, wanted);
  // Words that name a cause outrank the headers, which may show a spent budget by the way.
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
  if (status === 401) {
    return caller.authenticated
      ? failed(
          "authentication_failed",
          `Authentication failed: GitHub rejected the token, which is invalid, expired or revoked. Put a valid one in ${caller.tokenVariable}.`,
        )
      : tokenRequired(caller);
  }
  if (status === 451 || (status === 403 && body?.block)) return blocked(subject);
  const sso = headers.get("x-github-sso") ?? "";
  if ((status === 403 || status === 404) && (sso.startsWith("required") || said.includes("SAML"))) {
    const link = /url=(\S+)/.exec(sso)?.[1];
    return ssoRequired(link && caller.quote(link));
  }
  if (status === 403 || status === 429) return refusal(reply, said, caller);
  if (status === 404) return notFound(subject, caller.authenticated);
  if (status === 410) return unavailable("gone", `Not found: ${subject} was deleted or disabled, and cannot be read.`);
  if (status >= 500 || status === 408) return serverError(`answered ${status}`, retryAfterMs(headers));
  return failed(
    "request_rejected",
    `Request rejected: GitHub answered ${status} for ${subject} (${caller.quote(said) || "no reason given"}). Check the input and GITHUB_API_URL.`,
  );
};

export const tokenRequired = (caller: Caller): GitHubError =>
  failed("token_required", `Authentication failed: this needs a token. Set one in ${caller.tokenVariable}.`);
