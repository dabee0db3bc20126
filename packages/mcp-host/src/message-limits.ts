import { Transform } from "node:stream";
import { makeJsonGauge } from "@pullscope/core/json-gauge";

const MAX_BYTES = 8 * 1024 * 1024;
/** Of a refused message, this much of each end is kept, to find its id. */
const END_BYTES = 512;
const NEWLINE = 0x0a;

const ID = String.raw`"id"\s*:\s*(?:(-?\d{1,15})|"([^"\\]*)")`;
const OTHER = String.raw`"(?:jsonrpc|method)"\s*:\s*"[^"\\]*"`;
const ID_FIRST = new RegExp(String.raw`^\s*\{\s*(?:${OTHER}\s*,\s*)*${ID}`);
const ID_LAST = new RegExp(String.raw`${ID}(?:\s*,\s*${OTHER})*\s*\}\s*$`);

type Refuse = (id: string | number | undefined, message: string) => void;

const idOf = (start: Buffer, end: Buffer) => {
  const [, number, text] = ID_FIRST.exec(start.toString()) ?? ID_LAST.exec(end.toString()) ?? [];
  return number === undefined ? text : Number(number);
};

/** One line of input, which is held only while it is within the limits. */
class Message {
  private readonly gauge = makeJsonGauge();
  private chunks: Array<Buffer> = [];
  private size = 0;
  private start = Buffer.alloc(0);
  private end = Buffer.alloc(0);
  private excess: string | null = null;

  add(chunk: Buffer): void {
    this.size += chunk.length;
    this.start = Buffer.concat([this.start, chunk.subarray(0, END_BYTES - this.start.length)]);
    this.end = Buffer.concat([this.end, chunk.subarray(-END_BYTES)]).subarray(-END_BYTES);
    this.excess ??= this.size > MAX_BYTES ? "is larger than 8 MiB" : this.gauge(chunk);
    if (this.excess === null) this.chunks.push(chunk);
    else this.chunks = [];
  }

  finish(pass: (line: Buffer) => void, refuse: Refuse): void {
    if (this.excess === null) pass(Buffer.concat(this.chunks));
    else refuse(idOf(this.start, this.end), `Message too large: it ${this.excess}. Split it into several calls.`);
  }
}

/** Passes on the messages that are safe to parse. On one that is too long, the SDK would stop reading without a word. */
export const withinLimits = (refuse: Refuse): Transform => {
  let message = new Message();
  return new Transform({
    // Keeps waiting lines apart: the SDK would measure a joined chunk as one message.
    readableObjectMode: true,
    transform(chunk: Buffer, _encoding, done) {
      let from = 0;
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, from)) {
        message.add(chunk.subarray(from, end + 1));
        message.finish((line) => this.push(line), refuse);
        message = new Message();
        from = end + 1;
      }
      message.add(chunk.subarray(from));
      done();
    },
  });
};
