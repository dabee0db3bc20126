import { type Batch, batchOf, itemOf, type Problem, threadName } from "@pullscope/core";
import type { Reader, Writer } from "@pullscope/sqlite";
import * as Result from "effect/Result";
import { Boolean as Flag, optionalKey, Struct, String as Text } from "effect/Schema";
import { failed, findPullRequest } from "../store/find.ts";
import type { CallContext } from "../store/hosts.ts";
import { isoTime } from "../store/time.ts";
import { findOpportunity, findWorkspace, type WorkKind } from "../store/work-records.ts";

const ends = { pull_request: Text, opportunity_id: optionalKey(Text), workspace_id: optionalKey(Text) };

/** The user's word that a pull request came from an opportunity or a workspace. */
export const WorkLink = Struct({ ...ends, created_at: Text });
export type WorkLink = typeof WorkLink.Type;

/** `changed` is false when the link already existed, or was already gone. */
export const LinkOutcome = Struct({ ...ends, linked: Flag, changed: Flag });
export type LinkOutcome = typeof LinkOutcome.Type;

/** A link to make or remove with `linkPullRequests`. */
export interface LinkInput {
  readonly pull_request: string;
  readonly opportunity_id?: string | undefined;
  readonly workspace_id?: string | undefined;
  /** With neither id, removes every link of the pull request. */
  readonly remove?: boolean | undefined;
}

const ADD = "INSERT OR IGNORE INTO work_links VALUES (?, ?, ?, ?)";
const REMOVE = "DELETE FROM work_links WHERE thread = ? AND kind = ? AND target = ?";

const link = (db: Writer, { hosts, now }: CallContext, input: LinkInput): Result.Result<LinkOutcome, Problem> =>
  Result.gen(function* () {
    const { opportunity_id, workspace_id, remove = false } = input;
    if (opportunity_id === undefined && workspace_id === undefined && !remove) {
      return yield* Result.fail(failed("invalid_link", "A link needs an opportunity_id, a workspace_id or both."));
    }
    const targets: Array<readonly [WorkKind, string]> = [];
    if (opportunity_id !== undefined) targets.push(["opportunity", (yield* findOpportunity(db, opportunity_id)).id]);
    if (workspace_id !== undefined) targets.push(["workspace", (yield* findWorkspace(db, workspace_id)).id]);
    const { id, ref } = yield* findPullRequest(db, hosts, input.pull_request);
    const writes =
      targets.length === 0
        ? [db.run("DELETE FROM work_links WHERE thread = ?", [id])]
        : targets.map((target) =>
            remove ? db.run(REMOVE, [id, ...target]) : db.run(ADD, [id, ...target, isoTime(now)]),
          );
    return {
      pull_request: ref,
      ...Object.fromEntries(targets.map(([kind, target]) => [`${kind}_id`, target])),
      linked: !remove,
      changed: writes.some(({ changes }) => changes > 0),
    };
  });

export const linkPullRequests = (
  db: Writer,
  context: CallContext,
  links: ReadonlyArray<LinkInput>,
): Batch<LinkOutcome> => batchOf(links.map((input) => itemOf(input.pull_request, link(db, context, input))));

/** What a pull request is linked to, as `opportunity:ID` and `workspace:ID`. */
export const linkedRecords = (db: Reader, thread: number): Array<string> =>
  db
    .all<{ ref: string }>("SELECT kind || ':' || target AS ref FROM work_links WHERE thread = ?", [thread])
    .map(({ ref }) => ref);

export const allLinks = (db: Reader): Array<WorkLink> =>
  db
    .all<{ repository: string; number: number; kind: WorkKind; target: string; created_at: string }>(
      `SELECT r.ref AS repository, t.number, l.kind, l.target, l.created_at
       FROM work_links l CROSS JOIN threads t ON t.id = l.thread JOIN repositories r ON r.id = t.repository
       ORDER BY l.created_at, l.thread, l.kind, l.target`,
    )
    .map(({ repository, number, kind, target, created_at }) => ({
      pull_request: threadName({ repository, number, kind: "pull_request" }),
      [`${kind}_id`]: target,
      created_at,
    }));
