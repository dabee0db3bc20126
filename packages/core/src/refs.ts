import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { unwrapPasted } from "./pasted-text.ts";
import { withoutCredentials } from "./ref-credentials.ts";
import { parseSshRemote } from "./ssh-remote.ts";

export interface RepositoryRef {
  /** The host that a link named, in lower case and with its port; null for `owner/repo`. */
  readonly host: string | null;
  readonly owner: string;
  readonly name: string;
}

export interface ThreadRef extends RepositoryRef {
  readonly number: number;
}

export class InvalidRef extends Schema.TaggedError<InvalidRef>()("InvalidRef", {
  reason: Schema.Literals(["invalid_ref", "unsupported_forge"]),
  message: Schema.String,
}) {}

const MAX_REF_LENGTH = 2_000;
/** GraphQL's `Int` has 32 bits, and a larger number would fail a whole batch. */
const MAX_THREAD_NUMBER = 2 ** 31 - 1;
const OWNER = /^[a-z0-9_][\w-]{0,99}$/i;
const NAME = /^(?!\.{1,2}$)[\w.-]{1,100}$/;
const THREAD_SEGMENTS = new Set(["pull", "pulls", "issues"]);
/** Other names of github.com: for SSH over port 443, and for the links that bots write to avoid a back-reference. */
const GITHUB_NAMES = new Set(["ssh.github.com", "redirect.github.com"]);

const THREAD_FORMS = "Use owner/repo#12 or a link such as https://github.com/owner/repo/pull/12.";
const REPOSITORY_FORMS = "Use owner/repo, its link or its git remote.";

interface Location {
  readonly host: string | null;
  readonly segments: ReadonlyArray<string>;
  readonly fragment: string;
}

const fromUrl = (text: string): Location | null => {
  if (!URL.canParse(text)) return null;
  const url = new URL(text);
  if (!["http:", "https:", "ssh:", "git:", "git+https:"].includes(url.protocol)) return null;
  // An SSH port says nothing about where the host's web pages are.
  const host = (url.protocol.includes("http") ? url.host : url.hostname).toLowerCase().replace(/^www\./, "");
  const segments = url.pathname.split("/").filter(Boolean);
  if (host === "api.github.com" && segments[0] === "repos") {
    return { host: "github.com", segments: segments.slice(1), fragment: "" };
  }
  return { host: GITHUB_NAMES.has(host) ? "github.com" : host, segments, fragment: url.hash.slice(1) };
};

const locate = (input: string): Location | null => {
  if (input.length > MAX_REF_LENGTH) return null;
  const text = unwrapPasted(withoutCredentials(input));
  if (/\s/.test(text)) return null;
  const remote = parseSshRemote(text);
  if (remote) return fromUrl(`ssh://${remote.host}/${remote.path}`);
  if (/^[a-z+]+:\/\//i.test(text)) return fromUrl(text);
  // An owner holds no dot and no colon, so a first segment with either is a host.
  if (/^[^/#.:]*[.:][^/#]*\//.test(text)) return fromUrl(`https://${text}`);
  const [path = "", ...fragments] = text.split("#");
  if (path.startsWith("/")) return null;
  return { host: null, segments: path.replace(/\?.*/, "").split("/").filter(Boolean), fragment: fragments.join("#") };
};

const otherForge = ({ host, segments }: Location): string | null => {
  if (host === null) return null;
  if (host === "gitlab.com" || segments.slice(2).includes("merge_requests")) return "GitLab";
  if (host === "bitbucket.org" || segments.slice(2).includes("pull-requests")) return "Bitbucket";
  return null;
};

/** A rejected ref is echoed without anything that could be a credential. */
const echo = (input: string): string => JSON.stringify(withoutCredentials(input).slice(0, 200));

const invalid = (input: string, what: string, forms: string) =>
  Result.fail(
    new InvalidRef({ reason: "invalid_ref", message: `Invalid URL or ref: ${echo(input)} ${what}. ${forms}` }),
  );

const locateRepository = (
  input: string,
  forms: string,
): Result.Result<{ readonly repository: RepositoryRef; readonly location: Location }, InvalidRef> => {
  const location = locate(input);
  const forge = location && otherForge(location);
  if (forge) {
    const message = `${echo(input)} is a ${forge} link, and Pullscope reads only GitHub. ${forms}`;
    return Result.fail(new InvalidRef({ reason: "unsupported_forge", message }));
  }
  const owner = location?.segments[0] ?? "";
  const name = (location?.segments[1] ?? "").replace(/\.git$/i, "");
  if (location === null || !OWNER.test(owner) || !NAME.test(name)) return invalid(input, "names no repository", forms);
  return Result.succeed({ repository: { host: location.host, owner, name }, location });
};

const threadDigits = ({ segments, fragment }: Location): string | undefined => {
  if (segments.length === 2) return /^\d+$/.exec(fragment)?.[0];
  if (!THREAD_SEGMENTS.has(segments[2]?.toLowerCase() ?? "")) return undefined;
  return /^(\d+)(?:\.diff|\.patch)?$/i.exec(segments[3] ?? "")?.[1];
};

/** Reads `owner/repo`, a link to the repository or to one of its pages, or a git remote. */
export const parseRepositoryRef = (input: string): Result.Result<RepositoryRef, InvalidRef> =>
  Result.flatMap(locateRepository(input, REPOSITORY_FORMS), ({ repository, location }) => {
    if (threadDigits(location) !== undefined) {
      return invalid(input, "names an issue or pull request, not a repository", REPOSITORY_FORMS);
    }
    if (location.host === null && (location.segments.length > 2 || location.fragment !== "")) {
      return invalid(input, "names no repository", REPOSITORY_FORMS);
    }
    return Result.succeed(repository);
  });

/** Reads `owner/repo#12`, or a link to an issue or pull request as people paste it. */
export const parseThreadRef = (input: string): Result.Result<ThreadRef, InvalidRef> =>
  Result.flatMap(locateRepository(input, THREAD_FORMS), ({ repository, location }) => {
    const number = Number(threadDigits(location));
    return number >= 1 && number <= MAX_THREAD_NUMBER
      ? Result.succeed({ ...repository, number })
      : invalid(input, "has no issue or pull request number", THREAD_FORMS);
  });

export const formatRepositoryRef = (ref: Pick<RepositoryRef, "owner" | "name">): string => `${ref.owner}/${ref.name}`;

export const formatThreadRef = (ref: Pick<ThreadRef, "owner" | "name" | "number">): string =>
  `${formatRepositoryRef(ref)}#${ref.number}`;
