import stringWidth from "string-width";
import { describe, expect, it } from "vitest";
import { seeded, startWorld, times } from "../../../test-support/world.ts";
import { openPullscope } from "../../workflows/test/support.ts";
import { commandFor, refusalInCommandTerms } from "../src/next-step.ts";
import { createProgram } from "../src/program.ts";
import { parseRefList } from "../src/ref-list.ts";
import { hanging } from "../src/terminal/fit.ts";
import { table } from "../src/terminal/table.ts";

describe("help", () => {
  const NAMES =
    "pr analyze sync show search rank precedents competing portfolio overlaps conflicts index ask coverage jobs source crawl dash mcp setup doctor call";
  const helpOf = (command) => {
    let text = "";
    command.configureOutput({ writeOut: (part) => (text += part) }).outputHelp();
    return text;
  };

  it.each(NAMES.split(" "))("%s has --json, and examples that use only its own flags", (name) => {
    const command = createProgram().commands.find((one) => one.name() === name);
    const family = [command, ...command.commands];
    const flags = family.flatMap(({ options }) => options.map(({ long }) => long));
    for (const help of family.map(helpOf)) {
      const [usage, examples] = help.split("Example:");
      expect(usage).toContain("--json");
      expect(examples).toContain(`pullscope ${name}`);
      expect(flags).toEqual(expect.arrayContaining(examples.match(/(?<= )--[a-z-]+/g) ?? []));
    }
  });
});

describe("tables", () => {
  const columns = [
    { header: "Ref", cell: (row) => row.ref },
    { header: "State", cell: (row) => row.state },
    { header: "Title", cell: (row) => row.title, prose: true },
  ];

  it("fit any width and carry no control character, whatever the text", () => {
    const random = seeded(5);
    const pieces = [
      "word ",
      "日本語",
      "👩‍👩‍👧",
      "🇯🇵",
      "e\u0301",
      "\t",
      "\r\n",
      "\u001b[2J",
      "\u001b]0;x\u0007",
      "\u009b",
      "\u202e",
    ];
    for (let round = 0; round < 100; round++) {
      const rows = times(3, () => ({ ref: random.text(pieces, 6), state: "open", title: random.text(pieces, 30) }));
      const width = 20 + random.below(100);
      for (const line of table(rows, columns, (row) => [row.title], width).split("\n")) {
        expect(stringWidth(line)).toBeLessThanOrEqual(width);
        expect(line).not.toMatch(/[\p{Cc}\u202e]/u);
      }
    }
  });

  it("align columns after wide characters", () => {
    const rows = [{ ref: "日本語", state: "open", title: "a" }];
    expect(table(rows, columns, undefined, 80)).toBe("REF     STATE  TITLE\n日本語  open   a");
  });

  it("move a title under its row sooner than cut a ref", () => {
    const row = { ref: "kubernetes-sigs/cluster-api#12345", state: "open", title: "Retry the handshake" };
    expect(
      table([row], columns, () => [], 45)
        .split("\n")
        .slice(1),
    ).toEqual([`${row.ref}  open`, `  ${row.title}`]);
  });
});

describe("ref lists", () => {
  it.each([
    "a/b#1\n\n  c/d  \n",
    "# mine\na/b#1 # urgent\nc/d",
    '["a/b#1","c/d"]',
    '"a/b#1";"c/d";""',
    "“a/b#1”,\u00a0‘c/d’",
    "- [x] `a/b#1`\n* [ ] c/d",
    "1. [Fix it](a/b#1)\n2) c/d",
  ])("read %j", (text) => expect(parseRefList(text)).toEqual(["a/b#1", "c/d"]));
});

describe("suggested commands", () => {
  it("quote only what a shell would misread", () => {
    const input = { threads: ["a/b#1"], facets: ["issue_comments", "pr_files"] };
    expect(commandFor({ tool: "github.hydrate_threads", arguments: input })).toBe(
      "pullscope sync a/b#1 --facets issue_comments,pr_files",
    );
    expect(commandFor({ tool: "code.index_repositories", arguments: { repositories: ["it's $x"] } })).toBe(
      "pullscope index 'it'\\''s $x'",
    );
  });
});

it("a limit out of range is told as the flag that was typed", async () => {
  const pullscope = openPullscope({ env: (await startWorld()).env });
  const refusal = await pullscope.call("corpus.rank_threads", { repositories: ["acme/widgets"], limit: 0 });
  expect(refusalInCommandTerms(refusal)).toBe("--limit takes a value between 1 and 100.");
});

it("evidence is wrapped whole, with its later lines indented", () => {
  const text = "ann wrote: I would like\nto work on this";
  expect(hanging(text, 20)).toEqual(["ann wrote: I would", "  like to work on", "  this"]);
  const rows = table([text], [{ header: "Who", cell: () => "ann" }], (row) => hanging(row, 20), 22);
  expect(rows.split("\n").slice(2)).toEqual(["  ann wrote: I would", "    like to work on", "    this"]);
  expect(hanging(text, Number.POSITIVE_INFINITY)).toEqual(["ann wrote: I would like to work on this"]);
});
