const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** A tool may print a path from the root of the machine, or from that of a package. */
const isSame = (a: string, b: string): boolean => `/${a}`.endsWith(`/${b}`) || `/${b}`.endsWith(`/${a}`);

/** Makes a function that gives the first of these paths that a line names. */
export const fileFinder = (paths: ReadonlyArray<string>): ((line: string) => string | undefined) => {
  const byName = new Map<string, Array<string>>();
  for (const path of paths) byName.set(nameOf(path), [...(byName.get(nameOf(path)) ?? []), path]);
  return (line) =>
    line
      .replaceAll("\\", "/")
      .split(/[^\w./@-]+/)
      .filter((word) => /\.\w+$/.test(word))
      .flatMap((word) => byName.get(nameOf(word))?.find((path) => isSame(path, word)) ?? [])[0];
};
