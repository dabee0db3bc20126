import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, resolve } from "node:path";
import { decodeAsSaved } from "@pullscope/core/user-text";
import { Unusable } from "./format.ts";

export interface ConfigFile {
  readonly path: string;
  /** Undefined where there is no file yet. */
  readonly bytes: Buffer | undefined;
  /** The encoding that its byte order mark names. A file without one is UTF-8. */
  readonly marked: ReturnType<typeof decodeAsSaved>["marked"];
  readonly text: string;
}

const readIfPresent = (path: string): Buffer | undefined => {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw new Unusable("it is not an ordinary file");
  return stats && fs.readFileSync(path);
};

const encode = (text: string, marked: ConfigFile["marked"]): Buffer => {
  if (marked === null) return Buffer.from(text);
  const bytes = Buffer.from(`\ufeff${text}`, marked === "utf-8" ? "utf8" : "utf16le");
  return marked === "utf-16be" ? bytes.swap16() : bytes;
};

export const readConfig = (path: string): ConfigFile => {
  const bytes = readIfPresent(path);
  const { text, marked } = decodeAsSaved(bytes ?? new Uint8Array());
  if (bytes && (text.includes("\0") || !encode(text, marked).equals(bytes))) {
    throw new Unusable("it is neither UTF-8 nor UTF-16 with a byte order mark");
  }
  return { path, bytes, marked, text };
};

/** People link these files into a dotfiles repository, and renaming over the link would cut it. */
const followLinks = (path: string): string =>
  fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()
    ? followLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)))
    : path;

/**
 * Replaces the file in one step, with the encoding, permissions and owner that it had.
 * write-file-atomic and atomically will not do: both take a short write for success, and so cut the file on a full disk.
 */
export const writeConfig = (file: ConfigFile, text: string): void => {
  const target = followLinks(file.path);
  const old = file.bytes && fs.statSync(target);
  if (old) fs.accessSync(target, fs.constants.W_OK);
  fs.mkdirSync(dirname(target), { recursive: true });
  const temporary = `${target}.${randomUUID()}.tmp`;
  try {
    fs.writeFileSync(temporary, encode(text, file.marked), { flag: "wx", mode: 0o600, flush: true });
    if (old) fs.chmodSync(temporary, old.mode);
    if (old && process.getuid?.() === 0) fs.chownSync(temporary, old.uid, old.gid);
    // A running client saves its own state in the same file.
    const now = readIfPresent(target);
    if (now && !file.bytes?.equals(now)) throw new Unusable("another program changed it just now");
    fs.renameSync(temporary, target);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
};
