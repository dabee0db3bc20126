import type { Problem } from "@pullscope/core";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";

export const invalidCursor: Problem = {
  status: "failed",
  reason: "invalid_cursor",
  message:
    "Invalid cursor: pass next_cursor unchanged, with the same arguments as the call that gave it, or leave it out to start again.",
};

export const encodeCursor = (position: unknown): string => Buffer.from(JSON.stringify(position)).toString("base64url");

export const decodeCursor = <A>(schema: Schema.Codec<A, unknown>, cursor: string): Result.Result<A, Problem> =>
  Result.mapError(
    Schema.decodeUnknownResult(Schema.fromJsonString(schema))(Buffer.from(cursor, "base64url").toString()),
    () => invalidCursor,
  );
