import { setTimeout as sleep } from "node:timers/promises";
import type { Stage } from "../forges/stage.ts";
import type { Tally } from "../tally.ts";

/** Far longer than a close takes to arrive, or a cancelled job to give up its last request. */
const GRACE_MS = 5000;

/** Call it when no work is left, and before the hosts close: a server that lives for days must not collect replies. */
export const auditConnections = async (stage: Stage, tally: Tally): Promise<void> => {
  // Only a stall can leave a reply open.
  if (!stage.requests().some(({ fault }) => fault === "stall")) return;
  const deadline = Date.now() + GRACE_MS;
  while (stage.openReplies() > 0 && Date.now() < deadline) await sleep(10);
  const open = stage.openReplies();
  tally.judge("no connection left open", open === 0, () => `${open} replies are open after all work has ended`);
};
