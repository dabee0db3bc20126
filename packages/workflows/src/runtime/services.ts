import type { Problem } from "@pullscope/core";
import { corpusLayer } from "@pullscope/corpus";
import { DeepWiki } from "@pullscope/deepwiki-adapter";
import { GitHub, resolveEndpoints } from "@pullscope/github-adapter";
import { type JobKind, JobReader, Jobs } from "@pullscope/jobs";
import { type EngineName, Sql } from "@pullscope/sqlite";
import { fileLayer } from "@pullscope/sqlite/node";
import { Git } from "@pullscope/workspace-git";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import * as Logger from "effect/Logger";
import { Allowance, withinAllowance } from "../features/sources/allowance.ts";
import { crawlJob } from "../features/sources/crawl-job.ts";
import { SourceStore } from "../features/sources/store.ts";
import { Credentials } from "../kit/environment/credentials.ts";
import { Places, placesOf } from "../kit/environment/places.ts";
import { findToken } from "../kit/environment/token.ts";
import { SshAliases, sshAliases } from "../kit/forges/ssh-aliases.ts";
import { JobCanceller } from "../kit/jobs/canceller.ts";
import type { GrantedToJob, Services } from "../kit/tool/effects.ts";
import type { Settings } from "./options.ts";
import { credentialCleaning } from "./stored-credentials.ts";

const engineOf = (env: Settings["env"]): Effect.Effect<EngineName | undefined, Problem> => {
  const name = env.PULLSCOPE_ENGINE?.trim().toLowerCase() || undefined;
  if (name === undefined || name === "sqljs" || name === "native") return Effect.succeed(name);
  return Effect.fail({
    status: "failed",
    reason: "invalid_configuration",
    message: "Invalid configuration: PULLSCOPE_ENGINE must be sqljs or native. Unset it for the default.",
  });
};

/** What the operations that are not tools may use. */
export type HostServices = Services | Sql | SourceStore | Allowance;

/** Building these touches nothing: each service crosses its boundary at first use. */
export const servicesLayer = (
  settings: Settings,
  jobKinds: ReadonlyArray<JobKind<GrantedToJob>>,
): Layer.Layer<HostServices, Problem> =>
  Layer.unwrap(
    Effect.gen(function* () {
      const { env } = settings;
      const endpoints = yield* Effect.fromResult(resolveEndpoints(env));
      const places = placesOf(env, settings.cwd, endpoints.host);
      // A cached effect would remember its interruption too.
      const found = yield* Effect.cached(Effect.uninterruptible(findToken(settings, endpoints)));
      const kinds = [...jobKinds, crawlJob];
      const cleaning = credentialCleaning(kinds.map(({ kind }) => kind));
      const storage = Layer.mergeAll(
        corpusLayer({ host: endpoints.link_hosts }),
        JobReader.layer,
        SourceStore.layer,
        Layer.effectDiscard(Sql.useSync((sql) => sql.open(cleaning))),
      ).pipe(Layer.provideMerge(fileLayer({ path: places.corpus, engine: yield* engineOf(env) })));
      const boundaries = Layer.mergeAll(
        storage,
        GitHub.layer({ ...settings.github, endpoints, token: Effect.map(found, (token) => token?.token ?? null), env }),
        DeepWiki.layer({ env }),
        Git.layer({ env }),
        Allowance.layer,
        Layer.succeed(Places, places),
        Layer.succeed(SshAliases, sshAliases(env, endpoints.link_hosts)),
        Layer.succeed(Credentials, { found }),
        // Stdout is the MCP wire.
        Layer.succeed(Logger.LogToStderr, true),
      );
      const jobs = Jobs.layer(kinds.map(withinAllowance));
      return JobCanceller.layer.pipe(Layer.provideMerge(jobs), Layer.provideMerge(boundaries));
    }),
  );
