import { execFile } from "node:child_process";
import { readFile, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import type { Endpoints } from "@pullscope/github-adapter";
import { parse } from "dotenv";
import * as Effect from "effect/Effect";
import type { Settings } from "../../runtime/options.ts";
import { decodeUserText } from "./user-text.ts";

export interface FoundToken {
  readonly token: string;
  /** Where it came from, in words. */
  readonly source: string;
}

/** The folder may be a stranger's checkout, so nothing else is taken from `.env`: an endpoint there could steal the token. */
const DOTENV_KEYS = ["GH_TOKEN", "GITHUB_TOKEN"];
const MAX_DOTENV_BYTES = 1_000_000;
const GH_TIMEOUT_MS = 10_000;

const firstOf = (values: Settings["env"], keys: ReadonlyArray<string>, suffix = ""): FoundToken | null => {
  for (const key of keys) {
    const token = values[key]?.trim();
    if (token) return { token, source: `${key}${suffix}` };
  }
  return null;
};

const fromDotenv = (cwd: string, keys: ReadonlyArray<string>) =>
  Effect.tryPromise(async () => {
    const path = join(cwd, ".env");
    const file = await stat(path);
    // `.env` is often a Python virtual environment, and may be a pipe or a link to a device.
    if (!file.isFile() || file.size > MAX_DOTENV_BYTES) return null;
    return firstOf(parse(decodeUserText(await readFile(path))), keys, " in .env");
  }).pipe(Effect.orElseSucceed(() => null));

const fromGh = (env: Settings["env"], endpoints: Endpoints) =>
  Effect.callback<FoundToken | null>((resume, signal) => {
    // Ask for the host that will receive the token, so that a github.com login never follows an overridden API URL.
    const hostname = new URL(endpoints.api_url).host.replace(/^api\./, "");
    // Windows looks for a program in the working folder first.
    const options = { env, cwd: homedir(), signal, timeout: GH_TIMEOUT_MS, windowsHide: true };
    execFile("gh", ["auth", "token", "--hostname", hostname], options, (error, stdout) => {
      const token = stdout.trim();
      resume(Effect.succeed(error === null && /^\S+$/.test(token) ? { token, source: "gh auth token" } : null));
    });
  });

export const findToken = Effect.fnUntraced(function* (settings: Settings, endpoints: Endpoints) {
  if (settings.token !== undefined)
    return settings.token ? { token: settings.token, source: "the token option" } : null;
  const fromEnvironment = firstOf(settings.env, endpoints.token_variables);
  if (fromEnvironment !== null || !settings.discoverToken) return fromEnvironment;
  const keys = DOTENV_KEYS.filter((key) => endpoints.token_variables.includes(key));
  return (yield* fromDotenv(settings.cwd, keys)) ?? (yield* fromGh(settings.env, endpoints));
});
