import type { FakeGitLab } from "../../packages/fake-gitlab/src/index.ts";
import type { Fault, LoggedRequest } from "../../packages/fake-server/src/index.ts";
import type { Random } from "../random.ts";

const PEEK = "x-simulation-peek";

/** A request of the simulation's own, which meets no fault and starts no change. */
export const isPeek = ({ headers }: LoggedRequest): boolean => PEEK in headers;

export const isGraphql = ({ path }: LoggedRequest): boolean => path.endsWith("/api/graphql");

/** Each seed has only some kinds, so that a harsh one does not always hide a subtle one. */
export const chooseFaults = (random: Random): Array<Fault> =>
  random
    .some<Array<Fault>>(
      [
        [{ kind: "server_error", status: random.pick([500, 502, 503, 504]) }],
        [{ kind: "reply", status: 200, body: { errors: [{ message: "Internal server error" }] } }],
        [{ kind: "reset" }],
        [{ kind: "cut_body" }],
        random.some([{ kind: "stall", afterHeaders: random.chance(0.7) }], 0.6),
        [{ kind: "rate_limit", retryAfterSeconds: 0.01 }],
      ],
      0.4,
    )
    .flat();

type Json = { [key: string]: Json } | null;
type Path = Array<string | number>;

const pathsIn = (value: Json, above: Path = []): Array<Path> =>
  Object.entries(typeof value === "object" && value !== null ? value : {}).flatMap(([key, inner]) => {
    const path = [...above, Array.isArray(value) ? Number(key) : key];
    return [path, ...pathsIn(inner, path)];
  });

/**
 * When GitLab runs out of time it answers with what it has, and a null and an error for the rest. This asks the fake
 * for the true reply, and has it sent with one such field. Returns a function that ends it.
 */
export const spoilFields = (gitlab: FakeGitLab, random: Random): (() => void) => {
  const rate = random.pick([0, 0.2, 0.5]);
  return gitlab.onRequest(async (request) => {
    if (isPeek(request) || !isGraphql(request) || !random.chance(rate)) return;
    const headers = { ...request.credentials, "content-type": "application/json", [PEEK]: "1" };
    const reply = await fetch(request.url, { method: "POST", headers, body: request.body });
    const { data = null } = (await reply.json()) as { data?: Json };
    const paths = pathsIn(data);
    // By name first, or the fields of long lists would be all that is ever struck.
    const name = random.pick([...new Set(paths.map((path) => path.at(-1)))]);
    const path = random.pick(paths.filter((it) => it.at(-1) === name));
    if (path === undefined) return;
    Object.assign(path.slice(0, -1).reduce((holder, key) => holder?.[key] ?? null, data) ?? {}, { [`${name}`]: null });
    const body = { data, errors: [{ message: `Timeout on ${name}`, path }] };
    gitlab.fail({ kind: "reply", status: 200, body }, { when: (it) => it === request, times: 1 });
  });
};
