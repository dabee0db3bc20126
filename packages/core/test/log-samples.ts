import { seeded, times } from "../../../test-support/world.ts";
import { githubLogDialect } from "../../github-adapter/src/log-dialect.ts";
import { createLogExcerpter } from "../src/logs/index.ts";

export { githubLogDialect };

export const feed = (reader, log, chunkSize = Number.POSITIVE_INFINITY) => {
  const bytes = Buffer.from(log);
  for (let at = 0; at < bytes.length; at += chunkSize) reader.write(bytes.subarray(at, at + chunkSize));
  return reader.finish();
};

const random = seeded(6);
export const word = () => times(7, () => random.pick([..."bcdghjmnpqvwz"])).join("");
export const noise = (count) => times(count, () => `task ${word()} wrote ${word()}/${word()}.out`);
export const step = (command, lines) => [
  `##[group]Run ${command}`,
  command,
  "shell: /usr/bin/bash",
  "##[endgroup]",
  ...lines,
];
export const stamped = (lines) => lines.map((line) => `2026-01-31T09:30:00.1234567Z ${line}\r\n`).join("");
export const FAILED = "##[error]Process completed with exit code 1.";

export const digestOf = (lines, options = {}) => feed(createLogExcerpter(githubLogDialect, options), stamped(lines));
