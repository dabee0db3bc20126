import { formatThreadRef, type ThreadKind, type ThreadRef } from "@pullscope/core";
import * as Arr from "effect/Array";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { type Api, AT_ONCE, pathOf, projectRoute } from "../api/api.ts";
import { decoded, type Found, openProject } from "../api/project-query.ts";
import { keyOf, type Project, Thread, WholeThread } from "../api/rows.ts";
import { DEFAULT_BRANCH, header, MEMBERS, type Part } from "../api/selections.ts";
import { type GitLabError, threadNotFound } from "../errors.ts";
import { readLevels } from "../people.ts";
import { prefetch } from "./bundles.ts";
import { headerOf, type Located, ROUTES } from "./headers.ts";

/** Threads of one kind in one project. */
export interface Group {
  readonly project: Project;
  readonly kind: ThreadKind;
  readonly threads: ReadonlyArray<Located>;
  /** Whether GraphQL answered for the project. */
  readonly viaGraphql: boolean;
}

interface Reader<A> {
  /** How many threads one query asks for. */
  readonly size: number;
  readonly parts: (kind: ThreadKind) => ReadonlyArray<Part>;
  /** One result for each thread of the group, in order. */
  readonly read: (group: Group) => Effect.Effect<ReadonlyArray<A>>;
}

/** Without a token the list is hidden, and asking for it would spend the lower limit on complexity. */
export const membersPart = (api: Api) => Effect.map(api.signedIn, (signedIn) => (signedIn ? [MEMBERS] : []));

export const readRestThread = (api: Api, project: Project, ref: Pick<ThreadRef, "number" | "kind">, name: string) =>
  api
    .get(`${projectRoute(keyOf(project.id))}/${ROUTES[ref.kind ?? "pull_request"]}/${ref.number}`, name, Thread)
    .pipe(Effect.mapError((error) => (error.reason === "not_found" ? threadNotFound(name) : error)));

const partsFor = <A>(api: Api, reader: Reader<A>, kind: ThreadKind) =>
  Effect.map(membersPart(api), (members) => [...reader.parts(kind), DEFAULT_BRANCH, ...members]);

const readGroup = Effect.fnUntraced(function* <A>(
  api: Api,
  refs: Arr.NonEmptyReadonlyArray<ThreadRef>,
  reader: Reader<A>,
  prefetched: Found | undefined,
) {
  const { kind = "pull_request" } = refs[0];
  const parts = yield* partsFor(api, reader, kind);
  const iids = refs.map(({ number }) => number);
  const { project, found } = yield* openProject(api, pathOf(refs[0]), parts, { kind, iids }, prefetched);
  const rowOf = (ref: ThreadRef): Effect.Effect<Thread, GitLabError> => {
    const given = found?.threads.get(ref.number);
    const row = given && decoded(WholeThread, given);
    if (row) return Effect.succeed(row);
    const name = formatThreadRef(ref);
    return found && !found.spoiled && !given
      ? Effect.fail(threadNotFound(name))
      : readRestThread(api, project, ref, name);
  };
  const rows = yield* Effect.forEach(refs, (ref) => Effect.result(rowOf(ref)), AT_ONCE);
  const threads = rows.flatMap((row) => (Result.isSuccess(row) ? [{ project, kind, row: row.success }] : []));
  const values = threads.length > 0 ? yield* reader.read({ project, kind, threads, viaGraphql: found !== null }) : [];
  const unused = [...values];
  return rows.map((row) => Result.map(row, () => required(unused.shift())));
});

const required = <A>(value: A | undefined): A => {
  if (value === undefined) throw new Error("A reader gave fewer results than it had threads.");
  return value;
};

const keyOfRef = (ref: ThreadRef) => formatThreadRef(ref).toLowerCase();

/** Reads each thread once, those of one project and kind together. One result for each ref, in order. */
export const lookUp = Effect.fnUntraced(function* <A>(api: Api, refs: ReadonlyArray<ThreadRef>, reader: Reader<A>) {
  const distinct = new Map(refs.map((ref) => [keyOfRef(ref), ref]));
  const groups = Arr.groupBy(distinct.values(), (ref) => keyOfRef({ ...ref, number: 0 }));
  const chunks = Object.values(groups).flatMap((group) => Arr.chunksOf(group, reader.size));
  const prefetched = yield* prefetch(api, chunks, (kind) => partsFor(api, reader, kind));
  const results = new Map<string, Result.Result<A, GitLabError>>();
  const readChunk = Effect.fnUntraced(function* (chunk: Arr.NonEmptyReadonlyArray<ThreadRef>) {
    const outcome = yield* Effect.result(readGroup(api, chunk, reader, prefetched.get(chunk)));
    for (const [index, ref] of chunk.entries())
      results.set(
        keyOfRef(ref),
        Result.flatMap(outcome, (all) => required(all[index])),
      );
  });
  // The first query goes alone, so that the others need not each learn what the server lacks.
  yield* Effect.forEach(chunks.slice(0, 1), readChunk);
  yield* Effect.forEach(chunks.slice(1), readChunk, AT_ONCE);
  return refs.map((ref) => required(results.get(keyOfRef(ref))));
});

export const readHeaders = (api: Api, refs: ReadonlyArray<ThreadRef>) =>
  lookUp(api, refs, {
    size: 100,
    parts: (kind) => [header(kind)],
    read: ({ project, threads }) =>
      Effect.map(
        readLevels(
          api,
          project,
          threads.map(({ row }) => row.author),
        ),
        (levelOf) => threads.map((thread) => headerOf(api, thread, levelOf)),
      ),
  });
