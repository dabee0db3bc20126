import { withoutCredentials } from "@pullscope/core";
import type { TreeEntry } from "./values.ts";

export const isOid = (text: string): boolean => /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(text);

export const sortedPaths = (paths: ReadonlyArray<string>): Array<string> => [...new Set(paths)].sort();

/** The records of `-z` output. Like each parser here, it gives null for output that is cut short or malformed. */
export const parseRecords = (output: string): Array<string> | null => {
  const records = output.split("\0");
  return records.pop() === "" ? records : null;
};

const parseEach = <A>(output: string, parse: (record: string) => A | null): Array<A> | null => {
  const parsed = parseRecords(output)?.map(parse);
  return parsed?.every((value) => value !== null) ? parsed : null;
};

/** `ls-tree -r -l -z`. The size reads `-` for a submodule and `BAD` for a blob that is not there. */
export const parseTree = (output: string): Array<TreeEntry> | null =>
  parseEach(output, (record) => {
    const [, mode, oid = "", size = "", path] = /^(\d{6}) \w+ (\w+) +(\d+|-|BAD)\t(.+)$/s.exec(record) ?? [];
    return mode && path && isOid(oid) ? { path, mode, oid, size: /^\d/.test(size) ? Number(size) : null } : null;
  });

/** `status --porcelain -z --no-renames`. A repository nested in the worktree is listed with a final slash. */
export const parseStatus = (output: string): Array<string> | null =>
  parseEach(output, (record) => /^[ MTADU?]{2} (.+)$/s.exec(record)?.[1]?.replace(/\/$/, "") ?? null);

/** `merge-tree --write-tree --name-only --no-messages -z`: a tree, then the conflicted paths. */
export const parseMergeTree = (output: string): Array<string> | null => {
  const [tree = "", ...paths] = parseRecords(output) ?? [];
  return isOid(tree) ? sortedPaths(paths.filter(Boolean)) : null;
};

/** `config --null`. The last value of a key wins, and a key with no value is true. */
export const parseConfig = (output: string): Map<string, string> =>
  new Map(
    (parseRecords(output) ?? []).map((entry) => {
      const [key = "", ...value] = entry.split("\n");
      return [key, value.length === 0 ? "true" : value.join("\n")];
    }),
  );

/** `remote --verbose`, with no credential left in a URL. */
export const parseRemotes = (output: string, direction: "fetch" | "push") =>
  output.split("\n").flatMap((line) => {
    const [, name, url, use] = /^(\S+)\t(.+) \((fetch|push)\)/.exec(line) ?? [];
    return name && url && use === direction ? [{ name, url: withoutCredentials(url) }] : [];
  });

export const REF_FORMAT = "--format=%(objectname) %(refname) %(symref)";

/** `for-each-ref` in `REF_FORMAT`. A symbolic ref's `target` is the ref that it names. */
export const parseRefs = (output: string): Map<string, { readonly oid: string; readonly target: string }> =>
  new Map(
    output.split("\n").flatMap((line) => {
      const [oid = "", name, target] = line.split(" ");
      return name && isOid(oid) ? [[name, { oid, target: target || name }] as const] : [];
    }),
  );
