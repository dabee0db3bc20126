import * as Context from "effect/Context";
import * as Effect from "effect/Effect";

/** How far a call has come, as `onProgress` hears it. */
export interface Progress {
  readonly message: string;
  readonly completed?: number;
  readonly total?: number;
  /** Set while the call waits for checks, and not while it reads. */
  readonly waiting?: true;
}

export const ProgressListener = Context.Reference<(progress: Progress) => void>("pullscope/ProgressListener", {
  defaultValue: () => () => {},
});

export const reportProgress = (progress: Progress): Effect.Effect<void> =>
  ProgressListener.use((listener) => Effect.sync(() => listener(progress)));
