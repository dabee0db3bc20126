const refusal = (status, message) => Response.json({ message }, { status });

/** Stands between this process and GitHub's API, to count and bound its requests and to steer the tools. */
export const tapGitHub = ({ endpoints, token, maxRequests }) => {
  const { fetch } = globalThis;
  // Holds the tools' way through a proxy.
  let routing;
  const tap = {
    requests: 0,
    ranOut: false,
    operations: new Set(),
    /** Sends the tools down their REST path, with the token. */
    refuseGraphql: false,
    /** Cuts each list of a pull request's first reply to one item, so that later pages are needed. */
    shortFirstPage: false,
    send: async (body) => {
      const headers = {
        authorization: `Bearer ${token}`,
        "content-type": "application/json",
        "user-agent": "pullscope",
      };
      const init = { method: "POST", headers, body: JSON.stringify(body), redirect: "error" };
      const request = new Request(endpoints.graphql_url, { ...init, signal: AbortSignal.timeout(15_000) });
      const response = await globalThis.fetch(request, routing);
      if (!response.ok) throw new Error(`GitHub answered ${response.status}`);
      return response.json();
    },
  };

  globalThis.fetch = async (request, options) => {
    const isGraphql = request.url === endpoints.graphql_url;
    if (!isGraphql && !request.url?.startsWith(`${endpoints.api_url}/`)) return fetch(request, options);
    if (isGraphql && tap.refuseGraphql) return refusal(403, "Refused by the live check");
    if (tap.requests === maxRequests) {
      tap.ranOut = true;
      return refusal(400, `the live check has used its ${maxRequests} requests`);
    }
    tap.requests += 1;
    routing = options;
    if (!isGraphql) return fetch(request, options);
    const body = await request.clone().json();
    const operation = body.operationName ?? /^query (\w+)/.exec(body.query)?.[1];
    tap.operations.add(operation);
    if (tap.shortFirstPage && operation === "PullRequestContext") body.variables.page = 1;
    return fetch(new Request(request, { body: JSON.stringify(body) }), options);
  };
  return tap;
};
