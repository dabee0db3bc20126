import { formatRepositoryRef, type RepositoryRef } from "@pullscope/core";

export type RepositoryName = Pick<RepositoryRef, "owner" | "name">;

/** GitHub's names are the same in any letter case. */
export const repositoryKey = (repository: RepositoryName): string => formatRepositoryRef(repository).toLowerCase();
