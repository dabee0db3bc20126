import {
  type Actor,
  GHOST,
  type RepositoryRef,
  splitRepositoryPath,
  type ThreadHeader,
  type ThreadRef,
  threadIn,
} from "@pullscope/core";
import type { Pull, User } from "./replies.ts";
import { HOST } from "./settings.ts";

/** Bitbucket gives microseconds and an offset. Stored times are compared as text, so they take one form. */
export const timeOf = (at: string): string => new Date(at).toISOString();

/** A pull request gives 12 characters of a hash, and other replies all 40. */
export const sameCommit = (a: string, b: string): boolean =>
  a !== "" && b !== "" && (a.startsWith(b) || b.startsWith(a));

export const repositoryNamed = (fullName: string): RepositoryRef => ({
  forge: "bitbucket",
  host: HOST,
  ...splitRepositoryPath(fullName),
});

export const loginOf = (user: User): string =>
  user.nickname || user.username || user.display_name || user.uuid || GHOST.login;

export const idOf = (user: User | null | undefined): string | undefined =>
  user ? (user.uuid ?? user.account_id ?? loginOf(user)) : undefined;

export type ActorOf = (user: User | null | undefined) => Actor;

/** Nicknames are not unique. The first person seen keeps theirs, and a namesake gets the start of their id after it. */
export const makeActors = (): ActorOf => {
  const holders = new Map<string, string>();
  return (user) => {
    if (!user) return GHOST;
    const [name, id = ""] = [loginOf(user), idOf(user)];
    const holder = holders.get(name.toLowerCase()) ?? id;
    holders.set(name.toLowerCase(), holder);
    const login = holder === id ? name : `${name}-${id.replace(/\W/g, "").slice(0, 8)}`;
    return { login, url: user.links?.html?.href ?? null, is_bot: user.type === "app_user" };
  };
};

/** Only a workspace's administrators may read who has which permission. */
export const UNKNOWN_ROLE = "UNKNOWN";

const ENDED: Readonly<Record<string, "merged" | "closed">> = {
  MERGED: "merged",
  DECLINED: "closed",
  SUPERSEDED: "closed",
};

export const stateOf = ({ state }: Pull) => ENDED[state] ?? "open";

export const headOf = ({ source }: Pull): string => source?.commit?.hash ?? "";

export const refOf = (pull: Pull, asked: RepositoryRef): ThreadRef => {
  const name = pull.destination.repository?.full_name;
  return threadIn(name ? repositoryNamed(name) : asked, "pull_request", pull.id);
};

/** What a header and the details share. */
export const factsOf = (pull: Pull, asked: RepositoryRef, actorOf: ActorOf) => {
  const { owner, name } = refOf(pull, asked);
  const repository = `${HOST}/${owner}/${name}`;
  const repository_id = `${HOST}/${pull.destination.repository?.uuid ?? `${owner}/${name}`}`;
  const state = stateOf(pull);
  const updated_at = timeOf(pull.updated_on);
  return {
    id: `${repository_id}#${pull.id}`,
    repository,
    repository_id,
    number: pull.id,
    url: `https://${repository}/pull-requests/${pull.id}`,
    title: pull.title,
    body: pull.description ?? pull.summary?.raw ?? "",
    state,
    draft: pull.draft === true || pull.state === "DRAFT",
    author: actorOf(pull.author),
    author_association: UNKNOWN_ROLE,
    labels: [],
    assignees: [],
    created_at: timeOf(pull.created_on),
    updated_at,
    // Bitbucket keeps no time of the merge. The last update is the nearest, and never too early.
    closed_at: state === "open" ? null : updated_at,
    merged_at: state === "merged" ? updated_at : null,
  } as const;
};

export const headerOf = (pull: Pull, asked: RepositoryRef): ThreadHeader => ({
  ...factsOf(pull, asked, makeActors()),
  kind: "pull_request",
  state_reason: null,
  locked: false,
  comments_count: pull.comment_count ?? null,
  head_sha: headOf(pull) || null,
  closes: [],
  open_blockers: null,
});
