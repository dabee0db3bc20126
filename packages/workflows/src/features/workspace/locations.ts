import { createHash } from "node:crypto";
import { join } from "node:path";
import { formatRepositoryRef, type RepositoryRef } from "@pullscope/core";
import { CorpusReader, type Workspace } from "@pullscope/corpus";
import * as Effect from "effect/Effect";
import { Places } from "../../kit/environment/places.ts";
import { forgeNameOf, forgeOf, unsupported } from "../../kit/forges/forges.ts";

/** Readable, safe as a folder's name, and the same whenever the same thing is prepared. */
export const workspaceId = (repository: RepositoryRef, checkout = ""): string => {
  const hash = createHash("sha256").update(`${formatRepositoryRef(repository).toLowerCase()}\n${checkout}`);
  return `${repository.name
    .toLowerCase()
    .replace(/^[.-]+/, "")
    .slice(0, 40)}-${hash.digest("hex").slice(0, 8)}`;
};

export const managedFolder = (kind: "workspaces" | "snapshots", id: string) =>
  Places.use(({ home }) => Effect.succeed(join(home, kind, id)));

/** A managed clone is found from its id, so that the data folder can be moved. */
export const locateWorkspace = Effect.fnUntraced(function* (id: string) {
  const item = yield* CorpusReader.use((corpus) => corpus.getWorkspace(id));
  if (item.status !== "complete") return yield* Effect.fail(item);
  const { value } = item;
  return {
    ...value,
    path: value.managed ? yield* managedFolder("workspaces", value.id) : value.path,
  } satisfies Workspace;
});

/** How git reaches a repository. It fails where the forge cannot serve the fetch, or the heads of the pull requests. */
export const remoteOf = Effect.fnUntraced(function* (
  repository: RepositoryRef,
  pullRequests: ReadonlyArray<number> = [],
) {
  const { git } = yield* forgeOf(repository);
  const forge = forgeNameOf(repository);
  const remedy = "Fetch it yourself, and register that checkout with path.";
  if (git === undefined) return yield* Effect.fail(unsupported(`Nothing can be cloned from ${forge}. ${remedy}`));
  if (git.pullRef === null && git.pullSources === undefined && pullRequests.length > 0) {
    return yield* Effect.fail(unsupported(`${forge} keeps no ref for a pull request's head. ${remedy}`));
  }
  return { ...(yield* git.remote(repository)), pull_ref: git.pullRef ?? undefined };
});
