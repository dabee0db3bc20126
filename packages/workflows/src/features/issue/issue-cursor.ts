import type { Problem } from "@pullscope/core";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { decodeCursor, digest, encodeCursor, invalidCursor } from "../../kit/reply/cursor.ts";
import { type Page, Positions } from "../../kit/reply/pager.ts";
import type { IssueData } from "./issue-data.ts";

const Cursor = Schema.Tuple([Schema.String, Positions]);

/** The two formats hold different lists and texts, so a place in one means nothing in the other. */
const ownerOf = ({ issue }: IssueData, format: string): string => digest(`${format} ${issue.ref}`);

export const positionsIn = (
  cursor: string | undefined,
  data: IssueData,
  format: string,
): Result.Result<Positions | null, Problem> =>
  cursor === undefined
    ? Result.succeed(null)
    : Result.flatMap(decodeCursor(Cursor, cursor), ([owner, positions]) =>
        owner === ownerOf(data, format) ? Result.succeed(positions) : Result.fail(invalidCursor),
      );

export const continuation = (data: IssueData, format: string, { omitted, next }: Page<unknown>) => ({
  omitted,
  next_cursor: next && encodeCursor([ownerOf(data, format), next]),
});
