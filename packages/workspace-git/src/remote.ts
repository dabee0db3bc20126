import { isLoopback, withoutCredentialsInText } from "@pullscope/core";
import * as Effect from "effect/Effect";
import { type Environment, networkVariables, type Setting } from "./environment.ts";
import { failed, type GitError, quoteGit, retryable, unavailable } from "./git-error.ts";
import type { CloneRequest, FetchRequest } from "./values.ts";

/** All that a fetch needs to reach one URL, and no other. */
export interface Remote {
  readonly url: string;
  readonly ref: string;
  readonly pullRef: (number: number) => string;
  readonly env: Environment;
  readonly settings: ReadonlyArray<Setting>;
  readonly explain: (stderr: string) => GitError;
}

const SETTINGS: ReadonlyArray<Setting> = [
  // Git would send the token on to wherever a redirect leads.
  ["http.followRedirects", "false"],
  ["http.lowSpeedLimit", "1"],
  ["http.lowSpeedTime", "120"],
  ["credential.helper", ""],
  ["gc.auto", "0"],
  ["maintenance.auto", "false"],
  // A pack arrives whole or not at all, unlike loose objects.
  ["fetch.unpackLimit", "1"],
];

/** The rules of `git check-ref-format --branch`. */
const isBranchName = (name: string): boolean =>
  name.length <= 1_000 &&
  !/^-|^@$|[\p{Cc} ~^:?*[\\]|\.\.|@\{|\.$/u.test(name) &&
  name.split("/").every((part) => part !== "" && !part.startsWith(".") && !part.endsWith(".lock"));

export const requireBranch = (name: string) =>
  isBranchName(name)
    ? Effect.succeed(name)
    : Effect.fail(failed("invalid_ref", `"${quoteGit(name)}" is not a branch name. Give one such as main.`));

/** A refused URL is never echoed, since it can hold a password. */
const requireUrl = (text: string) => {
  const refuse = (remedy: string) => Effect.fail(failed("invalid_remote", `The remote was refused: ${remedy}.`));
  const url = /^https?:\/\/[^\s\p{Cc}]+$/iu.test(text) && URL.canParse(text) ? new URL(text) : null;
  if (url === null) return refuse("give an https:// URL");
  if (url.protocol === "http:" && !isLoopback(url)) return refuse("use https; plain http is for loopback");
  if (url.username || url.password || url.search || url.hash) {
    return refuse("its URL must hold no credentials, query or fragment; pass the token separately");
  }
  return Effect.succeed(url);
};

/** An owner's rules get the same 403 as a missing permission. Only the server's words, which git prints, differ. */
const POLICIES: ReadonlyArray<readonly [words: RegExp, remedy: string]> = [
  [
    /\bIP (?:allow[ -]?list|address)|\b(?:white|allow)list your IP/i,
    "The owner allows only some addresses. Connect from an allowed network, or ask an owner to add this one.",
  ],
  [/\b(?:SAML|SSO)\b/, "The owner uses single sign-on. Authorize the token for it."],
  [/token['’]s lifetime/i, "The owner limits a token's lifetime. Regenerate it with an earlier expiry date."],
  [/forbids access via|OAuth App access/i, "The owner does not accept this kind of token. Use another kind."],
];

const explainFailure = (url: URL, { token, branch }: FetchRequest, stderr: string): GitError => {
  const status = Number(/(?:returned error:|HTTP) (\d{3})\b/.exec(stderr)?.[1]);
  const challenged = status === 401 || /could not read Username|Authentication failed/.test(stderr);
  if (stderr.includes("couldn't find remote ref")) {
    return branch
      ? unavailable("branch_not_found", `${url} has no branch ${branch}. Check its name, and that it has commits.`)
      : unavailable("empty_repository", `${url} has no commits on a default branch. Name a branch, or push one.`);
  }
  if (challenged && token) {
    return failed("authentication_failed", `Authentication failed: ${url.host} refused the token. Use a valid one.`);
  }
  if (challenged || status === 404 || /repository '[^']*' not found/.test(stderr)) {
    const remedy = token ? "that the token may read it" : "give a token if it is private";
    return unavailable("not_found", `Not found: ${url} does not exist, or is private. Check the name, and ${remedy}.`);
  }
  if (status >= 300 && status < 400) {
    return unavailable("redirected", `${url} has moved, and redirects are not followed. Use its current name.`);
  }
  const detail = `${url} could not be fetched (${quoteGit(stderr)}).`;
  if (status === 429) return retryable("rate_limited", `${detail} Wait a minute, then try again.`);
  if (status >= 400 && status < 500) {
    const said = stderr.match(/^remote:.*/gm)?.join(" ") ?? "";
    const remedy = POLICIES.find(([words]) => words.test(said))?.[1] ?? "Check the token's access to it.";
    return unavailable("forbidden", `${detail} ${remedy}`);
  }
  if (/No space left|Permission denied|Read-only file system|insufficient permission/.test(stderr)) {
    return failed("file_system", `${detail} Check the folder's permissions and free space.`);
  }
  if (/bad object|did not send all necessary objects|unresolved deltas/.test(stderr)) {
    return failed("damaged_clone", `${detail} Delete the clone's folder, then try again.`);
  }
  return retryable("network", `${detail} Check the connection, and HTTPS_PROXY if you need a proxy, then try again.`);
};

export const resolveRemote = Effect.fnUntraced(function* (env: Environment, request: CloneRequest) {
  const url = yield* requireUrl(request.url);
  const { token, branch, username = "x-access-token", pull_ref = "refs/pull/*/head" } = request;
  if (!/^refs(?:\/[\w-]+)+\/\*(?:\/[\w-]+)+$/.test(pull_ref)) {
    return yield* failed("invalid_ref", "pull_ref must be a pattern such as refs/merge-requests/*/head.");
  }
  const credentials = Buffer.from(`${username}:${token}`).toString("base64");
  const authorization: Setting = [`http.${url.origin}/.extraHeader`, `Authorization: Basic ${credentials}`];
  const remote: Remote = {
    url: url.href,
    ref: branch ? `refs/heads/${yield* requireBranch(branch)}` : "HEAD",
    pullRef: (number) => pull_ref.replace("*", String(number)),
    // Plain http is only ever loopback, and a proxy would see its token.
    env:
      url.protocol === "https:"
        ? { ...networkVariables(env), GIT_ALLOW_PROTOCOL: "https" }
        : { GIT_ALLOW_PROTOCOL: "http" },
    settings: token ? [...SETTINGS, authorization] : SETTINGS,
    // Git prints a server's error text, which may quote the request, and a proxy's URL, which may hold a password.
    explain: (stderr) => {
      const safe = token ? stderr.replaceAll(credentials, "…").replaceAll(token, "…") : stderr;
      return explainFailure(url, request, withoutCredentialsInText(safe));
    },
  };
  return remote;
});
