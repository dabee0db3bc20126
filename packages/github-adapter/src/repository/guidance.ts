import type { Gap, GuidanceDocument } from "@pullscope/core";

export { type Candidate, candidatesAt, choose, toDocument } from "@pullscope/core/guidance";

export type Kind = GuidanceDocument["kind"];

/** Where GitHub looks for guides and templates, in its order. */
export const FOLDERS = [".github", "", "docs"] as const;

export const isTemplateFolder = (name: string): boolean => name.toLowerCase() === "pull_request_template";

export const unreadable = (path: string): Gap => ({
  reason: "unreadable_file",
  message: `${path} is binary, too large or a symbolic link, so it was not read. Open it on GitHub.`,
});
