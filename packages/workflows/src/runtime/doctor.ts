import { stat } from "node:fs/promises";
import { type Diagnosis, FORGE_NAMES, type ForgeKind, type Problem } from "@pullscope/core";
import { CorpusReader } from "@pullscope/corpus";
import { JobReader } from "@pullscope/jobs";
import { Sql } from "@pullscope/sqlite";
import { nativeAvailable } from "@pullscope/sqlite/node";
import { Git } from "@pullscope/workspace-git";
import * as Effect from "effect/Effect";
import { Places } from "../kit/environment/places.ts";
import { type ConnectedForge, Forges } from "../kit/forges/forges.ts";

/** One line of what `diagnose` finds. */
export interface HealthCheck {
  readonly check: "token" | "scopes" | "rate_limit" | "git" | "engine" | "corpus" | "jobs";
  readonly status: "ok" | "warning" | "failed" | "unknown";
  readonly detail: string;
  /** Set on the checks of a forge other than GitHub. */
  readonly host?: string;
  /** Absent when all is well, or when the detail gives it. */
  readonly remedy?: string;
}

type Name = HealthCheck["check"];

const ok = (check: Name, detail: string): HealthCheck => ({ check, status: "ok", detail });

const warning = (check: Name, detail: string, remedy: string): HealthCheck => ({
  check,
  status: "warning",
  detail,
  remedy,
});

const orFailed = <R>(check: Name, effect: Effect.Effect<HealthCheck, Problem, R>) =>
  Effect.catch(effect, ({ message }) => Effect.succeed<HealthCheck>({ check, status: "failed", detail: message }));

const scopesCheck = (kind: ForgeKind, { authenticated, scopes }: Diagnosis): HealthCheck => {
  if (!authenticated) return { check: "scopes", status: "unknown", detail: "There is no token." };
  if (scopes === null && kind === "bitbucket") {
    return { check: "scopes", status: "unknown", detail: "Bitbucket did not list the token's scopes." };
  }
  if (scopes === null)
    return ok("scopes", `The token has permissions instead, which ${FORGE_NAMES[kind]} does not list.`);
  if (kind === "gitlab" && !scopes.some((scope) => scope === "api" || scope === "read_api"))
    return warning("scopes", scopes.join(", ") || "none", "Add read_api, without which no merge request can be read.");
  const lacking = [
    ...(scopes.includes("repo") ? [] : ["repo, for private repositories"]),
    ...(scopes.some((scope) => /^(read|write|admin):org$/.test(scope)) ? [] : ["read:org, for the names of teams"]),
  ];
  const detail = scopes.join(", ") || "none";
  if (kind !== "github" || lacking.length === 0) return ok("scopes", detail);
  return warning("scopes", detail, `Public repositories work. Add ${lacking.join("; and ")}.`);
};

const rateLimitCheck = (kind: ForgeKind, { authenticated, limits }: Diagnosis): HealthCheck => {
  const named = Object.entries(authenticated ? limits : { core: limits.core }).flatMap(([name, limit]) =>
    limit ? [{ name, ...limit }] : [],
  );
  if (named.length === 0 && kind === "bitbucket") {
    return { check: "rate_limit", status: "unknown", detail: "Bitbucket does not say how much is left." };
  }
  if (named.length === 0) return ok("rate_limit", "The server sets no limit.");
  const detail = named.map(({ name, remaining, limit }) => `${name} ${remaining}/${limit}`).join(", ");
  const low = named.find(({ remaining, limit }) => remaining < limit / 20);
  if (!low) return ok("rate_limit", detail);
  return warning("rate_limit", detail, `Wait until ${low.reset_at}${authenticated ? "" : ", or set a token"}.`);
};

const forgeChecks = Effect.fnUntraced(function* (forge: ConnectedForge) {
  const { kind, host, withoutToken = { limits: "public repositories only.", remedy: "Set a token." } } = forge;
  const source = yield* forge.tokenSource;
  const anonymous = warning("token", `None for ${host}: ${withoutToken.limits}`, withoutToken.remedy);
  const unsaid = `${FORGE_NAMES[kind]} did not say.`;
  const checks = yield* Effect.match(forge.diagnose(), {
    onSuccess: (seen) => [
      source ? ok("token", `From ${source}, for ${seen.login ?? "an app"} on ${host}.`) : anonymous,
      scopesCheck(kind, seen),
      rateLimitCheck(kind, seen),
    ],
    onFailure: ({ reason, message }): Array<HealthCheck> => {
      const refused = reason === "authentication_failed";
      const from = `From ${source}${refused ? `. ${message}` : ", and not checked."}`;
      return [
        source ? { check: "token", status: refused ? "failed" : "unknown", detail: from } : anonymous,
        { check: "scopes", status: "unknown", detail: unsaid },
        refused
          ? { check: "rate_limit", status: "unknown", detail: unsaid }
          : { check: "rate_limit", status: "failed", detail: message },
      ];
    },
  });
  return kind === "github" ? checks : checks.map((check) => ({ ...check, host }));
});

/** GitHub always, and any other forge only with a token, so that a forge that is not used is sent nothing. */
const checksOfForges = Effect.gen(function* () {
  const { all, signedIn } = yield* Forges;
  const checks = yield* Effect.forEach(new Set([all[0], ...(yield* signedIn)]), forgeChecks, {
    concurrency: "unbounded",
  });
  return checks.flat();
});

const gitCheck = Git.use((git) =>
  Effect.match(git.version, {
    onSuccess: (version) => ok("git", version),
    onFailure: ({ message }) => warning("git", "Workspaces, conflicts and code search cannot work.", message),
  }),
);

const MEGABYTE = 1_000_000;
/** sql.js holds the whole file and rewrites it at each save. docs/performance.md has the time and the memory. */
const LARGEST_SQLJS_BYTES = 50 * MEGABYTE;

const engineCheck = (engine: string, bytes: number): HealthCheck => {
  const detail = `${engine === "native" ? "native (node:sqlite)" : "sqljs (sql.js)"} on Node ${process.versions.node}`;
  const remedy = nativeAvailable() ? "Unset PULLSCOPE_ENGINE." : "Use Node 22.19 or later.";
  if (engine === "native" && !nativeAvailable()) {
    return {
      check: "engine",
      status: "failed",
      detail: `${detail}, which lacks it`,
      remedy: `${remedy} Or unset PULLSCOPE_ENGINE.`,
    };
  }
  return engine === "sqljs" && bytes > LARGEST_SQLJS_BYTES
    ? warning("engine", `${detail}, which is slow at this size`, remedy)
    : ok("engine", detail);
};

const corpusCheck = Effect.fnUntraced(function* (path: string, bytes: number) {
  const repositories = yield* CorpusReader.use((corpus) => corpus.repositoriesWithIssues());
  if (bytes === 0) return ok("corpus", `${path} does not exist yet; the first sync makes it.`);
  const [damage] = yield* CorpusReader.use((corpus) => corpus.findDamage());
  if (damage !== undefined) {
    const remedy = "Restore a backup, or move it aside and sync again.";
    return {
      check: "corpus",
      status: "failed",
      detail: `${path} is damaged (${damage}).`,
      remedy,
    } satisfies HealthCheck;
  }
  const synced = repositories.length === 1 ? "1 repository" : `${repositories.length} repositories`;
  return ok("corpus", `${path}: ${(bytes / MEGABYTE).toFixed(1)} MB, intact, with the issues of ${synced}.`);
});

const jobsCheck = JobReader.use((jobs) =>
  Effect.match(jobs.list({ limit: 1_000, active: true }), {
    onFailure: (): HealthCheck => ({ check: "jobs", status: "unknown", detail: "The corpus cannot be read." }),
    onSuccess: (active) => {
      const queued = active.filter(({ status }) => status === "queued").length;
      const detail = `${active.length - queued} running, ${queued} queued.`;
      return queued === 0 ? ok("jobs", detail) : warning("jobs", detail, "Run pullscope jobs resume.");
    },
  }),
);

/** Asks each forge about its token, and changes nothing. */
export const diagnose = Effect.gen(function* () {
  const { corpus: path } = yield* Places;
  const { engine } = yield* Sql;
  const bytes = yield* Effect.promise(() =>
    stat(path).then(
      ({ size }) => size,
      () => 0,
    ),
  );
  const [forges, git] = yield* Effect.all([checksOfForges, gitCheck], { concurrency: 2 });
  const corpus = yield* orFailed("corpus", corpusCheck(path, bytes));
  const checks: ReadonlyArray<HealthCheck> = [...forges, git, engineCheck(engine, bytes), corpus, yield* jobsCheck];
  return checks;
});
