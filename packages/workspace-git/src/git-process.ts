import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { tmpdir } from "node:os";
import * as Effect from "effect/Effect";
import type { Environment } from "./environment.ts";
import { failed, type GitError, quoteGit, retryable } from "./git-error.ts";

/** What to pass to `Git.layer`. */
export interface GitConfig {
  /** Only an allowlist of these reaches git. */
  readonly env: Environment;
  /** For each local git process. Default: 2 minutes. */
  readonly timeoutMs?: number | undefined;
  /** For a fetch. Default: 30 minutes. */
  readonly fetchTimeoutMs?: number | undefined;
}

export interface Invocation {
  /** The child's whole environment. */
  readonly env: Environment;
  readonly args: ReadonlyArray<string>;
  readonly directory?: string | undefined;
  readonly input?: string | undefined;
  readonly timeoutMs?: number | undefined;
}

export interface GitOutput {
  readonly code: number;
  readonly stdout: string;
  readonly stderr: string;
}

const TIMEOUT_MS = 120_000;
const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;
const MAX_STDERR_LENGTH = 16_384;
const HAS_PROCESS_GROUPS = process.platform !== "win32";
const NEVER_RUN = ["-c", "core.hooksPath=/dev/null", "-c", "core.fsmonitor=false"];

/** A fetch has helpers of its own, which outlive git unless the whole group is ended. */
const kill = (child: ChildProcess): void => {
  if (child.pid === undefined) return;
  try {
    if (HAS_PROCESS_GROUPS) process.kill(-child.pid, "SIGKILL");
    else if (child.exitCode === null) {
      spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"], { cwd: tmpdir(), windowsHide: true });
      child.kill("SIGKILL");
    }
  } catch {
    // It has already ended.
  }
};

const running = new Set<ChildProcess>();

const killRunning = (): void => running.forEach(kill);

const track = (child: ChildProcess): void => {
  if (running.size === 0) process.on("exit", killRunning);
  running.add(child);
  // A git that was killed leaves its helpers holding its pipes, and we would wait for those until the timeout.
  child.once("exit", (code) => {
    if (code === null && HAS_PROCESS_GROUPS) kill(child);
  });
  child.once("close", () => {
    running.delete(child);
    if (running.size === 0) process.off("exit", killRunning);
  });
};

const notStarted = (cause: unknown): GitError => {
  const code = cause instanceof Error && "code" in cause ? String(cause.code) : "unknown cause";
  return code === "ENOENT"
    ? failed("git_missing", "git was not found. Install git 2.38 or later and put it on PATH.")
    : failed("git_failed", `git could not be started (${code}). Check the path given, and that \`git version\` works.`);
};

const launch = ({ env, args, directory, input }: Invocation) => {
  const child = spawn("git", [...NEVER_RUN, ...(directory === undefined ? [] : ["-C", directory]), ...args], {
    env,
    // Windows looks for a program in the working folder first, and that may be a stranger's checkout.
    cwd: tmpdir(),
    detached: HAS_PROCESS_GROUPS,
    windowsHide: true,
  });
  track(child);
  const ended = new Promise<Effect.Effect<Omit<GitOutput, "stdout">, GitError>>((resolve) => {
    let stderr = "";
    child.once("error", (cause) => resolve(Effect.fail(notStarted(cause))));
    child.once("close", (code, signal) =>
      resolve(
        code === null
          ? Effect.fail(retryable("git_failed", `git ${args[0]} was ended by ${signal}. Try again.`))
          : Effect.succeed({ code, stderr }),
      ),
    );
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      if (stderr.length < MAX_STDERR_LENGTH) stderr += text;
    });
  });
  // Git may exit without reading its input; its status says what happened.
  child.stdin.on("error", () => {}).end(input);
  return { child, ended };
};

export const withTimeout = ({ args, timeoutMs = TIMEOUT_MS }: Pick<Invocation, "args" | "timeoutMs">) =>
  Effect.timeoutOrElse({
    duration: timeoutMs,
    orElse: () =>
      Effect.fail(retryable("timeout", `git ${args[0]} did not finish within ${timeoutMs / 1000} s. Try again.`)),
  });

/** A process that ends with its scope. `read` gives null after the last of its output. */
export const startGit = Effect.fnUntraced(function* (invocation: Invocation) {
  const { child, ended } = yield* Effect.acquireRelease(
    Effect.try({ try: () => launch(invocation), catch: notStarted }),
    (launched) =>
      Effect.promise(() => {
        if (running.has(launched.child)) kill(launched.child);
        launched.child.stdout.destroy();
        launched.child.stderr.destroy();
        return launched.ended;
      }),
  );
  // Node discards the unread output of a child that has exited, unless something is listening for it.
  child.stdout.on("readable", () => {});
  const output: AsyncIterator<Buffer> = child.stdout[Symbol.asyncIterator]();
  return {
    read: Effect.promise(() =>
      output.next().then(
        (next) => (next.done ? null : next.value),
        () => null,
      ),
    ),
    exit: Effect.flatten(Effect.promise(() => ended)),
  };
});

export const runGit = (invocation: Invocation): Effect.Effect<GitOutput, GitError> =>
  Effect.gen(function* () {
    const git = yield* startGit(invocation);
    const chunks: Array<Buffer> = [];
    let size = 0;
    for (let chunk = yield* git.read; chunk !== null; chunk = yield* git.read) {
      size += chunk.length;
      if (size > MAX_OUTPUT_BYTES) {
        return yield* failed("too_large", `git ${invocation.args[0]} printed over 256 MiB: too many files to read.`);
      }
      chunks.push(chunk);
    }
    return { ...(yield* git.exit), stdout: Buffer.concat(chunks).toString() };
  }).pipe(Effect.scoped, withTimeout(invocation));

export const commandFailed = (command: string, stderr: string): GitError =>
  failed("git_failed", `git ${command} failed (${quoteGit(stderr)}). Check the repository with \`git fsck\`.`);

/** The output of a command that has no use for any status but 0. */
export const readGit = (invocation: Invocation): Effect.Effect<string, GitError> =>
  Effect.flatMap(runGit(invocation), ({ code, stdout, stderr }) =>
    code === 0 ? Effect.succeed(stdout) : Effect.fail(commandFailed(invocation.args[0] ?? "", stderr)),
  );
