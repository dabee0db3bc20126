import { setFlagsFromString } from "node:v8";
import { FLAGS_WILL_CHANGE } from "@pullscope/mcp-host/compiled-code";

/**
 * For work that makes much garbage and keeps little, which V8 would let grow to many times what is kept. The flags are
 * those of mcp-host's run.ts. A library may not set them for us.
 */
export const keepHeapSmall = (): void => {
  FLAGS_WILL_CHANGE.publish({});
  // A changed flag voids Node's precompiled code, so fetch is loaded first.
  void globalThis.Response;
  setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString("--heap-growing-percent=25");
};
