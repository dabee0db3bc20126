import { createHash } from "node:crypto";
import { join } from "node:path";
import { formatRepositoryRef, type RepositoryRef } from "@pullscope/core";
import { CorpusReader, type Workspace } from "@pullscope/corpus";
import { GitHub } from "@pullscope/github-adapter";
import * as Effect from "effect/Effect";
import { Credentials } from "../../kit/environment/credentials.ts";
import { Places } from "../../kit/environment/places.ts";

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

export const remoteOf = Effect.fnUntraced(function* (repository: RepositoryRef) {
  const { endpoints } = yield* GitHub;
  const found = yield* Credentials.use((credentials) => credentials.found);
  return { url: `${endpoints.server_url}/${formatRepositoryRef(repository)}.git`, token: found?.token };
});
