import { formatRepositoryRef, problemOfGap } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import { type Api, repositoryPath } from "./api.ts";
import { BitbucketError, unavailable } from "./errors.ts";
import type { PipelineLink } from "./pipeline-link.ts";
import { Pipeline, Step } from "./replies.ts";

const endedAs = (results: ReadonlyArray<string>) => (step: Step) => results.includes(step.state?.result?.name ?? "");

/** The first that failed. Failing that, the one where the run stopped or stands, or else its last. */
const tellingStep = (steps: ReadonlyArray<Step>) =>
  steps.find(endedAs(["FAILED", "ERROR"])) ??
  steps.find((step) => endedAs(["STOPPED"])(step) || step.state?.name === "IN_PROGRESS") ??
  steps.findLast(endedAs(["SUCCESSFUL"]));

export const stepLog = (
  api: Api,
  { repository, pipeline, step }: PipelineLink,
): Stream.Stream<Uint8Array, BitbucketError> =>
  Stream.unwrap(
    Effect.gen(function* () {
      const subject = `pipeline ${pipeline} of ${formatRepositoryRef(repository)}`;
      const pathOf = (id: string) => `${repositoryPath(repository)}/pipelines/${encodeURIComponent(id)}`;
      const { uuid } = yield* api.get(api.route(subject, pathOf(pipeline)), Pipeline);
      const findStep = Effect.gen(function* () {
        const steps = yield* api.list(api.route(subject, `${pathOf(uuid)}/steps`, [["pagelen", "100"]]), Step);
        if (steps.status !== "complete") return yield* new BitbucketError(problemOfGap(steps));
        const message = `Not found: no step of ${subject} has run, so Bitbucket has no log. See the pipeline's page.`;
        return tellingStep(steps.value)?.uuid ?? (yield* unavailable("log_not_found", message));
      });
      const path = `${pathOf(uuid)}/steps/${encodeURIComponent(step ?? (yield* findStep))}/log`;
      return Stream.mapError(api.streamLog(api.route(`the log of ${subject}`, path)), (error) =>
        error.reason === "not_found"
          ? unavailable("log_not_found", `Not found: Bitbucket has no log of ${subject}. Run it again for a new one.`)
          : error,
      );
    }),
  );
