import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { json, type Reply, text } from "./reply.ts";

/** A request as it arrived, and how it was answered. */
export interface LoggedRequest {
  readonly method: string;
  /** Still percent-encoded. */
  readonly path: string;
  readonly search: Record<string, string>;
  /** Absolute. Parse it to read a parameter that repeats. */
  readonly url: string;
  /** Names are in lower case. */
  readonly headers: Record<string, string>;
  readonly body: string;
  /** Each header or parameter that can carry a secret, by its name. Empty for an anonymous request. */
  readonly credentials: Record<string, string>;
  /** Replies open on its arrival, its own included. */
  readonly concurrent: number;
  status?: number;
  fault?: Fault["kind"];
}

/** Something that goes wrong with a request. */
export type Fault =
  | { kind: "unauthorized" }
  | { kind: "rate_limit"; retryAfterSeconds?: number }
  /** A proxy's HTML page. Default: 502. */
  | { kind: "server_error"; status?: number }
  /** Without `ms`, until the client hangs up. `afterHeaders` sends half of the body first. */
  | { kind: "stall"; ms?: number; afterHeaders?: boolean }
  | { kind: "reset" }
  | { kind: "cut_body" }
  /** A body that is no string is sent as JSON. */
  | { kind: "reply"; status: number; body?: unknown; headers?: Record<string, string> };

/** What every fake offers a test. Functions that arm something return the function that disarms it. */
export interface FakeServer {
  readonly origin: string;
  readonly requests: Array<LoggedRequest>;
  /** Replies that are neither finished nor abandoned by the client. */
  openReplies(): number;
  /** The hook is awaited before the request is answered, so it can change the world between two pages. */
  onRequest(hook: (request: LoggedRequest) => unknown): () => void;
  /** Of the faults that match a request, the one armed first strikes. */
  fail(
    fault: Fault | Exclude<Fault["kind"], "reply">,
    options?: { when?: (request: LoggedRequest) => unknown; times?: number },
  ): () => void;
  /** Forgets faults, hooks and the request log. */
  reset(): void;
  close(): Promise<void>;
}

interface Service {
  answer(request: LoggedRequest, body: Buffer): Reply | Promise<Reply>;
  /** Each service words these two refusals in its own way. */
  unauthorized(request: LoggedRequest): Reply;
  rateLimited(request: LoggedRequest, retryAfterSeconds: number | undefined): Reply;
  latencyMs?: number | undefined;
}

const SECRET = /^(authorization|cookie|(private|job|access)[-_]token)$/;

const describe = (incoming: IncomingMessage, origin: string, body: Buffer, concurrent: number): LoggedRequest => {
  const url = new URL(origin + incoming.url);
  const headers = Object.entries(incoming.headers).map(([name, value]) => [name, String(value)] as const);
  return {
    method: incoming.method ?? "GET",
    path: url.pathname,
    search: Object.fromEntries(url.searchParams),
    url: url.href,
    headers: Object.fromEntries(headers),
    body: body.toString(),
    credentials: Object.fromEntries([...headers, ...url.searchParams].filter(([name]) => SECRET.test(name))),
    concurrent,
  };
};

const replyInPlace = (service: Service, request: LoggedRequest, fault: Fault | undefined): Reply | undefined => {
  switch (fault?.kind) {
    case "unauthorized":
      return service.unauthorized(request);
    case "rate_limit":
      return service.rateLimited(request, fault.retryAfterSeconds);
    case "server_error":
      return text("<html><h1>Server error</h1></html>", fault.status ?? 502, { "content-type": "text/html" });
    case "reply":
      return typeof fault.body === "string"
        ? text(fault.body, fault.status, fault.headers)
        : json(fault.body ?? {}, fault.status, fault.headers);
    default:
      return undefined;
  }
};

/** Serves `service` on a free loopback port. Use it to build the fake of a forge. */
export const startFakeServer = async (service: Service): Promise<FakeServer> => {
  const requests: Array<LoggedRequest> = [];
  const hooks = new Set<(request: LoggedRequest) => unknown>();
  const armed = new Set<{ fault: Fault; when: (request: LoggedRequest) => unknown; left: number }>();
  let open = 0;

  const serve = async (incoming: IncomingMessage, response: ServerResponse): Promise<void> => {
    const concurrent = ++open;
    const closed = new AbortController();
    response.once("close", () => {
      open -= 1;
      closed.abort();
    });
    // Rejects once the client has hung up, which ends the reply.
    const pause = (ms = 2 ** 31 - 1) => sleep(ms, undefined, { signal: closed.signal });

    const body = await buffer(incoming);
    const request = describe(incoming, origin, body, concurrent);
    requests.push(request);
    for (const hook of hooks) await hook(request);
    if (service.latencyMs) await pause(service.latencyMs);

    const striking = [...armed].find(({ when, left }) => left > 0 && when(request));
    const fault = striking?.fault;
    if (striking) {
      striking.left -= 1;
      request.fault = striking.fault.kind;
    }
    if (fault?.kind === "reset") return void incoming.socket.resetAndDestroy();
    if (fault?.kind === "stall" && !fault.afterHeaders) await pause(fault.ms);

    const reply = replyInPlace(service, request, fault) ?? (await service.answer(request, body));
    const bytes = typeof reply.body === "string" ? Buffer.from(reply.body) : reply.body;
    request.status = reply.status;
    response.writeHead(reply.status, { ...reply.headers, "content-length": bytes.length });
    if (fault?.kind !== "cut_body" && !(fault?.kind === "stall" && fault.afterHeaders)) return void response.end(bytes);

    const half = bytes.length >> 1;
    await new Promise((written) => response.write(bytes.subarray(0, half), written));
    if (fault.kind === "cut_body") return void response.destroy();
    await pause(fault.ms);
    response.end(bytes.subarray(half));
  };

  const server = createServer((incoming, response) =>
    serve(incoming, response).catch((error: unknown) => {
      if (response.headersSent || response.destroyed) response.destroy();
      else response.writeHead(500).end(`The fake, or a hook given to it, threw: ${error}`);
    }),
  );
  // A client that reuses a connection as the server times it out would see a reset that no test asked for.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = server.address();
  if (address === null || typeof address === "string") throw new Error("The fake got no loopback port.");
  const origin = `http://127.0.0.1:${address.port}`;

  return {
    origin,
    requests,
    openReplies: () => open,
    onRequest: (hook) => {
      hooks.add(hook);
      return () => void hooks.delete(hook);
    },
    fail: (fault, { when = () => true, times = Infinity } = {}) => {
      const entry = { fault: typeof fault === "string" ? { kind: fault } : fault, when, left: times };
      armed.add(entry);
      return () => void armed.delete(entry);
    },
    reset: () => {
      requests.length = 0;
      hooks.clear();
      armed.clear();
    },
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
};
