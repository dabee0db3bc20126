import { cp, readdir } from "node:fs/promises";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import type { Environment, Setting } from "./environment.ts";
import { onDisk, unreadableOutput } from "./git-error.ts";
import { type GitConfig, readGit, runGit } from "./git-process.ts";
import { ifPresent, replaceFile } from "./layout.ts";
import { parseConfig, parseStatus, sortedPaths } from "./parse.ts";
import { inLocated, type Repository } from "./repository.ts";
import type { Scratch } from "./scratch.ts";

/** The settings that decide whether a file counts as changed. None of them names a program. */
const COMPARISON_SETTINGS =
  "^core\\.(autocrlf|eol|filemode|symlinks|ignorecase|precomposeunicode|trustctime|checkstat|longpaths|" +
  "sparsecheckout|sparsecheckoutcone|excludesfile|attributesfile)$";

/** Git would otherwise run itself inside each submodule, with that submodule's configuration. */
const STATUS = ["status", "--porcelain", "-z", "--no-renames", "--untracked-files=all", "--ignore-submodules=dirty"];

/** Lets git find the user's own ignore file. Their configuration stays switched off. */
const homeVariables = ({ HOME, USERPROFILE, XDG_CONFIG_HOME }: Environment) => ({ HOME, USERPROFILE, XDG_CONFIG_HOME });

const copyState = async ({ gitDirectory, commonDirectory }: Repository, scratch: Scratch): Promise<void> => {
  // Git compares the index's own time with its entries', to notice a file edited in the second it was staged.
  const copy = (from: string, name: string) =>
    ifPresent(cp(join(from, name), join(scratch.path, name), { preserveTimestamps: true, dereference: true }));
  const indexes = (await readdir(gitDirectory)).filter((name) => name === "index" || name.startsWith("sharedindex."));
  for (const name of [...indexes, "info/sparse-checkout"]) await copy(gitDirectory, name);
  for (const name of ["info/exclude", "info/attributes"]) await copy(commonDirectory, name);
};

/** Runs `git status` on the real worktree, but from the scratch folder and with a copy of the index. */
export const uncommittedPaths = Effect.fnUntraced(function* (
  config: GitConfig,
  repository: Repository,
  scratch: Scratch,
  head: string | null,
) {
  if (repository.worktree === null) return [];
  const listing = yield* runGit(inLocated(config, repository, "config", "--null", "--get-regexp", COMPARISON_SETTINGS));
  const settings: Array<Setting> = [...parseConfig(listing.stdout)];
  yield* onDisk(async () => {
    await copyState(repository, scratch);
    if (head !== null) await replaceFile(scratch.path, "HEAD", `${head}\n`);
  });
  const env = { ...homeVariables(config.env), GIT_WORK_TREE: repository.worktree };
  const paths = parseStatus(yield* readGit(scratch.command(STATUS, { directory: repository.worktree, env, settings })));
  return paths ? sortedPaths(paths) : yield* unreadableOutput("status");
});
