import { makeTransport, type Transport } from "@pullscope/http/transport";
import type { GitHubConfig } from "./config.ts";
import { type GitHubError, WORDING } from "./errors.ts";
import { errorOfReply } from "./refusals.ts";

export type GitHubTransport = Transport<GitHubError>;

export const ACCEPT = { accept: "application/vnd.github+json" };

export const makeGitHubTransport = (config: GitHubConfig): GitHubTransport =>
  makeTransport(
    {
      ...WORDING,
      baseUrl: config.endpoints.api_url,
      token: config.token,
      tokenVariable: config.endpoints.token_variables[0] ?? "GH_TOKEN",
      headers: (token) => ({
        ...ACCEPT,
        "x-github-api-version": "2022-11-28",
        ...(token === null ? {} : { authorization: `Bearer ${token}` }),
      }),
      classify: errorOfReply,
    },
    config,
  );
