import { describe, expect, it } from "vitest";
import { createLogExcerpter, createLogPager, type LogDialect } from "../src/logs/index.ts";
import { feed, noise } from "./log-samples.ts";

const gitlab: LogDialect = {
  stamp: /^\d{4}-\S+Z [\da-f]{2}[OE][ +]/,
  continuation: /^\S+Z [\da-f]{2}[OE]\+/,
  read: (line) => {
    const section = /section_start:\d+:([\w.-]+)/.exec(line)?.[1] ?? "";
    const text = line.replace(/section_(?:start|end):\d+:\S+\r/g, "");
    if (/^(?:after_script|upload_artifacts|cleanup_)/.test(section)) return { text, mark: "clean-up" };
    if (section === "step_script" || text.startsWith("$ ")) return { text, mark: "step" };
    return text.startsWith("ERROR: Job failed") ? { text, mark: "job-failed" } : { text };
  },
  verdicts: [
    { cause: "infrastructure", pattern: /^ERROR: Job failed \(system failure\)/ },
    { cause: "cancelled", pattern: /^ERROR: Job failed: canceled/ },
  ],
};

const bitbucket: LogDialect = {
  read: (text) => {
    if (text.startsWith("+ ")) return { text, mark: "step" };
    return /^(?:Searching for files matching|Skipping cache upload)/.test(text) ? { text, mark: "clean-up" } : { text };
  },
  verdicts: [],
};

const FAILED_TEST = "FAILED tests/test_cart.py::test_total";
const section = (name, title) =>
  `section_end:1:earlier\r\x1b[0Ksection_start:1:${name}\r\x1b[0K\x1b[36;1m${title}\x1b[0;m`;
const gitlabJob = (output, verdict) => [
  section("step_script", "Executing step_script"),
  "\x1b[32;1m$ pip install .\x1b[0;m",
  ...noise(200),
  "$ pytest",
  ...output,
  section("after_script", "Running after_script"),
  "$ ./report",
  "curl: (56) Recv failure: Connection reset by peer",
  section("cleanup_file_variables", "Cleaning up"),
  ...noise(200),
  `\x1b[31;1m${verdict}`,
];
const withStamps = (lines) => lines.map((line) => `2026-08-10T13:32:58.212878Z 01O ${line}\n`).join("");

describe("a dialect for GitLab", () => {
  it.each([withStamps, (lines) => lines.join("\n")])("blames the last command, not the clean-up", (write) => {
    const { text, failure } = feed(
      createLogExcerpter(gitlab),
      write(gitlabJob([FAILED_TEST], "ERROR: Job failed: exit code 1")),
    );
    expect(text).toBe(`$ pytest\n${FAILED_TEST}\n…\nERROR: Job failed: exit code 1`);
    expect(failure).toEqual({ cause: "change", evidence: FAILED_TEST, line: 204 });
  });

  it.each([
    ["ERROR: Job failed (system failure): pod was deleted", "infrastructure"],
    ["ERROR: Job failed: canceled", "cancelled"],
    ["ERROR: Job failed: exit code 1", undefined],
  ])("reads %s", (verdict, cause) => {
    expect(feed(createLogExcerpter(gitlab), withStamps(gitlabJob([], verdict))).failure?.cause).toBe(cause);
  });

  it("joins continued lines under the number of the first", () => {
    const log = ["01O test_to", "01O+tal FAILED", "01E next"]
      .map((line) => `2026-08-10T13:32:58.212878Z ${line}\n`)
      .join("");
    expect(feed(createLogPager(gitlab), log, 7)).toEqual({
      text: "1: test_total FAILED\n3: next",
      totalLines: 3,
      nextLine: null,
    });
  });
});

describe("a dialect for Bitbucket", () => {
  it("blames the last command before the teardown, though nothing marks a failure", () => {
    const log = [
      "+ npm ci",
      ...noise(200),
      "+ pytest",
      FAILED_TEST,
      "Skipping cache upload for failed step",
      ...noise(200),
    ];
    const { text, failure } = feed(createLogExcerpter(bitbucket), log.join("\n"));
    expect(text).toBe(`+ pytest\n${FAILED_TEST}`);
    expect(failure.cause).toBe("change");
  });
});
