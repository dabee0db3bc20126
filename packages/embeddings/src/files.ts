import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { ModelError } from "./errors.ts";
import { DEFAULT_MODEL, type ModelOptions, type Variables } from "./options.ts";
import { type ModelFiles, NEEDED, PARTS } from "./parts.ts";

const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*$/;

const filesIn = (folder: string): ModelFiles | undefined => {
  const find = (paths: ReadonlyArray<string>) => paths.map((path) => join(folder, path)).find(existsSync);
  const [tokenizer, settings, weights] = [find(PARTS.tokenizer), find(PARTS.settings), find(PARTS.weights)];
  return tokenizer && settings && weights ? { tokenizer, settings, weights } : undefined;
};

const userFolder = (env: Variables): string => env.HOME || env.USERPROFILE || homedir();

/** No shell stands between an MCP client's settings and us, so `~` arrives as it was typed. */
const absolute = (path: string, env: Variables, cwd: string): string =>
  resolve(cwd, /^~($|[/\\])/.test(path) ? join(userFolder(env), path.slice(1)) : path);

/** What the hub's own tools have downloaded of a model. */
const filesInHubCache = (cache: string, name: string): ModelFiles | undefined => {
  const folder = join(cache, `models--${name.replace("/", "--")}`);
  const main = join(folder, "refs", "main");
  return existsSync(main) ? filesIn(join(folder, "snapshots", readFileSync(main, "utf8").trim())) : undefined;
};

/** A folder that exists wins over a hub name that is spelled the same. */
export const findFiles = async (options: ModelOptions): Promise<ModelFiles> => {
  const { model, env = process.env, cwd = process.cwd() } = options;
  const name = model ?? DEFAULT_MODEL;
  const folder = absolute(name, env, cwd);
  // The default is never a folder: the working folder may be a stranger's checkout.
  if (model !== undefined && (existsSync(folder) || !HUB_NAME.test(name))) {
    const files = filesIn(folder);
    if (files) return files;
    const remedy = `Give a model's folder, or a hub name such as ${DEFAULT_MODEL}.`;
    throw new ModelError("model_not_found", `There is no model in ${folder}. ${NEEDED} ${remedy}`);
  }

  const home = absolute(env.HF_HOME || join(env.XDG_CACHE_HOME || join("~", ".cache"), "huggingface"), env, cwd);
  const kept = join(home, "pullscope", name);
  const present = filesIn(kept) ?? filesInHubCache(absolute(env.HF_HUB_CACHE || join(home, "hub"), env, cwd), name);
  if (present) return present;
  const offline = /^(1|on|yes|true)$/i.test(env.HF_HUB_OFFLINE ?? "");
  if (offline || !options.download) {
    const remedy = offline ? "Unset HF_HUB_OFFLINE, or give a model's folder." : "`pullscope embed` downloads it.";
    throw new ModelError("model_not_downloaded", `The model ${name} is not on this machine. ${remedy}`);
  }
  const { download } = await import("./download.ts");
  return download(name, kept, env, options.signal);
};
