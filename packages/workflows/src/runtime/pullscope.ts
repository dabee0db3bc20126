import { clip, makeRequestBudget, type Problem, type RefParser, RequestBudget } from "@pullscope/core";
import { CorpusReader, type Source, type SourceDefinition } from "@pullscope/corpus";
import { type Job, Jobs } from "@pullscope/jobs";
import * as Effect from "effect/Effect";
import * as ManagedRuntime from "effect/ManagedRuntime";
import { type CompetitionToRefresh, refreshCompetingWork, refreshRanking } from "../features/choosing/refresh.ts";
import { listJobs, resumeJobs } from "../features/jobs/operations.ts";
import { type PortfolioScope, refreshPortfolio } from "../features/portfolio/refresh.ts";
import { currentPullRequest } from "../features/pull-request/current-pull-request.ts";
import { type WaitOptions, waitThroughRounds } from "../features/pull-request/long-wait.ts";
import { type CrawlOptions, type CrawlReport, crawl } from "../features/sources/crawl.ts";
import { addSource, listSources, removeSources } from "../features/sources/manage.ts";
import { watchSources } from "../features/sources/watch.ts";
import { type RepositoriesToRefresh, refreshRepositories } from "../features/sync/refresh.ts";
import { Forges } from "../kit/forges/forges.ts";
import { currentRepository } from "../kit/forges/remotes.ts";
import type { Refreshed } from "../kit/jobs/recipe.ts";
import { UntilDone } from "../kit/jobs/waiting.ts";
import { type Answer, invalidArguments, orRefusal, type Refusal } from "../kit/tool/answer.ts";
import type { CallOptions, CallTool } from "../kit/tool/call.ts";
import type { Reply } from "../kit/tool/declaration.ts";
import { invoke } from "../kit/tool/invoke.ts";
import { portableName } from "../kit/tool/listing.ts";
import { ProgressListener } from "../kit/tool/progress.ts";
import type { ToolResult } from "../kit/tool/result.ts";
import { catalog, findTool, type ToolInput, type ToolName, type ToolOutput } from "./catalog.ts";
import { diagnose, type HealthCheck } from "./doctor.ts";
import { callFetchingMissing, type FetchOptions } from "./fetch-missing.ts";
import { type PullscopeOptions, resolveOptions } from "./options.ts";
import { type PlainTool, plainTools } from "./plain-tools.ts";
import { type HostServices, servicesLayer } from "./services.ts";

/** The end of an operation that is not a tool. */
export type Done<A> = { readonly outcome: "complete"; readonly data: A } | Refusal;

/** The tools and the operations around them, on one corpus. Close it when you are done. */
export interface Pullscope {
  /** Runs a tool. It rejects only when aborted: an error is an answer whose outcome is `error`. */
  call<Name extends ToolName>(
    name: Name,
    input: ToolInput<Name>,
    options?: CallOptions,
  ): Promise<Answer<ToolOutput<Name>>>;
  call(name: string, input: unknown, options?: CallOptions): Promise<Answer>;
  /** Runs an offline tool, replays each `next_action` in its answer, and runs it again, until none is new. */
  callFetchingMissing<Name extends ToolName>(
    name: Name,
    input: ToolInput<Name>,
    options?: FetchOptions,
  ): Promise<Answer<ToolOutput<Name>>>;
  /** Gives `github_pr_context` once the checks have ended or a required one has failed, however long that takes. */
  waitForChecks(
    input: ToolInput<"github_pr_context">,
    options?: WaitOptions,
  ): Promise<Answer<ToolOutput<"github_pr_context">>>;
  /** The pull request of the branch that is checked out in the working folder, as `owner/repo#12`. */
  currentPullRequest(options?: CallOptions): Promise<Done<string>>;
  /** The repository that the working folder's checkout contributes to, as `owner/repo`. */
  currentRepository(options?: CallOptions): Promise<Done<string>>;
  /** The parser that the tools use, which knows the configured hosts. */
  refParser(): Promise<Done<RefParser>>;
  /** Syncs the threads of repositories, and then their metadata unless that was read in the last hour. */
  refreshRepositories(
    input: RepositoriesToRefresh,
    options?: CallOptions,
  ): Promise<Done<{ readonly threads: Reply<ToolOutput<"github.sync_threads">>; readonly metadata: Refreshed }>>;
  /** Finds your pull requests or reviews, then reads the status of the open ones. Use it before the portfolio or its overlaps. */
  refreshPortfolio(scope?: PortfolioScope, options?: CallOptions): Promise<Done<Refreshed>>;
  /** Syncs the open threads that a ranking rests on. `callFetchingMissing` then reads its finalists. */
  refreshRanking(repositories: ReadonlyArray<string>, options?: CallOptions): Promise<Done<Refreshed>>;
  /** Reads the open pull requests and the comments that `workflow.find_competing_work` rests on. */
  refreshCompetingWork(input: CompetitionToRefresh, options?: CallOptions): Promise<Done<Refreshed>>;
  /** The catalog as plain objects, for any agent framework. */
  tools(): Array<PlainTool>;
  /** The state of the token, the rate limit, git, the engine and the corpus. */
  diagnose(options?: CallOptions): Promise<Done<ReadonlyArray<HealthCheck>>>;
  /** The repositories whose issues have been listed. */
  syncedRepositories(): Promise<Done<ReadonlyArray<string>>>;
  /** Newest first. */
  listJobs(limit: number): Promise<Done<ReadonlyArray<Job>>>;
  /** Takes over jobs whose process has gone (default: all), and gives them once they have ended. */
  resumeJobs(ids?: ReadonlyArray<string>, options?: CallOptions): Promise<Done<ReadonlyArray<Job>>>;
  /** Does so in the background from now until `close`. */
  keepResumingJobs(): void;
  /** Adding a source again changes its interval. */
  addSource(definition: SourceDefinition, intervalMs: number): Promise<Done<Source>>;
  listSources(): Promise<Done<ReadonlyArray<Source>>>;
  removeSources(ids: ReadonlyArray<number>): Promise<Done<ReadonlyArray<Source>>>;
  /** Resumes abandoned jobs, then runs the sources that are due. */
  crawl(options?: CrawlOptions & CallOptions): Promise<Done<CrawlReport>>;
  /** Crawls until aborted, with the budget renewed each hour. It ends by itself only on an error. */
  watchSources(onCrawl: (report: CrawlReport) => void, options?: CrawlOptions & CallOptions): Promise<Done<never>>;
  /** Unfinished jobs stay `queued`, for any process to resume. */
  close(): Promise<void>;
}

const unknownTool = (name: string): Problem =>
  invalidArguments(
    `Unknown tool ${JSON.stringify(clip(name, 100))}. The tools are: ${catalog.map((tool) => portableName(tool.name)).join(", ")}.`,
  );

/** The library's entry point. It opens no file and sends no request until a call needs one. */
export const createPullscope = (options: PullscopeOptions = {}): Pullscope => {
  const settings = resolveOptions(options);
  const runtime = ManagedRuntime.make(
    servicesLayer(
      settings,
      catalog.flatMap((tool) => tool.job ?? []),
    ),
  );

  const run = <A>(
    effect: Effect.Effect<A, Problem, HostServices>,
    { signal, onProgress = () => {}, untilDone = false }: CallOptions = {},
  ) =>
    Effect.runPromise(
      orRefusal(
        Effect.flatMap(runtime.contextEffect, (services) =>
          Effect.provideContext(
            effect.pipe(
              Effect.provideService(ProgressListener, onProgress),
              Effect.provideService(UntilDone, untilDone),
              // An adapter remembers a rejected token for each budget, so a new budget lets this call try it again.
              Effect.provideService(RequestBudget, makeRequestBudget(Number.POSITIVE_INFINITY)),
            ),
            services,
          ),
        ),
      ),
      { signal },
    );

  const operate = <A>(effect: Effect.Effect<A, Problem, HostServices>, callOptions?: CallOptions): Promise<Done<A>> =>
    run(
      Effect.map(effect, (data) => ({ outcome: "complete" as const, data })),
      callOptions,
    );

  const call: CallTool = (name, input, callOptions) => {
    const tool = findTool(name);
    return run(tool ? invoke(tool, input) : Effect.fail(unknownTool(name)), callOptions);
  };

  const typedCall = call as Pullscope["call"];
  const fetching = (name: string, input: unknown, fetchOptions?: FetchOptions) =>
    callFetchingMissing(call, name, input, fetchOptions);

  return {
    call: typedCall,
    callFetchingMissing: fetching as Pullscope["callFetchingMissing"],
    waitForChecks: (input, waitOptions = {}) =>
      waitThroughRounds((round) => typedCall("github_pr_context", round, waitOptions), input, waitOptions),
    currentPullRequest: (callOptions) => operate(currentPullRequest(settings.cwd), callOptions),
    currentRepository: (callOptions) => operate(currentRepository(settings.cwd), callOptions),
    refParser: () => operate(Forges.useSync(({ parser }) => parser)),
    refreshRepositories: (input, callOptions) => operate(refreshRepositories(input), callOptions),
    refreshPortfolio: (scope, callOptions) => operate(refreshPortfolio(scope), callOptions),
    refreshRanking: (repositories, callOptions) => operate(refreshRanking(repositories), callOptions),
    refreshCompetingWork: (input, callOptions) => operate(refreshCompetingWork(input), callOptions),
    tools: () => plainTools(call),
    diagnose: (callOptions) => operate(diagnose, callOptions),
    syncedRepositories: () => operate(CorpusReader.use((corpus) => corpus.repositoriesWithIssues())),
    listJobs: (limit) => operate(listJobs(limit)),
    resumeJobs: (ids, callOptions) => operate(resumeJobs(ids), callOptions),
    keepResumingJobs: () => void runtime.runFork(Jobs.use((jobs) => jobs.adoptForever)),
    addSource: (definition, intervalMs) => operate(addSource(definition, intervalMs)),
    listSources: () => operate(listSources),
    removeSources: (ids) => operate(removeSources(ids)),
    crawl: (crawlOptions = {}) => operate(crawl(crawlOptions), crawlOptions),
    watchSources: (onCrawl, crawlOptions = {}) => operate(watchSources(onCrawl, crawlOptions), crawlOptions),
    close: () => runtime.dispose(),
  };
};

/** A tool as a function. It gives what the MCP server would, errors as `isError`. */
const asFunction =
  <Name extends ToolName>(name: Name) =>
  async (input: ToolInput<Name>, options: PullscopeOptions & CallOptions = {}): Promise<ToolResult> => {
    const pullscope = createPullscope(options);
    try {
      return (await pullscope.call(name, input, options)).result;
    } finally {
      await pullscope.close();
    }
  };

/** What stands between a pull request and its merge, for a single call. For several, use `createPullscope`. */
export const github_pr_context = asFunction("github_pr_context");
/** What to do next on a pull request, for a single call. */
export const analyze_pr = asFunction("analyze_pr");
/** Whether to take an issue, for a single call. */
export const issue_context = asFunction("issue_context");
