import * as Effect from "effect/Effect";
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import type { GitLabError } from "../errors.ts";
import { type Api, projectRoute } from "./api.ts";
import { maybe, Paged, Project } from "./rows.ts";
import { type Part, projectQuery, type Threads } from "./selections.ts";

const Fields = Schema.Record(Schema.String, Schema.Unknown);
type Fields = typeof Fields.Type;

/** What the parts of a query gave, yet to be decoded by whoever chose them. */
export interface Found {
  readonly fields: Fields;
  /** By iid. */
  readonly threads: ReadonlyMap<number, Fields>;
  /** Whether an error may have hidden a thread. */
  readonly spoiled: boolean;
}

/** Undefined where a reply does not fit, which leaves the reading to REST. */
export const decoded = <A>(schema: Schema.Decoder<A>, value: unknown): A | undefined =>
  Option.getOrUndefined(Schema.decodeUnknownOption(schema)(value));

const Reply = Schema.Struct({
  project: maybe(Fields),
  projects: maybe(Schema.Array(Fields)),
  current_user: maybe(Fields),
});
const Rows = Paged(Fields);

const joined = (first: Found, second: Found): Found => ({
  fields: { ...second.fields, ...first.fields },
  threads: new Map(
    [...second.threads.keys(), ...first.threads.keys()].map((iid) => [
      iid,
      { ...second.threads.get(iid), ...first.threads.get(iid) },
    ]),
  ),
  spoiled: first.spoiled || second.spoiled,
});

const foundIn = (project: Fields, reader: unknown, spoiled: boolean): Found => {
  const rows = decoded(Rows, project.threads)?.rows;
  return {
    fields: reader ? { ...project, reader } : project,
    threads: new Map(rows?.flatMap((row) => (row ? [[Number(row.iid), row]] : []))),
    spoiled: spoiled || (project.threads !== undefined && rows === undefined),
  };
};

/** The projects that GraphQL gives, by their paths in lower case. A part that is too complex even alone is left out. */
export const queryProjects = Effect.fnUntraced(function* (
  api: Api,
  paths: ReadonlyArray<string>,
  parts: ReadonlyArray<Part>,
  threads?: Threads,
): Effect.fn.Return<ReadonlyMap<string, Found>, GitLabError> {
  const key = [paths.length, ...parts.map(({ name }) => name)].join();
  const answer = api.tooComplex.has(key)
    ? "too_complex"
    : yield* api.graphql(projectQuery(paths, parts, threads), paths.map(api.nameOf).join(", "));
  if (answer === "refused") return new Map();
  if (answer === "too_complex") {
    api.tooComplex.add(key);
    if (parts.length === 1) return new Map();
    const half = Math.ceil(parts.length / 2);
    const first = yield* queryProjects(api, paths, parts.slice(0, half), threads);
    if (first.size === 0) return first;
    const second = yield* queryProjects(api, paths, parts.slice(half), threads);
    return new Map([...first].map(([path, found]) => [path, joined(found, second.get(path) ?? found)]));
  }
  const { project, projects, current_user } = decoded(Reply, answer.data) ?? {};
  const entry = (path: unknown, fields: Fields) =>
    [String(path).toLowerCase(), foundIn(fields, current_user?.username, answer.spoiled)] as const;
  return new Map(project ? [entry(paths[0], project)] : projects?.map((it) => entry(it.path_with_namespace, it)));
});

/** Null when GraphQL does not give the project. */
export const queryProject = (api: Api, path: string, parts: ReadonlyArray<Part>, threads?: Threads) =>
  Effect.map(queryProjects(api, [path], parts, threads), (found) => found.get(path.toLowerCase()) ?? null);

/** A project under its current name. `found` is null where only REST answers. */
export const openProject = Effect.fnUntraced(function* (
  api: Api,
  path: string,
  parts: ReadonlyArray<Part>,
  threads?: Threads,
  prefetched?: Found,
): Effect.fn.Return<{ readonly project: Project; readonly found: Found | null }, GitLabError> {
  const found = prefetched ?? (yield* queryProject(api, path, parts, threads));
  const given = found && decoded(Project, found.fields);
  if (given) return { project: given, found };
  // Only REST follows a project that has moved.
  const project = yield* api.get(projectRoute(path), api.nameOf(path), Project);
  const current = project.path_with_namespace;
  const again = current.toLowerCase() === path.toLowerCase() ? null : yield* queryProject(api, current, parts, threads);
  return { project: (again && decoded(Project, again.fields)) ?? project, found: again };
});
