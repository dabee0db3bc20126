import {
  type ChangedFile,
  completeFacet,
  type Facet,
  type Gap,
  mapFacet,
  partialFacet,
  unavailableFacet,
} from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { type Api, orUnavailable } from "../api/api.ts";
import { Diff, type Thread } from "../api/rows.ts";
import { type Located, nameOfThread, threadRoute } from "../thread/headers.ts";
import { doubtSince } from "../thread/moved.ts";

const Changes = Schema.Struct({ changes: Schema.Array(Diff) });

const FILE_CAP: Gap = {
  reason: "file_cap",
  message: "GitLab stores only part of a diff this large. Read the rest with git.",
};
const PREPARING: Gap = {
  reason: "preparing",
  message: "GitLab has not made the diff yet. Try again shortly.",
  retryable: true,
};

const statsOfHead = (row: Thread) => (row.diff_stats_sha === row.sha ? row.diff_stats : undefined);

/** Unless the diff has the paths that came with the head, the head is looked at again. */
const doubtAbout = (api: Api, thread: Located, diffs: ReadonlyArray<Diff>): Effect.Effect<Gap | null> => {
  const paths = new Set(statsOfHead(thread.row)?.map(({ path }) => path));
  if (paths.size > 0 && paths.size === diffs.length && diffs.every(({ new_path }) => paths.has(new_path)))
    return Effect.succeed(null);
  return doubtSince(api, thread);
};

const isPreparing = (row: Thread) => row.detailed_merge_status?.toLowerCase() === "preparing";

/** The files as a batch of statuses gives them. It does not say which were added, deleted or renamed. */
export const filesInStats = (row: Thread): Facet<ReadonlyArray<ChangedFile>> | undefined => {
  if (isPreparing(row)) return unavailableFacet(PREPARING);
  const files = statsOfHead(row)?.map((stats): ChangedFile => ({ ...stats, previous_path: null, change: "modified" }));
  return files && completeFacet(files);
};

/** Older servers have no flag for it. Only a rename, or a file that is made or deleted empty, truly has no patch. */
const isWithheld = (diff: Diff, changedLines: number | undefined) =>
  !diff.diff &&
  (diff.collapsed || diff.too_large || (changedLines === undefined ? !diff.renamed_file : changedLines > 0));

const hunksOf = (raw: string, { old_path, new_path }: Diff): string | undefined => {
  const text = `\n${raw}`;
  const start = text.indexOf(`\ndiff --git a/${old_path ?? new_path} b/${new_path}\n`);
  const end = text.indexOf("\ndiff --git ", start + 1);
  const section = start < 0 ? "" : text.slice(start, end < 0 ? undefined : end + 1);
  return section.includes("\n@@") ? section.slice(section.indexOf("\n@@") + 1) : undefined;
};

const fileOf = (
  diff: Diff,
  text: string,
  stats: Pick<ChangedFile, "additions" | "deletions"> | undefined,
): ChangedFile => {
  // Older servers put the file's names before the hunks.
  const patch = text.slice(Math.max(0, text.search(/^@@/m)));
  const count = (mark: string) => patch.split("\n").filter((line) => line.startsWith(mark)).length;
  return {
    path: diff.new_path,
    previous_path: diff.renamed_file ? (diff.old_path ?? null) : null,
    change: diff.new_file ? "added" : diff.deleted_file ? "deleted" : diff.renamed_file ? "renamed" : "modified",
    additions: stats?.additions ?? count("+"),
    deletions: stats?.deletions ?? count("-"),
    patch: patch.startsWith("@@") ? patch.replace(/\n$/, "") : null,
  };
};

/** Every file with its patch. A patch that GitLab withholds is taken from the raw diff if it is `wanted`, and is else null. */
export const readFiles = Effect.fnUntraced(function* (api: Api, thread: Located, wanted: (path: string) => boolean) {
  const { row } = thread;
  if (isPreparing(row)) return unavailableFacet<ReadonlyArray<ChangedFile>>(PREPARING);
  const [route, subject] = [threadRoute(thread), `the file list of ${nameOfThread(api, thread)}`];
  const diffs = yield* api.list(`${route}/diffs`, subject, Diff).pipe(
    // The paged route came with 15.7, and some later versions fail on a large page.
    Effect.catch((error) =>
      error.reason === "not_found" || error.reason === "server_error"
        ? Effect.map(api.get(`${route}/changes`, subject, Changes), ({ changes }) => completeFacet(changes))
        : Effect.fail(error),
    ),
    orUnavailable,
  );
  const stats = new Map(statsOfHead(row)?.map((it) => [it.path, it]));
  const needsRaw = (diff: Diff) => {
    const counted = stats.get(diff.new_path);
    return isWithheld(diff, counted && counted.additions + counted.deletions) && (!counted || wanted(diff.new_path));
  };
  const raw = diffs.value?.some(needsRaw)
    ? yield* Effect.orElseSucceed(api.text(`${route}/raw_diffs`, subject), () => "")
    : "";
  const files = mapFacet(
    diffs,
    (all): ReadonlyArray<ChangedFile> =>
      all.map((diff) =>
        fileOf(diff, diff.diff || (needsRaw(diff) && hunksOf(raw, diff)) || "", stats.get(diff.new_path)),
      ),
  );
  if (files.status !== "complete") return files;
  const doubt = yield* doubtAbout(api, thread, diffs.value ?? []);
  if (doubt) return partialFacet(files.value, doubt);
  const isCapped =
    String(row.changes_count).endsWith("+") || files.value.length < (row.diff_stats_summary?.file_count ?? 0);
  return isCapped ? partialFacet(files.value, FILE_CAP) : files;
});

export const withoutPatches = (files: Facet<ReadonlyArray<ChangedFile>>): Facet<ReadonlyArray<ChangedFile>> =>
  mapFacet(files, (all) => all.map(({ patch: _patch, ...file }) => file));
