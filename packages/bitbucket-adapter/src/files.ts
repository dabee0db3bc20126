import { type ChangedFile, completeFacet, mapFacet } from "@pullscope/core";
import { parsePatch } from "diff";
import * as Effect from "effect/Effect";
import { type Api, orGap } from "./api.ts";
import { DiffStat, type Pull } from "./replies.ts";

const fileOf = (before: string | undefined, after: string | undefined) => {
  const path = after ?? before ?? "";
  if (before === undefined) return { path, previous_path: null, change: "added" } as const;
  if (after === undefined) return { path, previous_path: null, change: "deleted" } as const;
  return before === after
    ? ({ path, previous_path: null, change: "modified" } as const)
    : ({ path, previous_path: before, change: "renamed" } as const);
};

const fromStat = (row: DiffStat): ChangedFile => ({
  ...fileOf(row.old?.path, row.new?.path),
  ...(row.status === "modified" && { change: "modified" }),
  additions: row.lines_added ?? 0,
  deletions: row.lines_removed ?? 0,
});

const fromSection = (section: string): ChangedFile => {
  const hunksAt = section.search(/\n@@ /);
  const patch = hunksAt < 0 ? null : section.slice(hunksAt + 1).replace(/\n$/, "");
  const [heading] = parsePatch(hunksAt < 0 ? section : section.slice(0, hunksAt + 1));
  const pathOf = (name: string | undefined, absent: boolean | undefined) =>
    absent || name === "/dev/null" ? undefined : name?.replace(/^[ab]\//, "");
  const count = (sign: string) => (patch ?? "").split(`\n${sign}`).length - 1;
  return {
    ...fileOf(pathOf(heading?.oldFileName, heading?.isCreate), pathOf(heading?.newFileName, heading?.isDelete)),
    additions: count("+"),
    deletions: count("-"),
    patch,
  };
};

const filesOfDiff = (diff: string): Array<ChangedFile> =>
  diff
    .split(/\n(?=diff --git )/)
    .filter((section) => section.startsWith("diff --git "))
    .map(fromSection);

/** Bitbucket's pages cut a diff at these sizes. Its API is not known to, but a list of files must not rest on that. */
export const mayBeCut = (files: ReadonlyArray<ChangedFile>): boolean =>
  files.length >= 200 ||
  files.some((file) => file.additions + file.deletions >= 2_000) ||
  files.reduce((lines, file) => lines + file.additions + file.deletions, 0) >= 8_000;

/** The two ways to read what a pull request changes. `cost` counts the redirect. */
export const fileReaders = (api: Api, subject: string, path: string, pull: Pull) => {
  const routeOf = (kind: "diff" | "diffstat") => {
    // The pull request's own link names both commits, and saves the redirect.
    const link = pull.links?.[kind]?.href;
    const direct = link?.startsWith(`${api.apiUrl}/`) && link.includes(`/${kind}/`) ? new URL(link) : null;
    const route = api.route(`the ${kind} of ${subject}`, `${path}/${kind}`);
    return { route: { ...route, url: direct ?? route.url }, cost: direct ? 1 : 2 };
  };
  const [stat, diff] = [routeOf("diffstat"), routeOf("diff")];
  // A diff that is too slow to compute gives 555 each time.
  const diffCall = { ...diff.route, headers: { accept: "*/*" }, handled: ["server_error"] };
  return {
    stat: {
      cost: stat.cost,
      read: Effect.map(orGap(api.list(stat.route, DiffStat)), (rows) => mapFacet(rows, (all) => all.map(fromStat))),
    },
    diff: {
      cost: diff.cost,
      read: orGap(
        api.send(diffCall, async (exchange) => completeFacet(filesOfDiff((await exchange(diffCall.url)).text))),
      ),
    },
  };
};
