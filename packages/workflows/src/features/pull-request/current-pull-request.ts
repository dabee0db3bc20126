import { formatRepositoryRef, formatThreadRef, type Problem, type RepositoryRef, threadIn } from "@pullscope/core";
import { Git } from "@pullscope/workspace-git";
import * as Effect from "effect/Effect";
import { forgeOf } from "../../kit/forges/forges.ts";
import { remoteRepositories, repositoryAt } from "../../kit/forges/remotes.ts";

const unavailable = (reason: string, message: string) =>
  Effect.fail<Problem>({ status: "unavailable", reason, message });

/** The pull request of the branch that is checked out in `directory`, by its name. */
export const currentPullRequest = Effect.fnUntraced(function* (directory: string) {
  const branch = yield* Git.use((git) => git.currentBranch(directory));
  const tracked = yield* repositoryAt(branch.pull_request?.url ?? null);
  if (tracked && branch.pull_request)
    return formatThreadRef(threadIn(tracked, "pull_request", branch.pull_request.number));

  const repositories = yield* remoteRepositories(branch.remotes, "Pass the pull request's link");
  const head = yield* repositoryAt(branch.push_url);
  for (const forge of new Set(yield* Effect.forEach(repositories, forgeOf))) {
    const here = ({ host }: RepositoryRef) => host === forge.host;
    const query = { repositories: repositories.filter(here), head: head && here(head) ? head : null };
    const found = yield* forge.findPullRequestForBranch({ ...query, branch: branch.remote_name });
    if (found !== null) return formatThreadRef(found);
  }
  return yield* unavailable(
    "no_pull_request",
    `No pull request found for branch ${branch.remote_name} in ${repositories.map(formatRepositoryRef).join(" or ")}. Open one, or pass its link.`,
  );
});
