import { formatRepositoryRef, type Problem, type RepositoryRef } from "@pullscope/core";
import { Git } from "@pullscope/workspace-git";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { Forges } from "./forges.ts";
import { repositoryRef } from "./refs.ts";
import { withRealHosts } from "./ssh-aliases.ts";

/** By convention the repository that a fork came from is the remote `upstream`. */
const REMOTE_ORDER = ["upstream", "github", "origin"];

const rank = (name: string): number => (REMOTE_ORDER.includes(name) ? REMOTE_ORDER.indexOf(name) : REMOTE_ORDER.length);

export const repositoryAt = Effect.fnUntraced(function* (url: string | null) {
  if (url === null) return null;
  const withRealHost = yield* withRealHosts([url]);
  const ref = Result.getOrNull(yield* Effect.result(repositoryRef(withRealHost(url))));
  // A remote with no host is a path on this machine, though it may look like owner/repo.
  return ref?.host ? ref : null;
});

/** The remotes on configured hosts, the likeliest home of the project first. */
export const remoteRepositories = Effect.fnUntraced(function* (
  remotes: ReadonlyArray<{ readonly name: string; readonly url: string }>,
  remedy: string,
): Effect.fn.Return<readonly [RepositoryRef, ...Array<RepositoryRef>], Problem, Forges> {
  const ordered = remotes.toSorted((a, b) => rank(a.name) - rank(b.name));
  const found = yield* Effect.forEach(ordered, ({ url }) => repositoryAt(url));
  const [first, ...others] = found.filter((ref) => ref !== null);
  if (first) return [first, ...others];
  const hosts = (yield* Forges).all.map(({ host }) => host);
  return yield* Effect.fail<Problem>({
    status: "unavailable",
    reason: "no_github_remote",
    message: `No remote of this checkout is on ${hosts.join(" or ")}. ${remedy}, or set GH_HOST.`,
  });
});

/** The repository that the checkout around `directory` contributes to, by its name. */
export const currentRepository = Effect.fnUntraced(function* (directory: string) {
  const { remotes } = yield* Git.use((git) => git.inspectCheckout(directory));
  const [home] = yield* remoteRepositories(remotes, "Name the repository");
  return formatRepositoryRef(home);
});
