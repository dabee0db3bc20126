import { type FakeServer, json, type LoggedRequest, serveGit, startFakeServer, text } from "@pullscope/fake-server";
import { authenticate, emailOf, mayRead, requireScope, UNAUTHORIZED } from "./access.ts";
import type { RepositoryInput, TokenInput } from "./inputs.ts";
import { found, Refusal } from "./refusal.ts";
import { answerApi, JSON_TYPE, ranged } from "./routes.ts";
import { type FakeRepository, hashOf, Repository, uuidOf, VIEWER } from "./world.ts";

/** A running fake. Its requests, faults and hooks are the API's; `storage` has its own. */
export interface FakeBitbucket extends FakeServer {
  /** Stands for `https://api.bitbucket.org/2.0`. */
  readonly url: string;
  /** The viewer's API token, which goes in Basic with `email`. */
  readonly token: string;
  readonly email: string;
  readonly viewer: { readonly nickname: string; readonly uuid: string };
  /** Points Pullscope at the fake, as the viewer. */
  readonly env: Record<"PULLSCOPE_BITBUCKET_API_URL" | "BITBUCKET_TOKEN" | "BITBUCKET_EMAIL", string>;
  /** The second origin, which holds finished logs and refuses credentials. */
  readonly storage: FakeServer;
  addRepository(fullName: string, input?: RepositoryInput): FakeRepository;
  /** Returns the secret. A person's email is `NICKNAME@example.com`. */
  addToken(input?: TokenInput): string;
  /** Forgets repositories, added tokens, faults, hooks and both request logs. */
  reset(): void;
}

const refused = ({ status, message, detail }: Refusal) =>
  json({ type: "error", error: { message, detail } }, status, {
    ...JSON_TYPE,
    ...(status === 401 && { "www-authenticate": 'Basic realm="Bitbucket.org HTTP"' }),
  });
const storageError = (status: number, code: string) =>
  text(`<Error><Code>${code}</Code></Error>`, status, { "content-type": "application/xml" });

/** Starts Bitbucket Cloud on loopback, to test a client without the service. Close it when done. */
export const startFakeBitbucket = async (options: { readonly latencyMs?: number } = {}): Promise<FakeBitbucket> => {
  const repositories = new Map<string, Repository>();
  const logs = new Map<string, Buffer>();
  const tokens = new Map<string, TokenInput>();
  const addToken = (input: TokenInput = {}) => {
    const secret = `fake-bitbucket-${hashOf(JSON.stringify(input)).slice(0, 16)}`;
    tokens.set(secret, input);
    return secret;
  };

  const storage = await startFakeServer({
    latencyMs: options.latencyMs,
    unauthorized: () => storageError(403, "AccessDenied"),
    rateLimited: () => storageError(503, "SlowDown"),
    answer: ({ url, credentials, headers }) => {
      if (Object.keys(credentials).length > 0) return storageError(400, "InvalidArgument");
      const log = logs.get(url);
      return log ? ranged(log, headers.range) : storageError(403, "AccessDenied");
    },
  });
  const store = (name: string, log: Buffer) => {
    const url = `${storage.origin}/logs/${hashOf(name)}?signature=${hashOf(`signed ${name}`)}`;
    logs.set(url, log);
    return url;
  };

  const answer = (request: LoggedRequest, body: Buffer) => {
    const fetched = /^\/([^/]+\/[^/]+?)(\.git)?\/(info\/refs|git-\w+-pack)$/.exec(request.path)?.[1];
    const token = authenticate(tokens, request.headers.authorization, fetched !== undefined);
    if (fetched === undefined) return answerApi({ request, token, repositories, store });
    const repository = repositories.get(fetched);
    const directory = repository && mayRead(token, repository) ? repository.input.gitDirectory : undefined;
    if (!directory && !token) throw new Refusal(401, "Unauthorized");
    requireScope(token, "read:repository:bitbucket");
    return serveGit(found(directory), request, body);
  };
  const api = await startFakeServer({
    latencyMs: options.latencyMs,
    unauthorized: () => refused(new Refusal(401, UNAUTHORIZED)),
    rateLimited: (_, wait) =>
      text(
        "Rate limit for this resource has been exceeded",
        429,
        wait === undefined ? {} : { "retry-after": `${wait}` },
      ),
    answer: (request, body) => {
      try {
        return answer(request, body);
      } catch (error) {
        if (error instanceof Refusal) return refused(error);
        if (error instanceof URIError) return refused(new Refusal(400, "Bad request"));
        throw error;
      }
    },
  });

  const [url, token, email] = [`${api.origin}/2.0`, addToken(), emailOf(VIEWER)];
  return {
    ...api,
    url,
    token,
    email,
    viewer: { nickname: VIEWER, uuid: uuidOf(VIEWER) },
    env: { PULLSCOPE_BITBUCKET_API_URL: url, BITBUCKET_TOKEN: token, BITBUCKET_EMAIL: email },
    storage,
    addToken,
    addRepository: (fullName, input = {}) => {
      if (repositories.has(fullName)) throw new Error(`${fullName} exists already. Choose another name, or reset().`);
      const repository = new Repository(fullName, input);
      repositories.set(fullName, repository);
      return repository;
    },
    openReplies: () => api.openReplies() + storage.openReplies(),
    reset: () => {
      for (const each of [repositories, logs, tokens]) each.clear();
      addToken();
      api.reset();
      storage.reset();
    },
    close: async () => void (await Promise.all([api.close(), storage.close()])),
  };
};
