import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import { makeGit } from "./git.ts";
import type { GitError } from "./git-error.ts";
import type { GitConfig } from "./git-process.ts";

/** What to pass to `createGitClient`. */
export interface GitClientOptions extends Partial<GitConfig> {
  /** Aborting ends this client's running calls, and their processes. */
  readonly signal?: AbortSignal;
}

/** The `Git` service for people who do not use Effect. A call rejects with a `GitError`. */
export const createGitClient = ({ signal, env = process.env, ...timeouts }: GitClientOptions = {}) => {
  const git = makeGit({ env, ...timeouts });
  const promised =
    <Arguments extends Array<unknown>, A>(call: (...args: Arguments) => Effect.Effect<A, GitError>) =>
    (...args: Arguments): Promise<A> =>
      Effect.runPromise(call(...args), { signal });
  return {
    version: promised(() => git.version),
    currentBranch: promised(git.currentBranch),
    prepareClone: promised(git.prepareClone),
    inspectCheckout: promised(git.inspectCheckout),
    checkMerges: promised(git.checkMerges),
    fetchSnapshot: promised(git.fetchSnapshot),
    listTree: promised(git.listTree),
    async *readBlobs(directory: string, oids: ReadonlyArray<string>) {
      for await (const chunk of Stream.toAsyncIterable(git.readBlobs(directory, oids))) {
        signal?.throwIfAborted();
        yield chunk;
      }
    },
  };
};

/** What `createGitClient` gives: git for people who do not use Effect. */
export type GitClient = ReturnType<typeof createGitClient>;
