import { describe, expect, it } from "vitest";
import { seeded, seeds, times } from "../../../test-support/world.ts";
import { createLogExcerpter, createLogPager, createLogSearch } from "../src/logs/index.ts";
import { digestOf, FAILED, feed, githubLogDialect, noise, stamped, step } from "./log-samples.ts";

const page = (log, options = {}, chunk?) => feed(createLogPager(githubLogDialect, options), log, chunk);
const search = (log, options, chunk?) => feed(createLogSearch(githubLogDialect, options), log, chunk);

const allPages = (read, maxChars) => {
  const rows = [];
  for (let fromLine = 1; fromLine !== null; ) {
    const { text, nextLine } = read({ fromLine, maxChars });
    expect(text.length <= maxChars && text.isWellFormed()).toBe(true);
    rows.push(...text.split("\n"));
    fromLine = nextLine;
  }
  return rows;
};

describe("the lines of a log", () => {
  it("keep their numbers in an excerpt, counting blank lines and markup", () => {
    const { text, totalLines } = digestOf(step("make", ["", "error: no rule", FAILED]), { numbered: true });
    expect(text).toBe(`1: Run make\n6: error: no rule\n7: ${FAILED}`);
    expect(totalLines).toBe(7);
  });

  it.each([
    ["", 0],
    ["a", 1],
    ["a\n", 1],
    ["a\n\nb", 3],
  ])("are counted in %j", (log, totalLines) => {
    expect(page(log).totalLines).toBe(totalLines);
  });

  it("can be read from any line, or past the end", () => {
    expect(page("a\nb\n\nd\n", { fromLine: 2 })).toEqual({ text: "2: b\n4: d", totalLines: 4, nextLine: null });
    expect(page("a\n", { fromLine: 9 })).toEqual({ text: "", totalLines: 1, nextLine: null });
  });

  it("are cut only when one alone is larger than the page", () => {
    const log = `short\n${"x".repeat(5_000)}\nafter`;
    expect(page(log).nextLine).toBe(2);
    expect(page(log, { fromLine: 2 })).toMatchObject({ text: `2: ${"x".repeat(3_996)}…`, nextLine: 3 });
    expect(page(log, { maxChars: 6_000 }).text).toContain("x".repeat(5_000));
  });

  it("are searched for plain text, in any case, with neighbours", () => {
    const log = ["a", "b", "Total (.*)", "c", "d", "e", "f", "total (.*)", "total x"].join("\n");
    expect(search(log, { pattern: "total (.*)", neighbours: 1 })).toEqual({
      text: "2- b\n3: Total (.*)\n4- c\n…\n7- f\n8: total (.*)\n9- total x",
      totalLines: 9,
      totalMatches: 2,
      shownMatches: 2,
      partlySearchedLines: 0,
      nextLine: null,
    });
    expect(search(stamped(["a"]), { pattern: "2026" })).toMatchObject({ text: "", totalMatches: 0 });
  });

  it("show a match deep in a long line, and say when a line was too long to search", () => {
    const lineOf = (half) => `${"x".repeat(half)}needle${"y".repeat(half)}`;
    expect(search(lineOf(50_000), { pattern: "needle" }).text).toMatch(/^1: …x+needley+…$/);
    expect(search(lineOf(500_000), { pattern: "needle" })).toMatchObject({ totalMatches: 0, partlySearchedLines: 1 });
  });

  it.each(seeds(4))("come once each, page after page, however the bytes are split: seed %i", (seed) => {
    const draw = seeded(seed);
    const lines = times(150, () => draw.pick(["", "a needle", "😀".repeat(draw.below(200)), ...noise(2)]));
    const [log, chunk, maxChars] = [stamped(lines), 20 + draw.below(300), 100 + draw.below(900)];
    const numbersOf = (rows) => rows.flatMap((row) => row.match(/^\d+(?=:)/) ?? []).map(Number);
    const where = (test) => lines.flatMap((line, place) => (test(line) ? [place + 1] : []));
    const found = (options) => search(log, { ...options, pattern: "needle" }, chunk);
    expect(numbersOf(allPages((options) => page(log, options, chunk), maxChars))).toEqual(where((line) => line !== ""));
    expect(numbersOf(allPages(found, maxChars))).toEqual(where((line) => line === "a needle"));
    expect(found({ fromLine: 100 }).totalMatches).toBe(where((line) => line === "a needle").length);
  });

  it("are not read with a count that makes no sense", () => {
    expect(() => createLogPager(githubLogDialect, { fromLine: 0 })).toThrow("fromLine is 0. Give a whole number of 1");
    expect(() => createLogExcerpter(githubLogDialect, { maxChars: Number.NaN })).toThrow("maxChars is NaN");
  });
});
