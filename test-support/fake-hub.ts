import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { listen } from "./loopback.ts";
import { temporaryFolder } from "./world.ts";

const varint = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...varint(value >>> 7)]);

/** A protobuf message from `[field, value]` pairs, each value a number, a text or bytes. */
const message = (...fields) =>
  Buffer.concat(
    fields.map(([field, value]) => {
      if (typeof value === "number") return Buffer.from([field << 3, ...varint(value)]);
      const bytes = Buffer.from(value);
      return Buffer.from([(field << 3) | 2, ...varint(bytes.length), ...bytes]);
    }),
  );

const [FLOAT, INT64] = [1, 7];
const port = (name, type) => message([1, name], [2, message([1, message([1, type])])]);

/** An ONNX model that looks each token's vector up in `rows`. The numbers are those of the fields in onnx.proto. */
const lookupModel = (rows) => {
  const values = new Uint8Array(new Float32Array(rows.flat()).buffer);
  const table = message([1, rows.length], [1, rows[0].length], [2, FLOAT], [8, "table"], [9, values]);
  const node = message([1, "table"], [1, "input_ids"], [2, "tokens"], [4, "Gather"]);
  const graph = message(
    [1, node],
    [2, "lookup"],
    [5, table],
    [11, port("input_ids", INT64)],
    [12, port("tokens", FLOAT)],
  );
  return message([1, 8], [7, graph], [8, message([2, 13])]);
};

/** The files of a tiny real model, to which the words of each group mean the same, and other words nothing. */
export const modelFiles = (groups = ["zombie orphan", "crash segfault"]) => {
  const words = ["[UNK]", ...groups.flatMap((group) => group.split(" "))];
  const rows = words.map((word) => groups.map((group) => Number(group.split(" ").includes(word))));
  const vocab = Object.fromEntries(words.map((word, id) => [word, id]));
  const tokenizer = {
    added_tokens: [],
    normalizer: { type: "Lowercase" },
    pre_tokenizer: { type: "BertPreTokenizer" },
    post_processor: null,
    decoder: null,
    model: { type: "WordPiece", unk_token: "[UNK]", continuing_subword_prefix: "##", vocab },
  };
  return {
    "tokenizer.json": JSON.stringify(tokenizer),
    "tokenizer_config.json": "{}",
    "onnx/model.onnx": lookupModel(rows),
  };
};

export const writeModel = (files = modelFiles(), folder = temporaryFolder()) => {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
};

/** Serves `files` as the model `acme/tiny`. `intercept(request, response)` may answer instead, and return true. */
export const startFakeHub = async ({ files = modelFiles(), intercept } = {}) => {
  const requests = [];
  const { url } = await listen((request, response) => {
    requests.push(request);
    if (intercept?.(request, response)) return;
    const file = files[request.url.replace("/acme/tiny/resolve/main/", "")];
    response.writeHead(file === undefined ? 404 : 200).end(file);
  });
  return { requests, env: { HF_ENDPOINT: url, HF_HOME: temporaryFolder(), PULLSCOPE_MODEL: "acme/tiny" } };
};
