import { createHash } from "node:crypto";
import { join } from "node:path";
import { Sql } from "@pullscope/sqlite";
import { fileLayer, nativeAvailable } from "@pullscope/sqlite/node";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import * as ManagedRuntime from "effect/ManagedRuntime";
import * as Stream from "effect/Stream";
import { describe, expect, onTestFinished, test } from "vitest";
import { seeded, seeds, temporaryFolder, times } from "../../../test-support/world.ts";
import { CodeReader, CodeWriter } from "../src/code/services.ts";
import { corpusLayer } from "../src/layer.ts";
import { hostsOf } from "../src/store/hosts.ts";
import { nameRepository } from "../src/store/repositories.ts";
import { CORPUS_TABLES } from "../src/store/tables.ts";

const oidOf = (text) => createHash("sha1").update(text).digest("hex");

const treeOf = (files, { source = "acme/widgets", commit = "c1", extra = [], limits } = {}) => ({
  source,
  commit,
  limits,
  entries: [
    ...Object.entries(files).map(([path, text]) => ({
      path,
      mode: "100644",
      oid: oidOf(text),
      size: Buffer.byteLength(text),
    })),
    ...extra,
  ],
});

const open = (engine) => {
  const sql = fileLayer({ path: join(temporaryFolder(), "corpus.sqlite"), engine });
  const runtime = ManagedRuntime.make(Layer.provideMerge(corpusLayer({ host: "github.com" }), sql));
  onTestFinished(() => runtime.dispose());
  const write = (use) => runtime.runPromise(CodeWriter.use(use));
  const reads = [];
  const index = (files, options) => {
    const blobs = new Map(Object.values(files).map((text) => [oidOf(text), Buffer.from(text)]));
    return write((writer) =>
      writer.index(treeOf(files, options), (oids) => {
        reads.push(oids);
        return Stream.succeed(oids.map((oid) => ({ oid, content: blobs.get(oid) })));
      }),
    );
  };
  const searchAll = (request) => runtime.runPromise(CodeReader.use((reader) => reader.searchCode(request)));
  const search = async (query, options) => (await searchAll({ queries: [query], ...options })).items[0];
  const places = async (query, options) =>
    (await search(query, options)).value.matches.map(({ path, line, match }) => `${path}:${line} ${match}`);
  const inDatabase = (change) => runtime.runPromise(Sql.use((service) => service.open(CORPUS_TABLES).write(change)));
  return { write, reads, index, search, searchAll, places, inDatabase };
};

describe.each(nativeAvailable() ? ["sqljs", "native"] : ["sqljs"])("on %s", (engine) => {
  test("a match has its path, line, context and commit, and a definition comes first", async () => {
    const { index, search } = open(engine);
    await index({
      "a.ts": "parseConfig(text);\n",
      "b.ts": "one\r\ntwo\r\nthree\r\nexport function parseConfig() {\r\n}\r\n",
    });
    const { value } = await search("parseConfig");
    expect(value).toMatchObject({ total: 2, truncated: false, files_searched: 2, coverage: [{ status: "complete" }] });
    expect(value.matches[0]).toEqual({
      repository: "acme/widgets",
      path: "b.ts",
      line: 4,
      text: "export function parseConfig() {",
      context: "two\nthree\nexport function parseConfig() {\n}",
      context_start_line: 2,
      commit: "c1",
      match: "exact",
      definition: true,
    });
    expect((await search("parseConfig", { limit: 1 })).value).toMatchObject({ total: 2, truncated: true });
  });

  test("an identifier is found in any style, closest first, and never from the middle of a word", async () => {
    const { index, places } = open(engine);
    await index({
      "a.ts": "tryParseConfigFile()\nsparseConfig()",
      "b.py": "PARSE_CONFIG = 1\ndef __init__(self):",
      "c.ts": "parseConfig()",
      "d.md": "config first\nthen parse",
      "e.txt": "größeÄndern()\n// 设置解析器\nnew XMLHttpRequest()",
    });
    expect(await places("parseConfig")).toEqual(["c.ts:1 exact", "b.py:1 identifier", "a.ts:1 part"]);
    expect(await places("parseconfig")).toEqual(["b.py:1 identifier", "c.ts:1 identifier"]);
    expect(await places("parse config")).toContain("d.md:1 file");
    expect(await places("parseConf")).toHaveLength(3);
    expect(await places("__init__")).toEqual(["b.py:2 exact"]);
    expect(await places("GRÖßE_ändern")).toEqual(["e.txt:1 identifier"]);
    expect(await places("解析")).toEqual(["e.txt:2 part"]);
    expect(await places("HttpRequest")).toEqual(["e.txt:3 part"]);
  });

  test("indexing again after one change reads one blob, and what was replaced is gone", async () => {
    const { index, reads, places, inDatabase } = open(engine);
    const files = Object.fromEntries(times(300, (n) => [`${n}.ts`, `const value${n} = ${n ? "kept" : "stale"};`]));
    expect(await index(files)).toMatchObject({ files: 300, blobs_read: 300 });
    const changed = { ...files, "0.ts": "fresh", "copy.ts": files["1.ts"] };
    expect(await index(changed, { commit: "c2" })).toMatchObject({ commit: "c2", files: 301, blobs_read: 1 });
    expect(await index(changed, { source: "workspace:w1" })).toMatchObject({ blobs_read: 0 });
    expect(reads.slice(1)).toEqual([[oidOf("fresh")]]);
    expect(await places("stale")).toEqual([]);
    expect(await places("fresh", { repositories: ["workspace:w1"] })).toEqual(["0.ts:1 exact"]);
    const count = "SELECT (SELECT count(*) FROM code_blobs) AS blobs, (SELECT count(*) FROM code_terms) AS terms";
    expect(await inDatabase((db) => db.get(count))).toEqual({ blobs: 300, terms: 300 });
  });

  test("what is skipped is counted, and files past a limit make the coverage partial", async () => {
    const { index, search, reads } = open(engine);
    const extra = [
      { path: "link", mode: "120000", oid: oidOf("link"), size: 4 },
      { path: "vendor", mode: "160000", oid: oidOf("vendor"), size: null },
      { path: "unfetched", mode: "100644", oid: oidOf("unfetched"), size: null },
    ];
    const files = { "a.txt": "needle", "b.png": "needle\0", "c.txt": "needle ".repeat(9), "d.txt": "needle 2" };
    const skipped = { binary: 1, symlink: 1, submodule: 1, oversized: 1, over_limit: 1, missing: 1 };
    const limits = { max_file_bytes: 20, max_files: 2 };
    expect(await index(files, { extra, limits })).toMatchObject({ files: 1, bytes: 6, skipped, limits });
    expect(reads.flat()).toHaveLength(2);
    expect((await search("needle")).value).toMatchObject({ total: 1, coverage: [{ status: "partial", skipped }] });
    expect((await index(files, { limits: { max_bytes: 13 } })).skipped.over_limit).toBe(2);
  });

  test("an unfinished run leaves the previous commit searchable, and the next one resumes it", async () => {
    const { index, write, places } = open(engine);
    await index({ "a.ts": "before" });
    const files = { "a.ts": "after", "b.ts": "more" };
    const failure = (blobs) => write((writer) => Effect.flip(writer.index(treeOf(files), () => blobs)));
    const onlyOne = Stream.succeed([{ oid: oidOf("after"), content: Buffer.from("after") }]);
    expect(await failure(onlyOne)).toMatchObject({ reason: "index_incomplete" });
    expect([await places("before"), await places("after")]).toEqual([["a.ts:1 exact"], []]);
    await index({ "c.ts": "other" }, { source: "acme/gears" });
    const overtake = async () => {
      expect(await index(files)).toMatchObject({ files: 2, blobs_read: 1 });
      return [];
    };
    expect(await failure(Stream.fromEffect(Effect.promise(overtake)))).toMatchObject({ reason: "index_superseded" });
  });

  test("a repository that was never indexed is unavailable, not empty", async () => {
    const { index, search } = open(engine);
    expect(await search("needle")).toMatchObject({ status: "unavailable", reason: "not_indexed" });
    await index({ "a.ts": "needle" });
    expect(await search("needle", { repositories: ["https://github.com/Acme/Widgets", "acme/gears"] })).toMatchObject({
      status: "unavailable",
      next_action: { tool: "code.index_repositories", arguments: { repositories: ["acme/gears"] } },
      value: { total: 1, coverage: [{ status: "complete" }, { repository: "acme/gears", status: "missing" }] },
    });
    expect(await search("needle", { repositories: ["widgets"] })).toMatchObject({ status: "failed" });
    await expect(index({}, { source: "widgets" })).rejects.toMatchObject({ reason: "invalid_ref" });
  });

  test("a renamed repository keeps its one index", async () => {
    const { index, search, inDatabase } = open(engine);
    await index({ "a.ts": "needle" });
    const renamed = { id: "R_1", ref: "acme/gadgets", requested_as: "acme/widgets" };
    await inDatabase((db) => nameRepository(db, hostsOf("github.com"), renamed, "2026-01-01T00:00:00Z", new Set()));
    expect((await search("needle", { repositories: ["acme/gadgets"] })).value.total).toBe(1);
    await index({ "a.ts": "needle" }, { source: "acme/gadgets" });
    expect((await search("needle")).value.matches).toMatchObject([{ repository: "acme/gadgets" }]);
  });

  test("a path selects a file, a folder or a pattern", async () => {
    const { index, search } = open(engine);
    await index({ "src/a.ts": "x", "src/[id]/b.ts": "x", "src2/c.js": "x" });
    const paths = async (path) => (await search("x", { path })).value.matches.map((match) => match.path);
    expect(await paths("./src/")).toEqual(["src/[id]/b.ts", "src/a.ts"]);
    expect(await paths("src/**/*.ts")).toEqual(["src/[id]/b.ts", "src/a.ts"]);
    expect(await paths("src/[id]/b.ts")).toEqual(["src/[id]/b.ts"]);
    expect(await paths("*.j?")).toEqual(["src2/c.js"]);
    expect((await search("x", { path: "absent" })).value.files_searched).toBe(0);
  });

  test("a match deep in a long line is shown, and a count that was cut short is unknown", async () => {
    const { index, search } = open(engine);
    const common = "x\n".repeat(60_000);
    await index({ "min.js": `${"a;".repeat(30_000)}needle;${"b;".repeat(500)}`, "a.txt": common, "b.txt": common });
    expect((await search("needle")).value.matches[0].text).toMatch(/^…[a;]{80}needle[b;]{154}…$/);
    expect((await search("x")).value).toMatchObject({ total: null, truncated: true });
  });

  test.each(seeds(5))("any line finds itself, and a bad query spoils only its own item: seed %i", async (seed) => {
    const { index, searchAll } = open(engine);
    const random = seeded(seed);
    const pieces = [
      ...`"'*-^:()[\\_%; .$`,
      " OR ",
      " NEAR/2 ",
      "NOT",
      "foo",
      "Bar",
      "HTTP",
      "7",
      "é",
      "İ",
      "Σ",
      "語",
      "😀",
    ];
    const lines = times(80, () => `${random.text(pieces, 6)}q${random.text(pieces, 6)}`.trim());
    await index(Object.fromEntries(lines.map((line, n) => [String(n), line])));
    const { items } = await searchAll({ queries: [...lines, "***", "a".repeat(300)], limit: 200 });
    const lost = lines.filter((_, n) => !items[n].value.matches.some(({ path }) => path === String(n)));
    expect(lost).toEqual([]);
    expect(items.slice(-2)).toMatchObject([{ reason: "invalid_query" }, { reason: "invalid_query" }]);
  });
});
