import { runCli } from "../../../test-support/executables.ts";
import { startWorld } from "../../../test-support/world.ts";

/** A fake GitHub, and the CLI pointed at it. `words` is split at spaces unless it is a list. */
export const cliWorld = async (options) => {
  const world = await startWorld(options);
  const run = (words, { env, ...rest } = {}) =>
    runCli(Array.isArray(words) ? words : words.split(" "), { env: { ...world.env, ...env }, ...rest });
  return { ...world, run };
};
