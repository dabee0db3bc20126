import { endOfContent } from "./pasted-text.ts";

/** How the tokens of GitHub, GitLab and Bitbucket begin. */
const TOKEN_PREFIX = "gh[pousr]_|github_pat_|gl(?:pat|dt|rt|cbt|ptt|oas|ft|imt|soat|agent)-|ATBB|ATCTT|ATATT|BBDC-";
/** The length, and a digit or capital, tell a token from a name such as `ghp_import`. */
const TOKEN = new RegExp(`(?<![A-Za-z])(${TOKEN_PREFIX})(?=[\\w-]{0,40}[A-Z\\d])[\\w+=-]{20,}(?:\\.[\\w=-]{2,})*`, "g");
const LONE_TOKEN = new RegExp(`^(${TOKEN_PREFIX})[\\w+=.-]+$`);
const OPAQUE = /[\w+=-]{20,}/g;
/** The ids that Pullscope gives out, which stand where refs do. */
const OWN_ID = /^\s*(?:workspace|opportunity):/i;

const SECRET_NAME = /token|secret|pass|pwd|auth(?!or\b)|key|sig|jwt|cred|session|bearer|^(?:code|pat)$/i;
const PARAMETER = /([?&#;])([^?&#;=]*)(?:=([^?&#]*))?/g;

/** A remote may be a folder, and a folder's name may hold an `@`. */
const LOCAL_PATH = /^(?:file:|~|\.{1,2})?\/(?!\/[^/])|^[a-z]:\\/i;
const START = /^[^@:]*?\b[a-z][a-z+]{1,15}:\/\/|^[\s<([{"'`*“‘«]*/i;
const PATH = String.raw`(?::\d+)?/[^/@]+/[^/@]+(?:[/?#]|(?:@[\w.-]+)?$)`;
const DOTTED_ADDRESS = new RegExp(String.raw`^[\w-]+(?:\.[\w-]+)+${PATH}`);
const ANY_ADDRESS = new RegExp(String.raw`^(?:[\w.-]+|\[[\da-f:]+\])${PATH}`, "i");
const SCP_ADDRESS = /^[\w.+-]+:(?!\d+\/[^/]+\/)/;

/**
 * Where the host begins. A URL parser cannot say: a pasted password may hold a raw `@`, `/` or `#`, and a path may hold
 * an `@` too, as `tree/main/@scope` does.
 */
const hostOffset = (text: string): number => {
  const offsets = [0, ...[...text.matchAll(/@/g)].map(({ index }) => index + 1)];
  for (const address of [DOTTED_ADDRESS, ANY_ADDRESS]) {
    const offset = offsets.find((at) => address.test(text.slice(at)));
    if (offset !== undefined) return offset;
  }
  const last = offsets.at(-1) ?? 0;
  const namesVersion =
    /^[^:@]*\/[^:@]*@$/.test(text.slice(0, last)) && !/^[\w-]+(?:\.[\w-]+)+[/:]/.test(text.slice(last));
  return namesVersion ? 0 : last;
};

const withoutUser = (text: string): string => {
  if (LOCAL_PATH.test(text)) return text;
  const start = START.exec(text)?.[0] ?? "";
  const given = text.slice(start.length);
  const rest = given.includes("@") ? given : given.replace(/^([^/]*)%40/, "$1@");
  const offset = hostOffset(rest);
  if (offset <= 1) return text;
  const address = rest.slice(offset);
  const overSsh = start.endsWith("://") ? /ssh(?:\+git)?:\/\/$/i.test(start) : SCP_ADDRESS.test(address);
  // Every forge's SSH user is `git`, and any other could be a token.
  return `${start}${overSsh ? "git@" : ""}${address}`;
};

const isOpaque = (word: string): boolean => /^[\w%+/=.~-]{16,}$/.test(word) && /\d|[a-z][A-Z]/.test(word);

const isSecret = (mark: string, name: string, value: string | undefined): boolean =>
  value === undefined
    ? mark !== "#" && isOpaque(name)
    : SECRET_NAME.test(name) || (isOpaque(value) && !/_id$|^q$/.test(name));

const withoutSecretParameters = (text: string): string => {
  const from = text.search(/[?&#;]/);
  if (from === -1) return text;
  const to = Math.max(from, endOfContent(text));
  const given = text.slice(from, to);
  const kept = given.replace(PARAMETER, (whole, mark, name, value) => (isSecret(mark, name, value) ? "" : whole));
  return kept === given ? text : text.slice(0, from) + kept.replace(/^&/, "?") + text.slice(to);
};

const withoutTokens = (text: string): string => text.replace(TOKEN, "$1…");

/** What has no slash names no repository, and may be a token that was pasted in the wrong place. */
const withoutLoneToken = (text: string): string =>
  text.includes("/") || OWN_ID.test(text)
    ? text
    : text.replace(LONE_TOKEN, "$1…").replace(OPAQUE, (word) => (isOpaque(word) ? "…" : word));

/** Several refs given as one are refused, but each must be cleaned, and none taken for the next one's user. */
const LINK_START = /(?<=\]\()|(?<![a-z+])(?=(?:git\+)?(?:https?|ssh):\/\/)/i;
const LEADING_REF = /^(?:https?:\/\/|git@[\w.-]+:)?[\w.-]+\/[\w./#-]+[\s,]+/;
/** A link that was cut short before its `@`. */
const CUT_PASSWORD = /^(https?:\/\/[\w-]+:)(?!\d+$)[^/@]+$/i;

const cleanLink = (text: string): string => {
  const leading = LEADING_REF.exec(text)?.[0];
  if (leading !== undefined) return leading + cleanLink(text.slice(leading.length));
  return withoutSecretParameters(withoutUser(text)).replace(CUT_PASSWORD, "$1…");
};

/** Longer than any argument may be. What is beyond it is dropped unread, which bounds the work. */
const MAX_LENGTH = 5_000;

/**
 * One ref or remote, valid or not, without its user, password, secret parameters and anything shaped like a token.
 * Use it before a ref is kept, shown or made a key. A ref that holds none of these comes back as it was.
 */
export const withoutCredentials = (ref: string): string =>
  ref.length > MAX_LENGTH ? "…" : withoutLoneToken(withoutTokens(ref.split(LINK_START).map(cleanLink).join("")));

/** A word that has a scheme, a user before a host and path, or a path with parameters. */
const LINK = /:\/\/|@[\w.-]+(?::[\w.-]*)?\/|\/[^?]*\?/;

/** The same for the links and tokens within a text, such as a message or a search. Other words are left alone. */
export const withoutCredentialsInText = (text: string): string =>
  withoutTokens(
    text.replace(/[^\s"]+/g, (word) => (word.length > MAX_LENGTH || LINK.test(word) ? withoutCredentials(word) : word)),
  );

const USER_IN_URL = /^[^/]*:\/\/(?:[^/]*|[^/:]+:(?!\d+\/).*)@/;
const USER_BEFORE_HOST = /^[^/]+@(?:[\w-]+\.)+[a-z]{2,}(?::[\w.-]*)?\//i;
const NAMED_SECRET = /\/.*[?&#][\w-]{0,30}(?:token|secret|password)=/i;

const holdsCredential = (word: string): boolean =>
  word.length <= MAX_LENGTH && [USER_IN_URL, USER_BEFORE_HOST, NAMED_SECRET].some((form) => form.test(word));

/**
 * Use it on a user's own words before they are stored or sent on. It removes only what is surely a credential, so a path
 * such as `node_modules/@scope/name/index.js`, or a link's ordinary parameters, stay as they were written.
 */
export const withoutCredentialsInProse = (text: string): string =>
  withoutTokens(text.replace(/[^\s"]+/g, (word) => (holdsCredential(word) ? withoutCredentials(word) : word)));
