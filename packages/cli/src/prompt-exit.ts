import { setFlagsFromString } from "node:v8";

/**
 * The HTTP parser of `fetch` is WebAssembly, which V8 starts to optimise after one reply, and Node cannot exit until
 * that ends. This puts it off, so it is for a short command that never runs sql.js.
 */
export const exitWithoutOptimising = (): void => {
  // A changed flag voids Node's precompiled code, so fetch is loaded first.
  void globalThis.Response;
  setFlagsFromString(`--wasm-tiering-budget=${2 ** 31 - 1}`);
  // V8 would also begin a full collection as the reply is printed, and Node would finish it before exiting.
  setFlagsFromString("--no-incremental-marking");
};
