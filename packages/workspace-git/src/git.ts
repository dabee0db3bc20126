import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import * as Stream from "effect/Stream";
import { inspectCheckout } from "./checkout.ts";
import { currentBranch } from "./current-branch.ts";
import type { GitConfig } from "./git-process.ts";
import { prepareClone } from "./managed-clone.ts";
import { checkMerges } from "./merge-check.ts";
import { listTree, readBlobs } from "./objects.ts";
import type { GitService } from "./service.ts";
import { fetchSnapshot } from "./store.ts";
import { supportedVersion } from "./version.ts";

export const makeGit = (config: GitConfig): GitService => {
  // Only success is remembered, so a server that is running notices when git has been installed.
  let known: string | undefined;
  const version = Effect.gen(function* () {
    known ??= yield* supportedVersion(config);
    return known;
  });
  return {
    version,
    // This works on any git.
    currentBranch: (directory) => currentBranch(config, directory),
    prepareClone: (request) => Effect.andThen(version, prepareClone(config, request)),
    inspectCheckout: (directory, options) =>
      Effect.andThen(version, inspectCheckout(config, directory, options?.branch)),
    checkMerges: (directory, comparisons) => Effect.andThen(version, checkMerges(config, directory, comparisons)),
    fetchSnapshot: (request) => Effect.andThen(version, fetchSnapshot(config, request)),
    listTree: (directory, commit) => Effect.andThen(version, listTree(config, directory, commit)),
    readBlobs: (directory, oids) => Stream.unwrap(Effect.as(version, readBlobs(config, directory, oids))),
  };
};

/** Git for Effect programs. Otherwise use `createGitClient`. */
export class Git extends Context.Service<Git, GitService>()("@pullscope/workspace-git/Git") {
  static readonly layer = (config: GitConfig): Layer.Layer<Git> => Layer.sync(Git, () => makeGit(config));
}
