import * as Effect from "effect/Effect";
import { isolatedEnvironment } from "./environment.ts";
import { failed, quoteGit } from "./git-error.ts";
import { type GitConfig, runGit } from "./git-process.ts";

/** `merge-tree --write-tree` arrived in 2.38. */
export const supportedVersion = Effect.fnUntraced(function* ({ env, timeoutMs }: GitConfig) {
  const { stdout, stderr } = yield* runGit({ env: isolatedEnvironment(env, []), args: ["version"], timeoutMs });
  const [, version, major, minor] = /^git version ((\d+)\.(\d+)\S*)/.exec(stdout) ?? [];
  if (version === undefined) {
    return yield* failed("git_missing", `The git on PATH does not work (${quoteGit(stderr)}). Install 2.38 or later.`);
  }
  if (Number(major) < 2 || (Number(major) === 2 && Number(minor) < 38)) {
    return yield* failed("git_too_old", `git ${version} is too old. Install git 2.38 or later and put it on PATH.`);
  }
  return version;
});
