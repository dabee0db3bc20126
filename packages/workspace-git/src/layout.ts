import { randomUUID } from "node:crypto";
import { mkdir, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

export type ObjectFormat = "sha1" | "sha256";

/** Replaces a file of a git folder in one step, and with no lock that a killed process could leave behind. */
export const replaceFile = async (gitDirectory: string, name: string, content: string): Promise<void> => {
  const draft = join(gitDirectory, `draft-${randomUUID()}`);
  await mkdir(dirname(join(gitDirectory, name)), { recursive: true });
  await writeFile(draft, content);
  await rename(draft, join(gitDirectory, name));
};

/** The least that git takes for a bare repository. Unlike `git init`, two processes can do this at once. */
export const writeLayout = async (gitDirectory: string, format: ObjectFormat): Promise<void> => {
  const version = format === "sha1" ? "0" : `1\n[extensions]\n\tobjectFormat = ${format}`;
  await Promise.all([
    mkdir(join(gitDirectory, "objects", "pack"), { recursive: true }),
    mkdir(join(gitDirectory, "refs"), { recursive: true }),
    replaceFile(gitDirectory, "config", `[core]\n\tbare = true\n\trepositoryFormatVersion = ${version}\n`),
    replaceFile(gitDirectory, "HEAD", "ref: refs/heads/base\n"),
  ]);
};

/** Lets an operation on a file that need not exist give null instead. */
export const ifPresent = <A>(operation: Promise<A>): Promise<A | null> =>
  operation.catch((cause: NodeJS.ErrnoException) => {
    if (cause.code === "ENOENT") return null;
    throw cause;
  });
