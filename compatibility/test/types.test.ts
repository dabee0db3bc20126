import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { temporaryFolder, writeFiles } from "../../test-support/world.ts";
import { breaksBetween } from "../types/breaks.ts";
import { readPublicTypes } from "../types/read.ts";

const RELEASES = join(import.meta.dirname, "../types/releases");
const recorded = (file) => JSON.parse(readFileSync(join(RELEASES, file), "utf8"));

describe("the public types", () => {
  let current = null;
  beforeAll(() => {
    current = readPublicTypes();
  }, 180_000);

  it.each(globSync("*.json", { cwd: RELEASES }))("still fit programs written against %s", (file) => {
    expect(breaksBetween(recorded(file), current), "Programs rely on these. Put them back.").toEqual([]);
  });

  it.each([
    ["@pullscope/corpus Corpus", "findPrecedents"],
    ["@pullscope/github-adapter GitHubClient", "viewer"],
    ["@pullscope/core ThreadRef", "number"],
    ["@pullscope/workflows PullscopeOptions", "cwd"],
  ])("would not if %s lost %s", (name, member) => {
    const changed = structuredClone(current);
    delete changed.shapes[changed.types[name]].members[member];
    expect(breaksBetween(recorded("38ba9d6.json"), changed)).toContain(`${name}.${member} is gone`);
  });
});

const takes = (type) => `export declare const f: (input: ${type}) => void;`;
const gives = (type) => `export declare const f: () => Promise<${type}>;`;

const CHANGES = [
  [takes("{ a?: string }"), takes("{}"), "f(argument 1).a is gone"],
  [takes("{ a?: string }"), takes("{ a: string }"), "f(argument 1).a is now required"],
  [takes("{}"), takes("{ a: string }"), "f(argument 1).a is now required"],
  [takes("'a' | 'b'"), takes("'a'"), 'f(argument 1) can no longer be "b"'],
  [takes("string"), takes("string, more: number"), "f(argument 2) is now required"],
  [takes("(a: 1) => void"), takes("(a: 1 | 2) => void"), "f(argument 1)(argument 1) can now be 2"],
  [gives("Array<{ a: 1; b: 1 }>"), gives("Array<{ a: 1 }>"), "f()<Promise 1>[].b is gone"],
  [gives("{ a: string }"), gives("{ a?: string }"), "f()<Promise 1>.a is now optional"],
  [gives("string"), gives("string | null"), "f()<Promise 1> can now be null"],
  [gives("string"), gives("number"), "f()<Promise 1> can no longer be string"],
  [gives("{ k: 1 }"), gives("{ k: 1 } | { k: 2 }"), "f()<Promise 1> can now be an object"],
  ["export interface T { next: T; a?: 1 }", "export interface T { next: T }", "T.a is gone"],
  ["export type T = 1;", "export type U = 1;", "T is gone"],
  [takes("{ a: 'x' }"), takes("{ a?: string; b?: 1 }, more?: number"), null],
  [gives("{ a?: string | null }"), gives("{ a: string; b: number }"), null],
];

it("tells a breaking change from a harmless one", () => {
  const folder = temporaryFolder();
  const [before, after] = [0, 1].map((side) => {
    writeFiles(folder, Object.fromEntries(CHANGES.map((change, at) => [`${side}-${at}.ts`, change[side]])));
    return readPublicTypes(Object.fromEntries(CHANGES.map((_, at) => [at, join(folder, `${side}-${at}.ts`)])));
  });
  const expected = CHANGES.flatMap(([, , text], at) => (text ? [`${at} ${text}`] : []));
  expect(breaksBetween(before, after).sort()).toEqual(expected.sort());
});
