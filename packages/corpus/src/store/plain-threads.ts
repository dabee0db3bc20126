import {
  type Actor,
  type Batch,
  batchOf,
  completeFacet,
  formatRepositoryRef,
  formatThreadRef,
  GHOST,
  itemOf,
  type Problem,
  ThreadHeader,
  ThreadKind,
  ThreadState,
  threadLink,
  threadName,
} from "@pullscope/core";
import type { Reader, Writer } from "@pullscope/sqlite";
import * as Predicate from "effect/Predicate";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { Array as List, NullOr, optional, Struct, String as Text } from "effect/Schema";
import { failed, threadAt } from "./find.ts";
import { type CallContext, hostOfName } from "./hosts.ts";
import { putListing } from "./listings.ts";
import { repositoryNamed } from "./rows.ts";
import { isoTime } from "./time.ts";
import { type FacetsObservation, putFacets } from "./write-facets.ts";

const Time = Text.check(Schema.makeFilter((text) => !Number.isNaN(Date.parse(text)) || "Expected an ISO 8601 time"));
const writing = { author: optional(Text), author_association: optional(Text), created_at: optional(Time) };

/** A thread from a source of your own. It is an open issue, made now, unless it says otherwise. */
export const PlainThread = Struct({
  ref: Text,
  title: Text,
  body: optional(NullOr(Text)),
  kind: optional(ThreadKind),
  state: optional(ThreadState),
  ...writing,
  labels: optional(List(Text)),
  assignees: optional(List(Text)),
  updated_at: optional(Time),
  closed_at: optional(NullOr(Time)),
  /** All of them. Leave it out when they are unknown: an empty list says that there are none. */
  comments: optional(List(Struct({ body: Text, ...writing }))),
});
export type PlainThread = typeof PlainThread.Type;

/** The options of `addThreads`. */
export interface PlainThreadsOptions {
  /** Says that, with these, every issue and pull request of their repositories is stored. Ignored if any is refused. */
  readonly complete?: boolean | undefined;
}

const decode = Schema.decodeUnknownResult(PlainThread);
const decodeHeader = Schema.decodeUnknownResult(Struct({ ...ThreadHeader.fields, created_at: Time, updated_at: Time }));

const actorOf = (login: string | undefined): Actor => (login ? { login, url: null, is_bot: false } : GHOST);

const facetsOf = ({ comments }: PlainThread, header: ThreadHeader): FacetsObservation["facets"] => {
  const issue_comments = comments?.map(({ body, author, author_association, created_at = header.updated_at }, n) => ({
    id: `${header.id}/${n}`,
    body,
    url: null,
    created_at,
    updated_at: created_at,
    author: actorOf(author),
    author_association: author_association ?? "NONE",
  }));
  return issue_comments ? { issue_comments: completeFacet(issue_comments) } : {};
};

const observePlain = (
  db: Reader,
  { hosts, now }: CallContext,
  input: unknown,
): Result.Result<FacetsObservation, Problem> =>
  Result.gen(function* () {
    const thread = yield* Result.mapError(decode(input), ({ message }) => failed("invalid_thread", message));
    const ref = yield* hosts.parser.thread(thread.ref);
    const stored = threadAt(db, ref);
    const known = repositoryNamed(db, formatRepositoryRef(ref));
    const repository = known?.ref ?? formatRepositoryRef(ref);
    const { state = "open", kind = ref.kind ?? (state === "merged" ? "pull_request" : "issue") } = thread;
    if (ref.kind !== undefined && ref.kind !== kind) {
      return yield* Result.fail(
        failed(
          "invalid_thread",
          `${formatThreadRef(ref)} names the kind ${ref.kind}, not ${kind}. Correct the ref or the kind.`,
        ),
      );
    }
    const created_at = thread.created_at ?? stored?.created_at ?? isoTime(now);
    const header: ThreadHeader = {
      id: stored?.node_id ?? `own:${formatThreadRef(ref).toLowerCase()}`,
      repository,
      repository_id: known?.node_id ?? `own:${repository.toLowerCase()}`,
      number: ref.number,
      url: threadLink({ repository, kind, number: ref.number }, hosts.own),
      title: thread.title,
      body: thread.body ?? "",
      author: actorOf(thread.author),
      author_association: thread.author_association ?? "UNKNOWN",
      labels: thread.labels ?? [],
      assignees: thread.assignees ?? [],
      updated_at: thread.updated_at ?? stored?.updated_at ?? created_at,
      closed_at: thread.closed_at ?? null,
      merged_at: state === "merged" ? (thread.closed_at ?? null) : null,
      comments_count: thread.comments?.length ?? null,
      closes: kind === "issue" ? [] : null,

      kind,
      state,
      created_at,
      state_reason: null,
      draft: false,
      locked: false,
      head_sha: null,
      open_blockers: null,
    };
    return { header, facets: facetsOf(thread, header) };
  });

const observeHeader = ({ hosts }: CallContext, input: unknown): Result.Result<FacetsObservation, Problem> =>
  Result.gen(function* () {
    const header = yield* Result.mapError(decodeHeader(input), ({ message }) => failed("invalid_thread", message));
    // A thread of a host that the corpus was not told of could be stored, but never read back.
    yield* hosts.parser.thread(threadName(header));
    return { header, facets: {} };
  });

/** A forge's header names its place by repository and number, and a plain thread by `ref`. */
const isHeader = (thread: PlainThread | ThreadHeader): thread is ThreadHeader =>
  Predicate.hasProperty(thread, "repository_id") && !("ref" in thread);

const keyOf = (thread: PlainThread | ThreadHeader, index: number): string => {
  if (!isHeader(thread)) return String(thread?.ref ?? index);
  return typeof thread.repository === "string" ? threadName(thread) : String(index);
};

export const addThreads = (
  db: Writer,
  context: CallContext,
  threads: ReadonlyArray<PlainThread | ThreadHeader>,
  { complete = false }: PlainThreadsOptions = {},
): Batch<{ readonly ref: string }> => {
  const observed_at = isoTime(context.now);
  const results = threads.map((thread) =>
    isHeader(thread) ? observeHeader(context, thread) : observePlain(db, context, thread),
  );
  const keys = threads.map(keyOf);
  const observations = results.filter(Result.isSuccess).map(({ success }) => success);
  putFacets(db, context.hosts, observations, observed_at);
  if (complete && observations.length === threads.length) {
    const whole = { state: "all", updated_after: null, limit: null, watermark: null, observed_at } as const;
    const repositories = new Map(observations.map(({ header }) => [header.repository, header.repository_id]));
    for (const [name, repository_id] of repositories) {
      const host = hostOfName(context.hosts, name);
      for (const kind of ThreadKind.literals) putListing(db, { repository_id, host, kind, ...whole });
    }
  }
  const named = ({ header }: FacetsObservation) => ({ ref: threadName(header) });
  return batchOf(results.map((result, index) => itemOf(keys[index] ?? "", Result.map(result, named))));
};
