import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Job } from "../../packages/workflows/src/index.ts";
import type { Random } from "../random.ts";
import { keysOf, type Request, withKeys } from "../requests.ts";
import type { Tally } from "../tally.ts";

/** Only the first has the shape of a token. All are in lower case, so that folding their case would not hide them. */
const SECRETS = ["ghp_0simulated1token2never3to4be5kept678", "swordfish"];

const LINK =
  /^https:\/\/(?:[^@]*@)?(?:github\.com\/)?([^?]+?)(?:\.git|(?:\/-)?\/(issues|merge_requests)\/(\d+))?(?:\?.*)?$/;

/** Back to the form in which the simulation names things, whether or not the credential was dropped. */
const plain = (key: string): string => {
  const [, name, route, number] = LINK.exec(key) ?? [];
  return name === undefined ? key : number === undefined ? name : name + (route === "issues" ? "#" : "!") + number;
};

const addressOf = (ref: string): string => {
  const [name = "", number] = ref.split(/[#!]/);
  const [place, routes] = /^gitlab\.com\//i.test(name) ? [name, "/-"] : [`github.com/${name}`, ""];
  return number ? `${place}${routes}/${ref.includes("!") ? "merge_requests" : "issues"}/${number}` : `${place}.git`;
};

export const withPlainKeys = (job: Job): Job => {
  if (!job.result) return job;
  const items = job.result.items.map((item) => ({ ...item, key: plain(item.key) }));
  return { ...job, result: { ...job.result, items } };
};

/** Puts credentials into refs, as a pasted remote has them, and looks for them wherever they could end up. */
export class Credentials {
  readonly #random: Random;
  readonly #tally: Tally;
  readonly #secrets: Array<string>;
  #pasted = false;

  constructor(random: Random, tally: Tally, ownToken: string) {
    this.#random = random;
    this.#tally = tally;
    this.#secrets = [...SECRETS, ownToken];
  }

  pasteRef(ref: string): string {
    if (!ref.includes("/") || !this.#random.chance(0.15)) return ref;
    this.#pasted = true;
    const secret = this.#random.pick(SECRETS);
    const address = addressOf(ref);
    return this.#random.pick([
      `https://x-access-token:${secret}@${address}`,
      `https://${secret}@${address}`,
      `https://${address}?access_token=${secret}`,
    ]);
  }

  paste(request: Request): Request {
    return withKeys(
      request,
      (keysOf(request) ?? []).map((key) => this.pasteRef(key)),
    );
  }

  #judge(invariant: "no credential shown" | "no credential stored", place: string, text: string): void {
    const at = this.#secrets.map((secret) => text.indexOf(secret)).find((index) => index >= 0);
    if (at === undefined && !this.#pasted) return;
    const around = (index = 0) => JSON.stringify(text.slice(Math.max(0, index - 80), index + 80));
    this.#tally.judge(invariant, at === undefined, () => `${place} holds ${around(at)}`);
  }

  /** Returns what it was given. */
  judgeShown<A>(place: string, shown: A): A {
    this.#judge("no credential shown", place, JSON.stringify(shown) ?? "");
    return shown;
  }

  /** Only while no host has the corpus open: closing a file drops every lock that this process holds on it. */
  judgeFiles(home: string): void {
    for (const entry of readdirSync(home, { recursive: true, withFileTypes: true })) {
      if (!entry.isFile()) continue;
      this.#judge("no credential stored", entry.name, readFileSync(join(entry.parentPath, entry.name), "latin1"));
    }
  }
}
