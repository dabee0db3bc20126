import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, resolve } from "node:path";
import { Unusable } from "./format.ts";

type Encoding = "utf-8" | "utf-16le" | "utf-16be";

export interface ConfigFile {
  readonly path: string;
  /** Undefined where there is no file yet. */
  readonly bytes: Buffer | undefined;
  readonly encoding: Encoding;
  /** The byte order mark, if there was one. */
  readonly mark: string;
  readonly text: string;
}

const MARK = "\ufeff";

const readIfPresent = (path: string): Buffer | undefined => {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw new Unusable("it is not an ordinary file");
  return stats && fs.readFileSync(path);
};

/** A config starts with a mark or with ASCII, which UTF-16 pairs with a zero byte. */
const encodingOf = ([first, second]: Buffer): Encoding => {
  if (first === 0xff || second === 0) return "utf-16le";
  return first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
};

const encode = (text: string, encoding: Encoding): Buffer => {
  if (encoding === "utf-8") return Buffer.from(text);
  const bytes = Buffer.from(text, "utf16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
};

export const readConfig = (path: string): ConfigFile => {
  const bytes = readIfPresent(path);
  const encoding = bytes ? encodingOf(bytes) : "utf-8";
  const whole = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
  if (bytes && !encode(whole, encoding).equals(bytes)) throw new Unusable("it is neither UTF-8 nor UTF-16 text");
  const mark = whole.startsWith(MARK) ? MARK : "";
  return { path, bytes, encoding, mark, text: whole.slice(mark.length) };
};

/** People link these files into a dotfiles repository, and renaming over the link would cut it. */
const followLinks = (path: string): string =>
  fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()
    ? followLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)))
    : path;

/** Replaces the file in one step, with the encoding, permissions and owner that it had. */
export const writeConfig = (file: ConfigFile, text: string): void => {
  const target = followLinks(file.path);
  const old = file.bytes && fs.statSync(target);
  if (old) fs.accessSync(target, fs.constants.W_OK);
  fs.mkdirSync(dirname(target), { recursive: true });
  const temporary = `${target}.${randomUUID()}.tmp`;
  try {
    fs.writeFileSync(temporary, encode(file.mark + text, file.encoding), { flag: "wx", mode: 0o600, flush: true });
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
