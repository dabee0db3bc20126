import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { toolReference } from "../../scripts/tool-reference.ts";
import { currentSurface, recordedSurface } from "../surface.ts";

const [current, recorded] = [currentSurface(), recordedSurface()];

it("keeps every export, argument, field and flag that was released", () => {
  expect([...recorded.difference(current)], "Programs rely on these. Put them back.").toEqual([]);
});

it("has recorded all that is public", () => {
  expect([...current.difference(recorded)], "If these are meant to last, run: pnpm run generate").toEqual([]);
});

it("has a tool reference that matches the catalog", () => {
  const written = readFileSync(new URL("../../docs/tools.md", import.meta.url), "utf8");
  expect(written.replaceAll("\r\n", "\n"), "Run: pnpm run generate").toBe(toolReference());
});
