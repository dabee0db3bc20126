import {
  type Environment,
  type HttpOptions,
  readBaseUrl,
  readDotenv,
  rememberFound,
  withoutSlash,
} from "@pullscope/http";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { BitbucketError, TOKEN_VARIABLE, WORDING } from "./errors.ts";

export const HOST = "bitbucket.org";

/** How the adapter is configured. */
export interface BitbucketOptions extends HttpOptions {
  /** Default: `BITBUCKET_TOKEN` in `env`. Null reads anonymously. */
  readonly token?: string | null | undefined;
  /** The Atlassian account's address, which an API token needs and an access token must not have. */
  readonly email?: string | undefined;
  /** With no token in `env`, look in this folder's `.env`. */
  readonly dotenvFolder?: string | undefined;
}

export interface Credentials {
  readonly token: string;
  readonly email: string | null;
  readonly source: string;
}

export interface Settings extends HttpOptions {
  readonly apiUrl: string;
  readonly gitUrl: string;
  readonly credentials: Effect.Effect<Credentials | null>;
}

const credentialsOf = (source: string, token: string | null | undefined, email: string | undefined) =>
  token?.trim() ? { token: token.trim(), email: email?.trim() || null, source } : null;

const findCredentials = Effect.fnUntraced(function* (env: Environment, options: BitbucketOptions) {
  if (options.token !== undefined) return credentialsOf("the token option", options.token, options.email);
  const email = options.email ?? env.BITBUCKET_EMAIL;
  const fromVariables = credentialsOf(TOKEN_VARIABLE, env[TOKEN_VARIABLE], email);
  if (fromVariables !== null || options.dotenvFolder === undefined) return fromVariables;
  const file = yield* readDotenv(options.dotenvFolder);
  return credentialsOf(`${TOKEN_VARIABLE} in .env`, file[TOKEN_VARIABLE], file.BITBUCKET_EMAIL || email);
});

export const resolveSettings = (options: BitbucketOptions): Result.Result<Settings, BitbucketError> => {
  const env = options.env ?? process.env;
  return Result.mapBoth(readBaseUrl(env, WORDING.addressVariable, { tokenVariable: TOKEN_VARIABLE }), {
    onFailure: (problem) => new BitbucketError(problem),
    onSuccess: (override) => {
      const apiUrl = override ? withoutSlash(override) : `https://api.${HOST}/2.0`;
      // A token that is meant for another address is not given to bitbucket.org by git either.
      const elsewhere = override !== null && override.host !== `api.${HOST}`;
      const gitUrl = elsewhere ? apiUrl.replace(/\/2\.0$/, "") : `https://${HOST}`;
      return { ...options, env, apiUrl, gitUrl, credentials: rememberFound(findCredentials(env, options)) };
    },
  });
};
