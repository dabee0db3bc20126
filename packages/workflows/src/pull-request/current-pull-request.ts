import { formatRepositoryRef, formatThreadRef, type Problem, parseRepositoryRef } from "@pullscope/core";
import { GitHub } from "@pullscope/github-adapter";
import { Git } from "@pullscope/workspace-git";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";

/** By convention the repository that a fork came from is the remote `upstream`. */
const REMOTE_ORDER = ["upstream", "github", "origin"];

const rank = (name: string): number => (REMOTE_ORDER.includes(name) ? REMOTE_ORDER.indexOf(name) : REMOTE_ORDER.length);

const unavailable = (reason: string, message: string) =>
  Effect.fail<Problem>({ status: "unavailable", reason, message });

/** The pull request of the branch that is checked out in `directory`, as `owner/repo#12`. */
export const currentPullRequest = Effect.fnUntraced(function* (directory: string) {
  const github = yield* GitHub;
  const branch = yield* Git.use((git) => git.currentBranch(directory));
  const repositoryAt = (url: string | null) => {
    const ref = url === null ? null : Result.getOrNull(parseRepositoryRef(url));
    // A remote with no host is a path on this machine, though it may look like owner/repo.
    return ref?.host && Result.isSuccess(github.acceptsHost(ref)) ? ref : null;
  };

  const tracked = repositoryAt(branch.pull_request?.url ?? null);
  if (tracked && branch.pull_request) return formatThreadRef({ ...tracked, number: branch.pull_request.number });

  const repositories = branch.remotes
    .toSorted((a, b) => rank(a.name) - rank(b.name))
    .flatMap((remote) => repositoryAt(remote.url) ?? []);
  if (repositories.length === 0) {
    return yield* unavailable(
      "no_github_remote",
      `No remote of this checkout is on ${github.endpoints.host}. Pass the pull request's link, or set GH_HOST.`,
    );
  }
  const head = repositoryAt(branch.push_url);
  const found = yield* github.findPullRequestForBranch({ repositories, head, branch: branch.remote_name });
  if (found !== null) return formatThreadRef(found);
  return yield* unavailable(
    "no_pull_request",
    `No pull request found for branch ${branch.remote_name} in ${repositories.map(formatRepositoryRef).join(" or ")}. Open one, or pass its link.`,
  );
});
