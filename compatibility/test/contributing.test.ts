import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { temporaryFolder, writeFiles } from "../../test-support/world.ts";

const ROOT = join(import.meta.dirname, "../..");
const [, EXAMPLE] = /```ts\n(.*?)```/s.exec(readFileSync(join(ROOT, "CONTRIBUTING.md"), "utf8"));

/** Compiles a file as one of a feature of `workflows`, outside the checkout. */
const compile = (code) => {
  const folder = temporaryFolder();
  const compilerOptions = { rootDir: "/", typeRoots: [join(ROOT, "node_modules/@types")] };
  writeFiles(folder, {
    "package.json": '{ "type": "module" }',
    "tsconfig.json": JSON.stringify({
      extends: join(ROOT, "tsconfig.json"),
      compilerOptions,
      include: ["src/features"],
    }),
    "src/features/example/tool.ts": code,
  });
  for (const path of ["node_modules", "src/kit"]) {
    symlinkSync(join(ROOT, "packages/workflows", path), join(folder, path), "junction");
  }
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  return spawnSync(process.execPath, [tsc], { cwd: folder, encoding: "utf8" });
};

it("compiles the example tool of CONTRIBUTING.md", () => {
  expect(compile(EXAMPLE)).toMatchObject({ status: 0, stdout: "" });
});

it("would not if the example asked for a service that its effects do not grant", () => {
  const writing = EXAMPLE.replaceAll("CorpusReader", "CorpusWriter").replace(
    "corpus.identity()",
    "Effect.succeed(null)",
  );
  expect(compile(writing).stdout).toMatch(/Type 'CorpusWriter' is not assignable/);
});
