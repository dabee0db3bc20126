import { clip, FORGE_NAMES, forgeOfName, listed, type PullRequestContext } from "@pullscope/core";
import type { ContextData } from "./context-schema.ts";

export interface DiffChoice {
  readonly diffs: "blockers" | "all" | "none";
  /** Files or folders. All by default. */
  readonly paths?: ReadonlyArray<string> | undefined;
}

const isWithin = (file: string | null, given: string): boolean => {
  const path = given.replace(/^\.?(?:\/|$)/, "").replace(/\/$/, "");
  return file !== null && (path === "" || `${file}/`.startsWith(`${path}/`));
};

const diffData = (context: PullRequestContext, filename: string): ContextData["file_diffs_with_blockers"][number] => {
  const files = context.pr_files.value ?? [];
  const file = files.find(({ path }) => path === filename) ?? files.find((f) => f.previous_path === filename);
  if (typeof file?.patch === "string") return { filename, diff: file.patch };
  const withoutDiff = (reason: string) => ({ filename, diff: null, reason });
  if (file?.patch === null)
    return withoutDiff(
      `${FORGE_NAMES[forgeOfName(context.details.repository)]} gives no patch: the file is binary, too large or only renamed.`,
    );
  const gap = file ? context.pr_patches : context.pr_files;
  if (gap.status !== "complete") return withoutDiff(gap.message);
  return withoutDiff(file ? "The patch could not be read." : "The pull request no longer changes this file.");
};

/** The diffs that were asked for. `discussed` has the files with open threads, and "" for a thread on no file. */
export const diffsData = (
  context: PullRequestContext,
  discussed: ReadonlyArray<string>,
  { diffs, paths }: DiffChoice,
): Pick<ContextData, "file_diffs_with_blockers" | "file_diffs" | "notice"> => {
  if (diffs === "none") return { file_diffs_with_blockers: [] };
  const files = context.pr_files.value ?? [];
  const isWanted = (file: string | null) => paths?.some((path) => isWithin(file, path)) ?? true;
  const wanted = files.filter(({ path, previous_path }) => isWanted(path) || isWanted(previous_path));
  const unmatched = (paths ?? []).filter(
    (given) => !wanted.some(({ path, previous_path }) => isWithin(path, given) || isWithin(previous_path, given)),
  );
  return {
    file_diffs_with_blockers: [...new Set(discussed)]
      .filter((path) => path !== "" && isWanted(path))
      .map((path) => diffData(context, path)),
    ...(diffs === "all" ? { file_diffs: wanted.map(({ path }) => diffData(context, path)) } : {}),
    ...(unmatched.length > 0 && context.pr_files.status === "complete"
      ? {
          notice: `No changed file is at or under ${clip(listed(unmatched), 300)}. Give paths from the repository's root, without wildcards.`,
        }
      : {}),
  };
};
