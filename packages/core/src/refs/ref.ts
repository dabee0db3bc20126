import type { ThreadKind } from "../thread.ts";

/** The software that a host runs, which decides how its refs are written. */
export type ForgeKind = "github" | "gitlab" | "bitbucket";

/** A repository, as a parser read it. Only `formatRepositoryRef` turns it back into text. */
export interface RepositoryRef {
  /** In lower case, with its port and a GitLab server's sub-path. Null for `owner/repo`. */
  readonly host: string | null;
  /** On GitLab the whole chain of groups, such as `group/sub`. */
  readonly owner: string;
  readonly name: string;
  /** Absent on GitHub, whose names are written without a host. */
  readonly forge?: Exclude<ForgeKind, "github">;
}

/** An issue or a pull request. */
export interface ThreadRef extends RepositoryRef {
  readonly number: number;
  /** Absent on GitHub, where issues and pull requests share one sequence of numbers. */
  readonly kind?: ThreadKind;
}

export const BITBUCKET_HOST = "bitbucket.org";

type Named = Pick<RepositoryRef, "owner" | "name"> & Partial<RepositoryRef>;

/** The name that replies and the corpus use: `owner/repo` on GitHub, and `gitlab.com/group/sub/project` elsewhere. */
export const formatRepositoryRef = ({ forge, host, owner, name }: Named): string =>
  forge === undefined ? `${owner}/${name}` : `${host}/${owner}/${name}`;

/** The forge of a name that `formatRepositoryRef` gave. GitLab is the only one of the others that can be on any host. */
export const forgeOfName = (repository: string): ForgeKind => {
  if (repository.indexOf("/") === repository.lastIndexOf("/")) return "github";
  return repository.startsWith(`${BITBUCKET_HOST}/`) ? "bitbucket" : "gitlab";
};

/** A thread in a repository that is known by its formatted name, as a header or a stored row knows it. */
export interface ThreadPlace {
  readonly repository: string;
  readonly number: number;
  readonly kind?: ThreadKind | undefined;
}

/** `owner/repo#12`, or `gitlab.com/group/project!12` for a merge request. Use it for a header or a stored row. */
export const threadName = ({ repository, number, kind }: ThreadPlace): string =>
  `${repository}${kind === "pull_request" && forgeOfName(repository) === "gitlab" ? "!" : "#"}${number}`;

/** The same for a parsed ref. */
export const formatThreadRef = (ref: Named & Pick<ThreadRef, "number" | "kind">): string =>
  threadName({ repository: formatRepositoryRef(ref), number: ref.number, kind: ref.kind });

const PAGES = {
  github: { issue: "issues", pull_request: "pull" },
  gitlab: { issue: "-/issues", pull_request: "-/merge_requests" },
  bitbucket: { issue: "issues", pull_request: "pull-requests" },
};

/** A thread's web page, for when no forge supplied the link. `gitHubHost` is the host that `owner/repo` means. */
export const threadLink = (
  { repository, kind, number }: ThreadPlace & { kind: ThreadKind },
  gitHubHost: string,
): string => {
  const forge = forgeOfName(repository);
  return `https://${forge === "github" ? `${gitHubHost}/` : ""}${repository}/${PAGES[forge][kind]}/${number}`;
};

/** Undoes `threadName`, and gives null for a repository's name. Text from outside needs a `RefParser` instead. */
export const splitThreadName = (name: string): ThreadPlace | null => {
  const [, repository, mark, digits] = /^(.+)([#!])(\d+)$/.exec(name) ?? [];
  if (repository === undefined) return null;
  const forge = forgeOfName(repository);
  const place = { repository, number: Number(digits) };
  return forge === "github" ? place : { ...place, kind: forge === "gitlab" && mark === "#" ? "issue" : "pull_request" };
};

/** Splits a path as a forge's API gives it, such as `owner/repo` or `group/sub/project`. */
export const splitRepositoryPath = (path: string): Pick<RepositoryRef, "owner" | "name"> => {
  const slash = path.lastIndexOf("/");
  return { owner: path.slice(0, Math.max(0, slash)), name: path.slice(slash + 1) };
};

/** A thread of a parsed repository. */
export const threadIn = (repository: RepositoryRef, kind: ThreadKind, number: number): ThreadRef => {
  const { forge, host, owner, name } = repository;
  return forge === undefined ? { host, owner, name, number } : { forge, host, owner, name, number, kind };
};
