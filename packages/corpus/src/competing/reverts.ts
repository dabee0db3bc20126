import type { Reader } from "@pullscope/sqlite";
import { linksTo } from "../store/links.ts";
import { type ThreadRow, threadById } from "../store/rows.ts";

/** The merged pull requests that undid this one. Forges title them "Revert …", and link them to it. */
export const revertsOf = (db: Reader, pullRequest: ThreadRow): Array<ThreadRow> =>
  linksTo(db, pullRequest).flatMap(({ thread }) => {
    const row = threadById(db, thread);
    if (row?.state !== "merged" || !/^revert\b/i.test(row.title)) return [];
    // A revert may also name the pull request that exposed the fault.
    const isOfIt =
      row.title.includes(pullRequest.title) ||
      new RegExp(`\\brevert\\w{0,3}:? \\S{0,200}[#!/]${pullRequest.number}\\b`, "i").test(`${row.title}\n${row.body}`);
    return isOfIt ? row : [];
  });
