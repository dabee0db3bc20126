import { bitbucketForge } from "@pullscope/bitbucket-adapter";
import { findGitHubToken, GitHub, gitHubForge, resolveEndpoints } from "@pullscope/github-adapter";
import { findGitLabToken, gitLabForge, resolveGitLabServers } from "@pullscope/gitlab-adapter";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { type ConnectedForge, makeForges } from "../kit/forges/forges.ts";
import type { ResolvedOptions } from "./options.ts";

const connectGitHub = Effect.fnUntraced(function* ({ env, cwd, token, discoverToken, github }: ResolvedOptions) {
  const endpoints = yield* Effect.fromResult(resolveEndpoints(env));
  const found = findGitHubToken(endpoints, { env, cwd, token, discover: discoverToken });
  const config = { ...github, endpoints, env, token: Effect.map(found, (it) => it?.token ?? null) };
  const service = Context.get(yield* Layer.build(GitHub.layer(config)), GitHub);
  const forge: ConnectedForge = {
    ...gitHubForge(service, found),
    withoutToken: {
      limits: "public repositories only, 60 requests an hour, and no review thread resolution.",
      remedy: `Set ${endpoints.token_variables[0]}, or run gh auth login.`,
    },
  };
  return { forge, layer: Layer.succeed(GitHub, service) };
});

const connectBitbucket = ({ env, cwd, token, discoverToken, bitbucket }: ResolvedOptions) =>
  Effect.fromResult(
    bitbucketForge({
      // A token that is given as `token` is GitHub's, but null makes every forge anonymous.
      ...(token === null && { token }),
      ...bitbucket,
      env,
      dotenvFolder: discoverToken ? cwd : undefined,
    }),
  );

const connectGitLab = ({ env, cwd, token, discoverToken, gitlab }: ResolvedOptions) =>
  resolveGitLabServers(env).map((server): ConnectedForge => {
    const own = server.token_variables.length > 0 ? gitlab?.token : undefined;
    const search = { env, cwd, token: own === undefined && token === null ? null : own, discover: discoverToken };
    return gitLabForge({ ...gitlab, env, server, token: findGitLabToken(server, search) });
  });

/** The one place that knows the adapters. To add one, put its `Forge` in this list. Nothing is requested here. */
export const connectForges = Effect.fnUntraced(function* (options: ResolvedOptions) {
  const github = yield* connectGitHub(options);
  const own = options.forges ?? [];
  const builtIn = [...connectGitLab(options), yield* connectBitbucket(options)].filter(
    ({ host }) => !own.some((forge) => forge.host === host),
  );
  const forges = makeForges([github.forge, ...own, ...builtIn]);
  return { forges, gitHubLayer: github.layer };
});
