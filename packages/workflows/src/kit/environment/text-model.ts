import type { Problem } from "@pullscope/core";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import * as Predicate from "effect/Predicate";
import * as Schema from "effect/Schema";
import * as Semaphore from "effect/Semaphore";
import type { Variables } from "./variables.ts";

/** What is used of `@pullscope/embeddings`. Importing even its types would make every install fetch its runtime. */
interface Package {
  readonly loadModel: (options: {
    readonly model: string | undefined;
    readonly download: boolean;
    readonly env: Variables;
    readonly cwd: string;
    readonly signal: AbortSignal;
  }) => Promise<Model>;
}

export interface Model {
  readonly name: string;
  readonly id: string;
  readonly embed: (text: string) => Promise<Float32Array>;
  readonly close: () => Promise<void>;
}

/** The model, if it is already on this machine. */
export class LocalModel extends Context.Service<LocalModel, { readonly load: Effect.Effect<Model, Problem> }>()(
  "pullscope/LocalModel",
) {}

/** The same model, downloaded if need be. */
export class HubModel extends Context.Service<HubModel, { readonly load: Effect.Effect<Model, Problem> }>()(
  "pullscope/HubModel",
) {}

const NOT_INSTALLED: Problem = {
  status: "unavailable",
  reason: "embeddings_not_installed",
  message:
    "Comparing by meaning needs the optional package @pullscope/embeddings. In a clone of Pullscope, run `npm start -- --version` to build it and `npm pack ./packages/embeddings`. Then `npm install --ignore-scripts` that file beside Pullscope, with --global if Pullscope is global.",
};

const ModelError = Schema.Struct({
  status: Schema.Literals(["retryable", "unavailable", "failed"]),
  reason: Schema.String,
  message: Schema.String,
});

const problemOf = (error: unknown): Problem =>
  Schema.is(ModelError)(error)
    ? { status: error.status, reason: error.reason, message: error.message }
    : {
        status: "failed",
        reason: "model_failed",
        message: `The model failed: ${error}. Install @pullscope/embeddings again.`,
      };

/** By its name where it is installed, and in a clone as the sibling of the package that was built into `dist`. */
const importPackage = async (): Promise<Package> => {
  for (const specifier of ["@pullscope/embeddings", new URL("../../embeddings/dist/index.js", import.meta.url).href]) {
    try {
      return await import(specifier);
    } catch (error) {
      if (!Predicate.hasProperty(error, "code") || error.code !== "ERR_MODULE_NOT_FOUND") throw error;
    }
  }
  throw NOT_INSTALLED;
};

/** Gives each text its vector. */
export const embedTexts = <Text extends { readonly text: string }>(model: Model, texts: ReadonlyArray<Text>) =>
  Effect.forEach(texts, (one) =>
    Effect.tryPromise({ try: async () => ({ ...one, vector: await model.embed(one.text) }), catch: problemOf }),
  ).pipe(Effect.map((embedded) => ({ model: model.id, texts: embedded })));

/** Loads nothing until asked, and then keeps the model. A failure is not kept, since the user may mend its cause. */
export const modelLayer = (env: Variables, cwd: string) =>
  Layer.effectContext(
    Effect.gen(function* () {
      let loaded: Model | undefined;
      yield* Effect.addFinalizer(() => Effect.promise(async () => loaded?.close()));
      const model = env.PULLSCOPE_MODEL?.trim() || undefined;
      // Each has its own turn, so that an offline tool never waits for a download.
      const loader = (download: boolean) => ({
        load: Semaphore.makeUnsafe(1).withPermit(
          Effect.tryPromise({
            try: async (signal) => {
              loaded ??= await (await importPackage()).loadModel({ model, download, env, cwd, signal });
              return loaded;
            },
            catch: problemOf,
          }),
        ),
      });
      return Context.make(LocalModel, loader(false)).pipe(Context.add(HubModel, loader(true)));
    }),
  );
