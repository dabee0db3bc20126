import { type Gap, gapOfProblem } from "@pullscope/core";
import * as Effect from "effect/Effect";
import type { Api } from "../api/api.ts";
import { Thread, timeOf } from "../api/rows.ts";
import { type Located, nameOfThread, threadRoute } from "./headers.ts";

const HEAD_MOVED: Gap = {
  reason: "head_moved",
  message: "A push moved the head while it was being read. Read it again.",
  retryable: true,
};
const LIST_CHANGED: Gap = {
  reason: "changed_while_reading",
  message: "The thread changed between two pages of its notes. Read it again.",
  retryable: true,
};

const stateOfNotes = (row: Thread) => `${timeOf(row.updated_at)} ${row.user_notes_count}`;

/**
 * A list that is read after its thread names no commit, so this looks at the thread again. Null when its head has not
 * moved, nor, for a list of several pages, its notes.
 */
export const doubtSince = (api: Api, thread: Located, { paged = false } = {}): Effect.Effect<Gap | null> =>
  Effect.match(api.get(threadRoute(thread), nameOfThread(api, thread), Thread), {
    onSuccess: (again) => {
      if (again.sha !== thread.row.sha) return HEAD_MOVED;
      return paged && stateOfNotes(again) !== stateOfNotes(thread.row) ? LIST_CHANGED : null;
    },
    onFailure: gapOfProblem,
  });
