import { type Problem, toProblem } from "@pullscope/core";
import * as Effect from "effect/Effect";
import { type GitError, unavailable } from "./git-error.ts";
import { type GitConfig, readGit, runGit } from "./git-process.ts";
import { mergeBase, pathsBetween, shallowClone } from "./history.ts";
import { parseRefs, parseRemotes, REF_FORMAT, sortedPaths } from "./parse.ts";
import { requireBranch } from "./remote.ts";
import { headOf, inLocated, locateRepository } from "./repository.ts";
import { borrowObjects } from "./scratch.ts";
import { uncommittedPaths } from "./uncommitted.ts";
import type { Checkout } from "./values.ts";

/** Likeliest first: a branch the caller names before a guess, a fork's upstream before it, remote before local. */
const baseCandidates = (remotes: ReadonlyArray<string>, named: string | null): Array<string> => {
  const ordered = [...new Set(["upstream", "origin", ...remotes])];
  const refsOf = (remoteNames: ReadonlyArray<string>, localNames: ReadonlyArray<string>) => [
    ...ordered.flatMap((remote) => remoteNames.map((name) => `refs/remotes/${remote}/${name}`)),
    ...localNames.map((name) => `refs/heads/${name}`),
  ];
  return [...(named ? refsOf([named], [named]) : []), ...refsOf(["HEAD", "main", "master"], ["main", "master"])];
};

const noCommits = () => unavailable("no_commits", "This branch has no commits yet, so it has no base. Commit first.");

const noDefaultBranch = () =>
  unavailable(
    "base_unknown",
    "The base is unknown: there is no remote HEAD, main or master. Run `git remote set-head origin --auto`, " +
      "or give the branch that this work started from one of those names.",
  );

export const inspectCheckout = Effect.fnUntraced(function* (
  config: GitConfig,
  directory: string,
  defaultBranch: string | null | undefined,
) {
  const named = defaultBranch ? yield* requireBranch(defaultBranch) : null;
  const repository = yield* locateRepository(config, directory);
  const command = (...args: Array<string>) => inLocated(config, repository, ...args);
  const [head_oid, symbolic, remoteList] = yield* Effect.all(
    [
      headOf(config, repository),
      runGit(command("symbolic-ref", "--quiet", "HEAD")),
      readGit(command("remote", "--verbose")),
    ],
    { concurrency: "unbounded" },
  );
  const remotes = parseRemotes(remoteList, "fetch");
  const remoteNames = remotes.map(({ name }) => name);
  const candidates = baseCandidates(remoteNames, named);
  const standsAlone = remotes.length === 0;
  const patterns = standsAlone ? [...candidates, "refs/heads"] : candidates;
  const refs = parseRefs(yield* readGit(command("for-each-ref", REF_FORMAT, ...patterns)));
  // With no remote, a sole branch is the default one, whatever its name.
  const sole = standsAlone && refs.size === 1 ? [...refs.keys()] : [];
  const [tip] = [...candidates, ...sole].flatMap((name) => refs.get(name) ?? []);
  const scratch = yield* borrowObjects(config, repository);

  const problems: Array<Problem> = [];
  const orUnknown = <A>(part: Effect.Effect<A, GitError>) =>
    Effect.catch(part, (error) => {
      problems.push(toProblem(repository.shallow && error.reason === "unrelated_histories" ? shallowClone() : error));
      return Effect.succeed(null);
    });

  const findBase = () => {
    if (head_oid === null) return Effect.fail(noCommits());
    return tip ? mergeBase(scratch, tip.oid, head_oid) : Effect.fail(noDefaultBranch());
  };
  const base_oid = yield* orUnknown(findBase());
  const committedPaths = () => {
    if (head_oid === null) return Effect.succeed([]);
    return base_oid === null ? Effect.succeed(null) : pathsBetween(scratch, base_oid, head_oid);
  };
  const committed = yield* orUnknown<ReadonlyArray<string> | null>(committedPaths());
  const uncommitted = yield* orUnknown(uncommittedPaths(config, repository, scratch, head_oid));

  const checkout: Checkout = {
    root: repository.worktree ?? repository.gitDirectory,
    remotes,
    branch: symbolic.code === 0 ? symbolic.stdout.trim().replace(/^refs\/heads\//, "") : null,
    head_oid,
    base_ref: tip?.target.replace(/^refs\/(heads|remotes)\//, "") ?? null,
    base_tip_oid: tip?.oid ?? null,
    base_oid,
    changed_paths: committed && uncommitted && sortedPaths([...committed, ...uncommitted]),
    uncommitted_paths: uncommitted,
    problems,
  };
  return checkout;
}, Effect.scoped);
