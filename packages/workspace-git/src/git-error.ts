import { clip, singleLine } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";

/** Structurally a `Problem`, so it can stand as an item's outcome. It holds no token and no cause. */
export class GitError extends Schema.TaggedError<GitError>()("GitError", {
  status: Schema.Literals(["retryable", "unavailable", "failed"]),
  reason: Schema.String,
  message: Schema.String,
}) {}

const withStatus = (status: GitError["status"]) => (reason: string, message: string) =>
  new GitError({ status, reason, message });

export const failed = withStatus("failed");
export const unavailable = withStatus("unavailable");
export const retryable = withStatus("retryable");

/** Git repeats what a server or a repository told it, so its words are a stranger's text. */
export const quoteGit = (stderr: string): string => clip(singleLine(stderr), 300) || "no message";

export const unreadableOutput = (command: string) =>
  failed("git_failed", `The output of git ${command} could not be read. Check the repository with \`git fsck\`.`);

/** Runs file operations to their end, so that nothing is still writing when a folder is cleaned up. */
export const onDisk = <A>(operation: () => Promise<A>): Effect.Effect<A, GitError> =>
  Effect.uninterruptible(
    Effect.tryPromise({
      try: operation,
      catch: (cause) =>
        failed(
          "file_system",
          `A file operation failed (${quoteGit(String(cause))}). Check the folder's permissions and free space.`,
        ),
    }),
  );
