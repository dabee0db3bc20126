import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { loadSchema } from "../graphql/schema.ts";
import type { FakeGitHubServer } from "../handles.ts";
import type { FakeGitHubOptions } from "../inputs.ts";
import { answerLogDownload } from "../rest/actions.ts";
import { given } from "../world/values.ts";
import { World } from "../world/world.ts";
import { answerApi, apiHeaders } from "./api.ts";
import { Budgets, resourceOf } from "./budgets.ts";
import type { Context, Viewer } from "./context.ts";
import type { Fault, LoggedRequest } from "./fault-types.ts";
import { Faults, faultReply } from "./faults.ts";
import { answerGit } from "./git.ts";
import { describeRequest, tokenOf } from "./incoming.ts";
import { hangUp, problem, type Reply } from "./reply.ts";

const DEFAULT_TOKEN = "fake-github-token";

const listen = async (server: Server): Promise<string> => {
  // A client that reuses a connection as the server times it out would see a reset that no test asked for.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = server.address();
  if (address === null || typeof address === "string") throw new Error("The fake GitHub got no loopback port.");
  return `http://127.0.0.1:${address.port}`;
};

const stop = (server: Server): Promise<void> =>
  new Promise((resolve) => {
    server.close(() => resolve());
    server.closeAllConnections();
  });

const send = async (response: ServerResponse, { status, headers, body, halfway }: Reply): Promise<void> => {
  if (typeof body === "string" || Buffer.isBuffer(body) || halfway) {
    const bytes = typeof body === "string" ? Buffer.from(body) : await buffer(Readable.from(body));
    response.writeHead(status, { ...headers, "content-length": bytes.length });
    if (!halfway) return void response.end(bytes);
    const half = bytes.length >> 1;
    await new Promise((written) => response.write(bytes.subarray(0, half), written));
    if (await halfway()) response.end(bytes.subarray(half));
    else response.destroy();
    return;
  }
  await pipeline(Readable.from(body), response.writeHead(status, headers));
};

const answer = (context: Context, body: Buffer): Reply | Promise<Reply> => {
  if (context.request.api === "logs") return answerLogDownload(context);
  return context.request.api === "git" ? answerGit(context, body) : answerApi(context);
};

export const startFakeGitHub = async (options: FakeGitHubOptions = {}): Promise<FakeGitHubServer> => {
  const viewers = new Map<string, Viewer>(
    Object.entries(options.tokens ?? { [DEFAULT_TOKEN]: {} }).map(([token, { login, scopes, teams }]) => [
      token,
      { login: given(login, "viewer"), scopes: given(scopes, login === null ? null : ["repo", "read:org"]), teams },
    ]),
  );
  const fresh = () => ({
    world: new World(),
    faults: new Faults(),
    budgets: new Budgets(options),
    hooks: new Set<(request: LoggedRequest) => unknown>(),
  });
  let state = fresh();
  let inFlight = 0;
  const requests: Array<LoggedRequest> = [];

  const serve = async (incoming: IncomingMessage, response: ServerResponse, logs: boolean): Promise<void> => {
    const { world, faults, budgets, hooks } = state;
    const concurrent = ++inFlight;
    const closed = new AbortController();
    response.once("close", () => {
      inFlight -= 1;
      if (!response.writableFinished) closed.abort();
    });
    const body = await buffer(incoming);
    const { request, api } = describeRequest(incoming, body, { concurrent, logs });
    requests.push(request);
    for (const hook of hooks) await hook(request);
    if (options.latencyMs) await sleep(options.latencyMs, undefined, closed);

    const spend = faults.offer(request);
    const strike: Context["strike"] = (kind, accepts) => {
      const ofKind = (fault: Fault): fault is Extract<Fault, { kind: typeof kind }> => fault.kind === kind;
      return spend(
        (fault): fault is Extract<Fault, { kind: typeof kind }> => ofKind(fault) && (accepts?.(fault) ?? true),
      );
    };
    const viewer = viewers.get(tokenOf(incoming.headers.authorization));
    const context = {
      world,
      request,
      viewer,
      api,
      logsOrigin,
      budgets,
      strike,
      oldEnterprise: options.enterprise === "old",
    };

    const resumes = async (ms: number | undefined): Promise<boolean> => {
      if (closed.signal.aborted) return false;
      await (ms === undefined ? once(closed.signal, "abort") : sleep(ms, undefined, closed));
      return !closed.signal.aborted;
    };
    const stall = strike("stall", ({ afterHeaders }) => !afterHeaders);
    if (stall) await resumes(stall.ms);
    if (closed.signal.aborted) return;
    if (strike("reset")) return void incoming.socket.resetAndDestroy();

    const budget = budgets.of(viewer, resourceOf(request));
    const fault = spend((fault): fault is Fault => faultReply(fault, budget) !== undefined);
    const reply = (fault && faultReply(fault, budget)) ?? (await answer(context, body));
    const headers = request.api === "rest" || request.api === "graphql" ? apiHeaders(context) : {};
    request.status = reply.status;
    // A reply without a body is complete once its headers are sent, so it cannot stall after them.
    const lateStall = reply.body !== "" && strike("stall", ({ afterHeaders }) => afterHeaders === true);
    if (lateStall) reply.halfway = () => resumes(lateStall.ms);
    else if (!fault && strike("cut_body")) reply.halfway = hangUp;
    await send(response, { ...reply, headers: { ...headers, ...reply.headers } });
  };

  const serverFor = (logs: boolean) =>
    createServer((incoming, response) =>
      serve(incoming, response, logs).catch((error: unknown) => {
        if (response.headersSent || response.destroyed) return void response.destroy();
        return send(response, problem(500, `The fake GitHub, or a hook given to it, threw: ${error}`));
      }),
    );
  const [apiServer, logsServer] = [serverFor(false), serverFor(true)];
  // Built before the first request, so that building it never counts against a client's timeout.
  loadSchema();
  const logsOrigin = await listen(logsServer);
  const url = await listen(apiServer);
  const [token = DEFAULT_TOKEN] = viewers.keys();

  return {
    url,
    token,
    env: { GITHUB_API_URL: options.enterprise ? `${url}/api/v3` : url, GH_TOKEN: token },
    requests,
    openReplies: () => inFlight,
    addRepository: (nameWithOwner, input) => state.world.add(nameWithOwner, input),
    onRequest: (hook) => {
      const { hooks } = state;
      hooks.add(hook);
      return () => void hooks.delete(hook);
    },
    fail: (fault, faultOptions) => state.faults.arm(typeof fault === "string" ? { kind: fault } : fault, faultOptions),
    chaos: (chaosOptions) => state.faults.chaos(chaosOptions),
    reset: () => {
      state = fresh();
      requests.length = 0;
    },
    close: async () => {
      await Promise.all([stop(apiServer), stop(logsServer)]);
    },
  };
};
