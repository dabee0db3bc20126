import { copyFile, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import { type Environment, isolatedEnvironment, type Setting } from "./environment.ts";
import { onDisk } from "./git-error.ts";
import type { GitConfig, Invocation } from "./git-process.ts";
import { ifPresent, type ObjectFormat, writeLayout } from "./layout.ts";
import type { Repository } from "./repository.ts";

/**
 * A throwaway git folder. Hooks, filters, merge drivers and fsmonitor are all named by a repository's configuration,
 * so git that runs here, on another repository's objects, has none of them to run.
 */
export interface Scratch {
  readonly path: string;
  readonly command: (
    args: ReadonlyArray<string>,
    extra?: Partial<Omit<Invocation, "args">> & { readonly settings?: ReadonlyArray<Setting> },
  ) => Invocation;
}

export const makeScratch = Effect.fnUntraced(function* (config: GitConfig, format: ObjectFormat, objects: Environment) {
  const path = yield* Effect.acquireRelease(
    onDisk(() => mkdtemp(join(tmpdir(), "pullscope-git-"))),
    (folder) => Effect.ignore(onDisk(() => rm(folder, { recursive: true, force: true, maxRetries: 3 }))),
  );
  yield* onDisk(() => writeLayout(path, format));
  const scratch: Scratch = {
    path,
    command: (args, { env, settings = [], ...rest } = {}) => ({
      args,
      timeoutMs: config.timeoutMs,
      ...rest,
      env: { ...isolatedEnvironment(config.env, settings), GIT_DIR: path, ...objects, ...env },
    }),
  };
  return scratch;
});

/** Sees a repository's objects. Those that git writes stay in the scratch folder. */
export const borrowObjects = Effect.fnUntraced(function* (config: GitConfig, repository: Repository) {
  // The variable is a list, so a path that holds the separator must be quoted.
  const quoted = `"${repository.objects.replace(/["\\]/g, "\\$&")}"`;
  const scratch = yield* makeScratch(config, repository.format, { GIT_ALTERNATE_OBJECT_DIRECTORIES: quoted });
  if (repository.shallow) {
    yield* onDisk(() =>
      ifPresent(copyFile(join(repository.commonDirectory, "shallow"), join(scratch.path, "shallow"))),
    );
  }
  return scratch;
});
