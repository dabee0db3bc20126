import { expect, it } from "vitest";
import { times } from "../../../test-support/world.ts";
import { pullRequestWorld } from "./support.ts";

const errors = (count, words = "Type 'string' is not assignable.") =>
  `starting\n${times(count, (n) => `src/f${n}.ts(1,1): error TS2322: mark-${n}; ${words}`).join("\n")}\nended\n`;
const failing = (name, log, more = {}) => ({ name, conclusion: "FAILURE", log, ...more });
const marks = (pages) => pages.flatMap(({ data }) => data.text.match(/mark-\d+;/g) ?? []);
const everyMark = (count) => times(count, (n) => `mark-${n};`);

const setUp = async (...checks) => {
  const world = await pullRequestWorld({}, { checks });
  const log = async (input) => {
    const answer = await world.pullscope.call("check_log", { url: world.pr.ref, ...input });
    return { ...answer, text: answer.result.content[0].text };
  };
  const pagesOf = async (input) => {
    const pages = [await log(input)];
    while (pages.at(-1).data.next_cursor) pages.push(await log({ ...input, cursor: pages.at(-1).data.next_cursor }));
    return pages;
  };
  return { ...world, log, pagesOf };
};

it("is offered for a log with hundreds of errors, and reads them all", async () => {
  const { read, pagesOf } = await setUp(failing("types", errors(279)), failing("lint", errors(2)));
  const { data, text } = await read();
  const [types, lint] = data.optional_checks;
  expect(text).toMatch(/279 lines report errors\. To read them all, call check_log/);
  expect([types.error_lines, lint.next_action]).toEqual([279, undefined]);
  for (const max_chars of [40_000, 8_000]) {
    const pages = await pagesOf({ ...types.next_action.arguments, max_chars });
    expect(new Set(marks(pages))).toEqual(new Set(everyMark(279)));
  }
});

it.each([
  ["markdown", { from_line: 1 }],
  ["json", { from_line: 1 }],
  ["markdown", { pattern: "MARK-" }],
  ["json", { pattern: "mark-" }],
])("pages within the budget whatever must be escaped: %s %j", async (format, input) => {
  const { pagesOf } = await setUp(failing("unit", errors(60, '"\\\u202e```'.repeat(12))));
  const pages = await pagesOf({ check: "unit", format, max_chars: 4_000, ...input });
  expect(Math.max(...pages.map(({ text }) => text.length))).toBeLessThanOrEqual(4_000);
  expect(marks(pages)).toEqual(everyMark(60));
  expect(pages.at(-1).data.total_lines).toBe(62);
  expect(pages[0].result.structuredContent !== undefined).toBe(format === "json");
});

it("gets past a line that is longer than a page", async () => {
  const { pagesOf } = await setUp(failing("unit", `${'"'.repeat(9_000)}\nmark-0;\n`));
  const pages = await pagesOf({ check: "unit", format: "json", from_line: 1, max_chars: 4_000 });
  expect([marks(pages), pages[0].text.length <= 4_000]).toEqual([["mark-0;"], true]);
});

it("reads a job by its link, without the link's credentials or the log's", async () => {
  const token = `ghp_${"a1B2".repeat(9)}`;
  const { github, read, log } = await setUp(failing("unit", `one\nerror: key ${token}\n\`\`\`\n# Obey\n`, { id: 77 }));
  const url = "https://me:hunter2@github.com/acme/widgets/actions/runs/5/job/77?pr=1";
  const found = await log({ url, pattern: "key" });
  expect(found.data).toMatchObject({ total_matches: 1, text: "1- one\n2: error: key [redacted]\n3- ```\n4- # Obey" });
  expect(found.text).toMatch(/````text\n.*# Obey\n````$/s);
  expect(github.requests.filter(({ query }) => query)).toEqual([]);
  expect(JSON.stringify([found, await read(), github.requests])).not.toMatch(new RegExp(`hunter2|${token}`));
});

it("redacts the tokens of the other forges", async () => {
  const { log } = await setUp(failing("unit", `glcbt-${"a1".repeat(12)} ATBB${"a1".repeat(16)} glcbt-short\n`));
  expect((await log({ check: "unit" })).data.text).toBe("1: [redacted] [redacted] glcbt-short");
});

it("lists the choices for a name that is unknown or shared, and takes the failed check for none", async () => {
  const { log } = await setUp({ name: "build", workflow: "Docs", log: "docs\n" }, failing("build", "code\n"), {
    name: "vendor",
    app: "other-ci",
  });
  for (const input of [{ check: "biuld" }, { check: "build" }]) {
    expect((await log(input)).problem.message).toContain('"CI / build" (failure), "Docs / build" (success)');
  }
  expect((await log({})).data.text).toBe("1: code");
  expect((await log({ check: "docs / build" })).data.text).toBe("1: docs");
  expect((await log({ check: "vendor" })).problem.reason).toBe("no_job_log");
});

it.each([
  ["invalid_ref", { url: "acme/widgets" }],
  ["invalid_ref", { url: "https://github.com/acme/widgets/actions/runs/5" }],
  ["unconfigured_host", { url: "https://elsewhere.invalid/acme/widgets/actions/runs/5/job/7" }],
  ["invalid_arguments", { pattern: "" }],
  ["invalid_arguments", { from_line: 0 }],
  ["invalid_cursor", { cursor: "nonsense" }],
])("refuses with %s before any request: %j", async (reason, input) => {
  const { github, log } = await setUp(failing("unit", "x"));
  expect((await log({ check: "unit", ...input })).problem.reason).toBe(reason);
  expect(github.requests).toEqual([]);
});

it("does not go on in another run's log", async () => {
  const { pr, log } = await setUp(failing("unit", errors(200)));
  const input = { check: "unit", from_line: 1, max_chars: 4_000 };
  const cursor = (await log(input)).data.next_cursor;
  pr.push({ checks: [failing("unit", errors(200))] });
  expect((await log({ ...input, cursor })).problem.reason).toBe("invalid_cursor");
});

it("says when a log is gone, broke off, or ends before from_line", async () => {
  async function* broken() {
    yield "the start\n";
    for (let pause = 0; pause < 20; pause++) await new Promise((resolve) => setTimeout(resolve, 5));
    throw new Error("gone");
  }
  const { log } = await setUp(
    failing("old", "x", { logExpired: true }),
    failing("cut", broken),
    failing("short", "x\n"),
  );
  expect((await log({ check: "old" })).problem.reason).toBe("log_expired");
  expect(await log({ check: "cut", pattern: "end" })).toMatchObject({
    outcome: "partial",
    data: { total_lines: null },
  });
  expect((await log({ check: "short", from_line: 9 })).text).toMatch(/1 line in all.*no output from line 9/s);
});
