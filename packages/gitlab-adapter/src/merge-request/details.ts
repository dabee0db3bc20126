import type { ChangedFile, PullRequestDetails } from "@pullscope/core";
import { threadName } from "@pullscope/core";
import * as Effect from "effect/Effect";
import { type Api, projectRoute } from "../api/api.ts";
import { keyOf, Project } from "../api/rows.ts";
import type { LevelOf } from "../people.ts";
import { headerOf, type Located } from "../thread/headers.ts";

/** REST gives only a fork's id. Null for a fork that was deleted, or is hidden. */
const readSourcePath = (api: Api, { project, row }: Located): Effect.Effect<string | null> => {
  if (!row.source_project_id) return Effect.succeed(row.source_project?.full_path ?? null);
  if (keyOf(row.source_project_id) === keyOf(project.id)) return Effect.succeed(project.path_with_namespace);
  return api.get(projectRoute(row.source_project_id), "the fork", Project).pipe(
    Effect.map((fork) => fork.path_with_namespace),
    Effect.orElseSucceed(() => null),
  );
};

export const readDetails = (api: Api, thread: Located, levelOf: LevelOf, files: ReadonlyArray<ChangedFile> = []) =>
  Effect.map(readSourcePath(api, thread), (source): PullRequestDetails => {
    const { row } = thread;
    const header = headerOf(api, thread, levelOf);
    const {
      kind: _kind,
      state_reason: _reason,
      locked: _locked,
      closes: _closes,
      open_blockers: _blockers,
      ...shared
    } = header;
    const total = (key: "additions" | "deletions") =>
      row.diff_stats_summary?.[key] ?? files.reduce((sum, file) => sum + file[key], 0);
    return {
      ...shared,
      ref: threadName(header),
      base_branch: row.target_branch ?? "",
      head_branch: row.source_branch ?? "",
      head_sha: row.sha ?? "",
      head_repository: source && api.nameOf(source),
      additions: total("additions"),
      deletions: total("deletions"),
      changed_files:
        row.diff_stats_summary?.file_count ?? (Number.parseInt(String(row.changes_count), 10) || files.length),
    };
  });
