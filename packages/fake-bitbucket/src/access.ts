import type { Scope, TokenInput } from "./inputs.ts";
import { Refusal } from "./refusal.ts";
import { type Repository, VIEWER } from "./world.ts";

export const UNAUTHORIZED = "Token is invalid, expired, or not supported for this endpoint.";
export const emailOf = (user: string) => `${user}@example.com`;
export const userOf = ({ kind, user = VIEWER }: TokenInput) => (kind === "access" ? null : user);

/** Null for an anonymous request. Bad credentials are refused, even where none are needed. */
export const authenticate = (tokens: ReadonlyMap<string, TokenInput>, header: string | undefined, byGit: boolean) => {
  if (header === undefined) return null;
  const [, scheme = "", value = ""] = /^(\S+) (\S+)$/.exec(header) ?? [];
  const basic = scheme.toLowerCase() === "basic";
  const [name, secret = ""] = basic
    ? Buffer.from(value, "base64").toString().split(":")
    : [scheme.toLowerCase(), value];
  const token = tokens.get(secret);
  const isApiToken = (token?.kind ?? "api") === "api";
  const user = token?.user ?? VIEWER;
  const gitNames = isApiToken ? ["x-bitbucket-api-token-auth", user] : ["x-token-auth"];
  const accepted = byGit
    ? basic && gitNames.includes(name ?? "")
    : basic === isApiToken && name === (isApiToken ? emailOf(user) : "bearer");
  if (!token || !accepted) throw new Refusal(401, UNAUTHORIZED);
  return token;
};

export const requireScope = (token: TokenInput | null, scope: Scope) => {
  if (!token?.scopes || token.scopes.includes(scope)) return;
  const detail = { required: [scope], granted: token.scopes };
  throw new Refusal(403, "Your credentials lack one or more required privilege scopes.", detail);
};

export const requireUser = (token: TokenInput | null) => {
  if (!token) throw new Refusal(401, "Unauthorized");
  const user = userOf(token);
  if (user === null) throw new Refusal(403, "This API is not accessible by this authentication mechanism");
  return user;
};

export const mayRead = (token: TokenInput | null, repository: Repository) =>
  !repository.input.private || (token !== null && (token.kind === "access" || repository.hasMember(userOf(token))));
