import { execFile } from "node:child_process";
import { tmpdir } from "node:os";
import * as Effect from "effect/Effect";
import { GitError } from "./git-error.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

export interface GitOutput {
  readonly code: number;
  readonly stdout: string;
  readonly stderr: string;
}

const TIMEOUT_MS = 30_000;

export const runGit = (env: Environment, args: ReadonlyArray<string>) =>
  Effect.callback<GitOutput, GitError>((resume, signal) => {
    // Windows looks for a program in the working folder first, and that may be a stranger's checkout.
    const options = { env: { ...env, LC_ALL: "C" }, cwd: tmpdir(), signal, timeout: TIMEOUT_MS, windowsHide: true };
    execFile("git", args, options, (error, stdout, stderr) => {
      const code = error?.code ?? 0;
      if (typeof code === "number" && !error?.killed) return resume(Effect.succeed({ code, stdout, stderr }));
      const [reason, message] =
        code === "ENOENT"
          ? ["git_missing", "git was not found. Install git 2.38 or later and put it on PATH."]
          : ["git_failed", "git did not finish. Check that `git status` works here."];
      resume(Effect.fail(new GitError({ status: "failed", reason, message })));
    });
  });
