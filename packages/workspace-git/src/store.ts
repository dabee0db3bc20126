import { mkdir, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import * as Effect from "effect/Effect";
import { failed, onDisk, unreadableOutput } from "./git-error.ts";
import { type GitConfig, readGit, runGit } from "./git-process.ts";
import { ifPresent, replaceFile, writeLayout } from "./layout.ts";
import { isOid, parseRefs, REF_FORMAT } from "./parse.ts";
import { type Remote, resolveRemote } from "./remote.ts";
import { makeScratch } from "./scratch.ts";
import type { CloneRequest, FetchRequest } from "./values.ts";

/** A clone has whole histories; a snapshot has single commits. */
type Kind = "clone" | "snapshot";

const FETCH_TIMEOUT_MS = 30 * 60_000;
const ABANDONED_AFTER_MS = 24 * 60 * 60_000;
const BASE = "refs/heads/base";

const localPullRef = (number: number) => `refs/heads/pull-${number}`;

/** The marker is written first, so any half-made folder is recognised, and nobody else's is ever written to. */
const claimFolder = Effect.fnUntraced(function* (store: string, kind: Kind) {
  const marker = `pullscope-${kind}`;
  const names = yield* onDisk(() => mkdir(store, { recursive: true, mode: 0o700 }).then(() => readdir(store)));
  if (names.length > 0 && !names.includes(marker)) {
    return yield* failed("folder_in_use", `${store} holds something other than a managed ${kind}. Use another folder.`);
  }
  yield* onDisk(() => writeFile(join(store, marker), "").then(() => writeLayout(store, "sha1")));
});

const removeAbandonedPacks = async (store: string): Promise<void> => {
  const packs = join(store, "objects", "pack");
  for (const name of (await readdir(packs)).filter((file) => file.startsWith("tmp_"))) {
    const info = await ifPresent(stat(join(packs, name)));
    if (info && Date.now() - info.mtimeMs > ABANDONED_AFTER_MS) await rm(join(packs, name), { force: true });
  }
};

/** What earlier fetches brought, so that the server sends only what is new. */
const knownTips = async (store: string): Promise<Array<string>> => {
  const heads = join(store, "refs", "heads");
  const tips = new Set<string>();
  for (const name of (await ifPresent(readdir(heads))) ?? []) {
    tips.add((await ifPresent(readFile(join(heads, name), "utf8")))?.trim() ?? "");
  }
  return [...tips].filter(isOid);
};

interface Fetch {
  readonly store: string;
  readonly kind: Kind;
  readonly remote: Remote;
  readonly pulls: ReadonlyArray<number>;
  /** The name under which the store keeps the fetched branch. */
  readonly keptAs: string;
}

/**
 * Only objects go to the store, and git adds those atomically. Refs and their locks stay in a scratch folder, so two
 * fetches cannot collide, a killed one leaves nothing in the way, and the store's own configuration is never read.
 */
const fetchObjects = Effect.fnUntraced(function* (
  config: GitConfig,
  { store, kind, remote, pulls, keptAs }: Fetch,
  tips: ReadonlyArray<string>,
) {
  const scratch = yield* makeScratch(config, "sha1", { GIT_OBJECT_DIRECTORY: join(store, "objects") });
  yield* onDisk(async () => {
    await writeFile(join(scratch.path, "packed-refs"), tips.map((tip) => `${tip} refs/known/${tip}\n`).join(""));
    if (kind === "snapshot" && tips.length > 0) await writeFile(join(scratch.path, "shallow"), `${tips.join("\n")}\n`);
  });
  const options = ["--quiet", "--no-tags", "--no-recurse-submodules", ...(kind === "snapshot" ? ["--depth=1"] : [])];
  // A pattern may match nothing, whereas one missing ref named exactly would fail the whole fetch.
  const refspecs = [`+${remote.ref}:${keptAs}`, ...pulls.map((n) => `+${remote.pullRef(n)}*:${localPullRef(n)}*`)];
  const { code, stderr } = yield* runGit(
    scratch.command(["fetch", ...options, "--end-of-options", remote.url, ...refspecs], {
      env: remote.env,
      settings: remote.settings,
      timeoutMs: config.fetchTimeoutMs ?? FETCH_TIMEOUT_MS,
    }),
  );
  if (code !== 0) return yield* remote.explain(stderr);
  return { scratch, refs: parseRefs(yield* readGit(scratch.command(["for-each-ref", REF_FORMAT, "refs/heads"]))) };
});

/** Brings a branch and some pull requests into a managed folder. The scratch folder sees its objects. */
export const fetchIntoStore = Effect.fnUntraced(function* (
  config: GitConfig,
  kind: Kind,
  request: CloneRequest,
  pulls: ReadonlyArray<number>,
  keptAs: string = BASE,
) {
  const remote = yield* resolveRemote(config.env, request);
  const store = resolve(request.directory);
  yield* claimFolder(store, kind);
  const tips = yield* onDisk(() => removeAbandonedPacks(store).then(() => knownTips(store)));
  const fetch = { store, kind, remote, pulls, keptAs };
  const { scratch, refs } = yield* Effect.catchIf(
    fetchObjects(config, fetch, tips),
    (error) => error.reason === "damaged_clone",
    () =>
      onDisk(() => rm(join(store, "refs", "heads"), { recursive: true, force: true })).pipe(
        Effect.andThen(fetchObjects(config, fetch, [])),
      ),
  );
  const base = refs.get(keptAs)?.oid;
  if (base === undefined) return yield* unreadableOutput("fetch");
  yield* onDisk(async () => {
    if (kind === "snapshot") await replaceFile(store, "shallow", `${base}\n`);
    for (const [name, { oid }] of refs) await replaceFile(store, name, `${oid}\n`);
  });
  return { scratch, base, headOf: (number: number) => refs.get(localPullRef(number))?.oid };
});

/** Brings one branch into a clone as a pull request's head, and gives its tip. */
export const fetchPullBranch = (config: GitConfig, request: FetchRequest, number: number) =>
  Effect.scoped(Effect.map(fetchIntoStore(config, "clone", request, [], localPullRef(number)), ({ base }) => base));

export const fetchSnapshot = (config: GitConfig, request: FetchRequest) =>
  Effect.scoped(Effect.map(fetchIntoStore(config, "snapshot", request, []), ({ base }) => base));
