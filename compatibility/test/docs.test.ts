import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";

const ROOT = join(import.meta.dirname, "../..");
const read = (path) => readFileSync(join(ROOT, path), "utf8");

it("heads each troubleshooting entry with a message that the product gives", () => {
  const source = globSync("packages/*/src/**/*.ts", { cwd: ROOT }).map(read).join("\n");
  const headings = [...read("docs/troubleshooting.md").matchAll(/^### (.+)$/gm)].map(([, text]) => text);
  expect(headings.length).toBeGreaterThan(10);
  expect(headings.filter((text) => !source.includes(text))).toEqual([]);
});

it("links only to files that exist", () => {
  const pages = globSync(["*.md", "docs/*.md", "examples/*.md", "packages/*/README.md"], { cwd: ROOT });
  const links = pages.flatMap((page) =>
    [
      ...read(page)
        .replace(/^(`{3,}).*?^\1$/gms, "")
        .matchAll(/\]\((?!https?:|#)([^)#]+)/g),
    ].map(([, target]) => join(dirname(page), target)),
  );
  expect(links.length).toBeGreaterThan(10);
  expect(links.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});
