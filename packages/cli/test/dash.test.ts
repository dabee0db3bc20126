import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import stringWidth from "string-width";
import { expect, it, onTestFinished } from "vitest";
import { runCli } from "../../../test-support/executables.ts";
import { startWorld, times, writeFiles } from "../../../test-support/world.ts";
import { openInBrowser } from "../src/dash/browser.ts";
import { openDashboard, openPullscope } from "./dash-terminal.ts";

const [DOWN, ESCAPE, CTRL_C] = ["\u001b[B", "\u001b", "\u0003"];
const LEAVE_SCREEN = "\u001b[?25h\u001b[?1049l";

const setUp = async () => {
  const { github, home, env } = await startWorld();
  writeFiles(home, { "my browser": '#!/bin/sh\nprintf "%s\\n" "$@" >> "$HOME/opened"\n' });
  chmodSync(join(home, "my browser"), 0o755);
  const opened = () => (existsSync(join(home, "opened")) ? readFileSync(join(home, "opened"), "utf8") : "");
  const repo = github.addRepository("acme/widgets", { rulesets: [{ requiredChecks: ["build"] }] });
  const other = openPullscope(env);
  const sync = (options = { untilDone: true }) =>
    other.call("github.sync_threads", { repositories: ["acme/widgets"] }, options);
  return { github, repo, other, sync, opened, env: { ...env, BROWSER: join(home, "my browser") } };
};

const holdRequests = (github) => {
  const { promise, resolve } = Promise.withResolvers();
  github.onRequest(() => promise);
  onTestFinished(resolve);
  return resolve;
};

it("says what to do in each empty view, counts nothing unread as zero, and sends no request", async () => {
  const { github, env } = await setUp();
  const dash = await openDashboard(env);
  await dash.shows(/Portfolio \(\?\).*Issues \(\?\).*Press r to find them/s);
  for (const [keys, text] of [
    ["\t", "pullscope sync owner/repo"],
    ["3", "pullscope source add owner/repo"],
    ["c", "No sources to crawl"],
    ["4", "No jobs yet"],
    ["?", "x: cancel the job"],
    [ESCAPE, "No jobs yet"],
  ]) {
    dash.press(keys);
    await dash.shows(text);
  }
  expect(github.requests).toEqual([]);
});

it("refreshes the portfolio, groups it by whose move it is, and opens the selected pull request", async () => {
  const { repo, env, opened } = await setUp();
  const waiting = repo.addPullRequest({ author: "viewer", checks: [{ name: "build", status: "IN_PROGRESS" }] });
  repo.addPullRequest({ author: "viewer", checks: [{ name: "build", conclusion: "FAILURE" }] });
  const dash = await openDashboard(env);
  dash.press("r");
  await dash.shows(/Your move \(1\)\n› acme\/widgets#2 +checks failing +\d+s ago.*\nWaiting for CI \(1\)\n +acme\S+#1/);
  await dash.shows("Refreshed.");
  dash.press(`${DOWN}o`);
  await dash.shows(`Opened ${waiting.url}`);
  await expect.poll(opened).toBe(`${waiting.url}\n`);
});

it("shows a pull request whose mergeability is unread as unknown, though approved", async () => {
  const { github, repo, env } = await setUp();
  repo.addPullRequest({ author: "viewer", checks: [{ name: "build" }], reviews: [{ state: "APPROVED" }] });
  github.fail({ kind: "field_error", field: "PullRequest.mergeable", type: "FORBIDDEN" });
  const dash = await openDashboard(env);
  dash.press("r");
  await dash.shows(/Unknown whose move \(1\)\n› acme\/widgets#1 +unknown.*│ \? /s);
});

it("shows a failed refresh in the status line, and goes on", async () => {
  const { env } = await setUp();
  const dash = await openDashboard({ ...env, GH_TOKEN: "revoked" });
  dash.press("r");
  await dash.shows(/╯\n.*token/is);
  expect(dash.text()).toContain("Portfolio (?)");
  dash.press("4");
  await dash.shows(/github\.sync_authored\S* +failed/);
});

it("shows a bad configuration in place of counts", async () => {
  const { env } = await setUp();
  const dash = await openDashboard({ ...env, PULLSCOPE_ENGINE: "other" });
  await dash.shows(/Sources \(\?\) +4 Jobs \(\?\).*PULLSCOPE_ENGINE must be.*╯\nCannot read: portfolio, /s);
});

it("crawls the sources that are due, and ranks what they brought", async () => {
  const { repo, other, env } = await setUp();
  repo.addIssue({ title: "Crash on an empty file", labels: ["good first issue"] });
  await other.addSource({ kind: "repositories", repositories: ["acme/widgets"], state: "open" }, 3_600_000);
  const dash = await openDashboard(env);
  dash.press("3");
  await dash.shows(/never +due +acme\/widgets/);
  dash.press("c");
  await dash.shows(/\d+s ago +in \d+m.*Crawl complete/s);
  dash.press("2\r");
  await dash.shows(/Crash on an empty file.*\+\d+ .*good first issue/s);
});

it("settles an issue's unknown eligibility on refresh", async () => {
  const { repo, sync, env } = await setUp();
  repo.addIssue({ comments: [{ author: "reporter", body: "It still happens." }] });
  await sync();
  const dash = await openDashboard(env);
  dash.press("2");
  await dash.shows(/› acme\/widgets#1 +unknown/);
  dash.press("r");
  await dash.shows(/› acme\/widgets#1 +eligible/);
});

it("follows a job that it does not run, and cancels it", async () => {
  const { github, other, sync, env } = await setUp();
  holdRequests(github);
  const dash = await openDashboard(env);
  await sync({});
  dash.press("x");
  await dash.shows(/Live \(1\)\n› github\.sync_threads +running/);
  dash.press("x");
  await dash.shows(/Ended \(1\)\n› github\.sync_threads +cancelled/);
  expect((await other.listJobs(1)).data[0].status).toBe("cancelled");
});

it("leaves an abandoned job alone until c is pressed", async () => {
  const { github, other, sync, env } = await setUp();
  const release = holdRequests(github);
  await sync({});
  await other.close();
  release();
  const dash = await openDashboard(env);
  dash.press("4r");
  await dash.shows(/sync_threads +queued.*read again every second/s);
  dash.press("c");
  await dash.shows(/sync_threads +succeeded/);
});

it("fits wide characters at every size, and passes on no stranger's escape sequence", async () => {
  const { repo, sync, env } = await setUp();
  times(30, (n) => repo.addIssue({ title: `\u001b]0;x\u0007\u009b2J\u202e${n} ${"日本語🎉".repeat(20)}` }));
  await sync();
  const dash = await openDashboard(env);
  dash.press("2G");
  for (const size of [
    { columns: 80, rows: 24 },
    { columns: 160, rows: 50 },
    { columns: 51, rows: 12 },
  ]) {
    dash.resize(size);
    await expect.poll(() => dash.lines().at(-1)).toMatch(new RegExp(`^.{${size.columns - 5}}30/30$`));
    expect(dash.text()).toContain("› acme/");
    for (const line of dash.lines()) {
      if (line.endsWith("│")) expect(stringWidth(line)).toBe(size.columns);
      else expect(stringWidth(line)).toBeLessThanOrEqual(size.columns);
    }
  }
  for (const control of ["\u001b]", "\u0007", "\u009b", "\u202e"]) expect(dash.terminal.written).not.toContain(control);
});

it.each([
  ["q", 0],
  [CTRL_C, 130],
])("restores the terminal on %j, even during a refresh", async (key, status) => {
  const { github, env } = await setUp();
  holdRequests(github);
  const dash = await openDashboard(env);
  dash.press("r");
  await dash.shows("Refreshing");
  dash.press(key);
  expect(await dash.finished).toBe(status);
  expect(dash.terminal.raw).toBe(false);
  expect(dash.terminal.written.endsWith(LEAVE_SCREEN)).toBe(true);
});

it("restores the terminal when drawing fails", async () => {
  const { env } = await setUp();
  const dash = await openDashboard(env);
  dash.resize({ columns: 100n });
  await expect(dash.finished).rejects.toThrow("BigInt");
  expect(dash.terminal.raw).toBe(false);
  expect(dash.terminal.written.endsWith(LEAVE_SCREEN)).toBe(true);
});

it("opens only web links, as one argument, with the first browser that works", async () => {
  const { env, opened } = await setUp();
  for (const link of ["file:///notes.txt", "--help"]) {
    await expect(openInBrowser(link, env)).rejects.toThrow("Only http and https");
  }
  const missing = join(env.HOME, "missing");
  const link = "https://example.invalid/a;b?c=$HOME&d";
  await expect(openInBrowser(link, { ...env, BROWSER: missing })).rejects.toThrow("was not found. Set BROWSER");
  await openInBrowser(link, { ...env, BROWSER: `${missing}:${env.BROWSER}` });
  await expect.poll(opened).toBe(`${link}\n`);
});

it("refuses to start with no terminal, and prints its data with --json", async () => {
  const { github, repo, sync, env } = await setUp();
  const issue = repo.addIssue({});
  await sync();
  const sent = github.requests.length;
  const [refused, printed] = await Promise.all([runCli(["dash"], { env }), runCli(["dash", "--json"], { env })]);
  expect(refused).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining("pullscope dash --json") });
  expect(printed.status).toBe(3);
  expect(JSON.parse(printed.stdout)).toMatchObject({
    portfolio: { status: "partial", pull_requests: [] },
    issues: { ranking: { candidates: [{ ref: issue.ref }] } },
    sources: [],
    jobs: [{ kind: "github.sync_threads", status: "succeeded" }],
  });
  expect(github.requests).toHaveLength(sent);
});
