import { join, resolve } from "node:path";
import * as Effect from "effect/Effect";
import { userEnvironment } from "./environment.ts";
import { failed, quoteGit } from "./git-error.ts";
import { type GitConfig, type Invocation, runGit } from "./git-process.ts";
import type { ObjectFormat } from "./layout.ts";

export interface Repository {
  /** Null when it is bare. */
  readonly worktree: string | null;
  /** Holds this worktree's HEAD and index. */
  readonly gitDirectory: string;
  /** Holds what linked worktrees share. */
  readonly commonDirectory: string;
  readonly objects: string;
  readonly format: ObjectFormat;
  readonly shallow: boolean;
}

/** Only for commands that read refs and settings: any other could run what the repository configures. */
export const inRepository = (config: GitConfig, directory: string, ...args: Array<string>): Invocation => ({
  env: userEnvironment(config.env),
  directory: resolve(directory),
  args,
  timeoutMs: config.timeoutMs,
});

const LOCATE = [
  "-c",
  "safe.bareRepository=all",
  "rev-parse",
  "--path-format=absolute",
  "--is-bare-repository",
  "--is-shallow-repository",
  "--show-object-format",
  "--git-dir",
  "--git-common-dir",
  // Last, because it fails in a bare repository, after the others have been printed.
  "--show-toplevel",
];

export const locateRepository = Effect.fnUntraced(function* (config: GitConfig, directory: string) {
  const refuse = (cause: string) =>
    failed(
      "not_a_checkout",
      `${quoteGit(directory)} is not a usable git repository (${cause}). Give the path of a checkout, or prepare it again.`,
    );
  if (directory === "") return yield* failed("not_a_checkout", "The path is empty. Give the path of a checkout.");
  const { code, stdout, stderr } = yield* runGit(inRepository(config, directory, ...LOCATE));
  const lines = stdout.split("\n").slice(0, -1);
  const [bare, shallow, format, gitDirectory, commonDirectory, worktree = null] = lines;
  if (!gitDirectory || !commonDirectory || (code !== 0 && bare !== "true")) return yield* refuse(quoteGit(stderr));
  if (lines.length !== (code === 0 ? 6 : 5)) return yield* refuse("its path holds a line break");
  if (format !== "sha1" && format !== "sha256") return yield* refuse("its object format is unknown");
  const objects = join(commonDirectory, "objects");
  const repository: Repository = {
    worktree,
    gitDirectory,
    commonDirectory,
    objects,
    format,
    shallow: shallow === "true",
  };
  return repository;
});

/** Null before the first commit. */
export const headOf = (config: GitConfig, repository: Repository) =>
  Effect.map(runGit(inLocated(config, repository, "rev-parse", "--quiet", "--verify", "HEAD")), ({ code, stdout }) =>
    code === 0 ? stdout.trim() : null,
  );

/** As `inRepository`, once git has found the repository and accepted its owner. */
export const inLocated = (config: GitConfig, { gitDirectory }: Repository, ...args: Array<string>): Invocation => {
  const invocation = inRepository(config, gitDirectory, ...args);
  return { ...invocation, env: { ...invocation.env, GIT_DIR: gitDirectory } };
};
