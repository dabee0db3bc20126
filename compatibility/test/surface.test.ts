import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { toolReference } from "../../scripts/tool-reference.ts";
import { currentSurface, recordedSurface } from "../surface.ts";

const [current, recorded] = [currentSurface(), recordedSurface()];

/** A tool that now requires only some of what it did still takes every call that it took. */
const isRelaxed = (entry: string): boolean => {
  const [, tool, before = ""] = /^(tool \S+ requires )(.*)$/.exec(entry) ?? [];
  const now = tool && [...current].find((line) => line.startsWith(tool))?.slice(tool.length);
  return now === "nothing" || (!!now && now.split(",").every((name) => before.split(",").includes(name)));
};

it("keeps every export, argument, field and flag that was released", () => {
  const lost = [...recorded.difference(current)].filter((entry) => !isRelaxed(entry));
  expect(lost, "Programs rely on these. Put them back.").toEqual([]);
});

it("has recorded all that is public", () => {
  expect([...current.difference(recorded)], "If these are meant to last, run: pnpm run generate").toEqual([]);
});

it("has a tool reference that matches the catalog", () => {
  const written = readFileSync(new URL("../../docs/tools.md", import.meta.url), "utf8");
  expect(written.replaceAll("\r\n", "\n"), "Run: pnpm run generate").toBe(toolReference());
});
