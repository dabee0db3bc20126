import type { Forge } from "@pullscope/core";
import { CorpusReader, SyncLedger } from "@pullscope/corpus";
import * as Effect from "effect/Effect";
import { Forges } from "../../kit/forges/forges.ts";

/** The corpus takes a missing host to mean GitHub. */
export const hostOf = ({ kind, host }: Forge): { readonly host?: string } => (kind === "github" ? {} : { host });

/** The key of an item that stands for something on one forge. GitHub's has no host. */
export const keyOn = ({ kind, host }: Forge, key: string): string => (kind === "github" ? key : `${key} on ${host}`);

/** The stored open pull requests that the user wrote or reviews, on every forge that has a token. */
export const storedOpenPortfolio = Effect.gen(function* () {
  const corpus = yield* CorpusReader;
  const ledger = yield* SyncLedger;
  const refs: Array<string> = [];
  for (const forge of yield* (yield* Forges).signedIn) {
    const { host } = hostOf(forge);
    const user = yield* corpus.identityOn(host);
    if (user === null) continue;
    refs.push(
      ...(yield* ledger.openAuthoredRefs(user.login, host)),
      ...(yield* ledger.openReviewedRefs(user.login, host)),
    );
  }
  return refs;
});
