import { expect, it } from "vitest";
import { decodeAsSaved, decodeUserText } from "../src/user-text.ts";

const TEXT = "日本語 é 🎉\r\nb\rc\n";

it.each([
  [null, Buffer.from(TEXT)],
  ["utf-8", Buffer.from(`\ufeff${TEXT}`)],
  ["utf-16le", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["utf-16be", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
])("decodes a file whose byte order mark is %s", (marked, bytes) => {
  expect(decodeAsSaved(bytes)).toEqual({ text: TEXT, marked });
  expect(decodeUserText(bytes)).toBe("日本語 é 🎉\nb\nc\n");
});
