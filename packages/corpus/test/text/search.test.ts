import { completeFacet } from "@pullscope/core";
import * as Schema from "effect/Schema";
import { describe, expect, test } from "vitest";
import { ENGINES } from "../../../../test-support/engines.ts";
import { seeded, seeds, times } from "../../../../test-support/world.ts";
import { ThreadSearch } from "../../src/index.ts";
import { actor, at, comment, corpusOn, issue, listing, pullRequest } from "../support.ts";

const holding = async (engine, headers) => {
  const corpus = await corpusOn(engine);
  await corpus.putThreads({ headers, observed_at: at(1) });
  const search = (query, options) => corpus.searchThreads({ query, ...options });
  const numbers = async (query, options) =>
    (await search(query, options)).matches.map(({ ref }) => Number(ref.split("#")[1]));
  return { corpus, search, numbers };
};

describe.each(ENGINES)("on %s", (engine) => {
  test("every word must occur, in any inflection, and a match in the title comes first", async () => {
    const { search, numbers } = await holding(engine, [
      issue(1, { body: `${"Some preamble. ".repeat(40)}The parser\ncrashed on tabs.${" And more.".repeat(40)}` }),
      issue(2, { title: "Parser crashes" }),
      issue(3, { title: "Parser is slow" }),
    ]);
    expect(await numbers("crashing PARSER")).toEqual([2, 1]);
    const found = Schema.decodeUnknownSync(ThreadSearch)(await search("parser crash"));
    expect(found.matches[0]).toMatchObject({ snippet: "Parser crashes", snippet_from: "title" });
    expect(found.matches[1].snippet).toMatch(/^….{20,60}The parser crashed on tabs\..{50,170}…$/);
  });

  test("operators, quotes and brackets are just text", async () => {
    const { numbers } = await holding(engine, [
      issue(1, { title: "An unclosed string" }),
      issue(2, { title: "Pick a or b" }),
      issue(3, { title: "Crash near the end" }),
    ]);
    const queries = ['"unclosed', "a OR", "NEAR(", "-crash*", "unclosed OR crash", '"', "'; DROP TABLE threads; --"];
    expect(await Promise.all(queries.map((query) => numbers(query)))).toEqual([[1], [2], [3], [3], [], [], []]);
  });

  test.each([
    ["cafe", "Le Café plante"],
    ["CAFÉ", "Le cafe\u0301 plante"],
    ["grosse", "Falsche Größe"],
    ["ошибка", "Ошибка чтения"],
    ["崩溃", "启动时程序崩溃了"],
    ["崩", "启动时程序崩溃了"],
    ["クラッシュ", "起動時にクラッシュします"],
    ["오류", "설치오류가 발생"],
    ["vim", "使用vim时出错"],
    ["parse_config", "parseConfig() throws"],
    ["config", "in src/parseConfig.ts"],
    ["lsp.start", "vim.lsp.start hangs"],
    ["example.org", "see https://example.org/page"],
    ["崩溃", "见https://example.org，然后崩溃"],
    ["崩溃", `${"一切正常".repeat(100)}崩溃${"一切正常".repeat(100)}`],
  ])("%s is found, and shown in the snippet", async (query, body) => {
    const { search } = await holding(engine, [issue(1, { body }), issue(2, { body: "溃疡 other words" })]);
    const { matches } = await search(query);
    expect(matches).toMatchObject([{ ref: "acme/app#1", snippet_from: "body" }]);
    expect(matches[0].snippet).toContain(body.length < 100 ? body : query);
  });

  test("filters narrow the matches and the total, with or without words", async () => {
    const title = "Cache grows";
    const { numbers, search } = await holding(engine, [
      issue(1, { title, labels: ["Bug", "cache"], author: actor("Ada") }),
      issue(2, { title, labels: ["bug"], state: "closed" }),
      pullRequest(3, { title, state: "merged" }),
      issue(4, { title, repository: "acme/other" }),
    ]);
    for (const query of ["cache", " "]) {
      const sorted = async (options) => (await numbers(query, options)).sort();
      expect(await sorted({})).toEqual([1, 2, 3, 4]);
      expect(await sorted({ repositories: ["https://github.com/ACME/other", "acme/other"] })).toEqual([4]);
      expect(await sorted({ kind: "pull_request" })).toEqual([3]);
      expect(await sorted({ state: "closed" })).toEqual([2, 3]);
      expect(await sorted({ labels: ["bug", "CACHE"] })).toEqual([1]);
      expect(await sorted({ author: "@ada" })).toEqual([1]);
      expect((await search(query, { state: "open", limit: 1 })).total).toBe(2);
    }
  });

  test("pages hold each match once", async () => {
    const { search, numbers } = await holding(
      engine,
      times(25, (n) => issue(n + 1, { title: "Flaky test" })),
    );
    const pages = await Promise.all([0, 10, 20].map((offset) => search("flaky", { limit: 10, offset })));
    expect(pages.map(({ total, next_offset }) => [total, next_offset])).toEqual([
      [25, 10],
      [25, 20],
      [25, undefined],
    ]);
    expect(new Set(pages.flatMap(({ matches }) => matches.map(({ ref }) => ref))).size).toBe(25);
    expect(await numbers("flaky", { offset: 99 })).toEqual([]);
  });

  test("comments are searched once stored, and coverage asks for them until then", async () => {
    const header = issue(1, { comments_count: 1 });
    const { corpus, search } = await holding(engine, [header, issue(2, { comments_count: 0 })]);
    const comments = ({ coverage }) => coverage.items[0].value.facets.at(-1);
    expect(comments(await search("workaround"))).toMatchObject({
      status: "partial",
      next_action: { tool: "github.hydrate_threads", arguments: { threads: ["acme/app#1"] } },
    });
    const facets = { issue_comments: completeFacet([comment("A workaround:\u001b[31m restart")]) };
    await corpus.putFacets([{ header, facets }], at(2));
    const found = await search("workaround");
    expect(found.matches).toMatchObject([{ snippet: "A workaround:<U+001B>[31m restart", snippet_from: "comment" }]);
    expect(comments(found).status).toBe("complete");
  });

  test("coverage asks for comments only when one call can fetch all that the filters let through", async () => {
    const headers = times(101, (index) => issue(index + 1, { comments_count: 1, labels: index === 0 ? ["bug"] : [] }));
    const { search } = await holding(engine, headers);
    const comments = ({ coverage }) => coverage.items[0].value.facets.at(-1);
    const wide = comments(await search("workaround"));
    expect(wide).toMatchObject({ status: "partial", message: expect.stringContaining("Narrow the search") });
    expect(wide.next_action).toBeUndefined();
    expect(comments(await search("workaround", { labels: ["bug"] })).next_action.arguments.threads).toEqual([
      "acme/app#1",
    ]);
  });

  test("finding nothing is complete only where everything asked for was synced", async () => {
    expect((await (await corpusOn(engine)).searchThreads({ query: "x" })).coverage.status).toBe("partial");
    const { corpus, search } = await holding(engine, [issue(1)]);
    await corpus.putListing(listing());
    expect((await search("x", { kind: "issue", state: "open" })).coverage.status).toBe("complete");
    const { coverage } = await search("x", { repositories: ["acme/app", "acme/absent", "not a ref"] });
    expect(coverage.items).toMatchObject([
      { reason: "coverage_partial", next_action: { arguments: { kind: "both", state: "all" } } },
      { reason: "not_stored", next_action: { tool: "github.sync_threads" } },
      { status: "failed" },
    ]);
  });

  test.each(seeds(7))("any text can be stored and searched for: seed %i", async (seed) => {
    const random = seeded(seed);
    const pieces = [...`"'*()-:./_#\\\n\0 `, "```", "<!--", "OR", "é", "字", "😀", "\ud800", "aB", "http://"];
    const text = () => random.text(pieces, 30);
    const headers = times(40, (n) => issue(n + 1, { title: `mark${n} ${text()}`, body: text() }));
    const { search, numbers } = await holding(engine, headers);
    for (const [n] of headers.entries()) {
      expect(await numbers(`mark${n}`)).toEqual([n + 1]);
      for (const { snippet } of (await search(text())).matches) expect(snippet.isWellFormed()).toBe(true);
    }
  });
});
