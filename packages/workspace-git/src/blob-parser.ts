import * as Result from "effect/Result";
import { failed, type GitError, unavailable, unreadableOutput } from "./git-error.ts";
import { isOid } from "./parse.ts";
import type { GitBlob } from "./values.ts";

const NEWLINE = 10;
const MAX_HEADER_LENGTH = 200;
const MAX_BLOB_BYTES = 128 * 1024 * 1024;

interface OpenBlob {
  readonly oid: string;
  /** The content and the newline after it. */
  readonly bytes: Uint8Array;
  filled: number;
}

const openBlob = (header: string): Result.Result<OpenBlob, GitError> => {
  const [oid = "", type, size = ""] = header.split(" ");
  if (!isOid(oid)) return Result.fail(unreadableOutput("cat-file"));
  if (type !== "blob") {
    return Result.fail(unavailable("object_missing", `The repository has no blob ${oid}. Fetch it, then try again.`));
  }
  if (!/^\d+$/.test(size)) return Result.fail(unreadableOutput("cat-file"));
  if (Number(size) > MAX_BLOB_BYTES) {
    return Result.fail(failed("too_large", `Blob ${oid} is over 128 MiB. Leave it out, by its size in the tree.`));
  }
  return Result.succeed({ oid, bytes: new Uint8Array(Number(size) + 1), filled: 0 });
};

/** Reads `cat-file --batch` output, wherever it is split. Each call gives the blobs that the piece completes. */
export const makeBlobParser = () => {
  let header = "";
  let open: OpenBlob | null = null;

  return (piece: Buffer): Result.Result<Array<GitBlob>, GitError> => {
    const blobs: Array<GitBlob> = [];
    let offset = 0;
    while (offset < piece.length) {
      if (open === null) {
        const end = piece.indexOf(NEWLINE, offset);
        header += piece.toString("latin1", offset, end < 0 ? piece.length : end);
        if (header.length > MAX_HEADER_LENGTH) return Result.fail(unreadableOutput("cat-file"));
        if (end < 0) break;
        const opened = openBlob(header);
        if (Result.isFailure(opened)) return Result.fail(opened.failure);
        open = opened.success;
        header = "";
        offset = end + 1;
      }
      const copied = piece.copy(open.bytes, open.filled, offset);
      open.filled += copied;
      offset += copied;
      if (open.filled < open.bytes.length) break;
      if (open.bytes.at(-1) !== NEWLINE) return Result.fail(unreadableOutput("cat-file"));
      blobs.push({ oid: open.oid, content: open.bytes.subarray(0, -1) });
      open = null;
    }
    return Result.succeed(blobs);
  };
};
