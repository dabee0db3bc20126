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

export const Offset = Schema.Int.check(Schema.isGreaterThanOrEqualTo(0));

/** FNV-1a, to keep a cursor short whatever the key. */
export const digest = (key: string): string => {
  let hash = 0x811c9dc5;
  for (let i = 0; i < key.length; i++) hash = Math.imul(hash ^ key.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
};
