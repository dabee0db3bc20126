import { formatRepositoryRef, formatThreadRef, type Problem } from "@pullscope/core";
import { GitHub } from "@pullscope/github-adapter";
import { Git } from "@pullscope/workspace-git";
import * as Effect from "effect/Effect";
import { remoteRepositories, repositoryAt } from "../../kit/forges/remotes.ts";

const unavailable = (reason: string, message: string) =>
  Effect.fail<Problem>({ status: "unavailable", reason, message });

/** The pull request of the branch that is checked out in `directory`, as `owner/repo#12`. */
export const currentPullRequest = Effect.fnUntraced(function* (directory: string) {
  const github = yield* GitHub;
  const branch = yield* Git.use((git) => git.currentBranch(directory));
  const tracked = yield* repositoryAt(github, branch.pull_request?.url ?? null);
  if (tracked && branch.pull_request) return formatThreadRef({ ...tracked, number: branch.pull_request.number });

  const repositories = yield* remoteRepositories(github, branch.remotes, "Pass the pull request's link");
  const head = yield* repositoryAt(github, branch.push_url);
  const found = yield* github.findPullRequestForBranch({ repositories, head, branch: branch.remote_name });
  if (found !== null) return formatThreadRef(found);
  return yield* unavailable(
    "no_pull_request",
    `No pull request found for branch ${branch.remote_name} in ${repositories.map(formatRepositoryRef).join(" or ")}. Open one, or pass its link.`,
  );
});
