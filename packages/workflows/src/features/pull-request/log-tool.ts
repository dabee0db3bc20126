import { clip, type Problem, plural, problemOfGap } from "@pullscope/core";
import {
  createLogExcerpter,
  createLogPager,
  createLogSearch,
  type LogDialect,
  type LogReader,
} from "@pullscope/core/logs";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import * as Stream from "effect/Stream";
import { until } from "../../kit/forges/failures.ts";
import { jsonCost, textCost } from "../../kit/reply/budget.ts";
import { redactLines } from "../../kit/reply/credentials.ts";
import { decodeCursor, digest, encodeCursor, invalidCursor } from "../../kit/reply/cursor.ts";
import { cursor, maxChars, onePullRequest, shortText } from "../../kit/tool/arguments.ts";
import { completeIf, defineTool } from "../../kit/tool/declaration.ts";
import { jsonResult, textResult } from "../../kit/tool/result.ts";
import { findLog } from "./find-log.ts";
import { fitStretch, LogData, logMarkdown, type Stretch } from "./log-reply.ts";

/** MCP clients give up on a call after 60 s. */
const CALL_LIMIT_MS = 50_000;
/** What a reply needs besides the log's lines. */
const FRAME_CHARS = 600;
const MAX_LABEL_LENGTH = 400;

const LineNumber = Schema.Int.check(Schema.isGreaterThanOrEqualTo(1));
/** A digest of the job and the pattern, and the line to go on from. */
const Cursor = Schema.Tuple([Schema.String, LineNumber]);

const Input = Schema.Struct({
  url: shortText("Pull request URL or owner/repo#12, or a job's link"),
  check: Schema.optionalKey(shortText("A pull request's check. Default: the one that failed")),
  pattern: Schema.optionalKey(
    shortText("Plain text: give the lines that hold it").check(
      Schema.makeFilter((pattern) => /^[^\r\n]+$/.test(pattern) || "Expected some text, on one line"),
    ),
  ),
  from_line: Schema.optionalKey(LineNumber.annotate({ description: "Read on from this line" })),
  format: onePullRequest.format,
  max_chars: maxChars,
  cursor,
});

interface Reading extends Stretch {
  readonly totalLines: number;
  readonly facts: Pick<LogData, "mode" | "error_lines" | "total_matches">;
  readonly notice?: string | false;
}

const mapped = <A>(reader: LogReader<A>, change: (result: A) => Reading): LogReader<Reading> => ({
  write: reader.write,
  finish: () => change(reader.finish()),
});

const readerOf = (dialect: LogDialect, pattern: string | undefined, fromLine: number | undefined, maxChars: number) => {
  if (pattern !== undefined) {
    return mapped(createLogSearch(dialect, { pattern, fromLine: fromLine ?? 1, maxChars }), (found) => ({
      ...found,
      facts: { mode: "matches", total_matches: found.totalMatches },
      notice:
        found.partlySearchedLines > 0 &&
        `Only the two ends of ${plural(found.partlySearchedLines, "very long line")} were searched.`,
    }));
  }
  if (fromLine !== undefined) {
    return mapped(createLogPager(dialect, { fromLine, maxChars }), (page) => ({
      ...page,
      facts: { mode: "lines" },
      notice: page.text === "" && `There is no output from line ${fromLine} on.`,
    }));
  }
  return mapped(createLogExcerpter(dialect, { maxChars, numbered: true }), (excerpt) => ({
    ...excerpt,
    nextLine: excerpt.moreErrorsFrom,
    facts: { mode: "excerpt", error_lines: excerpt.errorLines },
    notice: excerpt.text === "" && "The log holds no output.",
  }));
};

const STALE_CURSOR: Problem = {
  ...invalidCursor,
  message: "Invalid cursor: it is for another pattern or job, or the job has run again. Leave it out to start again.",
};

export const checkLog = defineTool({
  name: "check_log",
  description:
    "A GitHub, GitLab or Bitbucket CI job's log, live, with line numbers: a large excerpt, the lines that match pattern, or all from from_line. Use it to read past github_pr_context's excerpt.",
  effects: { network: true },
  input: Input,
  output: LogData,
  run: Effect.fnUntraced(function* (input) {
    const deadline = (yield* Clock.currentTimeMillis) + CALL_LIMIT_MS;
    const position = input.cursor === undefined ? null : yield* Effect.fromResult(decodeCursor(Cursor, input.cursor));
    const { forge, stream, check } = yield* findLog(input.url, input.check);
    const subject = digest(JSON.stringify([check ? [check.id, check.details_url] : input.url, input.pattern]));
    if (position !== null && position[0] !== subject) return yield* Effect.fail(STALE_CURSOR);

    const isJson = input.format === "json";
    // JSON spends about a twentieth on escapes.
    const room = Math.floor((input.max_chars - FRAME_CHARS) * (isJson ? 0.95 : 1));
    const reader = readerOf(forge.logDialect, input.pattern, position?.[1] ?? input.from_line, room);
    const { gap } = yield* until(
      deadline,
      Stream.runForEach(stream, (chunk) => Effect.sync(() => reader.write(chunk))),
    );
    const reading = reader.finish();
    if (gap && reading.totalLines === 0) return yield* Effect.fail(problemOfGap(gap));

    const notice = gap
      ? `Only the first ${plural(reading.totalLines, "line")} could be read, and counts are of those. ${gap.message}`
      : reading.notice;
    const link = check ? check.details_url : input.url;
    const dataOf = ({ text, nextLine }: Stretch): LogData => ({
      check: check && clip(check.name, MAX_LABEL_LENGTH),
      details_url: link !== null && link.length <= MAX_LABEL_LENGTH ? link : null,
      ...reading.facts,
      text,
      total_lines: gap ? null : reading.totalLines,
      next_cursor: nextLine === null ? null : encodeCursor([subject, nextLine]),
      ...(notice ? { notice } : {}),
    });
    const cost = (data: LogData) =>
      isJson ? jsonCost(data, input.max_chars) : textCost(logMarkdown(data), input.max_chars);
    const whole = { text: redactLines(reading.text), nextLine: reading.nextLine };
    const data = dataOf(
      fitStretch(whole, reading.facts.mode === "excerpt", (it) => cost(dataOf(it)) <= input.max_chars),
    );
    const result = isJson ? jsonResult(data) : textResult(logMarkdown(data));
    return { data, outcome: completeIf(!gap), result: { ...result, ephemeral: { json_data: data } } };
  }),
});
