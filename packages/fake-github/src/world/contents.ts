import type { Repository } from "./repository.ts";
import { compare, sha1 } from "./values.ts";

/** A file, or with no text a directory. */
export interface Entry {
  path: string;
  name: string;
  sha: string;
  text: string | undefined;
  size: number;
}

const makeEntry = (path: string, text: string | undefined): Entry => {
  const size = Buffer.byteLength(text ?? "");
  const sha = sha1(text === undefined ? `tree ${path}` : `blob ${size}\0${text}`);
  return { path, name: path.slice(path.lastIndexOf("/") + 1), sha, text, size };
};

const filesOf = (repository: Repository) => new Map(Object.entries(repository.input.files ?? {}));

export const children = (repository: Repository, directory: string): Array<Entry> => {
  const files = filesOf(repository);
  const prefix = directory && `${directory}/`;
  const paths = [...files.keys()]
    .filter((path) => path.startsWith(prefix))
    .map((path) => prefix + path.slice(prefix.length).split("/")[0]);
  return [...new Set(paths)].sort(compare).map((path) => makeEntry(path, files.get(path)));
};

export const findEntry = (repository: Repository, wanted: string): Entry | undefined => {
  const path = wanted.replace(/\/$/, "");
  const text = filesOf(repository).get(path);
  return text !== undefined || path === "" || children(repository, path).length > 0 ? makeEntry(path, text) : undefined;
};

/** Where GitHub looks for guides and templates, in its order. */
const communityEntries = (repository: Repository, stem: string): Array<Entry> =>
  [".github", "", "docs"]
    .flatMap((directory) => children(repository, directory))
    .filter((entry) => entry.name.toLowerCase().split(".")[0] === stem);

export const communityFile = (repository: Repository, stem: string): Entry | undefined =>
  communityEntries(repository, stem).find((entry) => entry.text !== undefined);

export const templates = (repository: Repository, stem: string): Array<Entry> =>
  communityEntries(repository, stem).flatMap((entry) =>
    entry.text === undefined ? children(repository, entry.path) : entry,
  );
