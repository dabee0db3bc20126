import type { ThreadKind, ThreadRef } from "@pullscope/core";
import type { NonEmptyReadonlyArray } from "effect/Array";
import * as Effect from "effect/Effect";
import { type Api, pathOf } from "../api/api.ts";
import { type Found, queryProjects } from "../api/project-query.ts";
import type { Part } from "../api/selections.ts";

/** Threads of one kind in one project. */
type Chunk = NonEmptyReadonlyArray<ThreadRef>;

/** Up to this many, a query for each project is cheap, and reads nothing that is not wanted. */
const FEW_CHUNKS = 3;
/** Each project makes a query 1% more complex. */
const MAX_PROJECTS = 10;
/** A query asks each of its projects for the same numbers, so it may be given this many threads, most of them unwanted. */
const MAX_THREADS = 100;

const iidsOf = (bundle: ReadonlyArray<Chunk>) => [...new Set(bundle.flat().map(({ number }) => number))];

const fits = (bundle: ReadonlyArray<Chunk>, chunk: Chunk) =>
  bundle.length < MAX_PROJECTS &&
  bundle.every(([ref]) => ref.kind === chunk[0].kind && pathOf(ref) !== pathOf(chunk[0])) &&
  (bundle.length + 1) * iidsOf([...bundle, chunk]).length <= MAX_THREADS;

/**
 * Reads several projects to a query. An alias for each would multiply its complexity past GitLab's limit. A chunk that is
 * missing from the result must be asked for by itself.
 */
export const prefetch = Effect.fnUntraced(function* (
  api: Api,
  chunks: ReadonlyArray<Chunk>,
  partsFor: (kind: ThreadKind) => Effect.Effect<ReadonlyArray<Part>>,
) {
  const bundles: Array<[Chunk, ...Array<Chunk>]> = [];
  for (const chunk of chunks.length > FEW_CHUNKS ? chunks : []) {
    const open = bundles.find((bundle) => fits(bundle, chunk));
    if (open) open.push(chunk);
    else bundles.push([chunk]);
  }
  const found = new Map<Chunk, Found | undefined>();
  for (const bundle of bundles.filter(({ length }) => length > 1)) {
    const { kind = "pull_request" } = bundle[0][0];
    const paths = bundle.map(([ref]) => pathOf(ref));
    const projects = yield* Effect.orElseSucceed(
      queryProjects(api, paths, yield* partsFor(kind), { kind, iids: iidsOf(bundle) }),
      () => undefined,
    );
    // A server that answers for none of these will not for the next.
    if (!projects?.size) break;
    for (const chunk of bundle) found.set(chunk, projects.get(pathOf(chunk[0]).toLowerCase()));
  }
  return found;
});
