import { completeFacet } from "@pullscope/core";
import * as Schema from "effect/Schema";
import { describe, expect, test } from "vitest";
import { ENGINES } from "../../../../test-support/engines.ts";
import { seeded, times } from "../../../../test-support/world.ts";
import { Precedents } from "../../src/index.ts";
import { at, corpusOn, issue, listing, pullRequest } from "../support.ts";

const DAY = 24 * 60;
const closed = (number, fields) => issue(number, { state: "closed", closed_at: at(0), ...fields });

const holding = async (engine, headers) => {
  const corpus = await corpusOn(engine);
  await corpus.putThreads({ headers, observed_at: at(1) });
  const item = async (number, options) =>
    (await corpus.findPrecedents({ threads: [`acme/app#${number}`], ...options })).items[0];
  const numbers = async (number, options) =>
    (await item(number, options)).value.matches.map(({ ref }) => Number(ref.split("#")[1]));
  return { corpus, item, numbers };
};

const TEMPLATE = `<!-- Thank you for taking the time to report a problem. -->
### Checklist
- [x] I searched the existing reports
Please describe the behaviour you observed, the behaviour you expected, and the smallest example that shows the difference.
Maintainers are volunteers, so reports lacking a reproducible example, version number or operating system get closed.
Security vulnerabilities belong in private disclosure, never here. Questions belong on the discussion forum.
### What happened`;

const templated = (number, title, words) => closed(number, { title, body: `${TEMPLATE}\n${words}` });

describe.each(ENGINES)("on %s", (engine) => {
  test("an issue that repeats #5 word for word finds it first, past thousands of newer near misses", async () => {
    const random = seeded(1);
    const text = {
      title: "Upload stalls behind proxy",
      body: "Large uploads stall when the proxy closes idle sockets.",
    };
    const words = `${text.title} ${text.body} cache token retry`.split(" ").map((word) => `${word} `);
    const headers = times(3_000, (n) =>
      closed(n + 1, {
        ...(n === 4 || n === 2_999 ? text : { title: random.text(words, 6), body: random.text(words, 20) }),
        created_at: at((n - 3_000) * (n < 5 ? DAY : 1)),
      }),
    );
    const { item } = await holding(engine, headers);
    const [first] = (await item(3_000)).value.matches;
    expect(first).toMatchObject({ ref: "acme/app#5", score: 1 });
    expect(first.reasons[0].code).toBe("same_text");
  });

  test.each([0, 6])("issues that share only a template are not similar, among %i others", async (others) => {
    const { numbers, corpus } = await holding(engine, [
      templated(1, "Dark theme hides cursor", "The cursor is invisible on black."),
      templated(2, "Export drops timezone", "Dates in CSV files lose their offset."),
      ...times(others, (n) => templated(10 + n, `Topic${n}`, `Detail${n}`)),
    ]);
    expect(await numbers(2)).toEqual([]);
    const repeat = templated(3, "CSV export has no timezone", "Every offset is missing.");
    await corpus.putThreads({ headers: [repeat], observed_at: at(2) });
    expect(await numbers(3)).toEqual([2]);
  });

  test("a match says what is shared and how the thread ended", async () => {
    const body = (line) =>
      `Calling loadConfig hangs, see https://example.org/spec.\n\`\`\`\nError: cannot lock file at line ${line}\n\`\`\``;
    const header = closed(1, { title: "Startup deadlock", body: body(10), state_reason: "not_planned" });
    const { corpus, item } = await holding(engine, [header, issue(2, { title: "Deadlock", body: body(72) })]);
    expect((await item(2)).value.matches[0].resolution).toBeNull();
    const ending = { id: "E1", at: at(0), actor: null, type: "closed", state_reason: "not_planned" };
    const issue_timeline = completeFacet([{ ...ending, by_pull_request: null, by_commit: null, duplicate_of: null }]);
    await corpus.putFacets([{ header, facets: { issue_timeline } }], at(2));
    expect(Schema.decodeUnknownSync(Precedents)((await item(2)).value)).toMatchObject({
      rule_version: "precedents/2",
      matches: [
        {
          resolution: { kind: "not_planned" },
          reasons: [
            { code: "shared_error", evidence: "Error: cannot lock file at line 10" },
            { code: "shared_identifiers", evidence: "loadConfig" },
            { code: "shared_links", evidence: "https://example.org/spec" },
            { code: "shared_terms", evidence: expect.stringMatching(/^deadlock, /) },
          ],
        },
      ],
    });
  });

  test("an error that many report is not taken for a template", async () => {
    const body = "TypeError: cannot read properties of undefined (reading 'flush')";
    const titles = ["Crash", "Broken", "Help", "Upgrade"];
    const { numbers } = await holding(
      engine,
      titles.map((title, n) => closed(n + 1, { title, body })),
    );
    expect((await numbers(4)).sort()).toEqual([1, 2, 3]);
  });

  test("kind, state, older_only and limit choose among the candidates", async () => {
    const about = (n, days) => ({ title: `Socket leak ${n}x`, created_at: at(days * DAY) });
    const { numbers } = await holding(engine, [
      closed(1, about(1, -9)),
      issue(2, about(2, -8)),
      issue(3, about(3, -7)),
      pullRequest(4, { ...about(4, -7), state: "merged" }),
    ]);
    expect((await numbers(3)).sort()).toEqual([1, 4]);
    expect(await numbers(3, { kind: "pull_request" })).toEqual([4]);
    expect((await numbers(3, { state: "all", older_only: true })).sort()).toEqual([1, 2]);
    expect(await numbers(3, { state: "all", limit: 1 })).toHaveLength(1);
  });

  test("of two like pull requests, the one that followed the issue comes first", async () => {
    const fix = (number, days) =>
      pullRequest(number, { title: "Plug socket leak", state: "merged", created_at: at(days * DAY) });
    const { numbers } = await holding(engine, [
      fix(1, -40),
      issue(2, { title: "Socket leak", created_at: at(-20 * DAY) }),
      fix(3, -1),
    ]);
    expect(await numbers(2)).toEqual([3, 1]);
  });

  test("free text is matched within its repository, and bad input fails only its own item", async () => {
    const title = "Socket leak on reload";
    const { corpus } = await holding(engine, [closed(1, { title }), closed(2, { title, repository: "acme/other" })]);
    const query = { threads: ["nonsense", "acme/app#9"], text: "leaking sockets", repository: "acme/app" };
    expect((await corpus.findPrecedents(query)).items).toMatchObject([
      { status: "failed" },
      { reason: "not_stored", next_action: { tool: "github.sync_threads" } },
      { key: "text", value: { matches: [{ ref: "acme/app#1" }] } },
    ]);
    expect((await corpus.findPrecedents({ text: "leak" })).items).toMatchObject([{ reason: "invalid_input" }]);
  });

  test("having no precedent is a complete answer only once the closed threads are synced", async () => {
    const { corpus, item } = await holding(engine, [issue(1)]);
    await corpus.putListing(listing());
    expect(await item(1, { kind: "issue" })).toMatchObject({
      status: "unavailable",
      next_action: { tool: "github.sync_threads", arguments: { kind: "issue", state: "all" } },
      value: { matches: [], coverage: [{ status: "partial" }] },
    });
    await corpus.putListing(listing({ state: "closed" }));
    expect(await item(1, { kind: "issue" })).toMatchObject({ status: "complete", value: { matches: [] } });
  });
});
