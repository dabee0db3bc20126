import { execFile } from "node:child_process";
import { tmpdir } from "node:os";
import * as Effect from "effect/Effect";
import { type Environment, userEnvironment } from "./environment.ts";

const TIMEOUT_MS = 5_000;
/** Nothing that ssh could take for an option, or a shell in its configuration for a command. */
const HOST = /^\w[\w.+-]{0,252}$/;

/**
 * The host that ssh would reach for `alias`, in lower case. Use it for the host of an SSH remote. `ssh -G` only prints
 * its configuration and connects to nothing. Where ssh is missing or fails, the alias stands for itself.
 */
export const resolveSshHost = (env: Environment, alias: string): Effect.Effect<string> =>
  Effect.callback((resume, signal) => {
    const answer = (host = alias) => resume(Effect.succeed(host.toLowerCase()));
    if (!HOST.test(alias)) return answer();
    // Windows looks for a program in the working folder first, and that may be a stranger's checkout.
    const options = { env: userEnvironment(env), cwd: tmpdir(), signal, timeout: TIMEOUT_MS, windowsHide: true };
    execFile("ssh", ["-G", alias], options, (error, stdout) =>
      answer(error ? alias : /^hostname (\S+)/m.exec(stdout)?.[1]),
    ).stdin?.end();
  });
