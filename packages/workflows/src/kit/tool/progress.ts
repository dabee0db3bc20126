import * as Context from "effect/Context";
import * as Effect from "effect/Effect";

export interface Progress {
  readonly message: string;
  readonly completed?: number;
  readonly total?: number;
}

export const ProgressListener = Context.Reference<(progress: Progress) => void>("pullscope/ProgressListener", {
  defaultValue: () => () => {},
});

export const reportProgress = (progress: Progress): Effect.Effect<void> =>
  ProgressListener.use((listener) => Effect.sync(() => listener(progress)));
