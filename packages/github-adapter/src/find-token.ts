import { type FoundToken, findToken, type TokenSearch } from "@pullscope/http";
import type * as Effect from "effect/Effect";
import type { Endpoints } from "./endpoints.ts";

const DOTENV_KEYS = ["GH_TOKEN", "GITHUB_TOKEN"];

/**
 * Looks in the host's variables, then `./.env`, then `gh auth token`. Call it once and share the effect: it keeps a token
 * that it finds, and looks again 30 s after finding none.
 */
export const findGitHubToken = (endpoints: Endpoints, search: TokenSearch): Effect.Effect<FoundToken | null> => {
  // Ask for the host that will receive the token, so that a github.com login never follows an overridden API URL.
  const hostname = new URL(endpoints.api_url).host.replace(/^api\./, "");
  return findToken(
    {
      variables: endpoints.token_variables,
      dotenvKeys: DOTENV_KEYS.filter((key) => endpoints.token_variables.includes(key)),
      cli: { program: "gh", args: ["auth", "token", "--hostname", hostname], source: "gh auth token" },
    },
    search,
  );
};
