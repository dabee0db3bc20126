import { type FoundToken, findToken, readDotenv, rememberFound, type TokenSearch } from "@pullscope/http";
import * as Effect from "effect/Effect";
import { type GitLabServer, hostIn, TOKEN_VARIABLES } from "./servers.ts";

/** glab prints any of these in place of its login, whichever host it is asked about. */
const READ_BY_GLAB = [...TOKEN_VARIABLES, "OAUTH_TOKEN", "CI_JOB_TOKEN"];

/**
 * Looks in the server's variables, then `./.env`, then glab's login for the host that will receive the token. Call it once
 * and share the effect: it keeps a token that it finds, and looks again 30 s after finding none.
 */
export const findGitLabToken = (server: GitLabServer, search: TokenSearch): Effect.Effect<FoundToken | null> => {
  const variables = server.token_variables;
  const others = Object.entries(search.env).filter(([key]) => variables.includes(key) || !READ_BY_GLAB.includes(key));
  const env = { ...Object.fromEntries(others), GLAB_CHECK_UPDATE: "false", GLAB_SEND_TELEMETRY: "false" };
  const args = ["config", "get", "token", "--host", new URL(server.api_url).host];
  const cli = { program: "glab", args, source: "glab's login" };
  return rememberFound(
    Effect.gen(function* () {
      // A token that stands beside another server's name is that server's.
      const named = search.discover ? (yield* readDotenv(search.cwd)).GITLAB_HOST : undefined;
      const dotenvKeys = !named || hostIn(named) === server.host ? variables : [];
      return yield* findToken({ variables, dotenvKeys, cli }, { ...search, env });
    }),
  );
};
