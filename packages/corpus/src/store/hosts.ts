import {
  type ForgeHost,
  forgeOfName,
  makeRefParser,
  PUBLIC_HOSTS,
  type RefParser,
  type RepositoryRef,
  splitRepositoryPath,
  type ThreadHeader,
  type ThreadKind,
} from "@pullscope/core";
import * as Result from "effect/Result";

/** The servers whose refs a corpus reads. */
export interface Hosts {
  /** The GitHub host that bare names mean. */
  readonly own: string;
  readonly parser: RefParser;
}

/** What every read and write is given besides the database. `now` is in epoch milliseconds. */
export interface CallContext {
  readonly hosts: Hosts;
  readonly now: number;
}

/** What a `host` column holds for the corpus's own GitHub host. */
export const OWN_HOST = "";

/** In a list of GitHub hosts the corpus's own comes first, and the rest are its aliases. */
export const hostsOf = (
  github: string | ReadonlyArray<string>,
  others: ReadonlyArray<ForgeHost> = PUBLIC_HOSTS,
): Hosts => {
  const [own = "github.com", ...aliases] = [github].flat().map((host) => host.toLowerCase());
  const rest = others.filter(({ kind }) => kind !== "github");
  return { own, parser: makeRefParser([{ kind: "github", host: own, aliases }, ...rest]) };
};

/** What a `host` column holds for a host that a caller named. None means GitHub. */
export const hostKey = ({ parser }: Hosts, host: string | undefined): string => {
  if (!host) return OWN_HOST;
  const name = host.toLowerCase();
  const known = parser.hosts.find((forge) => forge.host === name || forge.aliases?.includes(name));
  return known?.kind === "github" ? OWN_HOST : (known?.host ?? name);
};

/** Reads a repository's name as an adapter formatted it, even if its host is no longer configured. */
export const repositoryRefOf = ({ parser }: Hosts, name: string): RepositoryRef => {
  const forge = forgeOfName(name);
  if (forge === "github") return { host: null, ...splitRepositoryPath(name) };
  return Result.getOrElse(parser.repository(name), () => {
    const { host, pathname } = new URL(`https://${name}`);
    return { forge, host, ...splitRepositoryPath(pathname.slice(1)) };
  });
};

/** What a `host` column holds for a repository. */
export const hostOfName = (hosts: Hosts, name: string): string => repositoryRefOf(hosts, name).host ?? OWN_HOST;

/** The kind that tells a thread from another of its number. GitHub has one sequence of numbers, and needs none. */
export const kindInKey = ({ repository, kind }: Pick<ThreadHeader, "repository" | "kind">): ThreadKind | undefined =>
  forgeOfName(repository) === "github" ? undefined : kind;
