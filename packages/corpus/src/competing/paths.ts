import { linesOutsideCode } from "@pullscope/core";

/** Files that unrelated changes touch all the time. */
const ROUTINE_FILE =
  /^(?:.*[.-]lock(?:b|file|\.json|\.ya?ml|\.hcl)?|go\.sum|npm-shrinkwrap\.json|package\.resolved|(?:change-?log|changes|history|news|release[-_]?notes|authors|contributors)(?:\.(?:md|txt|rst|adoc))?)$/i;
/** Names that, with no folder, more likely mean a file of the reporter's own. */
const COMMON_NAME =
  /^(?:(?:index|main|init|__init__|mod|lib|app|setup|config|settings|utils?|tests?|package|tsconfig|pyproject|cargo)\.|\.)/i;
const FILE_NAME = /^[\w@+./-]{1,250}\.[a-z]\w{0,9}$/i;
/** Captures the repository with its host, as GitLab's are named, then without it, as GitHub's are, then the file. */
const FILE_LINK = /^https?:\/\/([^/]+\/([^/]+\/.+?))(?:\/-)?\/blob\/[^/]+\/(.+)$/;
/** An issue that lists more files than this is a survey or a stack trace, and singles none out. */
const MAX_NAMED_FILES = 5;

const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export const isRoutineFile = (path: string): boolean => ROUTINE_FILE.test(baseName(path));

const fileNamedBy = (word: string, repository: string): string | undefined => {
  const link = FILE_LINK.exec(word);
  if (link && !link.slice(1, 3).some((name) => name.toLowerCase() === repository.toLowerCase())) return undefined;
  const name = (link?.[3] ?? word).replace(/[:#?].*|\.$/, "").replace(/^\.\//, "");
  return FILE_NAME.test(name) && !isRoutineFile(name) && (name.includes("/") || !COMMON_NAME.test(name))
    ? name
    : undefined;
};

/** The files that a text names outside its code blocks, as paths or as the ends of paths. */
export const namedFiles = (text: string, repository: string): Array<string> => {
  const words = linesOutsideCode(text).flatMap((line) => line.split(/[\s`'"()[\]<>,;*]+/));
  const names = new Set(
    words
      .filter((word) => word.includes(".") && word.length < 400)
      .flatMap((word) => fileNamedBy(word, repository) ?? []),
  );
  const withFolder = [...names].filter((name) => name.includes("/"));
  return withFolder.length > MAX_NAMED_FILES ? [] : [...names];
};

/** The one path that a name can mean, if there is exactly one. */
export const resolveName = (name: string, paths: ReadonlyMap<string, unknown>): string | undefined => {
  if (paths.has(name)) return name;
  const ending = `/${name}`;
  const matches = [...paths.keys()].filter((path) => path.endsWith(ending));
  return matches.length === 1 ? matches[0] : undefined;
};
