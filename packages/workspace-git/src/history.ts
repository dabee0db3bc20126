import * as Effect from "effect/Effect";
import { failed, unavailable, unreadableOutput } from "./git-error.ts";
import { commandFailed, readGit, runGit } from "./git-process.ts";
import { isOid, parseRecords, sortedPaths } from "./parse.ts";
import type { Scratch } from "./scratch.ts";

/** In lower case. A name is refused: it could be an option, and it can move. */
export const requireOid = (field: string, text: string) =>
  isOid(text.toLowerCase())
    ? Effect.succeed(text.toLowerCase())
    : Effect.fail(
        failed("invalid_oid", `${field} must be a full object id of 40 or 64 hex digits. \`git rev-parse\` gives one.`),
      );

export const shallowClone = () =>
  unavailable(
    "shallow_clone",
    "The result is unknown: a shallow clone lacks the history that decides it. Run `git fetch --unshallow`.",
  );

export const mergeBase = Effect.fnUntraced(function* (scratch: Scratch, base: string, head: string) {
  const { code, stdout, stderr } = yield* runGit(scratch.command(["merge-base", base, head]));
  if (code === 0) return stdout.trim();
  // Status 1 also follows a commit that could not be read, but then git says so.
  if (code !== 1 || stderr !== "") return yield* commandFailed("merge-base", stderr);
  return yield* unavailable(
    "unrelated_histories",
    `The result is unknown: ${base} and ${head} share no history. Check that both belong to this repository.`,
  );
});

/** Without rename detection a rename is a deletion and an addition, which gives both names and reads no blob. */
export const pathsBetween = Effect.fnUntraced(function* (scratch: Scratch, from: string, to: string) {
  const listing = yield* readGit(scratch.command(["diff-tree", "-r", "-z", "--name-only", "--no-renames", from, to]));
  const paths = parseRecords(listing);
  return paths ? sortedPaths(paths) : yield* unreadableOutput("diff-tree");
});
