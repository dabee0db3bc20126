import { stat } from "node:fs/promises";
import type { Problem } from "@pullscope/core";
import { CorpusReader } from "@pullscope/corpus";
import { type Diagnosis, GitHub } from "@pullscope/github-adapter";
import { JobReader } from "@pullscope/jobs";
import { Sql } from "@pullscope/sqlite";
import { nativeAvailable } from "@pullscope/sqlite/node";
import { Git } from "@pullscope/workspace-git";
import * as Effect from "effect/Effect";
import { Credentials } from "../kit/environment/credentials.ts";
import { Places } from "../kit/environment/places.ts";

export interface HealthCheck {
  readonly check: "token" | "scopes" | "rate_limit" | "git" | "engine" | "corpus" | "jobs";
  readonly status: "ok" | "warning" | "failed" | "unknown";
  readonly detail: string;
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

const scopesCheck = ({ authenticated, scopes }: Diagnosis): HealthCheck => {
  if (!authenticated) return { check: "scopes", status: "unknown", detail: "There is no token." };
  if (scopes === null) return ok("scopes", "The token has permissions instead, which GitHub does not list.");
  const lacking = [
    ...(scopes.includes("repo") ? [] : ["repo, for private repositories"]),
    ...(scopes.some((scope) => /^(read|write|admin):org$/.test(scope)) ? [] : ["read:org, for the names of teams"]),
  ];
  const detail = scopes.join(", ") || "none";
  if (lacking.length === 0) return ok("scopes", detail);
  return warning("scopes", detail, `Public repositories work. Add ${lacking.join("; and ")}.`);
};

const rateLimitCheck = ({ authenticated, limits }: Diagnosis): HealthCheck => {
  const named = Object.entries(authenticated ? limits : { core: limits.core }).flatMap(([name, limit]) =>
    limit ? [{ name, ...limit }] : [],
  );
  if (named.length === 0) return ok("rate_limit", "The server sets no limit.");
  const detail = named.map(({ name, remaining, limit }) => `${name} ${remaining}/${limit}`).join(", ");
  const low = named.find(({ remaining, limit }) => remaining < limit / 20);
  if (!low) return ok("rate_limit", detail);
  return warning("rate_limit", detail, `Wait until ${low.reset_at}${authenticated ? "" : ", or set a token"}.`);
};

const githubChecks = Effect.gen(function* () {
  const github = yield* GitHub;
  const token = yield* Credentials.use(({ found }) => found);
  const { host, token_variables } = github.endpoints;
  const anonymous = warning(
    "token",
    `None for ${host}: public repositories only, 60 requests an hour, and no review thread resolution.`,
    `Set ${token_variables[0]}, or run gh auth login.`,
  );
  return yield* Effect.match(github.diagnose(), {
    onSuccess: (seen) => [
      token ? ok("token", `From ${token.source}, for ${seen.login ?? "an app"} on ${host}.`) : anonymous,
      scopesCheck(seen),
      rateLimitCheck(seen),
    ],
    onFailure: ({ reason, message }): Array<HealthCheck> => {
      const refused = reason === "authentication_failed";
      const from = `From ${token?.source}${refused ? `. ${message}` : ", and not checked."}`;
      return [
        token ? { check: "token", status: refused ? "failed" : "unknown", detail: from } : anonymous,
        { check: "scopes", status: "unknown", detail: "GitHub did not say." },
        refused
          ? { check: "rate_limit", status: "unknown", detail: "GitHub did not say." }
          : { check: "rate_limit", status: "failed", detail: message },
      ];
    },
  });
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

/** Asks GitHub about the token, and changes nothing. */
export const diagnose = Effect.gen(function* () {
  const { corpus: path } = yield* Places;
  const { engine } = yield* Sql;
  const bytes = yield* Effect.promise(() =>
    stat(path).then(
      ({ size }) => size,
      () => 0,
    ),
  );
  const [github, git] = yield* Effect.all([githubChecks, gitCheck], { concurrency: 2 });
  const corpus = yield* orFailed("corpus", corpusCheck(path, bytes));
  const checks: ReadonlyArray<HealthCheck> = [...github, git, engineCheck(engine, bytes), corpus, yield* jobsCheck];
  return checks;
});
