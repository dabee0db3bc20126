import { readFileSync } from "node:fs";
import { expect, it } from "vitest";

it("reaches nothing of Node's from the main entry", () => {
  const files = new Set([new URL("../src/index.ts", import.meta.url).href]);
  const packages = new Set();
  for (const file of files) {
    const source = readFileSync(new URL(file), "utf8");
    expect(source).not.toMatch(/\b(process\.[a-z]|Buffer\b|setImmediate\b)/);
    for (const [, specifier] of source.matchAll(/(?:from |import ?\(?)"([^"]+)"/g)) {
      if (specifier.startsWith(".")) files.add(new URL(specifier, file).href);
      else packages.add(specifier.split("/")[0]);
    }
  }
  expect([...packages].sort()).toEqual(["effect", "sql.js"]);
});
