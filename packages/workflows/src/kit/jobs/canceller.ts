import { Jobs, type JobsService } from "@pullscope/jobs";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";

/** The part of `Jobs` that only writes locally. */
export class JobCanceller extends Context.Service<JobCanceller, Pick<JobsService, "cancel">>()(
  "pullscope/JobCanceller",
) {
  static readonly layer = Layer.effect(
    JobCanceller,
    Jobs.use(({ cancel }) => Effect.succeed({ cancel })),
  );
}
