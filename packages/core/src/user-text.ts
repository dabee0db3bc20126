import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/**
 * Decodes a user's file that you will write back: UTF-8, or UTF-16 with a byte order mark, as editors and PowerShell
 * save it. `text` keeps its line ends but not the mark; `marked` is the encoding that the mark named, if there was one.
 */
export const decodeAsSaved = (
  bytes: Uint8Array,
): { readonly text: string; readonly marked: "utf-8" | "utf-16le" | "utf-16be" | null } => ({
  text: legacyHookDecode(bytes),
  marked: getBOMEncoding(bytes),
});

/** Decodes a user's file that you only read, as `decodeAsSaved` does, and makes every line end a line feed. */
export const decodeUserText = (bytes: Uint8Array): string => decodeAsSaved(bytes).text.replace(/\r\n?/g, "\n");
