import {
  completeFacet,
  type Facet,
  formatThreadRef,
  type Gap,
  type Problem,
  partialFacet,
  plural,
  type ThreadHeader,
  type ThreadRef,
  type TimelineEvent,
  threadName,
  unavailableFacet,
} from "@pullscope/core";
import type { LiveIssue } from "@pullscope/corpus";
import * as Arr from "effect/Array";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { now } from "../../kit/environment/clock.ts";
import { Forges, forgeOf } from "../../kit/forges/forges.ts";
import { repositoryRef } from "../../kit/forges/refs.ts";

/** With a token these share one request. Without one, each costs a request of a small allowance. */
const LINKED_READ = { withToken: 50, anonymous: 5 };

const UNREAD: Gap = { reason: "not_returned", message: "The forge did not return it." };

const notAnIssue = (prUrl: string): Problem => ({
  status: "failed",
  reason: "not_an_issue",
  message: `${prUrl} is a pull request. Use github_pr_context (pullscope pr) for its facts, or analyze_pr for advice.`,
  next_action: { tool: "github_pr_context", arguments: { prUrl } },
});

/** Open ones first, then the newest, in case not all can be read. */
const pullRequestsIn = (events: ReadonlyArray<TimelineEvent>): Array<string> => {
  const named = events
    .flatMap((event) => ("source" in event ? event.source : "other" in event ? event.other : null) ?? [])
    .filter(({ kind }) => kind === "pull_request")
    .reverse()
    .sort((a, b) => Number(b.state === "open") - Number(a.state === "open"));
  return Arr.dedupe(named.map(({ ref }) => ref));
};

const readLinked = Effect.fnUntraced(function* (issue: ThreadRef, events: ReadonlyArray<TimelineEvent>) {
  const forges = yield* Forges;
  const names = pullRequestsIn(events);
  const token = yield* (yield* forgeOf(issue)).tokenSource;
  const refs = names
    .slice(0, token === null ? LINKED_READ.anonymous : LINKED_READ.withToken)
    .flatMap((name) => Result.getOrUndefined(forges.parser.thread(name)) ?? []);
  const answers = yield* forges.threadHeaders(refs);
  const headers: ReadonlyArray<ThreadHeader> = answers.flatMap((answer) => Result.getOrUndefined(answer) ?? []);
  if (headers.length === names.length) return completeFacet(headers);
  const { reason = "too_many", message = "" } = answers.find(Result.isFailure)?.failure ?? {};
  const unread = plural(names.length - headers.length, "pull request");
  return partialFacet(headers, { reason, message: `Whether ${unread} that name it would fix it. ${message}`.trim() });
});

const firstOf = <A>([answer]: ReadonlyArray<Result.Result<A, Problem>>): Effect.Effect<A, Problem> =>
  answer ? Effect.fromResult(answer) : Effect.die("A forge gave no answer for its one input.");

const readRepository = (name: string) =>
  Effect.gen(function* () {
    const ref = yield* repositoryRef(name);
    return yield* Effect.flatMap(
      Forges.use((forges) => forges.repositories([ref])),
      firstOf,
    );
  }).pipe(
    Effect.match({
      onSuccess: completeFacet,
      onFailure: ({ reason, message }): Facet<never> =>
        unavailableFacet({ reason, message: `The repository's settings and rules. ${message}` }),
    }),
  );

/** Only the issue itself must be readable. What else fails becomes a gap. */
export const readIssue = Effect.fnUntraced(function* (ref: ThreadRef): Effect.fn.Return<LiveIssue, Problem, Forges> {
  if (ref.kind === "pull_request") return yield* Effect.fail(notAnIssue(formatThreadRef(ref)));
  const forges = yield* Forges;
  const observed_at = yield* now;
  const { header, facets } = yield* firstOf(
    yield* forges.threadFacets([{ ref, kind: "issue", facets: ["issue_comments", "issue_timeline"] }]),
  );
  if (header.kind !== "issue") return yield* Effect.fail(notAnIssue(threadName(header)));
  const { issue_comments: comments = unavailableFacet(UNREAD), issue_timeline: timeline = unavailableFacet(UNREAD) } =
    facets;
  const [pull_requests, repository] = yield* Effect.all(
    [readLinked(ref, timeline.value ?? []), readRepository(header.repository)],
    { concurrency: 2 },
  );
  return { header, comments, timeline, pull_requests, repository, observed_at };
});
