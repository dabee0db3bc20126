import { describe, expect, it } from "vitest";
import { times } from "../../../test-support/world.ts";
import { foldRemark } from "../src/kit/reply/folding.ts";
import { pullRequestWorld } from "./support.ts";

const at = (n) => `2026-01-01T00:00:0${n}Z`;
const details = (title, text) => `<details><summary>${title}</summary>\n\n${text}\n</details>`;
const bulk = `Summary.\n<!-- ${"state ".repeat(900)} -->\n${details("Walkthrough", "prose ".repeat(900))}`;
const crowded = {
  comments: [
    ...times(6, (n) => ({ author: `robot${n}[bot]`, body: bulk, createdAt: at(n) })),
    { author: "lead", authorAssociation: "MEMBER", body: "the-request", createdAt: at(7) },
  ],
};

const allPages = async (read, input) => {
  const pages = [await read(input)];
  while (pages.at(-1).data.next_cursor) pages.push(await read({ ...input, cursor: pages.at(-1).data.next_cursor }));
  return pages;
};

describe("the conversation", () => {
  it("has people first, and bots' bulk folded, counted and reachable", async () => {
    const { read } = await pullRequestWorld({}, crowded);
    const { text, data } = await read();
    expect(data.next_cursor).toBeNull();
    expect(text).toMatch(/Folded: \d{5} characters.*\(maintainer\).*the-request.*\[folded: Walkthrough/s);
    expect(text).not.toMatch(/state state|prose prose/);
    expect(data.discussion[0].body).toBe(bulk);
    const pages = await allPages(read, { unfold: true });
    expect(pages[0].text).toContain("the-request");
    expect(pages.flatMap((page) => page.text.match(/prose /g) ?? [])).toHaveLength(6 * 900);
  });

  it("has people on the first page of JSON too, in order of time", async () => {
    const { read } = await pullRequestWorld({}, crowded);
    const pages = (await allPages(read, { format: "json" })).map((page) => page.result.structuredContent);
    expect(pages[0].discussion.at(-1).body).toBe("the-request");
    expect(pages[0].discussion[0].author).toBe("robot0");
    expect(Object.keys(pages[0].omitted)).toEqual(["discussion"]);
    expect(new Set(pages.flatMap((page) => page.discussion.map(({ author }) => author))).size).toBe(7);
  });

  it("gives each speaker's role, and a range of lines", async () => {
    const { read } = await pullRequestWorld(
      {},
      {
        comments: ["author", "lead", "passer", "robot[bot]"].map((author, n) => ({
          author,
          authorAssociation: "NONE",
          createdAt: at(n),
        })),
        reviews: [{ author: "lead", authorAssociation: "CONTRIBUTOR", canPush: true, body: "Seen." }],
        threads: [
          { path: "a.ts", startLine: 62, line: 69 },
          { path: "b.ts", line: 5 },
        ],
      },
    );
    const { data, text } = await read();
    expect(data.discussion.map(({ role }) => role)).toEqual(["author", "maintainer", "contributor", "bot"]);
    expect(data.review_summaries[0].role).toBe("maintainer");
    expect(data.unresolved_review_threads.map(({ comments }) => comments[0].start_line)).toEqual([62, undefined]);
    expect(text).toMatch(/`a\.ts:62-69`.*`b\.ts:5`/s);
  });

  it("leaves out and counts what was hidden", async () => {
    const comments = [{ body: "buy-pills", minimizedReason: "spam" }, { body: "honest-words" }];
    const { read } = await pullRequestWorld({}, { comments });
    const { data, text } = await read();
    expect(text).toMatch(/1 hidden comment.*honest-words.*hidden as spam/s);
    expect(text).not.toContain("buy-pills");
    expect(data.discussion.map(({ hidden }) => hidden)).toEqual(["spam", undefined]);
    expect((await read({ unfold: true })).text).toContain("buy-pills");
  });

  it("keeps the findings in a bot's review", async () => {
    const body = `${details("Nitpick comments (1)", details("a.ts", "off-by-one"))}\n${details("Review details", "configuration")}`;
    const { text } = await (await pullRequestWorld({}, { reviews: [{ author: "robot[bot]", body }] })).read();
    expect(text).toMatch(/bot_review_findings.*off-by-one/s);
    expect(text).not.toContain("configuration");
  });
});

describe("folding", () => {
  it.each([
    "Write `<!-- this -->` there.",
    "```html\n<!-- this -->\n<details>\n```",
    "An arrow <!-- that never closes",
    details("More", "Please rename it."),
    "  long  \n\n\n\n".repeat(2_000),
  ])("leaves a person's words as they are (%#)", (body) => {
    expect(foldRemark({ body, role: "maintainer" })).toEqual({ text: body, omitted: 0 });
  });

  it("keeps what follows nested sections, and a fence inside a comment opens nothing", () => {
    const body = `<!--\n\`\`\`\n-->${details("Outer", details("Inner", "x"))} after<!-- gone -->`;
    expect(foldRemark({ body, role: "bot" }).text).toMatch(/^\[folded: Outer, \d+ characters\] after$/);
  });
});

describe("diffs", () => {
  const file = (path) => ({ path, patch: `@@ -1 +1 @@\n${times(150, (n) => `+${path}-${n};`).join("\n")}` });
  const paths = ["docs/a.md", "src/a.ts", "src/b.ts", "src2/c.ts"];
  const changed = { files: paths.map(file), threads: [{ path: "src/a.ts" }] };
  const names = (diffs) => diffs?.map(({ filename }) => filename);

  it.each([
    [{}, ["src/a.ts"], undefined],
    [{ diffs: "none" }, [], undefined],
    [{ paths: ["docs"] }, [], undefined],
    [{ diffs: "all" }, ["src/a.ts"], paths],
    [{ diffs: "all", paths: ["./src/", "docs/a.md"] }, ["src/a.ts"], paths.slice(0, 3)],
  ])("follow %j", async (input, discussed, all) => {
    const { data } = await (await pullRequestWorld({}, changed)).read(input);
    expect([names(data.file_diffs_with_blockers), names(data.file_diffs), data.notice]).toEqual([
      discussed,
      all,
      undefined,
    ]);
  });

  it("say which path matches nothing", async () => {
    const { text } = await (await pullRequestWorld({}, changed)).read({ diffs: "all", paths: ["src", "*.md"] });
    expect(text).toContain("No changed file is at or under *.md.");
  });

  it.each(["markdown", "json"])("are all given once, within the budget: %s", async (format) => {
    const { read } = await pullRequestWorld({}, { files: changed.files });
    const pages = await allPages(read, { format, diffs: "all", max_chars: 4_000 });
    const marks = (text) => text.match(/\+[\w/.]+-\d+;/g) ?? [];
    expect(Math.max(...pages.map(({ text }) => text.length))).toBeLessThanOrEqual(4_000);
    expect(pages.flatMap(({ text }) => marks(text))).toEqual(changed.files.flatMap(({ patch }) => marks(patch)));
    expect((await read({ format, cursor: pages[0].data.next_cursor })).problem.reason).toBe("invalid_cursor");
  });
});
