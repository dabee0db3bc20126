import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Problem } from "../packages/core/src/index.ts";
import { createPullscope, type Job, type Pullscope } from "../packages/workflows/src/index.ts";
import { auditConnections } from "./checks/connections.ts";
import { auditCorpus } from "./checks/corpus.ts";
import { Credentials, withPlainKeys } from "./checks/credentials.ts";
import { Reported, receive } from "./checks/reports.ts";
import { dataOf, NO_BUDGET, readStored } from "./checks/stored.ts";
import { auditVerdicts, judgeContext } from "./checks/verdicts.ts";
import { runAndKill } from "./child.ts";
import { SHORT_TIMEOUT_MS, type Stage } from "./forges/stage.ts";
import { type Random, randomStream } from "./random.ts";
import { busyPullRequests, type Request, randomRequest, refOf, requestsForEverything, withKeys } from "./requests.ts";
import { Tally } from "./tally.ts";
import { changeSomething } from "./world/changes.ts";
import { isReady, type Thread } from "./world/truth.ts";
import { World } from "./world/world.ts";

/** A killed process loses nothing that the system has taken, so waiting for a disk would prove no more. */
const SCRATCH = existsSync("/dev/shm") ? "/dev/shm" : tmpdir();
const PATIENT_MS = 30_000;
const RETRY = { delaysMs: [1, 2], maxWaitMs: 50, mergeabilityDelayMs: 1 };
const RETRY_ROUNDS = 3;

/** One seed: a storm of requests, changes and faults, audited after each round, and then a calm. */
class Scenario {
  readonly tally = new Tally();
  readonly #reported = new Reported();
  readonly #ended: Array<{ request: Request; job: Job }> = [];
  readonly #seed: number;
  readonly #stage: Stage;
  readonly #home: string;
  readonly #log: (line: string) => void;
  readonly #random: Random;
  readonly #world: World;
  readonly #credentials: Credentials;
  readonly #hasToken: boolean;
  readonly #clients: Array<Pullscope> = [];
  #engine: string;
  #timeoutMs: number;
  #lackedScope = false;

  constructor(seed: number, stage: Stage, home: string, log: (line: string) => void) {
    this.#seed = seed;
    this.#stage = stage;
    this.#home = home;
    this.#log = log;
    this.#random = randomStream(`plan ${seed}`);
    this.#world = new World(stage, randomStream(`world ${seed}`), this.#random.chance(0.85));
    this.#credentials = new Credentials(randomStream(`credentials ${seed}`), this.tally, stage.token);
    this.#hasToken = this.#random.chance(0.7);
    this.#engine = this.#random.pick(["native", "sqljs"]);
    this.#timeoutMs = stage.stalls ? SHORT_TIMEOUT_MS : PATIENT_MS;
    this.#clients.push(...this.#random.list(1, 2, () => this.#open()));
    this.tally.count(`seeds on ${this.#engine}`);
    this.tally.count(`seeds ${this.#hasToken ? "with" : "without"} a token`);
    log(`${this.#engine}, token: ${this.#hasToken}, ${stage.description}`);
  }

  /** With no PATH, an executable cannot find `gh` or `glab`, and with it the developer's own token. */
  get #env(): Record<string, string> {
    const places = { HOME: this.#home, PULLSCOPE_HOME: this.#home, PATH: this.#home };
    return { ...places, PULLSCOPE_ENGINE: this.#engine, ...this.#stage.env(this.#hasToken) };
  }

  #open(): Pullscope {
    const patience = { timeoutMs: this.#timeoutMs, retry: RETRY };
    return createPullscope({ env: this.#env, cwd: this.#home, github: patience, gitlab: patience });
  }

  #client(index: number): Pullscope {
    return this.#clients[index % this.#clients.length] as Pullscope;
  }

  async close(): Promise<void> {
    for (const client of this.#clients.splice(0)) await client.close();
    this.#credentials.judgeFiles(this.#home);
  }

  #receive(request: Request, record: Job): Job {
    const job = withPlainKeys(this.#credentials.judgeShown(`the job of ${request.tool}`, record));
    const outcomes = job.result?.items.map((item) => `${item.key} ${item.status === "complete" ? "ok" : item.reason}`);
    this.#log(`${request.tool} ${job.status} ${job.error?.reason ?? ""} ${outcomes?.slice(0, 20)}`);
    receive(this.#world, this.#reported, this.tally, request, job);
    this.#ended.push({ request, job });
    return job;
  }

  async #submit(client: Pullscope, request: Request): Promise<string> {
    const { tool, input } = this.#credentials.paste(request);
    this.#log(`${tool} ${JSON.stringify(input)}`);
    return (dataOf(this.#credentials.judgeShown(tool, await client.call(tool, input))) as Job).id;
  }

  async #await(client: Pullscope, request: Request, id: string): Promise<Job> {
    const answer = await client.call("jobs.get", { ids: [id], wait_ms: 50_000, ...NO_BUDGET });
    const { items } = dataOf(this.#credentials.judgeShown("jobs.get", answer));
    const job = items[0]?.value;
    if (!job?.result) throw new Error(`A job never ended: ${JSON.stringify(items[0])}`);
    return this.#receive(request, job);
  }

  /** Resolves once the forge has had a few more requests, or has gone quiet. */
  async #aFewRequests(count: number): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<void>();
    let left = count;
    const unhook = this.#stage.onRequest(() => --left === 0 && resolve());
    await Promise.race([promise, sleep(60)]);
    unhook();
  }

  /** One that is ready, or was a moment ago, is where a false green light can come from. */
  #worthReading(): Thread {
    const pulls = busyPullRequests(this.#world);
    const near = pulls.filter((it) =>
      it
        .since(0)
        .slice(-3)
        .some((facts) => isReady(facts, it.repository)),
    );
    return this.#random.pick(this.#random.chance(0.7) && near.length > 0 ? near : pulls);
  }

  async #readLive(client: Pullscope, abortAfter: number | undefined): Promise<void> {
    const { long } = this.#world;
    const thread = long?.kind === "pull_request" ? long : this.#worthReading();
    const ref = refOf(this.#random, thread);
    const input = { prUrl: this.#credentials.pasteRef(ref), include_logs: this.#random.chance(0.5) };
    const [abort, time] = [new AbortController(), Date.now()];
    this.#log(`github_pr_context ${input.prUrl}`);
    if (abortAfter) void this.#aFewRequests(abortAfter).then(() => abort.abort());
    const answer = await client.call("github_pr_context", input, abort).catch((error) => {
      if (!abort.signal.aborted) throw error;
      this.tally.count("calls aborted");
    });
    if (!answer) return;
    this.#credentials.judgeShown("github_pr_context", answer);
    if (answer.outcome === "error") this.#judgeRefusal(ref, answer.problem, false);
    else judgeContext(this.tally, thread, time, answer.data);
  }

  /** Runs one or two jobs and perhaps a live reading at once, and may cancel a job or close its host under it. */
  async #round(): Promise<void> {
    const random = this.#random;
    const requests = random.list(1, 2, () => randomRequest(random, this.#world, this.#hasToken));
    const upset = random.pick(["none", "none", "none", "none", "cancel", "close"]);
    const [owner, other, patience] = [random.between(0, 1), random.between(0, 1), random.between(1, 4)];
    const reads = upset !== "close" && random.chance(0.5);
    const live = reads && this.#readLive(this.#client(other), random.chance(0.15) ? patience : undefined);
    const ids = await Promise.all(requests.map((request, index) => this.#submit(this.#client(owner + index), request)));
    if (upset !== "none") await this.#aFewRequests(patience);
    if (upset === "cancel") dataOf(await this.#client(other).call("jobs.cancel", { ids: ids.slice(0, 1) }));
    if (upset === "close") {
      await this.#client(owner).close();
      this.#clients[owner % this.#clients.length] = this.#open();
      this.tally.count("jobs resumed after a close", dataOf(await this.#client(other).resumeJobs(ids)).length);
    }
    for (const [index, request] of requests.entries()) {
      const job = await this.#await(this.#client(owner + index), request, ids[index] as string);
      if (job.status === "cancelled") this.tally.count("jobs cancelled");
    }
    await live;
  }

  /** Kills an executable while this process works on the same corpus, and then finishes the dead one's job. */
  async #kill(): Promise<void> {
    const random = randomStream(`kill ${this.#seed} ${this.tally.of("kills")}`);
    for (let killed = false; !killed; ) {
      const [request, beside] = random.list(2, 2, () => randomRequest(random, this.#world, this.#hasToken)) as [
        Request,
        Request,
      ];
      const client = this.#client(0);
      let working: Promise<unknown> | undefined;
      this.#log(`an executable: ${request.tool} ${JSON.stringify(request.input)}`);
      const end = await runAndKill(random, this.#stage, this.#env, this.#credentials.paste(request), () => {
        working = this.#submit(client, beside).catch((error: unknown) => error);
      });
      killed = end.killed;
      this.#credentials.judgeShown("an executable's output", end.output);
      if (end.job?.result) this.#receive(request, end.job);
      const id = await working;
      if (id instanceof Error) throw id;
      const orphans = dataOf(await client.resumeJobs());
      if (typeof id === "string") await this.#await(client, beside, id);
      for (const job of orphans) this.#receive(request, job);
      this.tally.count("jobs resumed after a kill", orphans.length);
    }
    this.tally.count("kills");
  }

  async #audit(loss: "not lost" | "not lost after a kill" = "not lost"): Promise<void> {
    const client = this.#client(1);
    const [world, tally] = [this.#world, new Tally()];
    const stored = await readStored(client, world);
    this.#credentials.judgeShown("the offline tools' answer", [
      [...stored.repositories.values()],
      [...stored.threads.values()],
    ]);
    const audit = { world, tally, loss, stored, reported: this.#reported };
    auditCorpus(audit);
    await auditVerdicts(audit, client);
    // An audit takes several calls, and a job that another host cancelled may write once more in between.
    if (tally.violations.length > 0 && !isDeepStrictEqual(stored, await readStored(client, world)))
      return this.#audit(loss);
    this.tally.add(tally);
  }

  /** A fault that passes must leave an item retryable, and in the calm nothing is left to retry. */
  #judgeRefusal(key: string, { status, reason, message }: Problem, calm: boolean): void {
    if (status === "retryable" && !calm) return;
    const thread = this.#world.threadAt(key);
    const hopeless = key === "not a ref" || key.endsWith("#9999") || thread?.facts.state === "absent";
    // A refused list of workflow runs has a reason of its own, and only its message names the refusal.
    const forbidden = reason === "forbidden" || (reason === "workflow_runs_unread" && /Access forbidden/.test(message));
    // For want of a scope the reading goes over REST, which cannot tell everything.
    const injected = forbidden || (reason === "graphql_refused" && this.#lackedScope);
    const needsToken = reason === "token_required" || reason === "settings_hidden";
    const refused = needsToken ? !this.#hasToken : injected && !calm;
    const excused = status !== "retryable" && (hopeless || refused);
    if (!excused)
      this.tally.judge("convergence", false, () => `${key} is ${status} (${reason})${calm ? " in the calm" : ""}`);
  }

  async #retryUntilDone(first: Request, ended: Job): Promise<void> {
    let [request, job] = [first, ended];
    for (let round = 0; ; round++) {
      const problems = [...(job.result?.items ?? []), ...(job.error ? [{ key: "the job", ...job.error }] : [])].flatMap(
        (item) => (item.status === "complete" ? [] : [item]),
      );
      for (const problem of problems) this.#judgeRefusal(problem.key, problem, round === RETRY_ROUNDS);
      const again = problems.filter(({ status }) => status === "retryable");
      if (again.length === 0 && round > 0) this.tally.count("convergence");
      if (again.length === 0 || round === RETRY_ROUNDS) return;
      const due = Date.parse(job.updated_at) + Math.max(...again.map((item) => item.retry_after_ms ?? 0));
      if (due > Date.now() && again.some(({ reason }) => reason.includes("rate_limit"))) await sleep(due - Date.now());
      request = withKeys(
        request,
        again.map(({ key }) => key).filter((key) => key !== "the job"),
      );
      job = await this.#await(this.#client(0), request, await this.#submit(this.#client(0), request));
    }
  }

  async #reopen(engine: string): Promise<void> {
    await this.close();
    [this.#engine, this.#timeoutMs] = [engine, PATIENT_MS];
    this.#clients.push(this.#open());
  }

  async run(kills: number): Promise<void> {
    const [random, world, stage, tally] = [this.#random, this.#world, this.#stage, this.tally];
    const change = () => {
      this.#log(`  ${changeSomething(world)}`);
      tally.count("changes");
    };
    const learnEverything = async () => {
      for (const request of requestsForEverything(world, this.#hasToken)) {
        await this.#await(this.#client(0), request, await this.#submit(this.#client(0), request));
      }
    };
    const restlessness = random.pick([0.05, 0.3, 0.7]);
    const stopChanges = stage.onRequest(({ isLaterPage, summary }) => {
      if (world.random.chance(isLaterPage ? 0.7 : restlessness)) world.random.list(1, isLaterPage ? 4 : 1, change);
      this.#log(`  > ${summary.slice(0, 200)}`);
    });
    const storm = stage.storm(world, random.pick([0.1, 0.3, 0.6]));
    this.#lackedScope = storm.lacksScope;

    if (random.chance(0.5)) await learnEverything();
    const rounds = random.between(2, 3);
    for (let round = 0; round < rounds && tally.violations.length === 0; round++) {
      world.random.list(0, 3, change);
      await this.#round();
      await this.#audit();
      while (round === 1 && tally.of("kills") < kills) {
        await this.#kill();
        await this.#audit("not lost after a kill");
      }
    }
    stopChanges();
    storm.stop();
    await auditConnections(stage, tally);
    if (tally.violations.length > 0) return;

    this.#log("calm");
    if (this.#timeoutMs !== PATIENT_MS) await this.#reopen(this.#engine);
    for (const { request, job } of this.#ended.splice(0)) await this.#retryUntilDone(request, job);
    await this.#audit();
    if (random.chance(0.6)) return;
    // A file that one engine has closed must open in the other.
    await this.#reopen(random.pick(["native", "sqljs"]));
    this.#ended.length = 0;
    await learnEverything();
    for (const { job } of this.#ended) {
      for (const item of job.result?.items ?? [])
        if (item.status !== "complete") this.#judgeRefusal(item.key, item, true);
    }
    await this.#audit();
  }
}

/** Closes the stage. */
export const runSeed = async (
  seed: number,
  stage: Stage,
  kills: number,
  log: (line: string) => void,
): Promise<Tally> => {
  const home = mkdtempSync(join(SCRATCH, "pullscope-simulation-"));
  const scenario = new Scenario(seed, stage, home, log);
  const { tally } = scenario;
  try {
    await scenario.run(kills);
  } catch (error) {
    tally.violations.push(`stopped: ${error instanceof Error ? error.stack : error}`);
  } finally {
    await scenario.close();
    await stage.close();
    rmSync(home, { recursive: true, force: true });
  }
  tally.count("requests", stage.requests().length);
  for (const { fault } of stage.requests()) if (fault) tally.count(`fault ${fault}`);
  return tally;
};
