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

const Reply = Schema.Struct({ project: maybe(Fields), current_user: maybe(Fields) });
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

/** Null when GraphQL does not give the project. A part that is too complex even alone is left out. */
export const queryProject = Effect.fnUntraced(function* (
  api: Api,
  path: string,
  parts: ReadonlyArray<Part>,
  threads?: Threads,
): Effect.fn.Return<Found | null, GitLabError> {
  const key = parts.map(({ name }) => name).join();
  const answer = api.tooComplex.has(key)
    ? "too_complex"
    : yield* api.graphql(projectQuery(path, parts, threads), api.nameOf(path));
  if (answer === "refused") return null;
  if (answer === "too_complex") {
    api.tooComplex.add(key);
    if (parts.length === 1) return null;
    const half = Math.ceil(parts.length / 2);
    const first = yield* queryProject(api, path, parts.slice(0, half), threads);
    const second = first && (yield* queryProject(api, path, parts.slice(half), threads));
    return first && (second ? joined(first, second) : first);
  }
  const { project, current_user } = decoded(Reply, answer.data) ?? {};
  if (!project) return null;
  const fields: Fields = current_user ? { ...project, reader: current_user.username } : project;
  const rows = decoded(Rows, fields.threads)?.rows;
  return {
    fields,
    threads: new Map(rows?.flatMap((row) => (row ? [[Number(row.iid), row]] : []))),
    spoiled: answer.spoiled || (fields.threads !== undefined && rows === undefined),
  };
});

/** A project under its current name. `found` is null where only REST answers. */
export const openProject = Effect.fnUntraced(function* (
  api: Api,
  path: string,
  parts: ReadonlyArray<Part>,
  threads?: Threads,
): Effect.fn.Return<{ readonly project: Project; readonly found: Found | null }, GitLabError> {
  const found = yield* queryProject(api, path, parts, threads);
  const given = found && decoded(Project, found.fields);
  if (given) return { project: given, found };
  // Only REST follows a project that has moved.
  const project = yield* api.get(projectRoute(path), api.nameOf(path), Project);
  const current = project.path_with_namespace;
  const again = current.toLowerCase() === path.toLowerCase() ? null : yield* queryProject(api, current, parts, threads);
  return { project: (again && decoded(Project, again.fields)) ?? project, found: again };
});
