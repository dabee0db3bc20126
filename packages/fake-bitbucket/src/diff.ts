import type { FileInput } from "./inputs.ts";

const HUNKS = { added: "@@ -0,0 +1 @@\n+new", removed: "@@ -1 +0,0 @@\n-old", other: "@@ -1 +1 @@\n-old\n+new" };

export const describeFile = ({ path, status = "modified", previousPath = path, patch }: FileInput) => {
  const hunks = patch === undefined ? HUNKS[status === "added" || status === "removed" ? status : "other"] : patch;
  const count = (sign: string) => (hunks ?? "").split("\n").filter((line) => line.startsWith(sign)).length;
  const [before, after] = [status === "added" ? null : previousPath, status === "removed" ? null : path];
  return { status, before, after, hunks, added: count("+"), removed: count("-") };
};

export const diffOf = (file: FileInput) => {
  const { status, before, after, hunks } = describeFile(file);
  const [from, to] = [before ? `a/${before}` : "/dev/null", after ? `b/${after}` : "/dev/null"];
  const heading = {
    added: ["new file mode 100644", "index 0000000..2222222"],
    removed: ["deleted file mode 100644", "index 1111111..0000000"],
    modified: ["index 1111111..2222222 100644"],
    renamed: [`similarity index ${hunks === "" ? 100 : 90}%`, `rename from ${before}`, `rename to ${after}`],
  }[status];
  const text = hunks ? [`--- ${from}`, `+++ ${to}`, hunks.replace(/\n$/, "")] : [];
  const body = hunks === null ? [`Binary files ${from} and ${to} differ`] : text;
  return [`diff --git a/${before ?? after} b/${after ?? before}`, ...heading, ...body, ""].join("\n");
};
