import type { ForgeHost, Problem } from "@pullscope/core";
import { corpusLayer, SourceStore } from "@pullscope/corpus";
import { DeepWiki } from "@pullscope/deepwiki-adapter";
import { type JobKind, JobReader, Jobs } from "@pullscope/jobs";
import { type EngineName, Sql } from "@pullscope/sqlite";
import { fileLayer } from "@pullscope/sqlite/node";
import { Git } from "@pullscope/workspace-git";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import * as Logger from "effect/Logger";
import { CrawlBudget, withinCrawlBudget } from "../features/sources/crawl-budget.ts";
import { crawlJob } from "../features/sources/crawl-job.ts";
import { Places, placesOf } from "../kit/environment/places.ts";
import { modelLayer } from "../kit/environment/text-model.ts";
import { Forges } from "../kit/forges/forges.ts";
import { SshAliases, sshAliases } from "../kit/forges/ssh-aliases.ts";
import { JobCanceller } from "../kit/jobs/canceller.ts";
import type { GrantedToJob, Services } from "../kit/tool/effects.ts";
import { connectForges } from "./adapters.ts";
import type { ResolvedOptions } from "./options.ts";
import { credentialCleaning } from "./stored-credentials.ts";

const engineOf = (env: ResolvedOptions["env"]): Effect.Effect<EngineName | undefined, Problem> => {
  const name = env.PULLSCOPE_ENGINE?.trim().toLowerCase() || undefined;
  if (name === undefined || name === "sqljs" || name === "native") return Effect.succeed(name);
  return Effect.fail({
    status: "failed",
    reason: "invalid_configuration",
    message: "Invalid configuration: PULLSCOPE_ENGINE must be sqljs or native. Unset it for the default.",
  });
};

const linkHostsOf = ({ host, aliases = [] }: ForgeHost) => [host, ...aliases];

/** What the operations that are not tools may use. */
export type HostServices = Services | Sql | SourceStore | CrawlBudget;

/** Building these touches nothing: each service crosses its boundary at first use. */
export const servicesLayer = (
  settings: ResolvedOptions,
  jobKinds: ReadonlyArray<JobKind<GrantedToJob>>,
): Layer.Layer<HostServices, Problem> =>
  Layer.unwrap(
    Effect.gen(function* () {
      const { env } = settings;
      const { forges, gitHubLayer } = yield* connectForges(settings);
      const [home, ...others] = forges.all;
      const places = placesOf(env, settings.cwd, home.host);
      const kinds = [...jobKinds, crawlJob];
      const cleaning = credentialCleaning(kinds.map(({ kind }) => kind));
      const storage = Layer.mergeAll(
        corpusLayer({ host: linkHostsOf(home), otherHosts: others }),
        JobReader.layer,
        SourceStore.layer,
        Layer.effectDiscard(Sql.useSync((sql) => sql.open(cleaning))),
      ).pipe(Layer.provideMerge(fileLayer({ path: places.corpus, engine: yield* engineOf(env) })));
      const boundaries = Layer.mergeAll(
        storage,
        gitHubLayer,
        Layer.succeed(Forges, forges),
        DeepWiki.layer({ env }),
        Git.layer({ env }),
        modelLayer(env, settings.cwd),
        CrawlBudget.layer,
        Layer.succeed(Places, places),
        Layer.succeed(SshAliases, sshAliases(env, forges.all.flatMap(linkHostsOf))),
        // Stdout is the MCP wire.
        Layer.succeed(Logger.LogToStderr, true),
      );
      const jobs = Jobs.layer(kinds.map(withinCrawlBudget));
      return JobCanceller.layer.pipe(Layer.provideMerge(jobs), Layer.provideMerge(boundaries));
    }),
  );
