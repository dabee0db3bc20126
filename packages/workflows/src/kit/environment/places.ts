import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import * as Context from "effect/Context";
import type { Variables } from "./variables.ts";

interface Folders {
  readonly cwd: string;
  /** Holds the corpus and the managed clones. It need not exist yet. */
  readonly home: string;
  readonly corpus: string;
  /** Turns a path that a person gave, with `~` or relative to `cwd`, into an absolute one. */
  readonly absolute: (path: string) => string;
}

export class Places extends Context.Service<Places, Folders>()("pullscope/Places") {}

const dataFolder = (env: Variables, user: string): string => {
  if (process.platform === "win32") return env.LOCALAPPDATA || join(user, "AppData", "Local");
  if (env.XDG_DATA_HOME && isAbsolute(env.XDG_DATA_HOME)) return env.XDG_DATA_HOME;
  return process.platform === "darwin" ? join(user, "Library", "Application Support") : join(user, ".local", "share");
};

export const placesOf = (env: Variables, cwd: string, host: string): Folders => {
  const user = env.HOME || env.USERPROFILE || homedir();
  // No shell stands between an MCP client's settings and us, so `~` arrives as it was typed.
  const absolute = (path: string) => resolve(cwd, /^~($|[/\\])/.test(path) ? join(user, path.slice(1)) : path);
  const chosen = env.PULLSCOPE_HOME?.trim();
  const home = chosen ? absolute(chosen) : join(dataFolder(env, user), "pullscope", host.replace(/[^\w.-]/g, "_"));
  return { cwd, home, corpus: join(home, "corpus.db"), absolute };
};
