import type { FileInput } from "../inputs.ts";
import { given } from "./values.ts";

export type ChangedFile = Required<Omit<FileInput, "previousPath">> & Pick<FileInput, "previousPath">;

const DEFAULT_PATCHES: Record<string, string | null> = {
  ADDED: "@@ -0,0 +1 @@\n+new",
  DELETED: "@@ -1 +0,0 @@\n-old",
  RENAMED: null,
};

export const makeFile = (file: string | FileInput): ChangedFile => {
  const input = typeof file === "string" ? { path: file } : file;
  const changeType = input.changeType ?? (input.previousPath ? "RENAMED" : "MODIFIED");
  const patch = given(input.patch, given(DEFAULT_PATCHES[changeType], "@@ -1 +1 @@\n-old\n+new"));
  const count = (sign: string) => patch?.split("\n").filter((line) => line.startsWith(sign)).length ?? 0;
  return {
    ...input,
    changeType,
    patch,
    additions: input.additions ?? count("+"),
    deletions: input.deletions ?? count("-"),
  };
};

export const unifiedDiff = ({ path, previousPath = path, changeType, patch }: ChangedFile): string => {
  const before = changeType === "ADDED" ? "/dev/null" : `a/${previousPath}`;
  const after = changeType === "DELETED" ? "/dev/null" : `b/${path}`;
  const lines = [`diff --git a/${previousPath} b/${path}`];
  if (changeType === "ADDED") lines.push("new file mode 100644");
  if (changeType === "DELETED") lines.push("deleted file mode 100644");
  if (changeType === "RENAMED") lines.push(`rename from ${previousPath}`, `rename to ${path}`);
  if (patch !== null) lines.push(`--- ${before}`, `+++ ${after}`, patch);
  else if (changeType !== "RENAMED") lines.push(`Binary files ${before} and ${after} differ`);
  return `${lines.join("\n")}\n`;
};
