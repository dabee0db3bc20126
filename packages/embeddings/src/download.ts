import { randomUUID } from "node:crypto";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { EnvHttpProxyAgent, fetch } from "undici";
import { ModelError } from "./errors.ts";
import type { Variables } from "./options.ts";
import { type ModelFiles, NEEDED, PARTS } from "./parts.ts";

const HUB = "https://huggingface.co";
const SILENCE_MS = 60_000;
const REFUSALS = [401, 403];

const dispatcherFor = (env: Variables) => {
  const proxy = env.https_proxy || env.HTTPS_PROXY || "";
  return new EnvHttpProxyAgent({
    httpProxy: "",
    httpsProxy: proxy === "" || proxy.includes("://") ? proxy : `http://${proxy}`,
    noProxy: env.no_proxy || env.NO_PROXY || "",
    headersTimeout: SILENCE_MS,
    bodyTimeout: SILENCE_MS,
  });
};

/** Only a code is kept of a network error, whose message can quote a signed URL or a proxy's password. */
const codeOf = (error: unknown): string | undefined =>
  error instanceof Error ? (codeOf(error.cause) ?? ("code" in error ? String(error.code) : undefined)) : undefined;

/** A file appears under its name only when it is whole. */
const save = async (body: AsyncIterable<Uint8Array>, path: string): Promise<string> => {
  const unfinished = `${path}.${randomUUID()}.incomplete`;
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(unfinished, body);
    await rename(unfinished, path);
    return path;
  } finally {
    await rm(unfinished, { force: true });
  }
};

/**
 * A plain GET for each file. The hub's own client, @huggingface/hub, fails behind a mirror that has only the files: it
 * needs the paths-info API, or an ETag on a ranged reply. It also prints to stdout, which is the MCP wire.
 */
export const download = async (
  name: string,
  folder: string,
  env: Variables,
  signal?: AbortSignal,
): Promise<ModelFiles> => {
  const failure = (cause: string | number) =>
    new ModelError(
      "model_download_failed",
      `The model ${name} could not be downloaded to ${folder} (${cause}). Check the connection, HF_ENDPOINT, HTTPS_PROXY and the disk, then try again.`,
    );
  const notFound = (cause: string) =>
    new ModelError("model_not_found", `The hub ${cause}. ${NEEDED} Check its name, and set HF_TOKEN if it is private.`);
  const base = `${env.HF_ENDPOINT?.replace(/\/+$/, "") || HUB}/${name}/resolve/main`;
  const headers = env.HF_TOKEN ? { authorization: `Bearer ${env.HF_TOKEN}` } : {};

  const fetchPart = async (dispatcher: EnvHttpProxyAgent, paths: ReadonlyArray<string>): Promise<string> => {
    for (const path of paths) {
      const { ok, status, body } = await fetch(`${base}/${path}`, { dispatcher, headers, signal: signal ?? null });
      if (ok && body) return save(body, join(folder, path));
      await body?.cancel();
      if (REFUSALS.includes(status)) throw notFound(`refused the model ${name} (${status})`);
      if (status !== 404) throw failure(status);
    }
    throw notFound(`has no ${paths[0]} for the model ${name}`);
  };

  let dispatcher: EnvHttpProxyAgent | undefined;
  try {
    dispatcher = dispatcherFor(env);
    return {
      tokenizer: await fetchPart(dispatcher, PARTS.tokenizer),
      settings: await fetchPart(dispatcher, PARTS.settings),
      weights: await fetchPart(dispatcher, PARTS.weights),
    };
  } catch (error) {
    throw error instanceof ModelError ? error : failure(codeOf(error) ?? "no reply");
  } finally {
    await dispatcher?.destroy();
  }
};
