import type { Location } from "./location.ts";
import { BITBUCKET_HOST, type ForgeKind } from "./ref.ts";

/** A server that refs may name. A forge is never guessed from a host's name, so each one is listed. */
export interface ForgeHost {
  readonly kind: ForgeKind;
  /** In lower case, with its port and a GitLab server's sub-path, such as `git.example.com:8443/gitlab`. */
  readonly host: string;
  /** Other hosts whose links name the same things, written the same way. */
  readonly aliases?: ReadonlyArray<string>;
}

/** The hosts beside GitHub's that need no configuration. */
export const PUBLIC_HOSTS: ReadonlyArray<ForgeHost> = [
  { kind: "gitlab", host: "gitlab.com" },
  { kind: "bitbucket", host: BITBUCKET_HOST },
];

export interface HostMatch {
  readonly forge: ForgeHost;
  /** What follows the host and its sub-path. */
  readonly segments: ReadonlyArray<string>;
}

const withoutPort = (host: string): string => host.replace(/:\d+$/, "");

const pathBelow = (name: string, kind: ForgeKind, location: Location): ReadonlyArray<string> | null => {
  const [authority = "", ...subPath] = name.split("/");
  if (!location.overWeb) return withoutPort(authority) === location.host ? location.segments : null;
  // A host without a dot looks like a GitHub owner, and only the length of the path tells them apart.
  const dotless = location.host === null && kind !== "github" && location.segments.length > 2;
  const [host, ...segments] = dotless ? location.segments : [location.host, ...location.segments];
  const matches =
    host?.toLowerCase() === authority && subPath.every((part, at) => segments[at]?.toLowerCase() === part);
  return matches ? segments.slice(subPath.length).map(String) : null;
};

/** Where two forges share a host, the one with the longer sub-path has the link. */
export const matchHost = (hosts: ReadonlyArray<ForgeHost>, location: Location): HostMatch | undefined =>
  hosts
    .flatMap((forge) =>
      [forge.host, ...(forge.aliases ?? [])].flatMap((name) => {
        const segments = pathBelow(name, forge.kind, location);
        return segments === null ? [] : [{ forge, segments }];
      }),
    )
    .sort((a, b) => a.segments.length - b.segments.length)[0];

/** The forge that writes links of this shape. It chooses the advice for a host that is not configured, and nothing else. */
export const forgeByShape = ({ segments }: Location): ForgeKind | null => {
  const pages = segments.slice(2);
  if (pages.includes("-") || pages.includes("merge_requests") || /!\d+$/.test(segments.at(-1) ?? "")) return "gitlab";
  if (pages.includes("pull-requests")) return "bitbucket";
  return pages[0] === "pull" ? "github" : null;
};

export const unconfiguredHostMessage = (location: Location, hosts: ReadonlyArray<ForgeHost>): string => {
  const { host } = location;
  const gitHubToken = host === "github.com" || host?.endsWith(".ghe.com") ? "GH_TOKEN" : "GH_ENTERPRISE_TOKEN";
  const remedies = {
    github: `If it is a GitHub host that you trust, set GH_HOST=${host} and ${gitHubToken}.`,
    gitlab: `If it is a GitLab server that you trust, set GITLAB_HOST=${host} (with its sub-path, if any) and GITLAB_TOKEN.`,
    bitbucket: "Of Bitbucket, only bitbucket.org can be read: Data Center has another API.",
  };
  const shape = gitHubToken === "GH_TOKEN" ? "github" : forgeByShape(location);
  const remedy = shape ? remedies[shape] : `${remedies.github} ${remedies.gitlab}`;
  const configured = hosts.map((forge) => forge.host).join(", ");
  return `Invalid URL or ref: the host ${host} is not configured (only ${configured}), so nothing was sent. ${remedy}`;
};
