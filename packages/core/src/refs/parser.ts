import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import type { Problem } from "../items.ts";
import { GRAMMARS } from "./grammars.ts";
import { type ForgeHost, forgeByShape, matchHost, PUBLIC_HOSTS, unconfiguredHostMessage } from "./hosts.ts";
import { type Location, locate } from "./location.ts";
import type { ForgeKind, RepositoryRef, ThreadRef } from "./ref.ts";
import { withoutCredentials } from "./ref-credentials.ts";

/** Why `parseRepositoryRef` or `parseThreadRef` refused a text. Its message is safe to show. */
export class InvalidRef extends Schema.TaggedError<InvalidRef>()("InvalidRef", {
  reason: Schema.Literals(["invalid_ref", "unsupported_forge"]),
  message: Schema.String,
}) {}

/** Reads names, links and git remotes as people paste them. A link to a host that is not listed is refused. */
export interface RefParser {
  readonly hosts: ReadonlyArray<ForgeHost>;
  /** A repository's name, a link to it or to one of its pages, or a git remote. */
  readonly repository: (input: string) => Result.Result<RepositoryRef, Problem>;
  /** The name or link of an issue or a pull request. */
  readonly thread: (input: string) => Result.Result<ThreadRef, Problem>;
}

/** GraphQL's `Int` has 32 bits, and a larger number would fail a whole batch. */
export const MAX_THREAD_NUMBER = 2 ** 31 - 1;

/** A location under one forge's grammar. It is null for text that is no address at all. */
interface Address {
  readonly kind: ForgeKind;
  readonly location: Location | null;
}

/** A rejected ref is echoed without anything that could be a credential. */
const echo = (input: string): string => JSON.stringify(withoutCredentials(input).slice(0, 200));

const invalid = (input: string, what: string, forms: string) =>
  Result.fail(
    new InvalidRef({ reason: "invalid_ref", message: `Invalid URL or ref: ${echo(input)} ${what}. ${forms}` }),
  );

const readPath = (input: string, { kind, location }: Address, forms: string) => {
  const grammar = GRAMMARS[kind];
  const { repository: path, thread } = grammar.read(location ?? { segments: [], fragment: "" });
  const owner = path.slice(0, -1).join("/");
  const name = (path.at(-1) ?? "").replace(/\.git$/i, "");
  if (location?.host === null && forgeByShape(location) === "gitlab") {
    return invalid(input, "has no host", "A name without one means GitHub. Write gitlab.com/group/project!12.");
  }
  if (location === null || !grammar.owner.test(owner) || !grammar.name.test(name)) {
    return invalid(input, "names no repository", forms);
  }
  const repository: RepositoryRef = { ...(kind === "github" ? {} : { forge: kind }), host: location.host, owner, name };
  return Result.succeed({ repository, thread, location });
};

const repositoryAt = (input: string, address: Address): Result.Result<RepositoryRef, InvalidRef> => {
  const forms = GRAMMARS[address.kind].repositoryForms;
  return Result.flatMap(readPath(input, address, forms), ({ repository, thread, location }) => {
    if (thread) return invalid(input, "names an issue or pull request, not a repository", forms);
    const hasMoreThanName = location.host === null && (location.segments.length > 2 || location.fragment !== "");
    return hasMoreThanName ? invalid(input, "names no repository", forms) : Result.succeed(repository);
  });
};

const threadAt = (input: string, address: Address): Result.Result<ThreadRef, InvalidRef> => {
  const forms = GRAMMARS[address.kind].threadForms;
  return Result.flatMap(readPath(input, address, forms), ({ repository, thread }) => {
    const number = Number(thread?.digits);
    return number >= 1 && number <= MAX_THREAD_NUMBER
      ? Result.succeed({ ...repository, number, ...(thread?.kind ? { kind: thread.kind } : {}) })
      : invalid(input, "has no issue or pull request number", forms);
  });
};

/** Use it for an issue's link on Bitbucket, or for any other use of its tracker. */
export const NO_BITBUCKET_TRACKER: Problem = {
  status: "unavailable",
  reason: "unsupported",
  message: "Bitbucket has no issue tracker, so only its pull requests can be read, one by one or as your portfolio.",
};

/** The one parser for every forge. Give it the GitHub host, which bare names mean, and the others that may be read. */
export const makeRefParser = (hosts: ReadonlyArray<ForgeHost>): RefParser => {
  const addressOf = (input: string): Result.Result<Address, Problem> => {
    const location = locate(input);
    const match = location && matchHost(hosts, location);
    if (match) {
      const { kind, host } = match.forge;
      return Result.succeed({ kind, location: { ...location, host, segments: match.segments } });
    }
    if (location === null || location.host === null) return Result.succeed({ kind: "github", location });
    const message = unconfiguredHostMessage(location, hosts);
    return Result.fail({ status: "failed", reason: "unconfigured_host", message });
  };
  const parse = <Ref>(input: string, read: (input: string, address: Address) => Result.Result<Ref, InvalidRef>) =>
    Result.flatMap(addressOf(input), (address) =>
      Result.mapError(read(input, address), ({ reason, message }): Problem => ({ status: "failed", reason, message })),
    );
  return {
    hosts,
    repository: (input) => parse(input, repositoryAt),
    thread: (input) =>
      Result.flatMap(parse(input, threadAt), (ref) =>
        ref.forge === "bitbucket" && ref.kind === "issue" ? Result.fail(NO_BITBUCKET_TRACKER) : Result.succeed(ref),
      ),
  };
};

/** Each forge's name, for messages. */
export const FORGE_NAMES = { github: "GitHub", gitlab: "GitLab", bitbucket: "Bitbucket" } as const;

const gitHubAddress = (input: string): Result.Result<Address, InvalidRef> => {
  const location = locate(input);
  const kind = location?.host ? (matchHost(PUBLIC_HOSTS, location)?.forge.kind ?? forgeByShape(location)) : null;
  // A folder may be named `-`, but a page of a GitHub repository never is.
  const isFile = ["tree", "blob"].includes(location?.segments[2] ?? "") && location?.host === "github.com";
  if (kind === null || kind === "github" || isFile) return Result.succeed({ kind: "github", location });
  const message = `${echo(input)} is a ${FORGE_NAMES[kind]} link, and only GitHub is read here. Use a GitHub link or name.`;
  return Result.fail(new InvalidRef({ reason: "unsupported_forge", message }));
};

/** Reads a GitHub repository on any host, and leaves checking the host to the caller. For every forge, use `makeRefParser`. */
export const parseRepositoryRef = (input: string): Result.Result<RepositoryRef, InvalidRef> =>
  Result.flatMap(gitHubAddress(input), (address) => repositoryAt(input, address));

/** The same for `owner/repo#12`, or a link to an issue or pull request on GitHub. */
export const parseThreadRef = (input: string): Result.Result<ThreadRef, InvalidRef> =>
  Result.flatMap(gitHubAddress(input), (address) => threadAt(input, address));
