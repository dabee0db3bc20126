import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import * as TestClock from "effect/testing/TestClock";
import { expect, onTestFinished, test } from "vitest";
import { findToken } from "../src/index.ts";

const inEmptyFolder = () => {
  const cwd = mkdtempSync(join(tmpdir(), "pullscope-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  return {
    found: findToken({ variables: ["TOKEN"], dotenvKeys: ["TOKEN"] }, { env: {}, cwd, discover: true }),
    save: (bytes) => writeFileSync(join(cwd, ".env"), bytes),
  };
};

const MARKED = "\uFEFFTOKEN=abc\r\n";

test.each([
  ["UTF-8", Buffer.from(MARKED)],
  ["UTF-16LE", Buffer.from(MARKED, "utf16le")],
  ["UTF-16BE", Buffer.from(MARKED, "utf16le").swap16()],
])("a .env in %s is read", async (_, bytes) => {
  const { found, save } = inEmptyFolder();
  save(bytes);
  expect(await Effect.runPromise(found)).toEqual({ token: "abc", source: "TOKEN in .env" });
});

test("a miss stands for 30 s, and a token for good", async () => {
  const { found, save } = inEmptyFolder();
  const story = Effect.gen(function* () {
    expect(yield* found).toBeNull();
    save("TOKEN=abc");
    expect(yield* found).toBeNull();
    yield* TestClock.adjust(30_000);
    expect((yield* found).token).toBe("abc");
    save("");
    yield* TestClock.adjust(60_000);
    expect((yield* found).token).toBe("abc");
  });
  await Effect.runPromise(Effect.provide(story, TestClock.layer()));
});
