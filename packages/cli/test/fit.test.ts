import { expect, it } from "vitest";
import { fit } from "../src/terminal/fit.ts";

it.each([
  [1, "…"],
  [4, "日…"],
  [6, "日本…"],
  [7, "日本👩‍👩‍👧…"],
  [8, "日本👩‍👩‍👧語"],
  [Number.POSITIVE_INFINITY, "日本👩‍👩‍👧語"],
])("cuts text to %d cells without splitting a character", (width, cut) => expect(fit("日本👩‍👩‍👧語", width)).toBe(cut));

it("shows the start of a very long text", () => expect(fit("語".repeat(65_000), 7)).toBe("語語語…"));
