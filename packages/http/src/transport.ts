import { type Facet, type Problem, RequestBudget } from "@pullscope/core";
import * as Clock from "effect/Clock";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import * as Semaphore from "effect/Semaphore";
import * as Stream from "effect/Stream";
import { makeDownloads, scopedSignal } from "./download.ts";
import { makeErrors, type Wording } from "./errors.ts";
import { makeLimiter } from "./limiter.ts";
import { type HttpOptions, withHttpDefaults } from "./options.ts";
import { followPages, nextLink } from "./paging.ts";
import { type Caller, isExhausted, quoteWithout, type Reply } from "./reply.ts";
import { makeWire, type WireResponse } from "./wire.ts";

/** What an adapter supplies about its forge. */
export interface ForgeProfile<E extends Problem> extends Wording<E> {
  /** Credentials go to this URL's origin only. */
  readonly baseUrl: string;
  /** Run before each request until it gives a token. Null reads anonymously. For Basic, give `user:password`. */
  readonly token: Effect.Effect<string | null>;
  /** The variable that errors tell the user to set. */
  readonly tokenVariable: string;
  /** For every request to the API, with names in lower case. */
  readonly headers: (token: string | null) => Record<string, string>;
  /** The error for a reply of status 400 or above. Undefined leaves it to the status's usual meaning. */
  readonly classify?: (reply: Reply, subject: string, caller: Caller) => E | undefined;
}

/** What one request is for. */
export interface Call {
  /** What is being read, for an error's message. */
  readonly subject: string;
  /** The rate limit that it counts against. Default: `core`. Slow `graphql` requests are sent one at a time. */
  readonly resource?: string | undefined;
  /** Reasons that are not retried here, because the caller has a better answer than resending. */
  readonly handled?: ReadonlyArray<string>;
  /** Laid over the forge's own. */
  readonly headers?: Record<string, string>;
  /** For an API that the user configured at an address of its own. Never take it from a reply. */
  readonly baseUrl?: string;
}

/** A GET request. */
export interface Route extends Call {
  readonly url: URL;
}

/** A decoded reply. */
export interface JsonPage<A> {
  readonly value: A;
  readonly next: Route | null;
  readonly headers: Headers;
}

/** Sends one authorised request, a POST of JSON if it has a body. It throws the forge's error for any refusal. */
export type Exchange = (url: URL, body?: string) => Promise<Reply>;

/** One try at a call. */
interface Sending {
  readonly call: Call;
  readonly token: string | null;
  readonly caller: Caller;
  readonly budget: RequestBudget;
  readonly signal: AbortSignal;
}

const MAX_REDIRECTS = 5;
const PERMANENT_REDIRECTS = [301, 308];
const RATE_LIMITS = ["rate_limited", "secondary_rate_limit"];

/** The one way to a forge: its token, redirects, the limiter, timeouts and retries. Make one for each host and share it. */
export const makeTransport = <E extends Problem>(forge: ForgeProfile<E>, options: HttpOptions = {}) => {
  const limits = withHttpDefaults(options);
  const errors = makeErrors(forge);
  const wire = makeWire(limits, errors);
  const limiter = makeLimiter(limits, errors);
  const downloads = makeDownloads(wire, errors, limits.timeoutMs);
  const { tokenVariable } = forge;

  // Only a token is kept: a look-up that is interrupted, or finds none, is made again by the next caller.
  let knownToken: string | null = null;
  const lookUpToken = Effect.gen(function* () {
    knownToken ??= (yield* forge.token)?.trim() || null;
    if (knownToken === null || /^[\x21-\x7e]+$/.test(knownToken)) return knownToken;
    const message = `Authentication failed: the token holds a space, a line break or another character that no token has. Copy it into ${tokenVariable} again.`;
    return yield* Effect.fail(errors.failed("authentication_failed", message));
  }).pipe(Semaphore.makeUnsafe(1).withPermits(1));

  const readReply = async (url: URL, response: WireResponse): Promise<Reply> => ({
    url,
    status: response.status,
    headers: response.headers,
    text: await wire.readText(url, response),
  });

  /** Follows redirects within the origin. It ends at a success, whose body is unread, or at a link that `stopsAt` takes. */
  const open = async (
    { call, token, caller, budget, signal }: Sending,
    first: URL,
    body?: string,
    stopsAt?: (status: number, link: URL | null, origin: string) => boolean,
  ) => {
    const contentType: Record<string, string> = body === undefined ? {} : { "content-type": "application/json" };
    const headers = { ...forge.headers(token), ...contentType, ...call.headers };
    const { origin } = new URL(call.baseUrl ?? forge.baseUrl);
    let url = first;
    for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
      if (url.origin !== origin) throw errors.foreignOrigin(url, origin);
      if (!budget.take()) {
        const message = `Request budget spent: all ${budget.limit} requests were used. Run it again, or allow more.`;
        throw errors.retryable("request_budget", message);
      }
      const response = await wire.open(url, { headers, body, redirect: "manual", signal });
      if (response.status < 400 && isExhausted(response.headers)) {
        limiter.remember(call.resource ?? "core", caller, errors.primaryLimit(response.headers, caller));
      }
      if (response.status < 300) return { url, response, link: null };
      const reply = await readReply(url, response);
      if (reply.status >= 400) {
        throw forge.classify?.(reply, call.subject, caller) ?? errors.ofStatus(reply, call.subject, caller);
      }
      const location = reply.headers.get("location");
      const link = location && URL.canParse(location, url.href) ? new URL(location, url) : null;
      if (stopsAt?.(reply.status, link, origin)) return { url, response, link };
      if (link === null) throw errors.malformed("a redirect named no location");
      url = link;
    }
    throw errors.malformed(`${forge.name} redirected in a circle`);
  };

  const retrying = Effect.fnUntraced(function* <A>(
    call: Call,
    attempt: (sending: Sending) => Promise<A>,
  ): Effect.fn.Return<A, E> {
    const token = yield* lookUpToken;
    const clock = yield* Clock.Clock;
    const caller: Caller = {
      authenticated: token !== null,
      tokenVariable,
      quote: quoteWithout(token, forge.headers(token).authorization),
      now: () => clock.currentTimeMillisUnsafe(),
    };
    const budget = yield* RequestBudget;
    // Each call and each run of a job brings its own budget. The default one is shared by all, so it identifies none.
    const ownBudget = Context.getOrUndefined(yield* Effect.context<never>(), RequestBudget) ?? null;
    const once = Effect.tryPromise({
      try: (signal) => attempt({ call, token, caller, budget, signal }),
      catch: (error) =>
        errors.isOwn(error) ? error : errors.malformed(`the reply for ${call.subject} is not what ${forge.name} sends`),
    }).pipe(
      Effect.timeoutOrElse({ duration: limits.timeoutMs, orElse: () => Effect.fail(errors.timeout(limits.timeoutMs)) }),
    );
    for (let retries = 0; ; retries++) {
      const outcome = yield* Effect.result(limiter.run(call.resource ?? "core", caller, ownBudget, once));
      if (Result.isSuccess(outcome)) return outcome.success;
      const error = outcome.failure;
      const delay = limits.delaysMs[retries];
      const hopeless =
        error.status !== "retryable" ||
        error.reason === "request_budget" ||
        (error.retry_after_ms ?? 0) > limits.maxWaitMs;
      if (hopeless || delay === undefined || call.handled?.includes(error.reason)) return yield* Effect.fail(error);
      // The limiter sleeps through any wait that the forge named.
      if (!RATE_LIMITS.includes(error.reason)) yield* Effect.sleep(delay);
    }
  });

  /**
   * Runs `attempt` until it succeeds or retrying is no use. What it throws, unless the forge's error, is a bad reply.
   * `cutShort` gives the error for a success whose body broke off, which is otherwise `network`.
   */
  const send = <A>(
    call: Call & { readonly cutShort?: () => E },
    attempt: (exchange: Exchange, caller: Caller) => Promise<A>,
  ): Effect.Effect<A, E> =>
    retrying(call, (sending) =>
      attempt(async (first, body) => {
        const { url, response } = await open(sending, first, body);
        return readReply(url, response).catch((error: unknown) => {
          throw call.cutShort && errors.isOwn(error) && error.reason === "network" ? call.cutShort() : error;
        });
      }, sending.caller),
    );

  /** A JSON reply, decoded. Its next page is in the `Link` header, unless `nextOf` finds it in the body. */
  const page = <A>(
    route: Route,
    schema: Schema.Decoder<A>,
    nextOf?: (value: A) => string | null | undefined,
  ): Effect.Effect<JsonPage<A>, E> =>
    send(route, async (exchange) => {
      const { url, text, headers } = await exchange(route.url);
      const value = Schema.decodeUnknownSync(schema)(JSON.parse(text));
      const next = nextOf ? nextOf(value) : nextLink(headers.get("link"));
      return { value, next: next ? { ...route, url: new URL(next, url) } : null, headers };
    });

  const get = <A>(route: Route, schema: Schema.Decoder<A>): Effect.Effect<A, E> =>
    Effect.map(page(route, schema), ({ value }) => value);

  /** The rows of every page, or until `enough`. A failure after the first page makes the facet partial. */
  const pages = <P, A>(
    first: Route,
    schema: Schema.Decoder<P>,
    read: {
      readonly rowsOf: (page: P) => ReadonlyArray<A>;
      readonly nextOf?: (page: P) => string | null | undefined;
      readonly enough?: ((rows: ReadonlyArray<A>) => boolean) | undefined;
    },
  ): Effect.Effect<Facet<ReadonlyArray<A>>, E> => {
    const rowsAt = (url: URL) =>
      Effect.map(page({ ...first, url }, schema, read.nextOf), ({ value, next }) => ({
        rows: read.rowsOf(value),
        next: next?.url,
      }));
    return followPages(forge.name, first.url, rowsAt, read.enough);
  };

  /**
   * A log of any size, from the API or from the storage that it redirects to, which gets no credentials. With
   * `alwaysSigned`, a temporary redirect within the API's origin counts as storage too.
   */
  const streamLog = (route: Route, { alwaysSigned = false } = {}): Stream.Stream<Uint8Array, E> =>
    Stream.unwrap(
      Effect.gen(function* () {
        const streamEnded = yield* scopedSignal;
        const isStorage = (status: number, link: URL | null, origin: string) =>
          !PERMANENT_REDIRECTS.includes(status) && (alwaysSigned || link?.origin !== origin);
        const call = { ...route, headers: { accept: "*/*", ...route.headers } };
        const { url, response, link, caller } = yield* retrying(call, async (sending) => {
          // The body outlives this try, so the end of the stream must close it too.
          const request = new AbortController();
          for (const signal of [sending.signal, streamEnded]) signal.addEventListener("abort", () => request.abort());
          const opened = await open({ ...sending, signal: request.signal }, route.url, undefined, isStorage);
          return { ...opened, caller: sending.caller };
        });
        return response.ok ? downloads.chunksOf(url, response) : yield* downloads.fromStorage(url, link, caller);
      }),
    );

  /** Fails with `token_required`, and sends nothing, when there is no token. */
  const requireToken: Effect.Effect<void, E> = Effect.flatMap(lookUpToken, (token) =>
    token === null ? Effect.fail(errors.tokenRequired(forge)) : Effect.void,
  );

  return { send, get, page, pages, streamLog, requireToken };
};

/** What `makeTransport` gives. */
export type Transport<E extends Problem> = ReturnType<typeof makeTransport<E>>;
