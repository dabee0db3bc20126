import * as Effect from "effect/Effect";
import * as Option from "effect/Option";
import * as Stream from "effect/Stream";
import { makeBlobParser } from "./blob-parser.ts";
import { type GitError, quoteGit, unavailable, unreadableOutput } from "./git-error.ts";
import { commandFailed, type GitConfig, runGit, startGit, withTimeout } from "./git-process.ts";
import { requireOid } from "./history.ts";
import { parseTree } from "./parse.ts";
import { headOf, locateRepository } from "./repository.ts";
import { borrowObjects } from "./scratch.ts";
import type { GitBlob, Tree } from "./values.ts";

const CHUNK_BYTES = 2 * 1024 * 1024;
const CHUNK_BLOBS = 1_000;

export const listTree = Effect.fnUntraced(function* (config: GitConfig, directory: string, oid: string | undefined) {
  const repository = yield* locateRepository(config, directory);
  const commit = oid === undefined ? yield* headOf(config, repository) : yield* requireOid("commit", oid);
  if (commit === null) return yield* unavailable("no_commits", `${directory} has no commits yet. Commit first.`);
  const scratch = yield* borrowObjects(config, repository);
  const { code, stdout, stderr } = yield* runGit(scratch.command(["ls-tree", "-r", "-l", "-z", `${commit}^{commit}`]));
  if (code !== 0) {
    return yield* unavailable(
      "object_missing",
      `Commit ${commit} cannot be read (${quoteGit(stderr)}). Fetch it first.`,
    );
  }
  const entries = parseTree(stdout);
  if (entries === null) return yield* unreadableOutput("ls-tree");
  const tree: Tree = { commit, entries };
  return tree;
}, Effect.scoped);

const openBlobs = Effect.fnUntraced(function* (config: GitConfig, directory: string, oids: ReadonlyArray<string>) {
  const input = (yield* Effect.forEach(oids, (oid) => requireOid("A blob's id", oid))).join("\n");
  const scratch = yield* borrowObjects(config, yield* locateRepository(config, directory));
  const invocation = scratch.command(["cat-file", "--batch", "--buffer"], { input: `${input}\n` });
  const git = yield* startGit(invocation);
  const parse = makeBlobParser();

  // Nothing is read until the consumer asks, so a slow consumer holds git back and does not use up the timeout.
  const nextChunk = Effect.fnUntraced(function* (remaining: number) {
    const blobs: Array<GitBlob> = [];
    let bytes = 0;
    while (blobs.length < Math.min(remaining, CHUNK_BLOBS) && bytes < CHUNK_BYTES) {
      const piece = yield* git.read;
      if (piece === null) return yield* commandFailed("cat-file", (yield* git.exit).stderr);
      for (const blob of yield* Effect.fromResult(parse(piece))) {
        blobs.push(blob);
        bytes += blob.content.length;
      }
    }
    const left = remaining - blobs.length;
    return [[blobs], left > 0 ? Option.some(left) : Option.none()] as const;
  }, withTimeout(invocation));

  return Stream.paginate(oids.length, nextChunk);
});

export const readBlobs = (
  config: GitConfig,
  directory: string,
  oids: ReadonlyArray<string>,
): Stream.Stream<ReadonlyArray<GitBlob>, GitError> =>
  oids.length === 0 ? Stream.empty : Stream.unwrap(openBlobs(config, directory, oids));
