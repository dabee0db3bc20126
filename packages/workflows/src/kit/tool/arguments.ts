import { CALL_LIMITS, isIsoTime } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";

const MAX_TEXT_LENGTH = 200_000;
const MAX_ENTRY_LENGTH = 4_096;

/** An argument that may be left out, with its default shown in the listing. */
export const withDefault = <S extends Schema.Codec<unknown, unknown>>(schema: S, value: S["Encoded"]) =>
  (schema.annotate({ default: value }) as S).pipe(Schema.withDecodingDefaultKey(Effect.succeed(value)));

const atMost = (length: number) =>
  Schema.makeFilter((value: string) => value.length <= length || `Expected at most ${length} characters`);

export const text = (description: string) => Schema.String.annotate({ description }).check(atMost(MAX_TEXT_LENGTH));

export const flag = (description: string) => Schema.Boolean.annotate({ description });

export const integer = (minimum: number, maximum: number, description: string) =>
  Schema.Int.check(Schema.isBetween({ minimum, maximum })).annotate({ description });

export const oneOf = <const Values extends ReadonlyArray<string>>(values: Values, description: string) =>
  Schema.Literals(values).annotate({ description });

export const maxChars = withDefault(integer(4_000, CALL_LIMITS.max_chars, "Reply size budget"), 40_000);

export const cursor = Schema.optionalKey(text("next_cursor of an earlier reply"));

export const list = <S extends Schema.Codec<unknown, unknown>>(item: S, most: number, description: string) =>
  Schema.Array(item).check(Schema.isMinLength(1), Schema.isMaxLength(most)).annotate({ description });

/** An element of a list. A batch repeats each as its item's key, whatever the budget, so they are short. */
export const entry = Schema.String.check(atMost(MAX_ENTRY_LENGTH));

export const shortText = (description: string) =>
  Schema.String.annotate({ description }).check(atMost(MAX_ENTRY_LENGTH));

export const repositories = (most: number) => list(entry, most, "owner/repo or URL");

export const threads = (most: number) => list(entry, most, "owner/repo#12 or URL");

export const threadKind = withDefault(oneOf(["issue", "pull_request", "both"], "Kind of thread"), "both");

export const listState = (value: "open" | "all") =>
  withDefault(oneOf(["open", "closed", "all"], "closed includes merged"), value);

export const time = (description: string) =>
  text(description).check(
    Schema.makeFilter((value) => isIsoTime(value) || "Expected a date such as 2026-01-31 or 2026-01-31T12:00:00Z"),
  );

export const waitMs = withDefault(integer(0, CALL_LIMITS.wait_ms, "Wait up to this long for the end"), 0);

export const pageSize = (usual: number) => withDefault(integer(1, 100, "Page size"), usual);

/** What the tools on one pull request start with. */
export const onePullRequest = {
  prUrl: text("Pull request URL or owner/repo#12"),
  format: withDefault(oneOf(["markdown", "json"], "Form of the reply"), "markdown"),
};
