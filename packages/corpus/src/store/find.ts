import {
  formatRepositoryRef,
  formatThreadRef,
  type InvalidRef,
  type NextAction,
  type Problem,
  parseRepositoryRef,
  parseThreadRef,
  type RepositoryRef,
  type ThreadRef,
} from "@pullscope/core";
import type { Reader } from "@pullscope/sqlite";
import * as Result from "effect/Result";
import { syncMetadata, syncStatus, syncThreads } from "./next-actions.ts";
import { type RepositoryRow, repositoryNamed, type ThreadRow, threadByNumber } from "./rows.ts";

/** The host that a corpus belongs to, and any others whose links name the same things. */
export type Hosts = string | ReadonlyArray<string>;

/** What every read and write is given besides the database. `now` is in epoch milliseconds. */
export interface Setting {
  readonly host: Hosts;
  readonly now: number;
}

export const failed = (reason: string, message: string): Problem => ({ status: "failed", reason, message });

const onHost = <Ref extends RepositoryRef>(
  hosts: Hosts,
  parsed: Result.Result<Ref, InvalidRef>,
): Result.Result<Ref, Problem> => {
  if (Result.isFailure(parsed)) return Result.fail(failed(parsed.failure.reason, parsed.failure.message));
  const { host } = parsed.success;
  const known = [hosts].flat();
  if (host === null || known.includes(host)) return Result.succeed(parsed.success);
  const message = `That link is on ${host}, and this corpus holds ${known[0]}. Set GH_HOST to work with another host.`;
  return Result.fail(failed("unconfigured_host", message));
};

export const parseRepository = (host: Hosts, input: string) => onHost(host, parseRepositoryRef(input));

export const parseThread = (host: Hosts, input: string) => onHost(host, parseThreadRef(input));

export const notStored = (what: string, next_action: NextAction): Problem => ({
  status: "unavailable",
  reason: "not_stored",
  message: `${what} is not in the corpus. Fetch it with ${next_action.tool}.`,
  next_action,
});

/** `cure` makes the call that would store the repository, with whatever else the caller needs of it. */
export const findRepository = (
  db: Reader,
  host: Hosts,
  input: string,
  cure: (ref: string) => NextAction = syncMetadata,
): Result.Result<RepositoryRow, Problem> =>
  Result.flatMap(parseRepository(host, input), (parsed) => {
    const ref = formatRepositoryRef(parsed);
    const row = repositoryNamed(db, ref);
    return row ? Result.succeed(row) : Result.fail(notStored(ref, cure(ref)));
  });

/** Finds gone threads too. */
export const threadAt = (db: Reader, ref: ThreadRef): ThreadRow | undefined => {
  const repository = repositoryNamed(db, formatRepositoryRef(ref));
  return repository && threadByNumber(db, repository.id, ref.number);
};

const goneProblem = (row: ThreadRow): Problem => ({
  status: "unavailable",
  reason: row.gone_reason ?? "deleted",
  message:
    row.moved_to === null
      ? `${row.ref} was deleted or is no longer visible, as of ${row.observed_at}.`
      : `${row.ref} was transferred, as of ${row.observed_at}. Ask for ${row.moved_to} instead.`,
});

/** A thread that was deleted or transferred is a problem that says so. */
export const findThread = (
  db: Reader,
  host: Hosts,
  input: string,
  cure: (ref: string) => NextAction = (ref) => syncThreads([ref]),
): Result.Result<ThreadRow, Problem> =>
  Result.flatMap(parseThread(host, input), (parsed) => {
    const row = threadAt(db, parsed);
    if (row) return row.gone ? Result.fail(goneProblem(row)) : Result.succeed(row);
    const ref = formatThreadRef(parsed);
    return Result.fail(notStored(ref, cure(ref)));
  });

export const findPullRequest = (db: Reader, host: Hosts, input: string): Result.Result<ThreadRow, Problem> =>
  Result.flatMap(
    findThread(db, host, input, (ref) => syncStatus([ref])),
    (row) =>
      row.kind === "pull_request"
        ? Result.succeed(row)
        : Result.fail(failed("not_a_pull_request", `${row.ref} is an issue, and a pull request is needed here.`)),
  );
