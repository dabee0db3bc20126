import { type Actor, GHOST } from "@pullscope/core";
import * as Arr from "effect/Array";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { type Api, projectRoute } from "./api/api.ts";
import { keyOf, Member, type Note, type Project, type User } from "./api/rows.ts";

/** The lowest access level that can push. */
export const DEVELOPER = 30;
const OWNER = 50;
const LEVELS = new Map([
  ["developer", DEVELOPER],
  ["maintainer", 40],
  ["owner", OWNER],
  ["reporter", 20],
  ["planner", 15],
  ["guest", 10],
]);

/** Long enough for the two lists of a sync to share one reading. */
const MEMBERS_STAND_MS = 60_000;

/** Someone's access level in a project: 0 for one who is no member, and undefined where it could not be read. */
export type LevelOf = (user: User | null | undefined) => number | undefined;

export const actorOf = (user: User | null | undefined): Actor =>
  user && user.username !== GHOST.login
    ? {
        login: user.username,
        url: user.web_url ?? null,
        is_bot: user.bot ?? /^(?:project|group)_\d+_bot|^service_account_/.test(user.username),
      }
    : GHOST;

export const associationOf = (level: number | undefined): string => {
  if (level === undefined) return "UNKNOWN";
  return level >= OWNER ? "OWNER" : level >= DEVELOPER ? "MEMBER" : "NONE";
};

/** A member can be listed both directly and through a group. */
const highest = (pairs: ReadonlyArray<readonly [string, number]>) => new Map(pairs.toSorted((a, b) => a[1] - b[1]));

const levelsIn = (members: ReadonlyArray<typeof Member.Type>) =>
  highest(members.map(({ username, access_level }) => [username, access_level]));

const membersRoute = (project: Project) => `${projectRoute(keyOf(project.id))}/members/all`;

/** Every member, if one page holds them. */
const allMembers = Effect.fnUntraced(function* (api: Api, project: Project) {
  const listed = project.project_members?.flatMap(({ user, access_level }) =>
    user && access_level?.integer_value ? [[user.username, access_level.integer_value] as const] : [],
  );
  // Every project has a member, so an empty list is a hidden one.
  if (listed?.length) return highest(listed);
  if (!(yield* api.signedIn)) return null;
  const at = yield* Clock.currentTimeMillis;
  const kept = api.memberLists.get(keyOf(project.id));
  if (kept && at - kept.at < MEMBERS_STAND_MS) return kept.levels;
  const route = api.route(membersRoute(project), "the project's members", { per_page: 100 });
  const levels = yield* api.transport.page(route, Schema.Array(Member)).pipe(
    Effect.map(({ value, next }) => (next === null ? levelsIn(value) : null)),
    Effect.orElseSucceed(() => null),
  );
  api.memberLists.set(keyOf(project.id), { at, levels });
  return levels;
});

/** The access levels of `users`. Notes tell their authors' even to a reader with no token. */
export const readLevels = Effect.fnUntraced(function* (
  api: Api,
  project: Project,
  users: ReadonlyArray<User | null | undefined>,
  notes: ReadonlyArray<Note> = [],
): Effect.fn.Return<LevelOf> {
  const known = new Map<string, number>();
  for (const { author, max_access_level_of_author } of notes) {
    const level = LEVELS.get(max_access_level_of_author?.toLowerCase() ?? "");
    if (author && level !== undefined) known.set(author.username, level);
  }
  const wanted = new Map(
    [...users, ...notes.map(({ author }) => author)].flatMap((user) =>
      user?.id && !known.has(user.username) ? [[user.username, keyOf(user.id)]] : [],
    ),
  );
  // A list of exactly these users is one request, where the first page of a long list would be a wasted one.
  const isLong = "project_members" in project && project.project_members === undefined;
  const all = wanted.size === 0 || isLong ? null : yield* allMembers(api, project);
  if (all === null && (yield* api.signedIn)) {
    for (const chunk of Arr.chunksOf([...wanted], 100)) {
      const user_ids = chunk.map(([, id]) => id);
      const members = yield* Effect.orElseSucceed(
        api.list(membersRoute(project), "the project's members", Member, { user_ids }),
        () => undefined,
      );
      if (members?.status !== "complete") break;
      const levels = levelsIn(members.value);
      for (const [username] of chunk) known.set(username, levels.get(username) ?? 0);
    }
  }
  return (user) => (user ? (known.get(user.username) ?? all?.get(user.username) ?? (all ? 0 : undefined)) : undefined);
});
