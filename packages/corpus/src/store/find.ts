import {
  formatRepositoryRef,
  formatThreadRef,
  type NextAction,
  type Problem,
  splitThreadName,
  type ThreadPlace,
  type ThreadRef,
} from "@pullscope/core";
import type { Reader } from "@pullscope/sqlite";
import * as Result from "effect/Result";
import type { Hosts } from "./hosts.ts";
import { syncMetadata, syncStatus, syncThreads } from "./next-actions.ts";
import { type RepositoryRow, repositoryNamed, type ThreadRow, threadByNumber } from "./rows.ts";

export const failed = (reason: string, message: string): Problem => ({ status: "failed", reason, message });

export const notStored = (what: string, next_action: NextAction): Problem => ({
  status: "unavailable",
  reason: "not_stored",
  message: `${what} is not in the corpus. Sync it first.`,
  next_action,
});

/** `cure` makes the call that would store the repository, with whatever else the caller needs of it. */
export const findRepository = (
  db: Reader,
  hosts: Hosts,
  input: string,
  cure: (ref: string) => NextAction = syncMetadata,
): Result.Result<RepositoryRow, Problem> =>
  Result.flatMap(hosts.parser.repository(input), (parsed) => {
    const ref = formatRepositoryRef(parsed);
    const row = repositoryNamed(db, ref);
    return row ? Result.succeed(row) : Result.fail(notStored(ref, cure(ref)));
  });

const threadAtPlace = (db: Reader, place: ThreadPlace): ThreadRow | undefined => {
  const repository = repositoryNamed(db, place.repository);
  return repository && threadByNumber(db, repository.id, place.number, place.kind);
};

/** Finds gone threads too. */
export const threadAt = (db: Reader, ref: ThreadRef): ThreadRow | undefined =>
  threadAtPlace(db, { repository: formatRepositoryRef(ref), number: ref.number, kind: ref.kind });

/** The same for a name that is already formatted, such as one in a stored record. */
export const threadNamed = (db: Reader, name: string): ThreadRow | undefined => {
  const place = splitThreadName(name);
  return place ? threadAtPlace(db, place) : undefined;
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
  hosts: Hosts,
  input: string,
  cure: (ref: string) => NextAction = (ref) => syncThreads([ref]),
): Result.Result<ThreadRow, Problem> =>
  Result.flatMap(hosts.parser.thread(input), (parsed) => {
    const row = threadAt(db, parsed);
    if (row) return row.gone ? Result.fail(goneProblem(row)) : Result.succeed(row);
    const ref = formatThreadRef(parsed);
    return Result.fail(notStored(ref, cure(ref)));
  });

export const findPullRequest = (db: Reader, hosts: Hosts, input: string): Result.Result<ThreadRow, Problem> =>
  Result.flatMap(
    findThread(db, hosts, input, (ref) => syncStatus([ref])),
    (row) =>
      row.kind === "pull_request"
        ? Result.succeed(row)
        : Result.fail(failed("not_a_pull_request", `${row.ref} is an issue, and a pull request is needed here.`)),
  );
