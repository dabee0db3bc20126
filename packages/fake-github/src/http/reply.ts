export interface Reply {
  status: number;
  headers: Record<string, string>;
  body: string | Buffer | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;
  /** Runs in place of sending the second half of the body. The rest follows if it resolves to true. */
  halfway?: () => Promise<boolean>;
}

/** A `halfway` that closes the connection. */
export const hangUp = async (): Promise<boolean> => false;

export const json = (body: unknown, status = 200, headers: Record<string, string> = {}): Reply => ({
  status,
  headers: { "content-type": "application/json; charset=utf-8", ...headers },
  body: JSON.stringify(body),
});

export const text = (body: Reply["body"], status = 200, type = "text/plain"): Reply => ({
  status,
  headers: { "content-type": `${type}; charset=utf-8` },
  body,
});

export const problem = (
  status: number,
  message: string,
  extra: object = {},
  headers: Record<string, string> = {},
): Reply =>
  json(
    { message, ...extra, documentation_url: "https://docs.github.com/rest", status: String(status) },
    status,
    headers,
  );

export const notFound = (): Reply => problem(404, "Not Found");

export const errorPage = (status: number): Reply =>
  text(
    `<!DOCTYPE html>\n<html><head><title>Unicorn! &middot; GitHub</title></head><body><h1>${status}</h1></body></html>`,
    status,
    "text/html",
  );
