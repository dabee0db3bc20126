import { type ChangedFile, mapFacet, type ThreadRef } from "@pullscope/core";
import * as Effect from "effect/Effect";
import { orUnavailable } from "../facets.ts";
import type { Rest } from "../rest/client.ts";
import * as Shape from "../rest/shapes.ts";
import { fileChange } from "./states.ts";

/** A file's link names the commit that it was read at; for a removed file, that is the base. */
const namesAnotherCommit = (file: Shape.File, head: string): boolean => {
  const commit = /[?&]ref=([0-9a-f]{40})$/.exec(file.contents_url ?? "")?.[1];
  return commit !== undefined && file.status !== "removed" && commit !== head && commit !== file.sha;
};

const toFile = (file: Shape.File, patches: boolean): ChangedFile => ({
  path: file.filename,
  previous_path: file.status === "renamed" ? (file.previous_filename ?? null) : null,
  change: fileChange(file.status),
  additions: file.additions,
  deletions: file.deletions,
  ...(patches ? { patch: file.patch ?? null } : {}),
});

/** Reads the files, stopping early once every path in `until` was seen. `suspect` asks for the head to be checked. */
export const readRestFiles = Effect.fnUntraced(function* (
  rest: Rest,
  ref: ThreadRef,
  options: { readonly head: string; readonly patches: boolean; readonly until?: ReadonlySet<string> | undefined },
) {
  const { head, patches, until } = options;
  const enough = (rows: ReadonlyArray<Shape.File>) =>
    new Set(rows.map((file) => file.filename).filter((path) => until?.has(path))).size === until?.size;
  const rows = yield* orUnavailable(rest.list(rest.route(ref, ["pulls", ref.number, "files"]), Shape.File, enough));
  return {
    files: mapFacet(rows, (all): ReadonlyArray<ChangedFile> => all.map((file) => toFile(file, patches))),
    suspect: rows.value?.some((file) => namesAnotherCommit(file, head)) ?? false,
  };
});
