import { formatRepositoryRef, type RepositoryRef } from "@pullscope/core";

export type RepositoryName = Pick<RepositoryRef, "owner" | "name">;

export const splitName = (fullName: string): RepositoryName => {
  const [owner = "", name = ""] = fullName.split("/");
  return { owner, name };
};

/** GitHub's names are the same in any letter case. */
export const repositoryKey = (repository: RepositoryName): string => formatRepositoryRef(repository).toLowerCase();
