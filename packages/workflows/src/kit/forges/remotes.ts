import { formatRepositoryRef, type Problem, parseRepositoryRef, type RepositoryRef } from "@pullscope/core";
import { GitHub, type GitHubService } from "@pullscope/github-adapter";
import { Git } from "@pullscope/workspace-git";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { withRealHosts } from "./ssh-aliases.ts";

/** By convention the repository that a fork came from is the remote `upstream`. */
const REMOTE_ORDER = ["upstream", "github", "origin"];

const rank = (name: string): number => (REMOTE_ORDER.includes(name) ? REMOTE_ORDER.indexOf(name) : REMOTE_ORDER.length);

export const repositoryAt = Effect.fnUntraced(function* (github: GitHubService, url: string | null) {
  if (url === null) return null;
  const withRealHost = yield* withRealHosts([url]);
  const ref = Result.getOrNull(parseRepositoryRef(withRealHost(url)));
  // A remote with no host is a path on this machine, though it may look like owner/repo.
  return ref?.host && Result.isSuccess(github.acceptsHost(ref)) ? ref : null;
});

/** The remotes on the configured host, the likeliest home of the project first. */
export const remoteRepositories = Effect.fnUntraced(function* (
  github: GitHubService,
  remotes: ReadonlyArray<{ readonly name: string; readonly url: string }>,
  remedy: string,
): Effect.fn.Return<readonly [RepositoryRef, ...Array<RepositoryRef>], Problem> {
  const ordered = remotes.toSorted((a, b) => rank(a.name) - rank(b.name));
  const found = yield* Effect.forEach(ordered, ({ url }) => repositoryAt(github, url));
  const [first, ...others] = found.filter((ref) => ref !== null);
  if (first) return [first, ...others];
  return yield* Effect.fail<Problem>({
    status: "unavailable",
    reason: "no_github_remote",
    message: `No remote of this checkout is on ${github.endpoints.host}. ${remedy}, or set GH_HOST.`,
  });
});

/** The repository that the checkout around `directory` contributes to, as `owner/repo`. */
export const currentRepository = Effect.fnUntraced(function* (directory: string) {
  const { remotes } = yield* Git.use((git) => git.inspectCheckout(directory));
  const [home] = yield* remoteRepositories(yield* GitHub, remotes, "Name the repository");
  return formatRepositoryRef(home);
});
