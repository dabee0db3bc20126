import type { ThreadKind } from "../thread.ts";
import type { Location } from "./location.ts";
import type { ForgeKind } from "./ref.ts";

/** What the path of a link or name says. */
export interface PathReading {
  readonly repository: ReadonlyArray<string>;
  /** Set when it names a thread. Null is a kind that only the forge can tell. */
  readonly thread?: { readonly digits: string; readonly kind: ThreadKind | null } | undefined;
}

interface Grammar {
  readonly read: (path: Pick<Location, "segments" | "fragment">) => PathReading;
  readonly owner: RegExp;
  readonly name: RegExp;
  readonly threadForms: string;
  readonly repositoryForms: string;
}

const threadAt = (segment: string | undefined, kind: ThreadKind | null | undefined): PathReading["thread"] => {
  const digits = /^(\d+)(?:\.diff|\.patch)?$/i.exec(segment ?? "")?.[1];
  return digits === undefined || kind === undefined ? undefined : { digits, kind };
};

/** `owner/repo#12` or `owner/repo/PAGE/12`, where `pages` gives the kind of thread that each page shows. */
const twoLevels =
  (pages: ReadonlyMap<string, ThreadKind | null>, shortKind: ThreadKind | null): Grammar["read"] =>
  ({ segments, fragment }) => ({
    repository: segments.slice(0, 2),
    thread:
      segments.length === 2
        ? threadAt(fragment, shortKind)
        : threadAt(segments[3], pages.get(segments[2]?.toLowerCase() ?? "")),
  });

const GITLAB_PAGES = new Map<string, ThreadKind>([
  ["merge_requests", "pull_request"],
  ["issues", "issue"],
  ["work_items", "issue"],
]);

/** Groups nest, so a project's path ends only at `/-/`. Old links lack it, and end at a word that no project may be named. */
const endsGitLabPath = (segment: string, at: number, segments: ReadonlyArray<string>): boolean =>
  segment === "-" ||
  (at >= 2 && ["tree", "blob", "commits", "raw"].includes(segment)) ||
  (at >= 2 && GITLAB_PAGES.has(segment) && /^\d+(?:\.\w+)?$/.test(segments[at + 1] ?? ""));

const readGitLab: Grammar["read"] = ({ segments: given, fragment }) => {
  const [api, version, projects, encoded = "", ...route] = given;
  const isApi = `${api}/${version}/${projects}` === "api/v4/projects";
  const segments = isApi ? [...encoded.split(/%2f/i), "-", ...route] : given;
  if (segments[0] === "groups") return { repository: [] };
  const end = segments.findIndex(endsGitLabPath);
  if (end >= 0) {
    const [page = "", number] = segments.slice(end).filter((segment) => segment !== "-" && segment !== "incident");
    return { repository: segments.slice(0, end), thread: threadAt(number, GITLAB_PAGES.get(page)) };
  }
  const [name = "", ...mergeRequest] = (segments.at(-1) ?? "").split("!");
  if (mergeRequest.length === 0) return { repository: segments, thread: threadAt(fragment, "issue") };
  const thread = threadAt(mergeRequest.join("!"), "pull_request");
  return { repository: thread ? [...segments.slice(0, -1), name] : [], thread };
};

const SHORT_NAME = /^(?!\.{1,2}$)[\w.-]{1,100}$/;
const SHORT_OWNER = /^[a-z0-9_][\w-]{0,99}$/i;

export const GRAMMARS: Readonly<Record<ForgeKind, Grammar>> = {
  github: {
    read: twoLevels(new Map(["pull", "pulls", "issues"].map((page) => [page, null])), null),
    owner: SHORT_OWNER,
    name: SHORT_NAME,
    threadForms: "Use owner/repo#12 or a link such as https://github.com/owner/repo/pull/12.",
    repositoryForms: "Use owner/repo, its link or its git remote.",
  },
  gitlab: {
    read: readGitLab,
    owner: /^\w[\w.-]{0,254}(?:\/\w[\w.-]{0,254}){0,20}$/,
    name: /^(?!\.{1,2}$)[\w.-]{1,255}$/,
    threadForms: "Use its link, HOST/group/project!12 for a merge request, or HOST/group/project#12 for an issue.",
    repositoryForms: "Use HOST/group/project, its link or its git remote.",
  },
  bitbucket: {
    read: twoLevels(
      new Map([
        ["pull-requests", "pull_request"],
        ["pullrequests", "pull_request"],
        ["issues", "issue"],
      ]),
      "pull_request",
    ),
    owner: SHORT_OWNER,
    name: SHORT_NAME,
    threadForms: "Use bitbucket.org/workspace/repo#12 or the pull request's link.",
    repositoryForms: "Use bitbucket.org/workspace/repo, its link or its git remote.",
  },
};
