import { itemOf } from "@pullscope/core";
import * as Effect from "effect/Effect";
import { failed, quoteGit, unavailable } from "./git-error.ts";
import { commandFailed, type GitConfig, readGit, runGit } from "./git-process.ts";
import { mergeBase, requireOid, shallowClone } from "./history.ts";
import { isOid, parseMergeTree } from "./parse.ts";
import { locateRepository } from "./repository.ts";
import { borrowObjects, type Scratch } from "./scratch.ts";
import type { Comparison, MergeCheck } from "./values.ts";

const CONCURRENCY = 4;

/** Asked first, because merge-tree answers an unknown commit with the status of a conflict. */
const objectTypes = Effect.fnUntraced(function* (scratch: Scratch, comparisons: ReadonlyArray<Comparison>) {
  const oids = comparisons.flatMap(({ base_oid, head_oid }) => [base_oid.toLowerCase(), head_oid.toLowerCase()]);
  const input = oids.flatMap((oid) => (isOid(oid) ? [`${oid}\n`] : [])).join("");
  const listing = yield* readGit(scratch.command(["cat-file", "--batch-check"], { input }));
  // An id of the wrong length for this repository can be read as an abbreviation; it then comes back in full.
  return new Map(listing.split("\n").map((line) => [line.split(" ")[0], line.split(" ")[1]]));
});

const merge = Effect.fnUntraced(function* (scratch: Scratch, base: string, head: string) {
  const merge_base = yield* mergeBase(scratch, base, head);
  if (merge_base === base || merge_base === head) return { conflicted: false, paths: [], merge_base };
  const { code, stdout, stderr } = yield* runGit(
    scratch.command(["merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", base, head]),
  );
  const paths = parseMergeTree(stdout);
  if (paths !== null && code <= 1) {
    // Git moves a file that is in the way of a folder to `path~COMMIT`, which is no path of either side.
    const real = paths.map((path) => path.replace(`~${base}`, "").replace(`~${head}`, ""));
    return { conflicted: code === 1, paths: [...new Set(real)], merge_base };
  }
  if (!/unable to read|could not read|missing|bad (tree )?object/i.test(stderr)) {
    return yield* commandFailed("merge-tree", stderr);
  }
  return yield* unavailable(
    "object_missing",
    `The merge needs a file that has not been fetched, as in a partial clone (${quoteGit(stderr)}). Use a full clone.`,
  );
});

export const checkMerges = Effect.fnUntraced(function* (
  config: GitConfig,
  directory: string,
  comparisons: ReadonlyArray<Comparison>,
) {
  const repository = yield* locateRepository(config, directory);
  const scratch = yield* borrowObjects(config, repository);
  const types = yield* objectTypes(scratch, comparisons);

  const check = Effect.fnUntraced(function* (comparison: Comparison) {
    const base = yield* requireOid("base_oid", comparison.base_oid);
    const head = yield* requireOid("head_oid", comparison.head_oid);
    for (const oid of [base, head]) {
      const type = types.get(oid) ?? "missing";
      if (type === "missing") {
        return yield* unavailable("object_missing", `Commit ${oid} is not in this repository yet. Fetch it first.`);
      }
      if (type !== "commit") return yield* failed("not_a_commit", `${oid} is a ${type}. Give the id of a commit.`);
    }
    return repository.shallow ? yield* shallowClone() : yield* merge(scratch, base, head);
  });

  return yield* Effect.forEach(
    comparisons,
    (comparison) => {
      const key = `${comparison.base_oid}...${comparison.head_oid}`;
      return Effect.map(Effect.result(check(comparison)), (result) => itemOf<MergeCheck>(key, result));
    },
    { concurrency: CONCURRENCY },
  );
}, Effect.scoped);
