import {
  completeFacet,
  type Facet,
  gapOfProblem,
  linkedReferences,
  type Reference,
  type RelatedThread,
  type ThreadHeader,
  type TimelineEvent,
  threadName,
} from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { type Api, AT_ONCE, orUnavailable, withGapOf } from "../api/api.ts";
import { keyOf, type Note, numberOf, StateEvent, Thread, timeOf, timeOrNull } from "../api/rows.ts";
import { actorOf } from "../people.ts";
import { type Located, nameOfThread, repositoryAt, repositoryOfRow, stateOf, threadRoute } from "./headers.ts";
import { readHeaders } from "./look-up.ts";
import { type Discussions, eventsIn } from "./notes.ts";

const MENTION = /^mentioned in (?:issue|merge request|task|incident) /i;
const DUPLICATE = /^marked this (?:issue|item|\w+) as a duplicate of /;
const CLOSED_VIA = /^closed via (?:merge request |commit (?:\S+@)?(\w+))/;

/** An issue is closed by a job that runs a little after the merge. */
const CLOSING_DELAY_MS = 5 * 60_000;

const referenceIn = (api: Api, { project }: Located, text: string | null | undefined): Reference | undefined =>
  linkedReferences(text ?? "", repositoryAt(api, project.path_with_namespace), api.parser)[0];

const saying = (notes: ReadonlyArray<Note>, pattern: RegExp) => notes.filter(({ body }) => pattern.test(body ?? ""));

/** The threads that the system notes of `threads` name, read together. One that is hidden or gone is left out. */
export const readNamedThreads = Effect.fnUntraced(function* (
  api: Api,
  threads: ReadonlyArray<{ readonly thread: Located; readonly discussions: Facet<Discussions> }>,
) {
  const references = threads.flatMap(({ thread, discussions }) => {
    const notes = eventsIn(discussions.value);
    return [...saying(notes, MENTION), ...saying(notes, CLOSED_VIA)].flatMap(
      ({ body }) => referenceIn(api, thread, body) ?? [],
    );
  });
  const results = yield* readHeaders(
    api,
    references.map(({ ref }) => ref),
  );
  return new Map(references.map(({ name }, index) => [name, results[index]]));
});

type Named = Effect.Success<ReturnType<typeof readNamedThreads>>;

const relatedOfHeader = (header: ThreadHeader): RelatedThread => {
  const { kind, state, title, author, merged_at } = header;
  return { ref: threadName(header), kind, state, title, author: author.login, merged_at };
};

const readLinks = Effect.fnUntraced(function* (api: Api, thread: Located) {
  const [route, subject] = [threadRoute(thread), `the timeline of ${nameOfThread(api, thread)}`];
  const mergeRequests = (name: string) =>
    thread.kind === "issue"
      ? orUnavailable(api.list(`${route}/${name}`, subject, Thread))
      : Effect.succeed(completeFacet<ReadonlyArray<Thread>>([]));
  const [changes, closing, related] = yield* Effect.all(
    [
      orUnavailable(api.list(`${route}/resource_state_events`, subject, StateEvent)),
      mergeRequests("closed_by"),
      mergeRequests("related_merge_requests"),
    ],
    AT_ONCE,
  );
  const { project } = thread;
  const rows = new Map([...(related.value ?? []), ...(closing.value ?? [])].map((row) => [keyOf(row.id), row]));
  const links = [...rows].flatMap(([id, row]) => {
    const isHere = keyOf(row.project_id ?? "") === keyOf(project.id);
    const repository = isHere ? api.nameOf(project.path_with_namespace) : repositoryOfRow(api, row);
    if (repository === undefined) return [];
    const kind = "pull_request";
    const source: RelatedThread = {
      ref: threadName({ repository, number: numberOf(row.iid), kind }),
      kind,
      state: stateOf(row.state),
      title: row.title,
      author: actorOf(row.author).login,
      merged_at: timeOrNull(row.merged_at),
    };
    // `closed_by` knows only the merge requests of the same project.
    const isListed = closing.value?.some((it) => it.id === row.id);
    return [
      {
        id,
        source,
        at: timeOf(row.created_at),
        closes: isListed || (isHere && closing.status === "complete" ? false : null),
      },
    ];
  });
  return { changes, links, facets: [changes, closing, related] };
});

/** Closings and reopenings are state events, links are lists of their own, and the rest are system notes. */
export const readTimeline = Effect.fnUntraced(function* (
  api: Api,
  thread: Located,
  discussions: Facet<Discussions>,
  named: Named,
) {
  const { row } = thread;
  const name = nameOfThread(api, thread);
  const notes = eventsIn(discussions.value);
  const { changes, links, facets } = yield* readLinks(api, thread);
  const stamp = (type: string, event: Note | StateEvent, actor: string | undefined) => ({
    id: api.idOf(type, event.id),
    at: timeOf(event.created_at),
    actor: actor ?? null,
  });
  const unread: Array<Facet<unknown>> = [];
  const threadNamedBy = (note: Note | undefined) => {
    const ref = referenceIn(api, thread, note?.body)?.name;
    const result = named.get(ref ?? "");
    if (result && Result.isFailure(result) && result.failure.status !== "unavailable")
      unread.push({ status: "unavailable", ...gapOfProblem(result.failure) });
    const header = result && Result.getOrUndefined(result);
    const link = links.find(({ source }) => source.ref === ref);
    return {
      source: link?.source ?? (header ? relatedOfHeader(header) : null),
      will_close: link?.closes ?? header?.closes?.includes(name) ?? null,
    };
  };

  const mentions = saying(notes, MENTION).map((note) => ({
    ...stamp("Note", note, note.author?.username),
    type: "cross_referenced" as const,
    ...threadNamedBy(note),
  }));
  const unmentioned = links
    .filter(({ source }) => !mentions.some((it) => it.source?.ref === source.ref))
    .map(
      ({ id, source, at, closes }): TimelineEvent => ({
        id: `${api.idOf("Issue", row.id)}/${id}`,
        at,
        actor: source.author,
        type: "cross_referenced",
        source,
        will_close: closes,
      }),
    );
  const duplicates = saying(notes, DUPLICATE).map((note) => ({
    ...stamp("Note", note, note.author?.username),
    type: "marked_duplicate" as const,
    duplicate_of: referenceIn(api, thread, note.body)?.name ?? null,
  }));

  // Without a token, and for what was closed before GitLab kept such events, only the thread tells of its closing.
  const recorded = (changes.value ?? []).toSorted((a, b) => Date.parse(a.created_at) - Date.parse(b.created_at));
  const latest = recorded.at(-1);
  // The events are read after the thread, so it may have been reopened in between.
  const isOvertaken = Date.parse(latest?.created_at ?? "") >= Date.parse(row.closed_at ?? row.updated_at);
  const isUnrecorded = row.state === "closed" && latest?.state !== "closed" && !isOvertaken;
  const lastClosing: StateEvent = {
    id: `of-${keyOf(row.id)}`,
    state: "closed",
    created_at: row.closed_at ?? row.updated_at,
    user: row.closed_by,
  };
  const states = isUnrecorded ? [...recorded, lastClosing] : recorded;
  const closingOf = (event: StateEvent) => {
    const isNear = (time: string | null) =>
      Math.abs(Date.parse(event.created_at) - Date.parse(time ?? "")) <= CLOSING_DELAY_MS;
    const via = saying(notes, CLOSED_VIA).findLast(({ created_at }) => isNear(created_at));
    const isLast = event === states.at(-1);
    const marked = isLast ? referenceIn(api, thread, row.closed_as_duplicate_of?.reference)?.name : undefined;
    const duplicate_of = marked ?? duplicates.findLast(({ at }) => isNear(at))?.duplicate_of ?? null;
    const closer =
      links.find(({ id }) => id === String(event.source_merge_request_id))?.source ??
      threadNamedBy(via).source ??
      links.find(({ source, closes }) => closes && isNear(source.merged_at))?.source;
    return {
      state_reason: duplicate_of ? "duplicate" : null,
      by_pull_request: closer ?? null,
      by_commit: event.source_commit ?? CLOSED_VIA.exec(via?.body ?? "")?.[1] ?? null,
      duplicate_of,
    };
  };
  const transitions = states.flatMap((event): Array<TimelineEvent> => {
    const stamped = stamp("StateEvent", event, event.user?.username);
    if (event.state === "closed") return [{ ...stamped, type: "closed", ...closingOf(event) }];
    return event.state === "reopened" || event.state === "opened" ? [{ ...stamped, type: "reopened" }] : [];
  });
  const events: Array<TimelineEvent> = [...mentions, ...unmentioned, ...duplicates, ...transitions];
  events.sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  return withGapOf<ReadonlyArray<TimelineEvent>>(events, [discussions, ...facets, ...unread]);
});
