import { expect, it } from "vitest";
import { clip, revealHidden } from "../src/index.ts";

it("shows what a reader could not see", () => {
  expect(revealHidden("a\u200bb\u{E0041}\u009b\rc\uFE00")).toBe("a<U+200B>b<U+E0041><U+009B><U+000D>c<U+FE00>");
});

it("leaves tabs, accents and emoji as they are", () => {
  const text = "\tcafé 漢字 ⚠️ 👩🏽‍💻 ❤️‍🔥\n";
  expect(revealHidden(text)).toBe(text);
});

it("does not cut a character in half", () => expect(clip("a😀", 2)).toBe("a"));
