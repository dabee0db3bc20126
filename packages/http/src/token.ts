import { execFile } from "node:child_process";
import { readFile, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { decodeUserText } from "@pullscope/core/user-text";
import { parse } from "dotenv";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Semaphore from "effect/Semaphore";

/** Variables by name, as in `process.env`. */
export type Environment = Readonly<Record<string, string | undefined>>;

/** A token, with the place that held it. */
export interface FoundToken {
  readonly token: string;
  /** Where it came from, in words. */
  readonly source: string;
}

/** Where the caller allows a token to be looked for. */
export interface TokenSearch {
  readonly env: Environment;
  /** The folder whose `.env` is read. */
  readonly cwd: string;
  /** Given, it ends the search. Null reads anonymously. */
  readonly token?: string | null | undefined;
  /** Whether to go on from the variables to `.env` and a CLI's login. */
  readonly discover: boolean;
}

/** Where one host's token may be, in the order of looking. */
export interface TokenPlaces {
  readonly variables: ReadonlyArray<string>;
  /** The folder may be a stranger's checkout, so name only tokens here: an address from `.env` could steal one. */
  readonly dotenvKeys: ReadonlyArray<string>;
  /** A program that prints the token of its login. */
  readonly cli?: { readonly program: string; readonly args: ReadonlyArray<string>; readonly source: string };
}

const MAX_DOTENV_BYTES = 1_000_000;
const CLI_TIMEOUT_MS = 10_000;
/** Long enough that the requests of one call do not each start the CLI. */
const MISS_STANDS_MS = 30_000;

const firstOf = (values: Environment, keys: ReadonlyArray<string>, suffix = ""): FoundToken | null => {
  for (const key of keys) {
    const token = values[key]?.trim();
    if (token) return { token, source: `${key}${suffix}` };
  }
  return null;
};

/** The variables in a folder's `.env`, or none if it cannot be read. Take only credentials from it. */
export const readDotenv = (cwd: string): Effect.Effect<Environment> =>
  Effect.tryPromise(async () => {
    const path = join(cwd, ".env");
    const file = await stat(path);
    // `.env` is often a Python virtual environment, and may be a pipe or a link to a device.
    return file.isFile() && file.size <= MAX_DOTENV_BYTES ? parse(decodeUserText(await readFile(path))) : {};
  }).pipe(Effect.orElseSucceed(() => ({})));

const fromCli = (env: Environment, { program, args, source }: NonNullable<TokenPlaces["cli"]>) =>
  Effect.callback<FoundToken | null>((resume, signal) => {
    // Windows looks for a program in the working folder first.
    const options = { env, cwd: homedir(), signal, timeout: CLI_TIMEOUT_MS, windowsHide: true };
    execFile(program, args, options, (error, stdout) => {
      const token = stdout.trim();
      resume(Effect.succeed(error === null && /^\S+$/.test(token) ? { token, source } : null));
    });
  });

/** Keeps what a look-up finds. After finding nothing it looks again in 30 s, so a running server notices a new login. */
export const rememberFound = <A>(lookUp: Effect.Effect<A | null>): Effect.Effect<A | null> => {
  let found: A | null = null;
  let nextLookAt = Number.NEGATIVE_INFINITY;
  return Effect.gen(function* () {
    if (found !== null || (yield* Clock.currentTimeMillis) < nextLookAt) return found;
    found = yield* lookUp;
    nextLookAt = (yield* Clock.currentTimeMillis) + MISS_STANDS_MS;
    return found;
  }).pipe(Semaphore.makeUnsafe(1).withPermits(1));
};

/** Looks in the variables, then `.env`, then a CLI's login. Call it once and share the effect, which remembers. */
export const findToken = (places: TokenPlaces, search: TokenSearch): Effect.Effect<FoundToken | null> =>
  rememberFound(
    Effect.gen(function* () {
      if (search.token !== undefined) return search.token ? { token: search.token, source: "the token option" } : null;
      const fromVariables = firstOf(search.env, places.variables);
      if (fromVariables !== null || !search.discover) return fromVariables;
      const fromDotenv = firstOf(yield* readDotenv(search.cwd), places.dotenvKeys, " in .env");
      return fromDotenv ?? (places.cli ? yield* fromCli(search.env, places.cli) : null);
    }),
  );
