import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";

/** Take it before the request, so that an observation never claims to be newer than it is. */
export const now: Effect.Effect<string> = Effect.map(Clock.currentTimeMillis, (ms) => new Date(ms).toISOString());

export const isoTime = (time: string | undefined): string | null =>
  time === undefined ? null : new Date(time).toISOString();
