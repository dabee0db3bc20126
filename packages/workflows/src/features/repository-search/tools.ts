import { searchRepositories } from "./search-tool.ts";

export const repositorySearchTools = [searchRepositories] as const;
