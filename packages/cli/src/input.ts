import { createReadStream } from "node:fs";
import { resolve } from "node:path";
import { withoutCredentialsInText } from "@pullscope/core/safe-text";
import { InvalidArgumentError } from "commander";
import { EXIT, Stop } from "./exit.ts";

const MAX_INPUT_BYTES = 8 * 1024 * 1024;

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

export const sourceName = (path: string): string => (path === "-" ? "standard input" : withoutCredentialsInText(path));

/** Reads a file that a person wrote, or standard input for `-`. */
export const readUserText = async (path: string): Promise<string> => {
  const chunks: Array<Buffer> = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(resolve(path))) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_INPUT_BYTES) throw new Error("it is larger than 8 MiB; split it");
    }
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new Stop(EXIT.usage, `Cannot read ${sourceName(path)}: ${REASONS[code] ?? message}.`);
  }
  const { decodeUserText } = await import("@pullscope/workflows");
  return decodeUserText(Buffer.concat(chunks));
};

export const wholeNumber = (text: string): number => {
  if (!/^\d[\d_,]*$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text.replace(/[_,]/g, ""));
};

const PASSWORD = /(https?:\/\/)[^\s/:,;]{0,200}:(?!\d+\/)\S{0,1000}?@(?=[\w.-]+(?::\d+)?\/)/gi;

/** A password may hold a comma or a quote, so it goes before a list is split at those. */
export const withoutPasswords = (list: string): string => list.replace(PASSWORD, "$1");
