import { type Comment, completeFacet, type Facet, partialFacet, type ReviewThread } from "@pullscope/core";
import { MAX_PAGES } from "@pullscope/http";
import * as Effect from "effect/Effect";
import { type Api, orUnavailable } from "../api/api.ts";
import { decoded, type Found, queryProject } from "../api/project-query.ts";
import { Discussion, keyOf, type Note, numberOf, Paged, timeOf } from "../api/rows.ts";
import { discussionPage } from "../api/selections.ts";
import { actorOf, associationOf, type LevelOf } from "../people.ts";
import { type Located, nameOfThread, threadRoute } from "./headers.ts";
import { doubtSince } from "./moved.ts";

export type Discussions = ReadonlyArray<Discussion>;

const PAGE_SIZE = 100;
const DiscussionPage = Paged(Discussion);

/** Oldest first. */
export const notesIn = (discussions: Discussions = []): Array<Note> =>
  discussions.flatMap(({ notes }) => notes ?? []).sort((a, b) => Date.parse(a.created_at) - Date.parse(b.created_at));

/** What GitLab itself wrote, under the name of whoever acted. Such a note can also stand inside a thread. */
export const eventsIn = (discussions?: Discussions): Array<Note> => notesIn(discussions).filter(({ system }) => system);

const spoken = (notes: ReadonlyArray<Note> | null | undefined) => (notes ?? []).filter(({ system }) => !system);

/** A server that hides notes from the caller may show an empty list, which the thread's own count then belies. */
const isWhole = ({ row }: Located, discussions: Discussions) =>
  discussions.every(({ notes }) => notes) && (!row.user_notes_count || spoken(notesIn(discussions)).length > 0);

const pagesOverGraphql = Effect.fnUntraced(function* (api: Api, { project, kind, row }: Located) {
  const iid = numberOf(row.iid);
  const all: Array<Discussion> = [];
  const cursors = new Set<string | null>();
  for (let after: string | null = null; !cursors.has(after) && cursors.size < MAX_PAGES; ) {
    cursors.add(after);
    const found: Found | null = yield* queryProject(api, project.path_with_namespace, [discussionPage(after)], {
      kind,
      iids: [iid],
    });
    const page: typeof DiscussionPage.Type | undefined = decoded(DiscussionPage, found?.threads.get(iid)?.page);
    if (!page || page.rows.includes(null)) break;
    all.push(...page.rows.filter((it) => it !== null));
    if (!page.page_info?.has_next_page) return all;
    after = page.page_info.end_cursor ?? null;
  }
  return undefined;
});

/** Those that came with the thread if they are whole, and else every page. Without a token only GraphQL gives them. */
export const readDiscussions = (api: Api, thread: Located): Effect.Effect<Facet<Discussions>> =>
  orUnavailable(
    Effect.gen(function* () {
      const { row } = thread;
      const wasCut = "discussions" in row && row.discussions === undefined;
      const given = wasCut ? yield* pagesOverGraphql(api, thread) : row.discussions;
      const isEnough = given && isWhole(thread, given);
      if (isEnough && !wasCut) return completeFacet(given);
      const subject = `the discussion of ${nameOfThread(api, thread)}`;
      const read = isEnough
        ? completeFacet(given)
        : yield* api.list(`${threadRoute(thread)}/discussions`, subject, Discussion);
      if (read.status !== "complete") return read;
      const paged = read.value.length >= PAGE_SIZE;
      const mayMislead = paged || read.value.some((it) => isReviewThread(thread, it));
      const doubt = mayMislead ? yield* doubtSince(api, thread, { paged }) : null;
      return doubt ? partialFacet(read.value, doubt) : read;
    }),
  );

export const linkToNote = ({ row }: Located, note: Note): string | null =>
  row.web_url ? `${row.web_url}#note_${keyOf(note.id)}` : null;

const commentOf =
  (api: Api, thread: Located, levelOf: LevelOf) =>
  (note: Note): Comment => ({
    id: api.idOf("Note", note.id),
    author: actorOf(note.author),
    author_association: associationOf(levelOf(note.author)),
    body: note.body ?? "",
    created_at: timeOf(note.created_at),
    updated_at: timeOf(note.updated_at ?? note.created_at),
    url: linkToNote(thread, note),
  });

/** A merge request's thread needs no file: it is one if it can be resolved. */
const isReviewThread = ({ kind }: Located, { notes }: Discussion) =>
  kind === "pull_request" && spoken(notes).some(({ resolvable, position }) => resolvable || position);

export const commentsIn = (api: Api, thread: Located, discussions: Discussions, levelOf: LevelOf): Array<Comment> =>
  spoken(notesIn(discussions.filter((it) => !isReviewThread(thread, it)))).map(commentOf(api, thread, levelOf));

export const reviewThreadsIn = (api: Api, thread: Located, discussions: Discussions, levelOf: LevelOf) =>
  discussions
    .filter((it) => isReviewThread(thread, it))
    .map((discussion): ReviewThread => {
      const notes = spoken(discussion.notes);
      const states = notes.filter(({ resolvable }) => resolvable).map(({ resolved }) => resolved ?? null);
      const position = notes[0]?.position;
      // A push moves the positions that survive it to the new head.
      const sha = position?.head_sha ?? position?.diff_refs?.head_sha;
      const line = position?.new_line ?? position?.old_line ?? null;
      const start = position?.line_range?.start?.[position.new_line ? "new_line" : "old_line"];
      return {
        id: api.idOf("Discussion", discussion.id),
        resolved: states.includes(false) ? false : states.length > 0 && !states.includes(null) ? true : null,
        outdated: Boolean(sha && thread.row.sha && sha !== thread.row.sha),
        path: position?.new_path ?? position?.old_path ?? "",
        line,
        ...(start && line && start < line ? { start_line: start } : {}),
        diff_hunk: null,
        comments: notes.map(commentOf(api, thread, levelOf)),
      };
    });
