import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";

const MAX_TEXT_LENGTH = 200_000;

/** An argument that may be left out, with its default shown in the listing. */
export const withDefault = <S extends Schema.Codec<unknown, unknown>>(schema: S, value: S["Encoded"]) =>
  (schema.annotate({ default: value }) as S).pipe(Schema.withDecodingDefaultKey(Effect.succeed(value)));

export const text = (description: string) =>
  Schema.String.annotate({ description }).check(
    Schema.makeFilter((value) => value.length <= MAX_TEXT_LENGTH || `Expected at most ${MAX_TEXT_LENGTH} characters`),
  );

export const flag = (description: string) => Schema.Boolean.annotate({ description });

export const integer = (minimum: number, maximum: number, description: string) =>
  Schema.Int.check(Schema.isBetween({ minimum, maximum })).annotate({ description });

export const oneOf = <const Values extends ReadonlyArray<string>>(values: Values, description: string) =>
  Schema.Literals(values).annotate({ description });

export const maxChars = withDefault(integer(4_000, 2_000_000, "Reply size budget"), 40_000);

export const cursor = Schema.optionalKey(text("next_cursor of an earlier reply"));
