import { singleLine } from "@pullscope/core";
import { similarPullRequests } from "../search/similar.ts";
import type { CompetingFinding } from "./findings.ts";
import { isRoutineFile, namedFiles, resolveName } from "./paths.ts";
import { type OpenPullRequest, pullRequestFinding, type Survey } from "./survey.ts";

export interface Description {
  readonly title: string;
  readonly body: string;
  readonly created_at?: string;
}

/** When more open pull requests than this change a file, an issue that names it is no evidence against any. */
const MAX_CHANGERS_OF_NAMED_FILE = 3;
const PATHS_SHOWN = 5;

export const similarWork = (survey: Survey, { title, body, created_at }: Description): Array<CompetingFinding> => {
  const open = survey.pullRequests();
  if (open.size === 0) return [];
  const input = { repository: survey.repository.id, title, body, created_at, candidates: [...open.keys()] };
  return similarPullRequests(survey.db, { ...input, index: survey.index() }).flatMap(({ thread, score, reasons }) => {
    const pullRequest = open.get(thread);
    const shared = reasons.map(({ code, evidence }) => `${code.replace("_", " ")}: ${evidence}`).join("; ");
    const evidence = `Similarity ${score.toFixed(2)}; ${singleLine(shared)}`;
    return pullRequest ? pullRequestFinding(survey, pullRequest, "similar", evidence) : [];
  });
};

/** The paths, and the changed files inside those of them that are folders. */
export const withFilesInside = (survey: Survey, paths: ReadonlyArray<string>): Array<string> => {
  if (paths.length === 0) return [];
  const given = new Set(paths);
  const inside = (file: string) =>
    file.split("/").some((_, depth, parts) => given.has(parts.slice(0, depth).join("/")));
  return [...paths, ...[...survey.files().by_path.keys()].filter(inside)];
};

/** The open pull requests that change any of these paths, those that share the most first. */
export const workOnPaths = (survey: Survey, paths: ReadonlyArray<string>): Array<CompetingFinding> => {
  const shared = new Map<OpenPullRequest, Array<string>>();
  for (const path of new Set(paths.filter((path) => !isRoutineFile(path)))) {
    for (const pullRequest of survey.files().by_path.get(path) ?? []) {
      const common = shared.get(pullRequest) ?? [];
      common.push(path);
      shared.set(pullRequest, common);
    }
  }
  return [...shared]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([pullRequest, common]) => {
      const more = common.length > PATHS_SHOWN ? ` and ${common.length - PATHS_SHOWN} more` : "";
      const evidence = `It changes ${singleLine(common.slice(0, PATHS_SHOWN).join(", "))}${more}.`;
      return pullRequestFinding(survey, pullRequest, "same_files", evidence);
    });
};

const workOnNamedFiles = (survey: Survey, { title, body }: Description): Array<CompetingFinding> => {
  const { by_path } = survey.files();
  if (by_path.size === 0) return [];
  const paths = namedFiles(`${title}\n${body}`, survey.repository.ref)
    .flatMap((name) => resolveName(name, by_path) ?? [])
    .filter((path) => (by_path.get(path)?.length ?? 0) <= MAX_CHANGERS_OF_NAMED_FILE);
  return workOnPaths(survey, paths);
};

/** The open pull requests that seem to address an issue, leaving out those that `linked` shows to close it. */
export const resemblingWork = (
  survey: Survey,
  issue: Description,
  linked: ReadonlyArray<CompetingFinding>,
): Array<CompetingFinding> =>
  [...similarWork(survey, issue), ...workOnNamedFiles(survey, issue)].filter(
    ({ ref }) => !linked.some((finding) => finding.relation === "closes" && finding.ref === ref),
  );
